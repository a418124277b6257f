import type { Certainty } from '../../../src/model/binding.js';
import type { CitationClaim } from '../../../src/model/claims/files.js';
import type { LineRange } from '../../../src/model/position.js';
import type { CitedFile } from './cited-file.js';
import { looksChosen } from './indentation.js';
import { CLASS_HEAD, distanceTo, type NameLocation, spells, touches } from './name-location.js';

// Lines that show none of the clause's names may still be right: the author may cite a helper, a constant or a
// comment. So a miss is weighed by how surely the citation means the name, and by whether the lines look picked on purpose.

export interface Miss {
  certainty: Certainty;
  location: NameLocation;
  /** Whether the citation can only have meant the name's declaration. */
  declared?: boolean;
}

/** Lines this near to the code still show it to a reader. */
export const SLIP = 2;
/** A name this far from the lines is out of a reader's sight there. */
export const FAR = 15;
const ROUGH_SLIP = 50;
/** What lines picked at random would show more often than this says nothing for a citation. */
const CHANCE = 0.15;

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

/** Lines in words, far from any path, may be those of a listing or an example. */
export const isFarFromPath = ({ file }: CitationClaim): boolean => file.continues?.near === false && !file.code;

const hasBody = ({ declarations }: NameLocation): boolean =>
  declarations.some((each) => each.hasBody || each.kind === 'class');

export const isRoughlyAt = ({ rough, file }: CitationClaim, at: LineRange): boolean =>
  rough === true && distanceTo(file.lines, at) <= ROUGH_SLIP;

/** Whether the cited lines reach a name without spelling it: by the constant that holds it, or by importing its package. */
function reaches(file: CitedFile, cited: readonly LineRange[], { at, subject, declarations }: NameLocation): boolean {
  const lines = cited.flatMap((range) => file.textOf(range).split('\n'));
  const holder = declarations.length === 0 && /(\w{6,80}) {0,40}= ["'`]/.exec(file.textOf(at))?.[1];
  const module = subject.parts.length > 1 && subject.parts[0];
  return lines.some((line) => (holder && line.includes(holder)) || (module && line.trimEnd().endsWith(`/${module}"`)));
}

/** The name beside the citation is not on its lines. */
function missOfName(file: CitedFile, claim: CitationClaim, location: NameLocation, echoes: boolean): Miss | undefined {
  const { lines: cited, link } = claim.file;
  const { at, position, declarations } = location;
  if (touches(cited, at) || (location.inMethod && !claim.inTable)) {
    // A sentence may speak of any part of a class, but a table's row says where the class is.
    const isDeepInClass = cited.every(({ line, endLine }) => line === endLine && line > at.line + CLASS_HEAD);
    return isDeepInClass && claim.inTable && !echoes ? { certainty: 'lexical', location } : undefined;
  }
  // Lines that begin the next function are that one's, however near they are to the end of this.
  const isNext = hasBody(location) && cited.every((range) => range.line > at.endLine && looksChosen(file, range));
  if ((distanceTo(cited, at) <= SLIP && !(isNext && at.endLine - at.line > SLIP)) || reaches(file, cited, location))
    return undefined;
  const isDeliberate = echoes && cited.some((range) => looksChosen(file, range));
  // Some authors write `:1` for the file as a whole.
  const isTop = !link && cited.every(({ endLine }) => endLine === 1);
  // Lines that were picked on purpose may be where a type or a setting takes effect.
  if (declarations.length > 0 && position === 'off' && (!isDeliberate || hasBody(location)))
    return { certainty: isDeliberate || isTop ? 'lexical' : 'exact', location, declared: !isDeliberate };
  // Authors name a variable loosely, as `open_files` for `open_file_names`.
  const stem = (location.subject.parts.at(-1) ?? '').replace(/s$/, '');
  const showsStem = declarations.length === 0 && cited.some((range) => file.textOf(range).includes(stem));
  if (isDeliberate || isTop || showsStem || claim.file.continues?.near === false) return undefined;
  // A line of the function that uses a name is a fair pointer to that use, but not to a function or class of its own.
  return position === 'off' || hasBody(location) ? { certainty: 'lexical', location } : undefined;
}

/**
 * None of the names of the clause or row is near the citation's lines.
 * A text names much in passing, so one must be the file's own function or class, or a row's code, unless all are far off.
 * A name that other citations share counts only against lines with no word on them.
 */
function missOfClause(file: CitedFile, claim: CitationClaim, telling: NameLocation[]): Miss | undefined {
  const cited = claim.file.lines;
  const isFar = telling.every(({ at }) => distanceTo(cited, at) > FAR);
  const isBlank = cited.every((range) => !/[\p{L}\d]/u.test(file.textOf(range)));
  const location = telling.find((each) =>
    each.subject.nearness === 'clause'
      ? hasBody(each) || isFar || (claim.inTable && each.subject.code)
      : isFar && isBlank,
  );
  const isAstray = telling.every(({ position, at }) => position === 'off' && distanceTo(cited, at) > SLIP);
  // A whole statement may well be where a name takes effect without being spelt.
  const mayBeMeant = cited.some((range) => range.endLine === 1 || looksChosen(file, range));
  return location && isAstray && !mayBeMeant && !isFarFromPath(claim) ? { certainty: 'lexical', location } : undefined;
}

/** Whether lines that show none of the names which the file holds are wrong for them. */
export function judgeMiss(
  file: CitedFile,
  claim: CitationClaim,
  telling: NameLocation[],
  echoes: boolean,
): Miss | undefined {
  if (claim.nominal || telling.some(({ at }) => isRoughlyAt(claim, at))) return undefined;
  const direct = telling.find(({ subject }) => subject.nearness === 'direct');
  if (direct) return missOfName(file, claim, direct, echoes);
  return echoes ? undefined : missOfClause(file, claim, telling);
}
