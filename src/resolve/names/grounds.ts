import { namesIn } from '../../document/mentions/kinds.js';
import { isDistinctive, isSnakeCase, wordsOf } from '../../document/mentions/names/shape.js';
import type { Certainty, Lookup } from '../../model/binding.js';
import type { Chapter, Passage } from '../../model/chapter.js';
import type { NameMention, SymbolClaim } from '../../model/claims/names.js';
import { remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import type { Pointer } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { headsTypes } from '../../phrases/names/nouns.js';
import { isPredicatedOf } from '../../phrases/names/ownership.js';
import { isCodeOrConfig } from '../../source/file-kinds.js';
import { pointerTo } from '../pointer.js';
import { narrowPaths } from '../scope.js';
import { anchorsOf, productFiles } from './anchors.js';
import { blockAt, cellsAround, mentionsNear, passageAt, passagesIn } from './layout.js';
import { groundsCitation, groundsFamily, groundsModule, groundsName, groundsNeighbours } from './messages.js';
import { firstOccurrence, lineShowing, stringsBeginning } from './uses.js';

/** What makes a name that the source lacks a statement about this source all the same. */
export interface Grounds {
  why: Note;
  evidence: Pointer[];
  /** Where the name would stand if it were real. */
  files: readonly string[];
  /** `exact` holds whatever the text around says; `scoped`, unless the sentence hedges or points elsewhere. */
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
    for (const path of productFiles(await snapshot.filesWith(name))) remembered(holders, path, () => []).push(name);
  }
  const telling = [...holders].filter(([, names]) => names.some(isTelling));
  const most = telling.reduce((count, [, names]) => Math.max(count, names.length), 0);
  const best = telling.flatMap(([path, names]) => (names.length === most ? path : []));
  const { paths: files } = await narrowPaths(context, place, snapshot, best);
  const [path] = files;
  if (!path || real * 2 <= neighbours.size) return undefined;
  const names = holders.get(path) ?? [];
  const evidence = [await pointerIn(snapshot, path, names.find(isTelling))];
  const isExact = most > 1 && real === neighbours.size;
  return {
    why: groundsNeighbours({ names: names.slice(0, 3), path }),
    evidence,
    files,
    certainty: certaintyIf(isExact),
  };
}

/** The sentence of a claim; in a table, its whole row. */
function statementOf({ context: { chapter }, place }: Lookup): Passage[] {
  const { row } = cellsAround(chapter, place.block);
  const passage = passageAt(chapter, place);
  return row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : passage ? [passage] : [];
}

const fillsCell = (chapter: Chapter, { block }: Place, { written }: NameMention): boolean =>
  blockAt(chapter, block).type === 'cell' && blockAt(chapter, block).prose.text.trim() === written;

async function groundsInCitation(lookup: Lookup, { name }: SymbolClaim): Promise<Grounds | undefined> {
  const { context, place, snapshot } = lookup;
  const anchors = await anchorsOf(context.chapter)(snapshot).near(statementOf(lookup), place.span.start);
  const files = anchors.flatMap(({ file, name: declared }) => (file && !declared && isCodeOrConfig(file) ? file : []));
  const [path] = files;
  if (!path) return undefined;
  const isExact =
    blockAt(context.chapter, place.block).type !== 'code' &&
    (name.code || /^[a-z]{3}/.test(name.written) || fillsCell(context.chapter, place, name)) &&
    !name.inner;
  const cited = anchors.find(({ file, line }) => file === path && line)?.line ?? 1;
  const length = (await snapshot.read(path))?.trimEnd().split('\n').length ?? 1;
  const line = cited <= length ? cited : 1;
  const evidence = [pointerTo(snapshot, { path, line, endLine: Math.min(length, line + SHOWN_LINES) })];
  return { why: groundsCitation({ path }), evidence, files, certainty: certaintyIf(isExact) };
}

/** The sentence names something that the source declares. It is exact when it then gives this as that thing's field or event. */
async function groundsInSentence(lookup: Lookup, { name: own, noun }: SymbolClaim): Promise<Grounds | undefined> {
  const { context, place, snapshot } = lookup;
  for (const other of statementOf(lookup).flatMap((passage) =>
    namesIn({ mentions: mentionsNear(passage, own.span.start) }),
  )) {
    const name = other.form === 'identifier' ? other.parts.findLast(isDistinctive) : undefined;
    const declaring = name ? productFiles(await snapshot.filesDeclaring(name)) : [];
    if (!name || declaring.length === 0 || declaring.length > MOST_DECLARING) continue;
    const { paths: files } = await narrowPaths(context, place, snapshot, declaring);
    const path = files[0] ?? '';
    const isExact = other.span.start < own.span.start && (noun === 'field' || noun === 'option' || noun === 'event');
    const passage = passageAt(context.chapter, place);
    const isPredicate = own.code && !own.inner && passage !== undefined && isPredicatedOf(passage, other, own);
    const evidence = [await pointerIn(snapshot, path, name)];
    return { why: groundsName({ name, path }), evidence, files, certainty: certaintyIf(isExact, isPredicate) };
  }
  return undefined;
}

/** The sentence says that something which the source declares calls, sends or keeps the name. */
export async function groundsInPredicate(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const grounds = await groundsInSentence(lookup, claim);
  return grounds && grounds.certainty !== 'lexical' ? grounds : undefined;
}

/** `acme.open`, where the source is called Acme. */
function groundsInPackage({ context }: Lookup, { name: { parts, code } }: SymbolClaim): Grounds | undefined {
  const [module = ''] = parts;
  const isOwn = code && parts.length === 2 && context.source.names.includes(module.replaceAll('_', '-'));
  return isOwn ? { why: groundsModule({ module }), evidence: [], files: [], certainty: 'exact' } : undefined;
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
    why: groundsFamily({ prefix, names: names.slice(0, 4) }),
    evidence,
    files: [use.path],
    certainty: certaintyIf(false),
  };
}

/** A column of types mixes the source's with its dependencies', so only those that it declares say whose another is. */
async function isAmongOutsideTypes(
  { context: { chapter }, place, snapshot }: Lookup,
  names: string[],
): Promise<boolean> {
  const { column } = cellsAround(chapter, place.block);
  if (column === undefined || !headsTypes(blockAt(chapter, column).prose.text)) return false;
  const declaring = await Promise.all(names.filter(isDistinctive).map((name) => snapshot.filesDeclaring(name)));
  return declaring.filter((paths) => productFiles(paths).length === 0).length * 2 >= declaring.length;
}

/** The surest grounds that the words around a name give. */
export async function groundsFor(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const alike = claim.neighbours.flatMap(({ form, parts }) =>
    form === claim.name.form && !claim.name.inner ? parts.slice(-1) : [],
  );
  const beside = (await isAmongOutsideTypes(lookup, alike)) ? undefined : await groundsInNeighbours(lookup, alike);
  // One real neighbour is enough when the two are plainly of a kind: `onOpen` and `onShut`.
  const own = wordsOf(claim.name.parts.at(-1) ?? '');
  const inProse = blockAt(lookup.context.chapter, claim.block).type !== 'code';
  const isPair =
    (claim.name.code || (inProse && isSnakeCase(claim.name.written))) &&
    alike.length === 1 &&
    (claim.noun !== undefined || wordsOf(alike[0] ?? '').some((word) => own.includes(word)));
  const areKeys = inProse && alike.length === 1 && [claim.name.written, ...alike].every(isSnakeCase);
  const all = [
    groundsInPackage(lookup, claim),
    await groundsInCitation(lookup, claim),
    beside && { ...beside, certainty: certaintyIf(beside.certainty === 'exact' || isPair, areKeys) },
    await groundsInSentence(lookup, claim),
    await groundsInPrefix(lookup, claim),
  ];
  return all.find((grounds) => grounds?.certainty === 'exact') ?? all.find(Boolean);
}
