import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup, Scope } from '../../src/model/binding.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { Context } from '../../src/model/context.js';
import type { Place } from '../../src/model/place.js';
import { covers, linesOverlap } from '../../src/model/position.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { renamedTo } from '../../src/resolve/names/declared.js';
import { blockAt, cellsAround, headingsOver, isOfField } from '../../src/resolve/names/layout.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import { isScript } from '../../src/source/conventions.js';
import { isSidePath, isToolingPath } from '../../src/source/file-kinds.js';
import { isProgram } from '../../src/source/usage/find-schemas.js';
import { languageOfProgram } from '../../src/source/usage/language-names.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { calledIn, cellText, optionRowsIn, sureFits } from '../common/usage/option-tables.js';
import { isOfOtherSdk } from '../common/usage/sdk-language.js';
import { caseStylesOf } from '../common/usage/spellings.js';
import { type ResolvedFact, valuesIn } from '../common/values/resolve.js';
import { definingFacts } from './defining.js';

/** The values that a name has in some of the files that hold it. */
export interface FoundValues {
  /** `cited` files are those of the claim's sentence; the `owner` is the one in a dotted name; `near` files are those that the text around it points to; a `table` fits the schema that has the name, or its `title` names the owner. */
  via: 'cited' | 'owner' | 'table' | 'title' | 'near' | 'anywhere';
  /** For `near` files, what points to them. */
  level?: Scope['level'];
  /** For a plain word that nothing in the text narrows: only history can show that one of these is meant. */
  isAmongNamesakes?: boolean;
  snapshot: Snapshot;
  facts: ResolvedFact[];
}

/** A name that more files hold is looked for only where the text points. */
const MOST_FILES = 16;
const MOST_READ = 48;
/** Larger files are generated, and are parsed only when the text points to them. */
const LARGEST_FILE = 250_000;

/** A plain word such as `timeout` is the name of many settings. */
export const isRareName = (word: string): boolean => isDistinctive(word) || /^--.{3}/.test(word);

/** A name in each case style, as a schema may rename it, and the constants that by convention hold its default. */
function spellingsOf(word: string): string[] {
  const { snake, pascal, camel } = caseStylesOf(word);
  const upper = snake.toUpperCase();
  const defaults = [
    `DEFAULT_${upper}`,
    `_DEFAULT_${upper}`,
    `default_${snake}`,
    `default${pascal}`,
    `Default${pascal}`,
  ];
  // A constant is not the setting that is called after it.
  return [...new Set([word, ...(/[a-z]/.test(word) ? [snake, camel, pascal] : []), ...defaults])];
}

/** Whether a fact can belong to `owner`, which may be its type, its constant, or a key or module that leads to it. */
export function belongsTo({ owners, path }: ResolvedFact, owner: string): boolean {
  const wanted = wordsOf(owner).filter((word) => !/^(?:config|options|settings)$/.test(word));
  return [...owners, path].some((each) => wanted.every((word) => wordsOf(each).includes(word)));
}

/** The values of the fields that a schema reads under another name. */
async function aliasedFacts(snapshot: Snapshot, path: string, alias: string): Promise<ResolvedFact[]> {
  const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const facts: ResolvedFact[] = [];
  for (const field of declarations.filter(({ name, aliases }) => name !== alias && aliases?.includes(alias)))
    facts.push(...(await valuesIn(snapshot, path, field.name)).filter((fact) => linesOverlap(fact, field)));
  return facts;
}

async function valuesOf(snapshot: Snapshot, declarations: readonly Located[]): Promise<ResolvedFact[]> {
  const facts: ResolvedFact[] = [];
  for (const declaration of declarations.filter(({ path }) => !isSidePath(path))) {
    const values = await valuesIn(snapshot, declaration.path, declaration.name);
    facts.push(...values.filter((fact) => linesOverlap(fact, declaration) && fact.role !== 'choices'));
  }
  return facts;
}

/** The values of the very member that a dotted name resolves to. */
async function memberFacts(
  context: Context,
  place: Place,
  name: NameMention,
  snapshot: Snapshot,
): Promise<ResolvedFact[]> {
  const candidates = name.parts.length > 1 ? await resolveName(context, place, name, snapshot) : [];
  const exact = candidates.flatMap(({ certainty, declaration }) => (certainty === 'exact' ? declaration : []));
  const facts = await valuesOf(snapshot, exact);
  // What is inherited counts only where the owner gives no value of its own.
  const own = facts.filter(({ owners }) => owners.includes(name.parts.at(-2) ?? ''));
  return (own.length > 0 ? own : facts).filter(({ value }) => !['reference', 'null', 'unknown'].includes(value.type));
}

async function factsOf(snapshot: Snapshot, paths: readonly string[], name: NameMention): Promise<ResolvedFact[]> {
  const [word = '', owner] = name.parts.toReversed();
  const facts: ResolvedFact[] = [];
  for (const path of paths) {
    const text = (await snapshot.read(path)) ?? '';
    const spellings = spellingsOf(word).filter((each) => text.includes(each.replace(/^-+/, '')));
    for (const each of spellings) facts.push(...(await valuesIn(snapshot, path, each)));
    if (text.includes(`"${word}"`) || text.includes(`'${word}'`))
      facts.push(...(await aliasedFacts(snapshot, path, word)));
  }
  if (owner === undefined || /^(?:this|self)$/.test(owner)) return facts;
  const exact = facts.filter((fact) => fact.owners.includes(owner));
  const owned = exact.length > 0 && isDistinctive(owner) ? exact : facts.filter((fact) => belongsTo(fact, owner));
  return owned.length > 0 || !isDistinctive(word) ? owned : facts;
}

/** The product's files that hold a name in any of its spellings. */
async function filesHolding(snapshot: Snapshot, word: string): Promise<string[]> {
  const spellings = spellingsOf(word).filter((each) => !/^(?:_?DEFAULT|default)_/.test(each) || each === word);
  const paths = await Promise.all(spellings.map((each) => snapshot.filesWith(each.replace(/^-+/, ''))));
  return [...new Set(paths.flat())].filter((path) => !isSidePath(path) && !isToolingPath(path));
}

/** Of some files, those whose text seems to give a name a value. Parses nothing. */
async function filesValuing(
  snapshot: Snapshot,
  paths: readonly string[],
  word: string,
  onlyNumbers: boolean,
): Promise<string[]> {
  const declaring = paths.length > MOST_READ ? new Set(await snapshot.filesDeclaring(word)) : undefined;
  const name = wordsOf(word).join('[_-]?');
  const gives = new RegExp(
    String.raw`${name}(?:["'\]]{0,2}(?:\??:[^=\n;]{0,80})?\s?(?::?=(?![=>])|\?\?|\|\||or\b)|["']?:\s?(?:[-\d"'[{]|true|false|[\w:.]{1,80}[(.]|_?[A-Z_]{4}|\n)|["'<, ]{2}|[.(])`,
    'i',
  );
  const givesNumber = new RegExp(String.raw`\b${name}\b.{0,40}(?: = |\?\? |default[(=])\d`);
  const found: string[] = [];
  for (const path of paths.filter((each) => declaring?.has(each) ?? true).slice(0, MOST_READ)) {
    const text = (await snapshot.read(path)) ?? '';
    const mayGive = onlyNumbers ? givesNumber.test(text) : !isScript(path) || gives.test(text);
    if (text.length <= LARGEST_FILE && mayGive) found.push(path);
  }
  return found;
}

/** Whether a file has a constant of its own under a name, so that no namesake can speak for it. */
async function hasOwn({ snapshot, path }: MentionedFile, word: string): Promise<boolean> {
  const { declarations = [], imports = [] } = (await snapshot.analyse('facts', path)) ?? {};
  return (
    declarations.some(({ name, kind, parent }) => name === word && kind === 'variable' && parent === undefined) ||
    imports.some(({ names }) => names.some(({ local, imported }) => local === word && imported !== word))
  );
}

/** Leaves out what lies in another language's SDK, when the page's own has the name or its owner. */
export async function inOwnSdk(
  { context, place, snapshot }: Lookup,
  { parts }: NameMention,
  facts: ResolvedFact[],
): Promise<ResolvedFact[]> {
  if (!context.course.insideSource) return facts;
  const isOther = isOfOtherSdk(context.chapter, place.block);
  const own = facts.filter(({ path }) => !isOther(path));
  if (own.length === facts.length) return facts;
  const holding = await Promise.all(parts.slice(-2).map((part) => filesHolding(snapshot, part)));
  return holding.flat().some((path) => languageOfProgram(path) && !isOther(path)) ? own : facts;
}

/** A name's values under what its table's heading or its row's first cell spells: a type, a key or a module. */
async function titledFacts(lookup: Lookup, name: NameMention): Promise<ResolvedFact[]> {
  const {
    context: { chapter, course },
    place,
    snapshot,
  } = lookup;
  const [first] = cellsAround(chapter, place.block).row;
  if (first === undefined || name.parts.length > 1 || !course.insideSource) return [];
  const isEntry = covers(blockAt(chapter, first).span, name.span);
  const title = cellText(chapter, isEntry ? headingsOver(chapter, first)[0] : first).replaceAll(' ', '');
  if (!/^\w{3,60}$/.test(title)) return [];
  const holding = await filesHolding(snapshot, name.written);
  if (!isEntry) {
    const modules = isDistinctive(title)
      ? holding.filter((path) => path.includes(`/${title}.`) && isProgram(path))
      : [];
    return factsOf(snapshot, modules, name);
  }
  const spellings = ['', 'Config', 'Options', 'Settings'].map((ending) => title + ending);
  const naming = new Set((await Promise.all(spellings.map(snapshot.filesWith))).flat());
  const paths = holding.filter((path) => naming.has(path));
  const facts = paths.length > MOST_FILES ? [] : await factsOf(snapshot, paths, name);
  return facts.filter(({ owners }) => spellings.includes(owners.at(-1) ?? ''));
}

/** The default of a row's field under its title, else in the schema that its table fits: its own, or a fallback in its file. */
export async function valuesOfRow(lookup: Lookup, name: NameMention): Promise<FoundValues | undefined> {
  const {
    context: { chapter },
    snapshot,
  } = lookup;
  const titled = (await inOwnSdk(lookup, name, await titledFacts(lookup, name))).filter(
    ({ role }) => role === 'default',
  );
  if (titled.length > 0) return { via: 'title', snapshot, facts: titled };
  const row = optionRowsIn(chapter).find(({ nameCell }) => covers(blockAt(chapter, nameCell).span, name.span));
  if (row?.name !== name.written) return undefined;
  const facts: ResolvedFact[] = [];
  for (const { root } of await sureFits(chapter, snapshot, row)) {
    const at = root.fields.get(row.name)?.at;
    // A reference has a page for each of many look-alikes, and names the one that it means.
    if (!at || (isOfField(chapter, row.nameCell) && !calledIn(chapter).includes(root.name))) continue;
    const inFile = await valuesIn(snapshot, at.path, row.name);
    const own = inFile.filter((fact) => linesOverlap(fact, at) && fact.role !== 'choices');
    facts.push(...(own.length > 0 ? own : inFile.filter(({ role }) => role === 'default')));
  }
  return { via: 'table', snapshot, facts: await inOwnSdk(lookup, name, facts) };
}

/** Where a name is given values, from the closest files outwards. */
export async function* valuesOfName(
  context: Context,
  place: Place,
  name: NameMention,
  cited: readonly MentionedFile[],
  snapshot: Snapshot,
): AsyncGenerator<FoundValues> {
  const word = name.parts.at(-1) ?? '';
  for (const file of cited)
    yield { via: 'cited', snapshot: file.snapshot, facts: await factsOf(file.snapshot, [file.path], name) };
  for (const file of cited) if (await hasOwn(file, word)) return;

  const declared = await memberFacts(context, place, name, snapshot);
  if (declared.length > 0) return yield { via: 'owner', snapshot, facts: declared };
  const exported = name.parts.length > 1 ? [] : await renamedTo({ context, place, snapshot }, word);
  const renamed = await valuesOf(snapshot, exported);
  const defining = async (paths: string[]) =>
    definingFacts(context, place, name, [...renamed, ...(await factsOf(snapshot, paths, name))], snapshot);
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
  yield { via: 'near', level: narrowed.level, snapshot, facts: await defining(near) };

  const isAmongNamesakes = !name.parts.some(isRareName) && paths.length > 1;
  if (isAmongNamesakes && !context.course.insideSource) return;
  const rest = await filesValuing(
    snapshot,
    paths.filter((path) => !near.includes(path)),
    word,
    isAmongNamesakes,
  );
  if (rest.length <= MOST_FILES) yield { via: 'anywhere', isAmongNamesakes, snapshot, facts: await defining(rest) };
}
