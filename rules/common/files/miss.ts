import type { Certainty } from '../../../src/model/binding.js';
import type { CitationClaim } from '../../../src/model/claims/files.js';
import type { Declaration } from '../../../src/model/facts/declarations.js';
import type { LineRange } from '../../../src/model/position.js';
import type { CitedFile } from './cited-file.js';
import {
  declarationAround,
  distanceTo,
  headOf,
  isProper,
  lineAt,
  type NameLocation,
  spells,
  touches,
} from './name-location.js';
import { looksChosen } from './statements.js';

// Lines that show none of the clause's names may still be right: the author may cite a helper, a constant or a
// comment. So a miss is weighed by how surely the citation means the name, and by whether the lines look picked on purpose.

export interface Miss {
  certainty: Certainty;
  location: NameLocation;
  /** Whether the citation can only have meant the name's declaration. */
  declared?: boolean;
}

/** Lines this near to the code still show it to a reader, so they do not block. */
export const SLIP = 2;
const ROUGH_SLIP = 50;
/** What lines picked at random would show more often than this says nothing for a citation. */
const CHANCE = 0.15;

const hasBody = ({ declarations }: NameLocation): boolean =>
  declarations.some((each) => each.hasBody || each.kind === 'class');

const likelyMiss = (location: NameLocation): Miss => ({ certainty: 'lexical', location });

/** Whether the lines hold a word of the clause, or a name from further off, that they would not hold by chance. */
export function echoesText(file: CitedFile, { words, subjects, file: { lines: cited } }: CitationClaim): boolean {
  const text = cited.map((range) => file.textOf(range).toLowerCase()).join('\n');
  const share = cited.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0) / file.length;
  const isRare = (word: string) => word.length > 3 && file.countOf(word) * share < CHANCE;
  return (
    words.some((word) => text.includes(word) && isRare(word)) ||
    subjects.some((subject) => isRare((subject.parts.at(-1) ?? '').toLowerCase()) && spells(file, cited, subject))
  );
}

/** Whether some range begins, and ends, just where declarations do, which one that has drifted hardly ever does. */
async function framesDeclarations(file: CitedFile, cited: LineRange[]): Promise<boolean> {
  const all = (await file.declarations()).filter(
    (each) => each.hasBody || (isProper(each) && each.owners.length === 0),
  );
  return cited.some(
    ({ line, endLine }) =>
      all.some((each) => each.line === line || each.docLine === line) &&
      (line === endLine || all.some((each) => each.endLine === endLine)),
  );
}

/** Whether the lines begin a declaration whose name ends in this one, as `DefaultConfig` does in `Config`. */
async function beginsNamesake(file: CitedFile, cited: LineRange[], { subject }: NameLocation): Promise<boolean> {
  const name = (subject.parts.at(-1) ?? '').toLowerCase();
  const starts = cited.map(({ line }) => ({ line, endLine: line + SLIP }));
  const isLonger = (each: Declaration) => each.name.length > name.length && each.name.toLowerCase().endsWith(name);
  return (await file.declarations()).some(
    (each) => each.owners.length === 0 && isLonger(each) && touches(starts, headOf(each)),
  );
}

/** Whether a function or type uses what is declared at the cited lines, as it would a helper. */
async function usesCited(file: CitedFile, cited: LineRange[], { declarations }: NameLocation): Promise<boolean> {
  const helpers = await Promise.all(cited.map(({ line }) => declarationAround(file, line)));
  return helpers.some(
    (helper) => helper && file.linesWith(helper.name).some((line) => touches(declarations, lineAt(line))),
  );
}

/** Some authors write `:1` for the file as a whole. */
const meansWholeFile = async (file: CitedFile, { file: { link, lines } }: CitationClaim): Promise<boolean> =>
  !link && lines.every(({ endLine }) => endLine === 1) && !(await framesDeclarations(file, lines));

/** Lines in words, far from any path, may be those of a listing or an example. */
export const isFarFromPath = ({ file }: CitationClaim): boolean => file.continues?.near === false && !file.code;

/** The name beside the citation is not on its lines. */
async function missOfName(
  file: CitedFile,
  claim: CitationClaim,
  location: NameLocation,
  echoes: boolean,
): Promise<Miss | undefined> {
  const wholeFile = await meansWholeFile(file, claim);
  if (wholeFile && claim.nominal) return undefined;
  const cited = claim.file.lines;
  const deliberate =
    (echoes && cited.some((range) => looksChosen(file, range))) || (await beginsNamesake(file, cited, location));
  const proven = !deliberate && !wholeFile && distanceTo(cited, location.at) > SLIP;
  if (location.position === 'off' && location.declarations.length > 0) {
    return { certainty: proven ? 'exact' : 'lexical', location, declared: !deliberate };
  }
  // A line deep in a long class that shares no word with the clause has probably drifted.
  const strays =
    !echoes &&
    touches(cited, location.at) &&
    cited.every(({ line, endLine }) => line === endLine && line > location.at.line + SLIP);
  return (proven || strays) && !isFarFromPath(claim) ? likelyMiss(location) : undefined;
}

/** None of the names of the clause or row is on the citation's lines. */
async function missOfClause(file: CitedFile, claim: CitationClaim, telling: NameLocation[]): Promise<Miss | undefined> {
  const cited = claim.file.lines;
  const chosen = cited.some((range) => looksChosen(file, range));
  const own = telling.filter(({ subject }) => subject.nearness === 'clause' || !chosen);
  // A whole statement may well be where a name takes effect without being spelt, unless the name is a function's or class's.
  const first = own.find((each) => (each.subject.code && !chosen) || hasBody(each));
  const astray = own.every(({ position, at }) => position === 'off' && distanceTo(cited, at) > SLIP);
  if (!first || !astray || isFarFromPath(claim) || (await meansWholeFile(file, claim))) return undefined;
  if (!(await framesDeclarations(file, cited))) return likelyMiss(first);
  // Another declaration is wrong only for a clause about one function or class, which has no use for it.
  const isTopic =
    first.subject.nearness === 'clause' &&
    hasBody(first) &&
    claim.subjects.filter(({ nearness }) => nearness !== 'around').length === 1;
  return isTopic && !(await usesCited(file, cited, first)) ? likelyMiss(first) : undefined;
}

/** Whether lines that show none of the names which the file holds are wrong for them. */
export async function judgeMiss(
  file: CitedFile,
  claim: CitationClaim,
  telling: NameLocation[],
  echoes: boolean,
): Promise<Miss | undefined> {
  if (claim.rough && telling.some(({ at }) => distanceTo(claim.file.lines, at) <= ROUGH_SLIP)) return undefined;
  const direct = telling.find(({ subject }) => subject.nearness === 'direct');
  if (direct) return missOfName(file, claim, direct, echoes);
  return echoes ? undefined : missOfClause(file, claim, telling);
}
