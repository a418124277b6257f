import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Scope } from '../../src/model/binding.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { Context } from '../../src/model/context.js';
import type { Place } from '../../src/model/place.js';
import type { Snapshot } from '../../src/model/source.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import { isSidePath } from '../../src/source/file-kinds.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { type ResolvedFact, valuesIn } from '../common/values/resolve.js';

/** The values that a name has in some of the files that hold it. */
export interface Reach {
  /** `cited` files are those of the claim's sentence; `near` ones are those that the text around it points to. */
  via: 'cited' | 'near' | 'anywhere';
  /** For `near` files, what points to them. */
  level?: Scope['level'];
  snapshot: Snapshot;
  facts: ResolvedFact[];
}

/** A name that more files hold is looked for only where the text points. */
const MOST_FILES = 16;
const MOST_READ = 48;
/** Larger files are generated, and are parsed only when the text points to them. */
const LARGEST_FILE = 250_000;

const spelling = (name: string) => wordsOf(name).join('_');

const exported = (name: string) =>
  wordsOf(name)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('');

/** A name, and the constants that by convention hold its default. */
function spellingsOf(word: string, path: string): string[] {
  const snake = spelling(word);
  const upper = snake.toUpperCase();
  // Go and Rust spell a field in their own way, whatever its key in a config file.
  const native = path.endsWith('.go')
    ? [exported(word), `default${exported(word)}`, `Default${exported(word)}`]
    : path.endsWith('.rs')
      ? [snake]
      : [];
  return [...new Set([word, ...native, `DEFAULT_${upper}`, `_DEFAULT_${upper}`, `default_${snake}`])];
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
    const text = (await snapshot.read(path)) ?? '';
    const spellings = spellingsOf(word, path).filter((each) => text.includes(each.replace(/^-+/, '')));
    for (const each of spellings) facts.push(...(await valuesIn(snapshot, path, each)));
  }
  if (owner === undefined || /^(?:this|self)$/.test(owner)) return facts;
  const exact = facts.filter((fact) => fact.owners.includes(owner));
  const owned = exact.length > 0 && isDistinctive(owner) ? exact : facts.filter((fact) => belongsTo(fact, owner));
  return owned.length > 0 || !isDistinctive(word) ? owned : facts;
}

/** The product's files that hold a name in any of its spellings. */
async function filesHolding(snapshot: Snapshot, word: string): Promise<string[]> {
  const spelt = async (name: string, extension: string) =>
    (await snapshot.filesWith(name)).filter((path) => path.endsWith(extension));
  const paths = [
    await spelt(word.replace(/^-+/, ''), ''),
    await spelt(exported(word), '.go'),
    await spelt(spelling(word), '.rs'),
  ];
  return [...new Set(paths.flat())].filter((path) => !isSidePath(path));
}

/** Of some files, those whose text seems to give a name a value. Parses nothing. */
async function filesValuing(snapshot: Snapshot, paths: readonly string[], word: string): Promise<string[]> {
  const declaring = paths.length > MOST_READ ? new Set(await snapshot.filesDeclaring(word)) : undefined;
  const name = wordsOf(word).join('[_-]?');
  const gives = new RegExp(
    String.raw`${name}(?:["'\]]{0,2}(?:\??:[^=\n;]{0,80})?\s?(?::?=(?![=>])|\?\?|\|\||or\b)|["']?:\s?(?:[-\d"'[{]|true|false|[\w:.]{1,80}[(.]|_?[A-Z_]{4}|\n)|["'<, ]{2}|[.(])`,
    'i',
  );
  const found: string[] = [];
  for (const path of paths.filter((each) => declaring?.has(each) ?? true).slice(0, MOST_READ)) {
    const text = (await snapshot.read(path)) ?? '';
    if (text.length <= LARGEST_FILE && (!/\.[cm]?[jt]sx?$/.test(path) || gives.test(text))) found.push(path);
  }
  return found;
}

/** Where a name is given values, from the closest files outwards. With no snapshot, in the cited ones alone. */
export async function* reachesOf(
  context: Context,
  place: Place,
  name: NameMention,
  cited: readonly MentionedFile[],
  snapshot: Snapshot | undefined,
): AsyncGenerator<Reach> {
  const word = name.parts.at(-1) ?? '';
  for (const file of cited)
    yield { via: 'cited', snapshot: file.snapshot, facts: await factsOf(file.snapshot, [file.path], name) };

  if (!snapshot) return;
  const holding = await filesHolding(snapshot, word);
  const owner = name.parts.at(-2);
  const withOwner = new Set(owner && isDistinctive(owner) ? await snapshot.filesWith(owner) : []);
  const owned = holding.filter((path) => withOwner.has(path));
  const paths = owned.length > 0 ? owned : holding;
  const narrowed = await narrowPaths(context, place, snapshot, paths);
  const near =
    narrowed.level && narrowed.level !== 'chapter' && narrowed.level !== 'folder'
      ? narrowed.paths.slice(0, MOST_FILES)
      : [];
  yield { via: 'near', level: narrowed.level, snapshot, facts: await factsOf(snapshot, near, name) };

  const isTelling = name.parts.some((part) => isDistinctive(part) || /^(?:--.{3}|[A-Z]{3,}$)/.test(part));
  if (!isTelling && paths.length > 1) return;
  const rest = await filesValuing(
    snapshot,
    paths.filter((path) => !near.includes(path)),
    word,
  );
  if (rest.length <= MOST_FILES) yield { via: 'anywhere', snapshot, facts: await factsOf(snapshot, rest, name) };
}
