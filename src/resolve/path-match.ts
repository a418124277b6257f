import { memoByObject, remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import { isTestPath } from '../source/file-kinds.js';
import { folderOf, type PathIndex, pathIndexOf, segmentsOf } from './files/path-index.js';
import { expandBraces, isPattern, matchesPattern } from './files/path-pattern.js';

interface PathMatch {
  /** The one at the very path first. */
  files: string[];
  /** With no closing `/`. */
  folders: string[];
}

/** Every file or folder that a written path can mean, with no regard to the text around it. */
export async function matchPath(written: string, snapshot: Snapshot): Promise<PathMatch> {
  return matchIn(await pathIndexOf(snapshot), written);
}

const matchesOf = memoByObject((_index: PathIndex) => new Map<string, PathMatch>());

export function matchIn(index: PathIndex, written: string): PathMatch {
  return remembered(matchesOf(index), written, () => {
    const paths = [...new Set(expandBraces(written).flatMap((path) => readings(index, path)))];
    return {
      files: paths.filter((path) => !path.endsWith('/')),
      folders: paths.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1)),
    };
  });
}

export function isReal(index: PathIndex, written: string): boolean {
  const { files, folders } = matchIn(index, written);
  return files.length + folders.length > 0;
}

/** The ways to read a path, from the most literal. The first that matches anything wins. */
function readings(index: PathIndex, written: string): string[] {
  const path = written.replaceAll('\\', '/').replace(/^(?:\.{1,3}\/|\/)+/, '');
  const segments = segmentsOf(path);
  const name = segments.at(-1);
  if (name === undefined) return [];
  const fitsKind = (candidate: string) => !path.endsWith('/') || candidate.endsWith('/');
  const named = (index.byName.get(name) ?? []).filter(fitsKind);
  const folder = folderOf(segments.join('/'));
  const inFolderAfter = (signs: string) => (candidate: string) => {
    if (!candidate.includes(folder)) return false;
    const around = folderOf(candidate);
    return around.endsWith(folder) && signs.includes(around[around.length - folder.length - 1] ?? '/');
  };
  const inFolder = inFolderAfter('/');
  const ways = [
    () => wholePathFirst(named.filter(inFolder), folder),
    () =>
      isPattern(path)
        ? (isPattern(name) ? [...index.all].filter(fitsKind) : named).filter(matchesPattern(segments))
        : [],
    () =>
      path.endsWith('/') || (!name.includes('.') && folder === '')
        ? []
        : (index.byShortName.get(name) ?? []).filter(inFolder),
    // `gateway/src/lib.rs` for `crates/acme-gateway/src/lib.rs`.
    () => (segments.length < 3 || index.all.has(`${segments[0]}/`) ? [] : named.filter(inFolderAfter('-_'))),
    () => underExtraFolder(index, segments).filter(fitsKind),
    () => named.filter((candidate) => abbreviates(index, segments, candidate)),
  ];
  for (const way of ways) {
    const found = way();
    if (found.length > 0) return found;
  }
  return [];
}

/** Beside the file at the very path, a copy in a fixture is no rival. */
function wholePathFirst(paths: string[], folder: string): string[] {
  const whole = paths.filter((path) => folderOf(path) === folder);
  const rivals = paths.filter((path) => folderOf(path) !== folder && (whole.length === 0 || !isTestPath(path)));
  return whole.length > 0 && segmentsOf(folder).length > 1 ? whole : [...whole, ...rivals];
}

/** `checkout/src/a.ts`: the folder in which the author keeps the source. */
function underExtraFolder(index: PathIndex, segments: string[]): string[] {
  if (segments.length < 3 || index.all.has(`${segments[0]}/`)) return [];
  const rest = segments.slice(1).join('/');
  if (isPattern(rest)) return readings(index, rest).filter((path) => path.startsWith(`${segments[1]}/`));
  return [rest, `${rest}/`].filter((path) => index.all.has(path));
}

/** `client/adapter.ts` for `packages/client/src/adapter.ts`. A path from the top may leave out nothing but `src`. */
function abbreviates(index: PathIndex, segments: string[], candidate: string): boolean {
  if (!candidate.includes(`${segments[0]}/`)) return false;
  const real = segmentsOf(candidate);
  const fromTop = index.all.has(`${segments[0]}/`);
  let matched = 0;
  for (const segment of real) {
    if (segment === segments[matched]) matched++;
    else if (fromTop && matched > 0 && segment !== 'src') return false;
  }
  return matched === segments.length;
}
