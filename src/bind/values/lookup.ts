import { isDistinctive, wordsOf } from '../../claims/names/shape.js';
import type { Ring } from '../../model/binding.js';
import type { NameMention } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import { isTestPath } from '../../model/file-kinds.js';
import type { Place } from '../../model/place.js';
import type { Snapshot } from '../../model/source.js';
import { narrowPaths } from '../scope.js';
import type { CitedFile } from './cited.js';
import { type ResolvedFact, valuesIn } from './resolve.js';

/** The values that a name has in some of the files that hold it. */
export interface Reach {
  /** `cited` files are those of the claim's sentence; `near` ones are those that the text around it points to. */
  tie: 'cited' | 'near' | 'anywhere';
  /** For `near` files, what points to them. */
  level?: Ring['level'];
  snapshot: Snapshot;
  facts: ResolvedFact[];
}

/** A name that more files hold is looked for only where the text points. */
const MOST_FILES = 16;

const spelling = (name: string) => wordsOf(name).join('_');

/** A name, and the constants that by convention hold its default. */
function spellingsOf(word: string): string[] {
  const snake = spelling(word);
  const upper = snake.toUpperCase();
  return [...new Set([word, `DEFAULT_${upper}`, `_DEFAULT_${upper}`, `default_${snake}`])];
}

/** Whether a fact can belong to `owner`, which may be its type, its constant, or a key or module that leads to it. */
function belongsTo({ owners, path }: ResolvedFact, owner: string): boolean {
  const wanted = wordsOf(owner).filter((word) => !/^(?:config|options|settings)$/.test(word));
  return [...owners, path].some((each) => wanted.every((word) => wordsOf(each).includes(word)));
}

async function factsOf(snapshot: Snapshot, paths: readonly string[], name: NameMention): Promise<ResolvedFact[]> {
  const [word = '', owner] = name.parts.toReversed();
  const facts: ResolvedFact[] = [];
  for (const path of paths) {
    for (const each of spellingsOf(word)) facts.push(...(await valuesIn(snapshot, path, each)));
  }
  if (owner === undefined || /^(?:this|self)$/.test(owner)) return facts;
  const exact = facts.filter((fact) => fact.owners.includes(owner));
  const owned = exact.length > 0 ? exact : facts.filter((fact) => belongsTo(fact, owner));
  return owned.length > 0 || !isDistinctive(word) ? owned : facts;
}

/** Where a name is given values, from the closest files outwards. Each step parses only when it is reached. */
export async function* reachesOf(
  context: Context,
  place: Place,
  name: NameMention,
  cited: readonly CitedFile[],
  snapshot: Snapshot,
): AsyncGenerator<Reach> {
  const word = name.parts.at(-1) ?? '';
  for (const file of cited)
    yield { tie: 'cited', snapshot: file.snapshot, facts: await factsOf(file.snapshot, [file.path], name) };

  const holding = (await snapshot.filesWith(word.replace(/^-+/, ''))).filter((path) => !isTestPath(path));
  const owner = name.parts.at(-2);
  const withOwner = new Set(owner && isDistinctive(owner) ? await snapshot.filesWith(owner) : []);
  const owned = holding.filter((path) => withOwner.has(path));
  const paths = owned.length > 0 ? owned : holding;
  const narrowed = await narrowPaths(context, place, snapshot, paths);
  const near =
    narrowed.level && narrowed.level !== 'chapter' && narrowed.level !== 'folder'
      ? narrowed.paths.slice(0, MOST_FILES)
      : [];
  yield { tie: 'near', level: narrowed.level, snapshot, facts: await factsOf(snapshot, near, name) };

  if (!name.parts.some((part) => isDistinctive(part) || /^(?:--.{3}|[A-Z]{3,}$)/.test(part))) return;
  const declaring = new Set(paths.length > MOST_FILES ? await snapshot.filesDeclaring(word) : paths);
  const rest = paths.filter((path) => declaring.has(path) && !near.includes(path));
  if (rest.length <= MOST_FILES) yield { tie: 'anywhere', snapshot, facts: await factsOf(snapshot, rest, name) };
}
