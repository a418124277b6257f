import { shortRef } from '../model/commit.js';
import { addUnder } from '../model/lists.js';
import type { Note } from '../model/message.js';
import type { Entry, Snapshot } from '../model/source.js';
import { isBinaryPath, isTestPath, languageOf } from './file-kinds.js';
import { PASSED_OVER } from './messages.js';
import type { Flaw } from './words/index-part.js';

type PassedOver = keyof typeof PASSED_OVER;

const SORTS = Object.keys(PASSED_OVER) as PassedOver[];
const UNPARSED = new Set('c cc cpp cxx cs java kt scala swift m mm rb php dart lua ex hs clj zig jl pl'.split(' '));
const MOST_SUSPECTS_PARSED = 40;

function sortOf(path: string, entry: Pick<Entry, 'type'>): PassedOver | undefined {
  if (entry.type !== 'file') return entry.type;
  if (isBinaryPath(path)) return 'binary';
  return UNPARSED.has(languageOf(path)) && !isTestPath(path) ? 'unparsed' : undefined;
}

/** Parsing every file would take too long, so the parser is asked only about suspects. Tests break files on purpose. */
async function reallyBroken(snapshot: Snapshot, suspects: readonly string[]): Promise<string[]> {
  const paths = suspects.filter((path) => !isTestPath(path)).slice(0, MOST_SUSPECTS_PARSED);
  const facts = await Promise.all(paths.map((path) => snapshot.analyse('facts', path)));
  return paths.filter((_, index) => facts[index]?.broken ?? true);
}

/** One note for each sort of file that was passed over. */
export async function limitsOf(snapshot: Snapshot, flaws: ReadonlyMap<string, Flaw>): Promise<Note[]> {
  const { ref } = snapshot;
  const groups = new Map<PassedOver, string[]>();
  for (const [path, entry] of await snapshot.entries()) {
    const sort = flaws.get(path) ?? sortOf(path, entry);
    if (sort) addUnder(groups, sort, path);
  }
  groups.set('broken', await reallyBroken(snapshot, groups.get('broken') ?? []));
  return SORTS.flatMap((sort) => {
    const paths = groups.get(sort);
    return paths?.length ? [PASSED_OVER[sort]({ ref: shortRef(ref), paths })] : [];
  });
}
