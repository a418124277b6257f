import type { ChangeClass, FileDifference } from '../model/difference.js';
import type { Snapshot, Source } from '../model/source.js';
import { isGenerated, isProse } from '../source/comparing.js';
import { isBinaryPath, isCodeOrConfig } from '../source/file-kinds.js';
import { keepsSecrets } from '../source/secrets.js';
import { changesAmong, pairRenames, type UnitChange, unitsIn } from './versions/declaration-changes.js';
import { changeBetween, shapedFile, wholeOf } from './versions/fingerprint.js';
import { isUnchanged } from './versions/gaps.js';

/** Past this many changed files, a report lists the rest without parsing them. */
const MOST_PARSED_FOR_REPORT = 150;

/** A file's path at base and at head. It lacks one when it was added or removed. */
type FilePair = { old?: string; path: string } | { old: string; path?: undefined };

/** Each path as a pair, following renames. A rename is listed once, though both its paths be given. */
export async function pairFiles(source: Source, base: Snapshot, paths: readonly string[]): Promise<FilePair[]> {
  const [before, after] = await Promise.all([base.entries(), source.head.entries()]);
  const oneSided = paths.some((path) => before.has(path) !== after.has(path));
  const oldOf = oneSided ? await source.history.renames(base.commit, source.head.commit) : new Map<string, string>();
  const newOf = new Map([...oldOf].map(([path, old]) => [old, path]));
  const current = new Set(paths.map((path) => (after.has(path) ? path : (newOf.get(path) ?? path))));
  return [...current].flatMap((path): FilePair[] => {
    if (after.has(path)) return [{ path, old: before.has(path) ? path : oldOf.get(path) }];
    return before.has(path) ? [{ old: path }] : [];
  });
}

/** The most that differs between two files, or undefined when either cannot be read in full. */
export async function changeOfFile(
  before: Snapshot,
  old: string,
  after: Snapshot,
  path: string,
): Promise<ChangeClass | undefined> {
  if (isBinaryPath(path)) return undefined;
  if (isProse(path)) return 'text';
  const [was, now] = await Promise.all([shapedFile(before, old), shapedFile(after, path)]);
  if (!was || !now) return undefined;
  const change = changeBetween(wholeOf(was), wholeOf(now)) ?? 'comments';
  // Values that are withheld may have changed unseen.
  return change !== 'behaviour' && (keepsSecrets(old) || keepsSecrets(path)) ? undefined : change;
}

async function compare(
  base: Snapshot,
  head: Snapshot,
  pair: FilePair,
  parse: boolean,
): Promise<[FileDifference, UnitChange[]]> {
  const { old, path } = pair;
  const same = old !== undefined && path !== undefined && (await isUnchanged({ before: base, after: head }, old, path));
  const file: FileDifference = {
    path: pair.path ?? pair.old,
    status: same ? 'unchanged' : 'modified',
    declarations: [],
  };
  if (old === undefined || path === undefined) file.status = old === undefined ? 'added' : 'removed';
  else if (old !== path) Object.assign(file, { status: 'renamed', oldPath: old });
  if (same || !parse) return [file, []];
  const header = isCodeOrConfig(file.path)
    ? (await (path === undefined ? base : head).read(file.path))?.slice(0, 600)
    : '';
  if (isGenerated(file.path, header ?? '')) return [{ ...file, generated: true }, []];
  if (old !== undefined && path !== undefined) file.change = await changeOfFile(base, old, head, path);
  // With one side unread, every declaration would seem to have come or gone.
  const unread = old !== undefined && path !== undefined && !file.change;
  return [
    file,
    unread || !isCodeOrConfig(file.path) ? [] : changesAmong(await unitsIn(base, old), await unitsIn(head, path)),
  ];
}

/** How files differ from base to head, by declaration. Those with one blob id on both sides are not read. */
export async function differencesOf(
  base: Snapshot,
  head: Snapshot,
  pairs: readonly FilePair[],
  mostParsed = Infinity,
): Promise<FileDifference[]> {
  const compared: [FileDifference, UnitChange[]][] = [];
  let parsed = 0;
  for (const pair of pairs) {
    const each = await compare(base, head, pair, parsed < mostParsed);
    if (each[0].status !== 'unchanged') parsed++;
    compared.push(each);
  }
  const explained = pairRenames(compared.flatMap(([, changes]) => changes));
  return compared.map(([file, changes]) => ({
    ...file,
    declarations: changes.map(({ difference }) => difference).filter((difference) => !explained.has(difference)),
  }));
}

/** How base and head differ in the files that a report cites. */
export async function differencesIn(source: Source, paths: readonly string[]): Promise<FileDifference[]> {
  const { base, head } = source;
  return base ? differencesOf(base, head, await pairFiles(source, base, paths), MOST_PARSED_FOR_REPORT) : [];
}
