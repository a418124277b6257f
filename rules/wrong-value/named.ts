import type { Lookup } from '../../src/model/binding.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { SettingClaim, Stated } from '../../src/model/claims/values.js';
import { escaped } from '../../src/model/matches.js';
import { covers, linesOverlap } from '../../src/model/position.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { fateIn } from '../../src/resolve/name-fate.js';
import { blockAt, isOfField } from '../../src/resolve/names/layout.js';
import { familyOfPath } from '../../src/source/families.js';
import { isProgramFile, isSettingsFile, isSidePath } from '../../src/source/file-kinds.js';
import { isKeyword } from '../../src/source/languages/standard-names.js';
import { lineText } from '../../src/source/line-text.js';
import { kindsOfType } from '../../src/source/usage/value-kinds.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { caseStylesOf } from '../common/usage/spellings.js';
import { agrees, spell } from '../common/values/compare.js';
import { factsByName, type ResolvedFact } from '../common/values/resolve.js';
import { type FoundValues, inOwnSdk, isRareName, valuesOfName, valuesOfRow } from './lookup.js';

export interface NamedValue extends FoundValues {
  agrees: boolean;
  /** For facts that agree: whether no other says otherwise. */
  settled: boolean;
  /** Where the source once had the stated value. */
  former?: Pointer;
}

const MOST_DECLARING = 8;
const MOST_USES = 40;
/** A schema, its type and a class that keeps the setting. */
const MOST_OWNERS = 3;
const MOST_ASKED_OF_HISTORY = 3;
const CONSTANT = /^_*[A-Z][A-Z\d_]+$/;

export const isDeclared = ({ role, local }: ResolvedFact): boolean =>
  role === 'default' || (!local && role !== 'assignment' && role !== 'choices');

/** A fallback to another setting of the same name only passes the question on. */
const isUnread = ({ name, value }: ResolvedFact): boolean =>
  value.type === 'unknown' || value.type === 'operation' || (value.type === 'reference' && value.parts.at(-1) !== name);

/** Whether a fact is what the claim speaks of: a default for a default, and a constant for "is". */
function answers({ cue }: SettingClaim, { role, local, name, owners, path }: ResolvedFact): boolean {
  if (role === 'default') return cue === 'default';
  if (local || role === 'assignment' || role === 'choices') return false;
  if (cue === 'is')
    return (
      !isSettingsFile(path) &&
      (role === 'initial' ? owners.length === 0 || CONSTANT.test(name) : CONSTANT.test(owners[0] ?? ''))
    );
  // Any other object or config file holds one use's choice.
  return role !== 'key' || /default/i.test([path, ...owners].join());
}

/** Where one of some facts had the stated value in an earlier snapshot. That shows that the text means this one. */
async function formerValue({ context }: Lookup, { stated }: SettingClaim, { snapshot, facts }: FoundValues) {
  for (const fact of facts.slice(0, MOST_ASKED_OF_HISTORY)) {
    const { name, owners, path } = fact.through.at(-1) ?? fact;
    const stating = async (sample: Snapshot) => {
      for (const each of (await factsByName(sample, path)).get(name) ?? [])
        if (each.owners.join() === owners.join() && (await agrees(stated, { ...each, through: [] }, sample)))
          return each;
      return undefined;
    };
    const fate = await fateIn(context, name, snapshot, [path], stating);
    if (fate) return fate.evidence;
  }
  return undefined;
}

/** Whether the text itself leads to these facts, so that no namesake further off need be asked. */
const isPointedTo = ({ via, level }: FoundValues): boolean =>
  via === 'cited' || via === 'owner' || level === 'pin' || level === 'lead-in';

/** Whether a value may only stand for the real one: as its type, a name that holds it, a part of it, or a blank on either side. */
function mayStandFor({ stated, cue }: SettingClaim, facts: readonly ResolvedFact[]): boolean {
  if (stated.type === 'list') return stated.items.length === 0;
  const isZero = (value: Stated | ResolvedFact['value']) => value.type === 'number' && value.value === 0;
  // A default of zero may be worked out later, but a constant is what it is.
  const isBlank = ({ name, value }: ResolvedFact) => isZero(value) && (cue === 'default' || !CONSTANT.test(name));
  if (stated.type !== 'string') return isZero(stated) || facts.some(isBlank);
  const said = stated.value.toLowerCase();
  const isName =
    /^[A-Z\d]+_|^[a-z]+\.[a-z]+\./.test(stated.written) ||
    isKeyword(stated.written) ||
    kindsOfType(said) ||
    /\.{3}|…/.test(said);
  const real = facts.flatMap(({ value }) => (value.type === 'string' ? value.value.toLowerCase() : []));
  return Boolean(isName) || real.some((each) => each.includes(said) || said.includes(each));
}

/** Whether the other rows of a name's table or list are about the code that gives it these values. */
async function fitsItsRows({ context }: Lookup, name: NameMention, { snapshot, facts }: FoundValues): Promise<boolean> {
  const own = context.chapter.claims.find((each) => each.kind === 'symbol' && each.span.start === name.span.start);
  const rows = own?.kind === 'symbol' ? own.neighbours.flatMap(({ parts }) => parts.slice(-1)) : [];
  if (rows.length < 2) return true;
  const texts = await Promise.all(facts.map(({ path }) => snapshot.read(path)));
  const letters = (text: string) => text.toLowerCase().replace(/[-_]/g, '');
  const code = letters(texts.join('\n'));
  return rows.filter((row) => code.includes(letters(row))).length * 2 > rows.length;
}

/** Whether some line of the product falls back on the stated value for the name, in a form that was not read as a default. */
async function fallsBackOn(snapshot: Snapshot, { parts }: NameMention, { written }: Stated): Promise<boolean> {
  const word = parts.at(-1) ?? '';
  const value = escaped(written.replace(/^['"]|['"]$|(?<=\d) ?[a-z]{1,3}$/g, ''));
  const fallback = new RegExp(
    String.raw`(?:\|\| |\?\? |\bor |Some\(|_or\(|\bget(?:attr)?\(.*['"], )['"]?${value}(?![\w.])`,
  );
  for (const spelling of new Set([word, caseStylesOf(word).snake])) {
    for (const { path, line } of await snapshot.occurrences(spelling, { limit: MOST_USES, withTests: false })) {
      const text = !isSidePath(path) && (await lineText(snapshot, { path, line }));
      if (text && fallback.test(text)) return true;
    }
  }
  return false;
}

/** Whether a part of the product in another language has both a variable and the stated value, and so may have its own default. */
async function hasOtherReader({ snapshot, facts }: FoundValues, word: string, { written }: Stated): Promise<boolean> {
  const isOther = (path: string) =>
    isProgramFile(path) && !isSidePath(path) && facts.every((fact) => familyOfPath(fact.path) !== familyOfPath(path));
  for (const path of (await snapshot.filesWith(word)).filter(isOther).slice(0, MOST_DECLARING))
    if (await snapshot.holds(path, written.replace(/^['"]|['"]$/g, ''))) return true;
  return false;
}

/** Whether the product has a stated path's file name elsewhere, and so may build that path for a namesake. */
async function buildsPath({ snapshot, facts }: FoundValues, stated: Stated): Promise<boolean> {
  const last = stated.type === 'string' ? /\/([\w-]{3,80}\.\w{1,8})$/.exec(stated.value)?.[1] : undefined;
  if (!last || facts.some(({ value }) => spell(value).includes(last))) return false;
  const uses = await snapshot.occurrences(last, { limit: MOST_USES, withTests: false });
  return uses.some(({ path }) => !isSidePath(path) && !isSettingsFile(path));
}

/** A field gives one owner's default, so a namesake says nothing of it. A constant in its words is no such default. */
function isOfOneOwner({ context: { chapter }, place: { block } }: Lookup, name: NameMention): boolean {
  if (CONSTANT.test(name.written) && covers(blockAt(chapter, block).span, name.span)) return false;
  return isOfField(chapter, block) || isOfField(chapter, blockAt(chapter, block).leadIn ?? block);
}

/** Whether the text can mean no other setting: it points to this one, or few types have a field of its rare name. */
async function isSurelyMeant(lookup: Lookup, name: NameMention, stated: Stated, found: FoundValues): Promise<boolean> {
  const { parts } = name;
  const word = parts.at(-1) ?? '';
  if (found.via === 'cited' || found.via === 'owner') return true;
  if (found.via === 'table' || found.via === 'title') return !(await fallsBackOn(found.snapshot, name, stated));
  if (isOfOneOwner(lookup, name)) return false;
  if (isPointedTo(found) && parts.length === 1) return true;
  // A variable or a constant is one of its name in the whole source.
  if (!isRareName(word) || (!CONSTANT.test(word) && !(await fitsItsRows(lookup, name, found)))) return false;
  if (await fallsBackOn(found.snapshot, name, stated)) return false;
  if ((await buildsPath(found, stated)) || (CONSTANT.test(word) && (await hasOtherReader(found, word, stated))))
    return false;
  const owners = new Set<string>();
  for (const spelling of new Set([word, ...found.facts.map((fact) => fact.name)])) {
    const paths = (await found.snapshot.filesDeclaring(spelling)).filter((path) => !isSidePath(path));
    if (paths.length > MOST_DECLARING) return false;
    for (const each of await found.snapshot.declarations(spelling, { paths }))
      if (each.kind === 'property' && !each.local) owners.add(each.owners.join());
  }
  return owners.size <= MOST_OWNERS;
}

/** The values of one place, by how they stand to a claim. */
interface Compared {
  found: FoundValues;
  same: ResolvedFact[];
  differing: ResolvedFact[];
  /** Keys of objects with another value, which are defaults only if history says so. */
  otherKeys: ResolvedFact[];
  /** Whether any use there has the stated value, and so may be what the text speaks of. */
  isGiven: boolean;
  /** Whether some code assigns it another value later. */
  isReassigned: boolean;
}

/** A config file that the text does not cite may hold the stated value, whatever the default is. */
async function isOneChoice(claim: SettingClaim, { via, snapshot }: FoundValues, fact: ResolvedFact): Promise<boolean> {
  if (claim.cue !== 'default' || via === 'cited' || !isSettingsFile(fact.path) || answers(claim, fact)) return false;
  return !/\$\{\w+:?-/.test(await lineText(snapshot, fact));
}

/** A constant that holds its own name is a key, and the text gives the value under that key. */
const isKeyOf = ({ name }: SettingClaim, { value }: ResolvedFact): boolean =>
  value.type === 'string' && value.value.toLowerCase() === name?.parts.at(-1)?.toLowerCase();

async function compare(claim: SettingClaim, found: FoundValues, cited: readonly MentionedFile[]): Promise<Compared> {
  const isCited = (fact: ResolvedFact) =>
    cited.some(({ path, lines }) => path === fact.path && lines.some((range) => linesOverlap(range, fact)));
  const verdicts = await Promise.all(found.facts.map((fact) => agrees(claim.stated, fact, found.snapshot)));
  const [like = [], unlike = []] = [true, false].map((verdict) =>
    found.facts.filter((fact, at) => verdicts[at] === verdict && (verdict || !isKeyOf(claim, fact))),
  );
  const chosen = await Promise.all(like.map((fact) => isOneChoice(claim, found, fact)));
  return {
    found,
    same: found.isAmongNamesakes ? [] : like.filter((fact, at) => (isDeclared(fact) && !chosen[at]) || isCited(fact)),
    differing: unlike.filter((fact) => answers(claim, fact) || isCited(fact)),
    otherKeys: unlike.filter(({ role }) => role === 'key' && claim.cue === 'default'),
    isGiven: like.length > 0,
    isReassigned:
      claim.cue === 'is' && [...unlike, ...found.facts.filter(isUnread)].some(({ role }) => role === 'assignment'),
  };
}

/** Whether the places give the name one value, which is not the stated one, and leave none unread. */
function isSettled(places: readonly Compared[], { found, differing }: Compared): boolean {
  const defaults = ({ facts }: FoundValues) => facts.filter(({ role }) => role === 'default');
  // A default of nothing is worked out later, unless a fallback gives it.
  const isLeftOpen = places.some((each) => defaults(each.found).some(({ value }) => value.type === 'null'));
  return (
    new Set(places.flatMap((each) => each.differing).map(({ value }) => spell(value))).size === 1 &&
    !defaults(found).some(isUnread) &&
    !places.some(({ isGiven }) => isGiven) &&
    (!isLeftOpen || differing.some(({ local }) => local))
  );
}

/** What some places say of the value of one name, from the closest that say anything. */
async function valueAmong(
  sources: AsyncIterable<FoundValues> | FoundValues[],
  lookup: Lookup,
  claim: SettingClaim,
  name: NameMention,
  cited: readonly MentionedFile[],
): Promise<NamedValue | undefined> {
  const places: Compared[] = [];
  for await (const found of sources) {
    const place = await compare(claim, found, cited);
    places.push(place);
    // A project's guide names a function beside a table of the settings that it only passes on.
    const isFinal = isPointedTo(found) && !(found.level === 'lead-in' && lookup.context.course.insideSource);
    if (place.same.length > 0 || (place.differing.length > 0 && isFinal)) break;
  }
  const [agreeing, against, keyed] = (['same', 'differing', 'otherKeys'] as const).map((sort) =>
    places.find((each) => each[sort].length > 0),
  );
  const agreed = agreeing && {
    ...agreeing.found,
    facts: agreeing.same,
    agrees: true,
    settled: !against && !agreeing.isReassigned,
  };
  const rival = against ?? (agreed ? undefined : keyed);
  if (!rival) return agreed;

  const refuted = { ...rival.found, facts: against?.differing ?? rival.otherKeys, agrees: false, settled: false };
  const isPlain = !claim.narrowed && !mayStandFor(claim, refuted.facts);
  if (isPlain && isSettled(places, rival) && (await isSurelyMeant(lookup, name, claim.stated, refuted))) return refuted;
  // One config file's choice does not make a default true against the code's own.
  const confirmed = agreed?.facts.some(({ role, path }) => role === 'default' || !isSettingsFile(path))
    ? agreed
    : undefined;
  const former = confirmed?.via === refuted.via ? undefined : await formerValue(lookup, claim, refuted);
  return former ? { ...refuted, former } : confirmed;
}

/** What the source says of the value of one name. Where its namesakes leave that open, its table may show which is meant. */
export async function valueOfName(
  lookup: Lookup,
  claim: SettingClaim,
  name: NameMention,
  cited: readonly MentionedFile[],
): Promise<NamedValue | undefined> {
  const sources = valuesOfName(lookup.context, claim, name, cited, lookup.snapshot);
  const nearest = await valueAmong(sources, lookup, claim, name, cited);
  const isOthers = nearest && nearest.via !== 'cited' && (await inOwnSdk(lookup, name, nearest.facts)).length === 0;
  const found = isOthers ? undefined : nearest;
  const isLoose = !found || (lookup.context.course.insideSource && !isPointedTo(found));
  const row = claim.cue === 'default' && isLoose ? await valuesOfRow(lookup, name) : undefined;
  const ofRow = row && (await valueAmong([row], lookup, claim, name, cited));
  // A namesake cannot vouch for an owner that the text names.
  if (!ofRow && found?.agrees && row?.via === 'title') return undefined;
  if (!ofRow || !found?.agrees || ofRow.agrees) return ofRow ?? found;
  // A namesake has the stated value, and the table's own field another. Only history tells which is meant.
  const former = ofRow.former ?? (await formerValue(lookup, claim, ofRow));
  return former && { ...ofRow, former };
}
