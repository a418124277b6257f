import { filesIn } from '../../src/document/mentions/kinds.js';
import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { SettingClaim, Stated } from '../../src/model/claims/values.js';
import type { Stretch } from '../../src/model/prose.js';
import { suggestsValue, supposesValue } from '../../src/phrases/supposing.js';
import { rowOwnersIn } from '../common/names/match/row-owners.js';
import { unitNamed } from '../common/values/match/quantities.js';
import { literalOf, overlaps } from '../common/values/match/stated.js';
import {
  endsClause,
  entryName,
  linkBetween,
  nameAt,
  namesBefore,
  placeOf,
  textAfter,
  textBefore,
  type ValuePassage,
} from '../common/values/match/surroundings.js';
import * as phrases from './phrases.js';

/** What a sentence says of a value. */
type Said = Pick<SettingClaim, 'cue' | 'name' | 'narrowed'>;
type Reader = (within: ValuePassage, stated: Stated) => Said | undefined;

const LONGEST_OPENING = 32;
const CONSTANT = /^[A-Z_][A-Z\d_]+$/;
const TYPE = /^[A-Z]\w*[a-z]/;
const ASSIGNMENT =
  /^((?:(?:export|pub|const|let|static|readonly) ){0,3})([A-Za-z_$][\w$.]{0,100})\??(?::\s?[\w<>[\]| ]{1,40}?(?=\s?=))?\s?(=|:|\?\?)\s?(.{1,200}?)[;,]?$/;

const isSpeltOut = (stated: Stated): boolean => stated.type === 'number' && !/[\d０-９]/.test(stated.written);

function isSupposed(within: ValuePassage, { from, to }: Stretch): boolean {
  const clause = textBefore(within, from).replace(/^.*[，。；;]/s, '');
  return supposesValue(within.text.slice(0, from), clause, textAfter(within, to));
}

/** The type or function that the text gives as a name's owner: "`Oven` 的 `heat`", "the `heat` of `Oven`". */
function ownerOf(within: ValuePassage, name: NameMention): NameMention | undefined {
  const at = within.names.indexOf(name);
  if (at < 0 || name.parts.length > 1) return undefined;
  const [earlier, later] = [within.names[at - 1], within.names[at + 1]];
  const isBefore = earlier && phrases.OWNS.test(linkBetween(within, earlier.to, name.from) ?? '');
  const isAfter = later && phrases.OWNED_BY.test(linkBetween(within, name.to, later.from) ?? '');
  const owner = isBefore ? earlier : isAfter ? later : undefined;
  const word = owner?.form === 'identifier' ? (owner.parts.at(-1) ?? '') : '';
  return TYPE.test(word) || (isDistinctive(word) && !CONSTANT.test(word)) ? owner : undefined;
}

function isNarrowed(within: ValuePassage, name: NameMention, stated: Stated): boolean {
  const after = textAfter(within, stated.to);
  const owner = ownerOf(within, name);
  const head = owner && owner.from < name.from ? owner : name;
  // Deep in a sentence, or within an expression, a name need not be what the value is of.
  const isBuried =
    name.inner || (within.names.includes(name) && (head !== within.names[0] || head.from > LONGEST_OPENING));
  const isScoped =
    within.names.includes(name) && within.files.length === 0 && phrases.SCOPED.test(textBefore(within, head.from));
  return isBuried || isScoped || !(endsClause(after.replace(phrases.COUNTED, '')) || phrases.DEFAULT_AFTER.test(after));
}

const inColumn: Reader = (within, stated) => {
  const cue = phrases.COLUMNS.find(([header]) => header.test(within.header ?? ''))?.[1];
  if (!cue || !/^[约~]?\s?$/.test(textBefore(within, stated.from))) return undefined;
  const name = entryName(within);
  const isAlone = !/[/,，、]/.test(textAfter(within, stated.to).replace(/[（(].*/, ''));
  return name && isAlone ? { cue, name, narrowed: isNarrowed(within, name, stated) } : undefined;
};

/** "`limit` is 5", "the default `limit` is 5". */
const afterName: Reader = (within, stated) => {
  const [name] = namesBefore(within, stated.from);
  const link = name && !name.call ? linkBetween(within, name.to, stated.from) : undefined;
  if (!name || link === undefined || !phrases.IS.test(link)) return undefined;
  const [before, after] = [textBefore(within, name.from), textAfter(within, stated.to)];
  const hasVerb = /[^(（:：—–]/.test(link);
  if (stated.type === 'number') {
    const citesLine = within.text.slice(name.to, stated.from) === ':';
    const counts = isSpeltOut(stated) ? !hasVerb || !/^(?:[.,;]|$)/.test(after) : phrases.COUNTING_AFTER.test(after);
    if (citesLine || (counts && !stated.unit)) return undefined;
  } else if (link === '' || (stated.type === 'string' && !hasVerb && !/^['"]/.test(stated.written))) return undefined;

  // With no verb, the value must be all that is said.
  const narrowed = isNarrowed(within, name, stated) || (!hasVerb && !/^\s?(?:[)）]|[.。]?$)/.test(after));
  if (phrases.DEFAULT_OF.test(before) || phrases.UNSET_BEFORE.test(before) || phrases.DEFAULT_AFTER.test(after))
    return { cue: 'default', name, narrowed };
  return isSupposed(within, { from: name.from, to: stated.to }) ? undefined : { cue: 'is', name, narrowed };
};

/** The name just before a default's cue, else the one that its entry is about, if no other stands between. */
function subjectOf(within: ValuePassage, stated: Stated, cueFrom: number): NameMention | undefined {
  const before = namesBefore(within, stated.from);
  const [nearest, member] = before;
  const link = nearest && (nearest.from >= cueFrom ? '' : linkBetween(within, nearest.to, cueFrom));
  if (nearest && link !== undefined && (phrases.OWNS_CUE.test(link) || phrases.IS.test(link))) {
    // In "the `limit` option of `open`", it is the first name that has a value.
    const isMember = member && phrases.OWNED_BY.test(linkBetween(within, member.to, nearest.from) ?? '');
    return isMember ? member : nearest;
  }
  const entry = entryName(within);
  return before.every((name) => name === entry) ? entry : undefined;
}

/** "`limit` defaults to 5", "5 by default". */
const asDefault: Reader = (within, stated) => {
  const [before, after] = [textBefore(within, stated.from), textAfter(within, stated.to)];
  const cue = phrases.DEFAULTS_TO.exec(before)?.[0] ?? (phrases.DEFAULT_AFTER.test(after) ? '' : undefined);
  const counts = isSpeltOut(stated) && !('unit' in stated) && phrases.COUNTING_AFTER.test(after);
  const name =
    cue !== undefined && !counts && !suggestsValue(before) && subjectOf(within, stated, stated.from - cue.length);
  return name ? { cue: 'default', name, narrowed: isNarrowed(within, name, stated) } : undefined;
};

/** "A lease lasts 10 minutes (`limits.ts:1`)". */
const beforeCitation: Reader = (within, stated) => {
  const isCited = within.files.some(
    ({ from, lines }) => lines.length > 0 && /^[(（]$/.test(linkBetween(within, stated.to, from) ?? ''),
  );
  return stated.type === 'number' && stated.unit && isCited && !isSupposed(within, stated) ? { cue: 'is' } : undefined;
};

/** Whether a sentence holds nothing but the name, the value and the words that join them. */
function isBare({ passage, text }: ValuePassage, stated: Stated, name?: NameMention): boolean {
  if (passage.role !== 'sentence' || !name) return false;
  const rest = [name, stated].reduce(
    (left, { from, to }) => left.slice(0, from) + ' '.repeat(to - from) + left.slice(to),
    text,
  );
  return phrases.JOINING_WORDS.test(rest);
}

/** The words beside a name and its value that say what kind of value it is, but for a noun that the name spells. */
function qualifierOf(within: ValuePassage, stated: Stated, name: NameMention): string | undefined {
  const bound = phrases.BOUND_OF.exec(textBefore(within, name.from))?.[1];
  const after = textAfter(within, stated.to).replace(phrases.DEFAULT_AFTER, '').replace(phrases.TIMES, '');
  const words = endsClause(after) ? '' : (after.split(/[.,;:(—–。，、；：（）)]/)[0]?.trim() ?? '');
  const isSpelt = (word: string) =>
    name.written.toLowerCase().includes((phrases.MEASURES.get(word) ?? word).slice(0, 3).toLowerCase());
  if (bound && !isSpelt(bound)) return bound;
  return words && (words.includes(' ') || !isSpelt(words)) ? words : undefined;
}

function claimOf(within: ValuePassage, stated: Stated, said: Said): SettingClaim {
  // What follows a claim is likelier to be its source.
  const distance = (file: Stretch) => (file.from >= stated.to ? file.from - stated.to : 2 * (stated.from - file.to));
  const own = within.files.filter((file) => file.target || !overlaps(file, stated));
  const files = [...own.sort((a, b) => distance(a) - distance(b)), ...within.row.flatMap(filesIn)];
  const { name } = said;
  const cell = name?.parts.length === 1 ? within.row.find(({ mentions }) => mentions.includes(name)) : undefined;
  const owner = cell ? rowOwnersIn(within.reading).get(cell.block) : name && ownerOf(within, name);
  return {
    ...placeOf(within, stated),
    about: 'setting',
    stated,
    bare: isBare(within, stated, name),
    qualifier: name && stated.type === 'number' ? qualifierOf(within, stated, name) : undefined,
    files,
    ...said,
    ...(name && owner && { name: { ...name, parts: [...owner.parts, ...name.parts] } }),
  };
}

/** Whether a value is one end of a range or a change, or stands in "`a` and `b` are 3 and 5". */
function isPartOfMore(within: ValuePassage, stated: Stated, at: number): boolean {
  const areListed = (first?: Stretch, second?: Stretch) =>
    first && second && phrases.LISTED_WITH.test(linkBetween(within, first.to, second.from) ?? '');
  const [name, earlier] = namesBefore(within, stated.from);
  return Boolean(
    phrases.PARTIAL_BEFORE.test(textBefore(within, stated.from)) ||
      phrases.PARTIAL_AFTER.test(textAfter(within, stated.to)) ||
      (areListed(earlier, name) &&
        (areListed(stated, within.values[at + 1]) || areListed(within.values[at - 1], stated))),
  );
}

/** A bare number in a table has the unit that its column's header or a column of units gives. */
function withUnitOfTable({ header, unit = '' }: ValuePassage, stated: Stated): Stated {
  if (header === undefined || stated.type !== 'number' || stated.unit) return stated;
  const name = [phrases.UNIT_OF_COLUMN.exec(header)?.[1] ?? '', unit].find(unitNamed);
  return name ? { ...stated, unit: unitNamed(name), written: `${stated.written} ${name}` } : stated;
}

/** "`a` and `b` both default to 5" gives the value to each. */
function forEachListed(within: ValuePassage, stated: Stated, said: Said): Said[] {
  const last = said.name ? within.names.indexOf(said.name) : -1;
  if (!said.name || last < 1 || !phrases.OF_EACH.test(within.text.slice(said.name.to, stated.from))) return [said];
  const names = [said.name];
  for (const earlier of within.names.slice(0, last).reverse()) {
    if (!phrases.NAMES_JOINED.test(linkBetween(within, earlier.to, names[0]?.from ?? 0) ?? '')) break;
    names.unshift(earlier);
  }
  // In "Unlike `a`, `b` and `c` are 5", the first name ends an opening phrase.
  const [opener, second] = names;
  if (
    opener &&
    second &&
    linkBetween(within, opener.to, second.from) === ',' &&
    /\p{L}\s?$/u.test(within.text.slice(0, opener.from))
  )
    names.shift();
  const [first = said.name] = names;
  const narrowed = first === said.name ? said.narrowed : isNarrowed(within, first, stated);
  return names.map((name) => ({ ...said, name, narrowed }));
}

function statedClaims(within: ValuePassage): SettingClaim[] {
  return within.values.flatMap((stated, at) => {
    const said = [inColumn, afterName, asDefault, beforeCitation].reduce<Said | undefined>(
      (found, read) => found ?? read(within, stated),
      undefined,
    );
    // In "`Fast` (default)" the one word is the value, and the setting is not named.
    const isOwnName = within.names.some((each) => each === said?.name && overlaps(each, stated));
    if (!said || isOwnName || isPartOfMore(within, stated, at)) return [];
    return forEachListed(within, stated, said).map((each) => claimOf(within, withUnitOfTable(within, stated), each));
  });
}

/** Code spans such as `LIMIT = 5` and `limit ?? 5`. In `limit: 5` the value may be the reader's choice. */
function assignmentClaims(within: ValuePassage): SettingClaim[] {
  return within.passage.prose.marks.flatMap((mark) => {
    const code = mark.type === 'code' ? within.text.slice(mark.from, mark.to) : '';
    const [, keywords = '', key, operator, written = ''] = ASSIGNMENT.exec(code) ?? [];
    const value = key && literalOf(written);
    if (!value || within.files.some((file) => !file.target && overlaps(file, mark))) return [];
    const before = textBefore(within, mark.from);
    const isDefault = operator === '??' || phrases.DEFAULT_OF.test(before) || phrases.DEFAULTS_TO.test(before);
    // `NAME=5` is how a reader sets a variable.
    if (!isDefault && (!CONSTANT.test(key) || !code.includes(' = ') || isSupposed(within, mark))) return [];
    const from = mark.from + code.lastIndexOf(written);
    const name = nameAt(within.passage.prose, mark.from + keywords.length, key);
    return claimOf(
      within,
      { ...value, written, from, to: from + written.length },
      { cue: isDefault ? 'default' : 'is', name },
    );
  });
}

/** A name that is given several values has each in some case, which only a reader can follow. */
export function settingClaims(within: ValuePassage): SettingClaim[] {
  const { role } = within.passage;
  const claims = role === 'sentence' || role === 'cell' ? [...statedClaims(within), ...assignmentClaims(within)] : [];
  return claims.filter(
    ({ name }) => !name || claims.filter((each) => each.name?.written === name.written).length === 1,
  );
}
