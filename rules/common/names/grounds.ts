import { namesIn } from '../../../src/document/mentions/kinds.js';
import { isDistinctive, isSnakeCase, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Certainty, Lookup } from '../../../src/model/binding.js';
import type { Passage } from '../../../src/model/chapter.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { remembered } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Pointer } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { anchorsOf, withoutTests } from '../../../src/resolve/names/anchors.js';
import { blockAt, cellsAround, mentionsNear, passageAt, passagesIn } from '../../../src/resolve/names/layout.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { narrowPaths } from '../../../src/resolve/scope.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import { isPredicatedOf } from './match/owners.js';
import { tiedByCitation, tiedByFamily, tiedByModule, tiedByName, tiedByNeighbours } from './messages.js';
import { firstOccurrence, lineShowing } from './presence.js';
import { stringsBeginning } from './strings.js';

/** What makes a name that the source lacks a statement about this source all the same. */
export interface Grounds {
  why: Note;
  evidence: Pointer[];
  /** Where the name would stand if it were real. */
  files: readonly string[];
  /** `exact` leaves no fair doubt; `scoped` holds unless the sentence hedges or points elsewhere. */
  certainty: Certainty;
}

export const certaintyIf = (exact: boolean, scoped = false): Certainty =>
  exact ? 'exact' : scoped ? 'scoped' : 'lexical';

/** A name that more files declare does not say what its sentence is about. */
const MOST_DECLARING = 4;
const SHOWN_LINES = 4;

async function pointerIn(snapshot: Snapshot, path: string, text?: string): Promise<Pointer> {
  const line = (text && (await lineShowing(snapshot, path, text))) || 1;
  return pointerTo(snapshot, { path, line, endLine: line });
}

const isTelling = (name: string): boolean => isDistinctive(name) || /\w[/-]\w/.test(name);

/** Most of the names listed beside a name are real, and some stand together in one file. */
export async function groundsInNeighbours(
  { context, place, snapshot }: Lookup,
  listed: readonly string[],
): Promise<Grounds | undefined> {
  const neighbours = new Set(listed);
  const holders = new Map<string, string[]>();
  let real = 0;
  for (const name of neighbours) {
    if (!(await firstOccurrence(snapshot, name))) continue;
    real++;
    for (const path of withoutTests(await snapshot.filesWith(name))) remembered(holders, path, () => []).push(name);
  }
  const telling = [...holders].filter(([, names]) => names.some(isTelling));
  const most = telling.reduce((count, [, names]) => Math.max(count, names.length), 0);
  const best = telling.flatMap(([path, names]) => (names.length === most ? path : []));
  const { paths: files } = await narrowPaths(context, place, snapshot, best);
  const [path] = files;
  if (!path || real * 2 <= neighbours.size) return undefined;
  const names = holders.get(path) ?? [];
  const evidence = [await pointerIn(snapshot, path, names.find(isTelling))];
  const firm = most > 1 && real === neighbours.size;
  return { why: tiedByNeighbours({ names: names.slice(0, 3), path }), evidence, files, certainty: certaintyIf(firm) };
}

/** The sentence of a claim; in a table, its whole row. */
function statementOf({ context: { chapter }, place }: Lookup): Passage[] {
  const { row } = cellsAround(chapter, place.block);
  const passage = passageAt(chapter, place);
  return row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : passage ? [passage] : [];
}

async function groundsInCitation(lookup: Lookup, { name }: SymbolClaim): Promise<Grounds | undefined> {
  const { context, place, snapshot } = lookup;
  const anchors = await anchorsOf(context.chapter)(snapshot).near(statementOf(lookup), place.span.start);
  const files = anchors.flatMap(({ file, name: declared }) => (file && !declared && isCodeOrConfig(file) ? file : []));
  const [path] = files;
  if (!path) return undefined;
  const firm =
    blockAt(context.chapter, place.block).type !== 'code' &&
    (name.code || /^[a-z]{3}/.test(name.written)) &&
    !name.inner;
  const cited = anchors.find(({ file, line }) => file === path && line)?.line ?? 1;
  const length = (await snapshot.read(path))?.trimEnd().split('\n').length ?? 1;
  const line = cited <= length ? cited : 1;
  const evidence = [pointerTo(snapshot, { path, line, endLine: Math.min(length, line + SHOWN_LINES) })];
  return { why: tiedByCitation({ path }), evidence, files, certainty: certaintyIf(firm) };
}

/** The sentence names something that the source declares. Firm when it then gives this as that thing's field or event. */
async function groundsInSentence(lookup: Lookup, { name: own, noun }: SymbolClaim): Promise<Grounds | undefined> {
  const { context, place, snapshot } = lookup;
  for (const other of statementOf(lookup).flatMap((passage) =>
    namesIn({ mentions: mentionsNear(passage, own.span.start) }),
  )) {
    const name = other.form === 'identifier' ? other.parts.findLast(isDistinctive) : undefined;
    const declaring = name ? withoutTests(await snapshot.filesDeclaring(name)) : [];
    if (!name || declaring.length === 0 || declaring.length > MOST_DECLARING) continue;
    const { paths: files } = await narrowPaths(context, place, snapshot, declaring);
    const path = files[0] ?? '';
    const firm = other.span.start < own.span.start && (noun === 'field' || noun === 'option' || noun === 'event');
    const passage = passageAt(context.chapter, place);
    const firmUnlessDoubted = own.code && !own.inner && passage !== undefined && isPredicatedOf(passage, other, own);
    const evidence = [await pointerIn(snapshot, path, name)];
    return { why: tiedByName({ name, path }), evidence, files, certainty: certaintyIf(firm, firmUnlessDoubted) };
  }
  return undefined;
}

/** The sentence says that something which the source declares calls, sends or keeps the name. */
export async function groundsInPredicate(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const grounds = await groundsInSentence(lookup, claim);
  return grounds && grounds.certainty !== 'lexical' ? grounds : undefined;
}

/** `pool.open`, where the source has a module or a package called `pool`. */
async function groundsInModule({ context, snapshot }: Lookup, { name }: SymbolClaim): Promise<Grounds | undefined> {
  const module = name.parts.at(-2);
  if (!module || !name.code) return undefined;
  const { byName } = await pathIndexOf(snapshot);
  const isPackage = context.source.names.includes(module.replaceAll('_', '-')) && name.parts.length === 2;
  // In Python a variable is often named after its module, and only a capital tells a class of that module.
  const files = [`${module}.rs`, ...(/^[A-Z]/.test(name.parts.at(-1) ?? '') ? [`${module}.py`] : [])].flatMap(
    (file) => byName.get(file) ?? [],
  );
  const isPath = name.written.includes('::') || files.some((path) => path.endsWith('.py'));
  if (!isPackage && !(isPath && files.length > 0)) return undefined;
  const evidence = await Promise.all(files.slice(0, 1).map((path) => pointerIn(snapshot, path)));
  return { why: tiedByModule({ module }), evidence, files, certainty: certaintyIf(true) };
}

/** `ACME_LOG_LEVEL`, where the source is called Acme and has other variables that begin so. */
async function groundsInPrefix({ context, snapshot }: Lookup, { name }: SymbolClaim): Promise<Grounds | undefined> {
  const [prefix, own = ''] = /^([A-Z]{2,})_(?=[A-Z\d_]+$)/.exec(name.parts.join('.')) ?? [];
  if (!prefix || !context.source.names.some((each) => wordsOf(each)[0] === own.toLowerCase())) return undefined;
  return groundsInFamily(snapshot, prefix);
}

/** The source has several strings that begin with a prefix, and so would have this one too. */
export async function groundsInFamily(snapshot: Snapshot, prefix: string): Promise<Grounds | undefined> {
  const names = await stringsBeginning(snapshot, prefix);
  const use = names.length > 1 ? await firstOccurrence(snapshot, names[0] as string) : undefined;
  if (!use) return undefined;
  const evidence = [pointerTo(snapshot, { ...use, endLine: use.line })];
  return {
    why: tiedByFamily({ prefix, names: names.slice(0, 4) }),
    evidence,
    files: [use.path],
    certainty: certaintyIf(false),
  };
}

/** The firmest tie that the words around a name give. */
export async function groundsFor(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const alike = claim.neighbours.flatMap(({ form, parts }) =>
    form === claim.name.form && !claim.name.inner ? parts.slice(-1) : [],
  );
  const beside = await groundsInNeighbours(lookup, alike);
  // One real neighbour is enough when the two are plainly of a kind: `onOpen` and `onShut`.
  const own = wordsOf(claim.name.parts.at(-1) ?? '');
  const inProse = blockAt(lookup.context.chapter, claim.block).type !== 'code';
  const isPair =
    (claim.name.code || (inProse && isSnakeCase(claim.name.written))) &&
    alike.length === 1 &&
    (claim.noun !== undefined || wordsOf(alike[0] ?? '').some((word) => own.includes(word)));
  const areKeys = inProse && alike.length === 1 && [claim.name.written, ...alike].every(isSnakeCase);
  const ties = [
    await groundsInModule(lookup, claim),
    await groundsInCitation(lookup, claim),
    beside && { ...beside, certainty: certaintyIf(beside.certainty === 'exact' || isPair, areKeys) },
    await groundsInSentence(lookup, claim),
    await groundsInPrefix(lookup, claim),
  ];
  return ties.find((grounds) => grounds?.certainty === 'exact') ?? ties.find(Boolean);
}
