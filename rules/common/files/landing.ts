import type { CitationClaim, Subject } from '../../../src/model/claims/files.js';
import type { LineRange } from '../../../src/model/position.js';
import type { Located } from '../../../src/model/source.js';
import { isMarkdownFile } from '../../../src/source/conventions.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import type { CitedFile } from './cited-file.js';
import { statementAt } from './indentation.js';
import { declaredIn, openedBy } from './match/quoted.js';
import { echoesText, isFarFromPath, isRoughlyAt, judgeMiss, type Miss, SLIP } from './miss.js';
import {
  beginsNearby,
  declarationAround,
  distanceTo,
  headOf,
  isSpecific,
  isTypeOf,
  keyOf,
  lineAt,
  locateName,
  memberElsewhere,
  type NameLocation,
  spells,
  touches,
} from './name-location.js';
import { missOfDeclaration, ownMethodElsewhere } from './other-declaration.js';
import { locateQuote, QUOTE_SLIP, type QuoteLocation } from './quote-location.js';

/** What the cited lines of one file show. */
export type Landing =
  | { lands: 'on-name'; subject: Subject; at?: LineRange; holdsQuote?: boolean }
  | { lands: 'on-quote' }
  /** The lines exist, and nothing shows them to be right or wrong. `held` says whether the file holds a subject. */
  | { lands: 'open'; held: boolean }
  | ({ lands: 'off-name' } & Miss)
  | { lands: 'off-quote'; at: LineRange; partly?: boolean }
  | { lands: 'without-name'; subject: Subject; now?: Located }
  | { lands: 'past-end'; cited: LineRange; location?: NameLocation };

export const isHit = ({ lands }: Landing): boolean => lands === 'on-name' || lands === 'on-quote';

export const isMiss = (landing: Landing): boolean => !isHit(landing) && landing.lands !== 'open';

async function locateNames(file: CitedFile, cited: LineRange[], subjects: Subject[]): Promise<NameLocation[]> {
  const found = await Promise.all(subjects.map((subject) => locateName(file, cited, subject)));
  return found.filter((location) => location !== undefined);
}

export async function landIn(file: CitedFile, claim: CitationClaim): Promise<Landing> {
  const cited = claim.file.lines;
  const own = claim.subjects.filter(({ nearness }) => nearness !== 'around');
  if (cited.length === 0) return landByName(file, own[0] as Subject);
  const beyond = cited.find(({ line }) => line > file.length);
  if (!beyond) return landOnLines(file, claim, own);
  const location = (await locateNames(file, cited, own)).find(({ telling }) => telling);
  return { lands: 'past-end', cited: beyond, location };
}

/** A file that passes a type on is a fair place to send a reader to for its members. */
async function importsOwner({ snapshot, path }: CitedFile, { parts }: Subject): Promise<boolean> {
  const imports = parts.length > 1 ? (await snapshot.analyse('facts', path))?.imports : undefined;
  return imports?.some(({ names }) => names.some(({ local }) => local === parts[0])) ?? false;
}

/** `a.py:name` cites no lines: the file need only hold the name. */
async function landByName(file: CitedFile, subject: Subject): Promise<Landing> {
  const held = file.linesWith(subject.parts.at(-1) ?? '').length > 0;
  const location = held ? await locateName(file, [lineAt(1)], subject) : undefined;
  if (location) return { lands: 'on-name', subject, at: location.at };
  return (await importsOwner(file, subject)) ? { lands: 'open', held: false } : { lands: 'without-name', subject };
}

/**
 * Where the quoted code is. A quote that opens with a declaration of the file is of that one, though a retelling may
 * share a line or two with other code, or have none of its own to be found by.
 */
async function quoteIn(
  file: CitedFile,
  { file: { lines }, quoted }: CitationClaim,
): Promise<QuoteLocation | undefined> {
  const quote = locateQuote(file, lines, quoted);
  if (quote?.cited === 'all' && !quote.byChance) return quote;
  // A page's lines may be cited for what it says, and its sample shown beside that.
  if (isMarkdownFile(file.path)) return quote?.cited === 'all' ? quote : undefined;
  const head = quoted.find((line) => /^\w/.test(line));
  const opening = openedBy(quoted) ?? (head?.endsWith('{') && /([\w$]{4,80})[(<]/.exec(head)?.[1]);
  if (!opening || file.linesWith(opening).length === 0) return quote;
  const own = (await file.declarations()).filter(
    ({ name, hasBody, local }) => name === opening && (hasBody || (!local && name === openedBy(quoted))),
  );
  const [at] = own;
  if (!at) return quote;
  if (quote && quote.cited !== 'all') return touches(own, quote.at) ? quote : { ...quote, at };
  const isCited = own.some((each) => touches(lines, each) || distanceTo(lines, headOf(each)) <= QUOTE_SLIP);
  return isCited || !openedBy(quoted) ? quote : { at, cited: 'none' };
}

/** Whether the lines are just those of a function that the quote uses, as a decorator or a helper. */
async function isUsedByQuote(file: CitedFile, { file: { lines }, quoted }: CitationClaim): Promise<boolean> {
  if (quoted.length === 0) return false;
  const words = new Set(quoted.join('\n').match(/[\w$]+/g));
  const isCited = ({ line, endLine }: LineRange) =>
    lines.some((each) => each.line === line && each.endLine === endLine);
  return (await file.declarations()).some((each) => each.hasBody && words.has(each.name) && isCited(each));
}

/** Whether the lines begin a constant that the quote declares too. A fence may join it with code from further off. */
async function beginsQuotedValue(file: CitedFile, { file: { lines }, quoted }: CitationClaim): Promise<boolean> {
  const names = quoted.map((line) => /^(?:\w{1,12} ){1,3}([\w$]{1,80}) ?[:=]/.exec(line)?.[1]);
  return (await file.declarations()).some(
    (each) => !each.local && each.kind !== 'key' && names.includes(each.name) && touches(lines, headOf(each)),
  );
}

/** The names that a quote declares and the lines do not. To use one is not to be its code. */
async function declaredApartByQuote(file: CitedFile, { file: { lines }, quoted }: CitationClaim): Promise<string[]> {
  const cited = (await file.declarations()).filter((each) => touches(lines, { ...each, line: each.docLine }));
  const names = declaredIn(quoted).map(({ written }) => written);
  return names.filter((name) => !cited.some((each) => each.name === name || each.receiver === name));
}

/** Whether the lines call a function of the file in which a name that their clause only mentions is used. */
async function callsUser(file: CitedFile, cited: LineRange[], location: NameLocation): Promise<boolean> {
  const { subject, declarations } = location;
  if (subject.nearness === 'direct' || declarations.length > 0) return false;
  const text = cited.map((range) => file.textOf(statementAt(file, range))).join('\n');
  const uses = file.linesWith(subject.parts.at(-1) ?? '').map(lineAt);
  return (await file.declarations()).some(
    (each) => each.hasBody && text.includes(`${each.name}(`) && touches(uses, each),
  );
}

async function landOnLines(file: CitedFile, claim: CitationClaim, own: Subject[]): Promise<Landing> {
  const cited = claim.file.lines;
  const quote = await quoteIn(file, claim);
  const direct = own.find(({ nearness }) => nearness === 'direct');
  // A quote of one member may open with the type around it.
  const isOnMember = direct && direct.parts.length > 1 && spells(file, cited, direct);
  if (quote?.cited === 'some' && !isOnMember && !isRoughlyAt(claim, quote.at))
    return { lands: 'off-quote', at: quote.at, partly: true };
  const member = direct && (await memberElsewhere(file, cited, direct));
  if (member && !(await beginsNearby(file, cited, member)))
    return { lands: 'off-name', certainty: 'lexical', location: member };
  const undeclared =
    direct && !quote && !claim.rough && !claim.nominal && (await missOfDeclaration(file, cited, direct));
  if (undeclared) return { lands: 'off-name', ...undeclared };
  const now = direct && (await ownMethodElsewhere(file, cited, direct));
  if (now) return { lands: 'without-name', subject: direct, now };
  const usedOnly = quote?.cited === 'none' ? await declaredApartByQuote(file, claim) : [];
  const held = own.filter((subject) => keyOf(subject, file) !== undefined && !usedOnly.includes(subject.written));
  const specific = held.filter((subject) => subject.nearness === 'direct' || isSpecific(file, subject));
  // A plain word confirms the lines only when the clause has no more specific name.
  const spelt = (specific.length > 0 ? specific : held).find((subject) => spells(file, cited, subject));
  if (spelt) return { lands: 'on-name', subject: spelt, holdsQuote: quote?.cited === 'all' && !quote.byChance };
  if (quote?.cited === 'all') return { lands: 'on-quote' };
  const echoes = echoesText(file, claim);
  // The file is parsed only when its declarations can show the citation to be wrong.
  const sought = specific.length > 0 ? specific : held.filter((subject) => isTypeOf(file, subject));
  const seen = isCodeOrConfig(file.path) && (direct || !echoes) ? await locateNames(file, cited, sought) : [];
  const on = seen.find(({ position }) => position === 'on');
  if (on) return { lands: 'on-name', subject: on.subject };
  if (quote) {
    // One line of a function, or one just before it, is a fair pointer to a quote from its body.
    const around = await declarationAround(file, quote.at.line);
    const pointsAtIt =
      around &&
      (touches(cited, headOf(around)) ||
        cited.some((each) => each.line === each.endLine && distanceTo([each], around) <= SLIP));
    return pointsAtIt || isRoughlyAt(claim, quote.at) || (await beginsQuotedValue(file, claim))
      ? { lands: 'open', held: true }
      : { lands: 'off-quote', at: quote.at };
  }
  const telling = seen.filter((location) => location.telling);
  const miss = (await isUsedByQuote(file, claim)) ? undefined : judgeMiss(file, claim, telling, echoes);
  if (miss && !(await beginsNearby(file, cited, miss.location)) && !(await callsUser(file, cited, miss.location)))
    return { lands: 'off-name', ...miss };
  const lacked =
    direct &&
    !held.includes(direct) &&
    file.linesWith(direct.parts.at(-1) ?? '').length === 0 &&
    telling.length === 0 &&
    !echoes &&
    isCodeOrConfig(file.path) &&
    !isFarFromPath(claim);
  return lacked ? { lands: 'without-name', subject: direct } : { lands: 'open', held: held.length > 0 };
}
