import { languageOf } from '../../model/file-kinds.js';
import { memoByObject } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';

/** A tree's paths, for look-up. Folders end in `/`. */
export interface PathIndex {
  all: ReadonlySet<string>;
  /** By last segment, which for a folder has no `/`. */
  byName: ReadonlyMap<string, string[]>;
  /** Files by what authors shorten their names to: with no date or number before it, that number alone, or no extension. */
  byShortName: ReadonlyMap<string, string[]>;
  /** What each folder holds. */
  byFolder: ReadonlyMap<string, string[]>;
  extensions: ReadonlySet<string>;
}

export const nameOf = (path: string): string =>
  path.slice(path.lastIndexOf('/', path.length - 2) + 1).replace(/\/$/, '');

/** With its `/`; empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);

export const segmentsOf = (path: string): string[] => path.split('/').filter((segment) => segment !== '');

function add(map: Map<string, string[]>, key: string, path: string): void {
  const paths = map.get(key);
  if (paths) paths.push(path);
  else map.set(key, [path]);
}

function shortNames(name: string): string[] {
  const undated = name.replace(/^\d[\d_-]*[_-]/, '');
  // TypeScript is imported by the name of the JavaScript that it compiles to.
  const compiled = name.replace(/\.([cm]?)ts(x?)$/, '.$1js$2');
  return [undated, /^\d+(?=[_-])/.exec(name)?.[0] ?? name, compiled, name.replace(/\.\w+$/, '')].filter(
    (short) => short !== name,
  );
}

export function indexPaths(files: Iterable<string>): PathIndex {
  const all = new Set<string>();
  const byName = new Map<string, string[]>();
  const byFolder = new Map<string, string[]>();
  const byShortName = new Map<string, string[]>();
  for (const file of files) {
    for (const short of shortNames(nameOf(file))) add(byShortName, short, file);
    for (let path = file; path !== '' && !all.has(path); path = folderOf(path)) {
      all.add(path);
      add(byName, nameOf(path), path);
      add(byFolder, folderOf(path), path);
    }
  }
  return {
    all,
    byName,
    byShortName,
    byFolder,
    extensions: new Set([...byName.keys()].filter((name) => name.includes('.')).map(languageOf)),
  };
}

export const pathIndexOf = memoByObject(async (snapshot: Snapshot): Promise<PathIndex> => {
  const entries = [...(await snapshot.entries())];
  return indexPaths(entries.map(([path, { type }]) => (type === 'submodule' ? `${path}/` : path)));
});
