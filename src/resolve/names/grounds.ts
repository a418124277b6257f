import { namesIn } from '../../document/mentions/kinds.js';
import { isDistinctive, isSnakeCase, wordsOf } from '../../document/mentions/names/shape.js';
import type { Certainty, Lookup } from '../../model/binding.js';
import type { Passage } from '../../model/chapter.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import { addUnder } from '../../model/lists.js';
import type { Note } from '../../model/message.js';
import type { Pointer } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { maskedWhole } from '../../phrases/mask.js';
import { headsTypes, isToBeCalled } from '../../phrases/names/nouns.js';
import { isPredicatedOf } from '../../phrases/names/ownership.js';
import { isProgramOrScript, isSidePath, isToolingPath } from '../../source/file-kinds.js';
import { PLATFORMS } from '../../source/languages/standard-names.js';
import { isMostlyElsewhere } from '../files/longer-paths.js';
import { pathIndexOf } from '../files/path-index.js';
import { pointerTo } from '../pointer.js';
import { narrowPaths } from '../scope.js';
import { type Anchor, anchorsOf } from './anchors.js';
import { blockAt, cellsAround, isOfField, mentionsNear, passageAt, passagesIn } from './layout.js';
import { groundsCall, groundsCitation, groundsName, groundsNeighbours } from './messages.js';
import { nearestInFiles } from './nearest.js';
import { overlap } from './spelling.js';
import { lineShowing } from './uses.js';

/** What shows that a name which the source lacks is given as the source's own. Without any there is no finding. */
export interface Grounds {
  why: Note;
  evidence: Pointer[];
  /** Where the name would stand if it were real. */
  files: readonly string[];
  certainty: Certainty;
}

/** A name that more files declare does not say what its sentence is about. */
const MOST_DECLARING = 4;
const SHOWN_LINES = 4;
/** The share of words that a name of three has with one of two. */
const NEARLY_THE_SAME = 0.8;

const isProgram = (path: string): boolean => isProgramOrScript(path) && !isSidePath(path) && !isToolingPath(path);

const isTelling = (name: string): boolean => isDistinctive(name) || /\w[/-]\w/.test(name);

async function pointerIn(snapshot: Snapshot, path: string, text: string): Promise<Pointer> {
  const line = (await lineShowing(snapshot, path, text)) ?? 1;
  return pointerTo(snapshot, { path, line, endLine: line });
}

/** The weakest grounds: only the way that the name is written. */
export const groundsInWording = (why: Note): Grounds => ({ why, evidence: [], files: [], certainty: 'lexical' });

/** Most of some names are real, and one file of the product holds `together` of them. Exact for two or more, with none missing. */
export async function groundsInNeighbours(
  { context, place, snapshot }: Lookup,
  listed: readonly string[],
): Promise<(Grounds & { together: string[] }) | undefined> {
  const neighbours = new Set(listed);
  const holders = new Map<string, string[]>();
  let real = 0;
  for (const name of neighbours) {
    const paths = await snapshot.filesWith(name);
    if (paths.length > 0) real++;
    for (const path of paths.filter(isProgram)) addUnder(holders, path, name);
  }
  const telling = [...holders].filter(([, names]) => names.some(isTelling));
  if (telling.length === 0 || real * 2 <= neighbours.size) return undefined;
  const most = telling.reduce((count, [, names]) => Math.max(count, names.length), 0);
  const best = telling.flatMap(([path, names]) => (names.length === most ? path : []));
  const { paths: files } = await narrowPaths(context, place, snapshot, best);
  const [path = ''] = files;
  const together = holders.get(path) ?? [];
  return {
    why: groundsNeighbours({ names: together.slice(0, 3), path }),
    evidence: [await pointerIn(snapshot, path, together.find(isTelling) ?? '')],
    files,
    certainty: most > 1 && real === neighbours.size ? 'exact' : 'lexical',
    together,
  };
}

/** The name is listed with real ones: with two that one file has, or with one whose file has a name spelt nearly so. */
async function groundsInList(lookup: Lookup, { name, neighbours, block }: SymbolClaim, passage: Passage) {
  const { chapter } = lookup.context;
  const { column } = cellsAround(chapter, block);
  const isKey = passage.role === 'sentence' && isSnakeCase(name.written);
  const listed = neighbours.flatMap(({ form, parts, inner }) => (form === name.form && !inner ? parts.slice(-1) : []));
  if (name.inner || name.parts.length > 1 || !(name.code || isKey) || listed.length === 0) return undefined;
  // Each service's client reads its own variables, which the source then need not name.
  if (/_(?:KEY|TOKEN|URL|SECRET|ID)$/.test(name.written)) return undefined;
  // A column of types mixes the source's with its dependencies'.
  if (column !== undefined && headsTypes(blockAt(chapter, column).prose.text)) return undefined;
  const grounds = await groundsInNeighbours(lookup, listed);
  const telling = grounds?.together.filter(isTelling) ?? [];
  if (!grounds) return undefined;
  const word = name.parts.at(-1) ?? '';
  const nearest = await nearestInFiles(lookup, word, grounds.files);
  const isOtherNumber = nearest?.name === `${word}s` || word === `${nearest?.name}s`;
  const likeness = nearest && !isOtherNumber ? overlap(word, nearest.name) : 0;
  if (likeness >= (grounds.certainty === 'exact' ? NEARLY_THE_SAME : 1))
    return { ...grounds, certainty: 'exact' as const };
  if ((column === undefined ? grounds.together : telling).length < 2) return undefined;
  // Names that the source only uses are a dependency's, and so may the missing one be.
  const declaring = await Promise.all(telling.map((each) => lookup.snapshot.filesDeclaring(each)));
  if (!declaring.flat().some(isProgram)) return undefined;
  // Components also list the fields of a web service or a database, of which the source names only some.
  if (isOfField(chapter, block)) return undefined;
  const ending = wordsOf(word).at(-1);
  const isAlike = telling.some((each) => wordsOf(each).at(-1) === ending);
  // The fields of an outside API, and the tools of any agent, end alike too.
  if (isAlike && !(name.code && isSnakeCase(name.written))) return grounds;
  // A project's guide also lists names in passing, as examples; its reference opens a row or an item with each.
  return lookup.context.course.insideSource && name.from > 0
    ? undefined
    : { ...grounds, certainty: 'lexical' as const };
}

/** How firmly a sentence puts a name in a file that it cites. A citation in passing may be of another of its names. */
function certaintyInSentence(passage: Passage, { name, home }: SymbolClaim, { at }: Anchor): Certainty | undefined {
  const file = passage.mentions.find(({ type, span }) => type === 'file' && span.start === at);
  if (!file) return undefined;
  const isLinkText = file.from <= name.from && name.to <= file.to;
  if (isLinkText || home?.file.span.start === at || isPredicatedOf(passage, file, name)) return 'exact';
  return file.from === 0 && name.code ? 'lexical' : undefined;
}

/** A cell that also has words of its own may say anything of a name. A noun such as 方法 says nothing. */
const holdsOnlyNames = (cell: Passage): boolean => !/\p{L}{3}/u.test(maskedWhole(cell));

/** The name's row, line or sentence gives it a file of the product's code. */
async function groundsInCitation({ context: { chapter }, snapshot }: Lookup, claim: SymbolClaim, passage: Passage) {
  const { code, call, inner, span, written } = claim.name;
  // Without backticks a capitalised word may be the author's label for a state or a part, and in a text fence any word may.
  const isCode = code ? !inner : passage.role !== 'line' && /^_?[a-z]|(?:Error|Exception)$/.test(written);
  if ((!isCode && !call) || /\d{3}/.test(written)) return undefined;
  const { row } = cellsAround(chapter, claim.block);
  const passages = row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : [passage];
  const anchors = (await anchorsOf(chapter)(snapshot).near(passages, span.start)).filter(
    ({ file, name }) => file && !name && isProgram(file),
  );
  // With names in other cells too, the file may be that of those.
  const isSoleCell = !passages.some(
    (each) => each !== passage && each.mentions[0]?.type === 'name' && each.mentions[0].code && holdsOnlyNames(each),
  );
  for (const anchor of anchors) {
    const inRow =
      passage.role === 'cell' && (code || call) && holdsOnlyNames(passage) && isSoleCell ? 'exact' : 'lexical';
    const certainty = passage.role === 'sentence' ? certaintyInSentence(passage, claim, anchor) : inRow;
    if (!certainty) continue;
    const { file: path = '', line: cited = 1 } = anchor;
    const length = (await snapshot.read(path))?.trimEnd().split('\n').length ?? 1;
    const line = cited <= length ? cited : 1;
    const evidence = [pointerTo(snapshot, { path, line, endLine: Math.min(length, line + SHOWN_LINES) })];
    return { why: groundsCitation({ path }), evidence, files: anchors.flatMap(({ file }) => file ?? []), certainty };
  }
  return undefined;
}

/** The sentence says that something which the source declares calls, sends or sets the name, or a list that has it. */
async function groundsInPredicate(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const { context, place, snapshot } = lookup;
  const passage = passageAt(context.chapter, claim);
  // A type that it returns, or a variable that it reads, may be known only to a dependency.
  if (!passage || !claim.name.code || claim.name.inner || (/^[A-Z]/.test(claim.name.written) && !claim.name.call))
    return undefined;
  const subject = mentionsNear(passage, claim.span.start).find((each) => isPredicatedOf(passage, each, claim.name));
  const name = subject?.type === 'name' ? subject.parts.findLast(isDistinctive) : undefined;
  const declaring = name ? (await snapshot.filesDeclaring(name)).filter(isProgram) : [];
  if (!name || declaring.length === 0 || declaring.length > MOST_DECLARING) return undefined;
  const { paths: files } = await narrowPaths(context, place, snapshot, declaring);
  const [path = ''] = files;
  const evidence = [await pointerIn(snapshot, path, name)];
  return { why: groundsName({ name, path }), evidence, files, certainty: 'scoped' };
}

/** Examples and tools are called with arguments, so `name()` alone is how a text points at a function of its subject. */
async function groundsInCall({ context, snapshot }: Lookup, { name }: SymbolClaim, passage: Passage) {
  // A project's guide, or a step of a list, tells the reader to call a tool or their own code as well.
  const block = blockAt(context.chapter, passage.block);
  const isGuide = context.course.insideSource || (block.type === 'paragraph' && block.item !== undefined);
  const isCall = name.call?.length === 0 || (!isGuide && isToBeCalled(passage, name));
  if (!isCall || !name.code || name.inner || name.parts.length > 1 || !isDistinctive(name.parts.join()))
    return undefined;
  // "A `useTimer()` hook" is one that somebody might write.
  if (/\ban? $/i.test(passage.prose.text.slice(0, name.from))) return undefined;
  // A project's guide writes the tools of its examples so too, and those are in snake case.
  if (context.course.insideSource && isSnakeCase(name.parts.join())) return undefined;
  // A text that names a language or platform, or other names that the source lacks, may be about some other code.
  const { column } = cellsAround(context.chapter, passage.block);
  const words =
    `${passage.prose.text} ${column === undefined ? '' : blockAt(context.chapter, column).prose.text}`.match(/\w{2,}/g);
  if (words?.some((word) => PLATFORMS.includes(word))) return undefined;
  const others = namesIn({ mentions: mentionsNear(passage, name.span.start) }).flatMap(({ code, parts }) =>
    code ? parts : [],
  );
  for (const other of others)
    if (other !== name.parts[0] && (await snapshot.filesWith(other)).every(isSidePath)) return undefined;
  return isMostlyElsewhere(context, await pathIndexOf(snapshot)) ? undefined : groundsInWording(groundsCall());
}

/** The surest grounds that the words around a name give. */
export async function groundsFor(lookup: Lookup, claim: SymbolClaim): Promise<Grounds | undefined> {
  const passage = passageAt(lookup.context.chapter, claim);
  if (!passage) return undefined;
  const all: (Grounds | undefined)[] = [
    await groundsInCitation(lookup, claim, passage),
    await groundsInList(lookup, claim, passage),
    await groundsInPredicate(lookup, claim),
    await groundsInCall(lookup, claim, passage),
  ];
  return all.find((each) => each && each.certainty !== 'lexical') ?? all.find(Boolean);
}
