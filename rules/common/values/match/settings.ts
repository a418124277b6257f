import { isDistinctive } from '../../../../src/document/mentions/names/shape.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import type { SettingClaim, Stated } from '../../../../src/model/claims/values.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { suggestsValue, supposesValue } from '../../../../src/phrases/supposing.js';
import * as phrases from './phrases.js';
import { literalOf, overlaps } from './stated.js';
import { nameAfter, rowNames, subjectsOf } from './subjects.js';
import {
  filesAround,
  linkBetween,
  nameAt,
  namesBefore,
  placeOf,
  textAfter,
  textBefore,
  type ValuePassage,
} from './surroundings.js';

/** What a sentence says of a value. */
type Reading = Pick<SettingClaim, 'cue' | 'names' | 'direct' | 'second'>;
/** `earlier` are the passage's claims so far. */
type Reader = (within: ValuePassage, stated: Stated, earlier: readonly SettingClaim[]) => Reading | undefined;

const CONSTANT = /^[A-Z_][A-Z\d_]+$/;
const ASSIGNMENT =
  /^((?:(?:export|pub|const|let|static|readonly) ){0,3})([A-Za-z_$][\w$.]{0,100})\??(?::\s?[\w<>[\]| ]{1,40}?(?=\s?=))?\s?(=|:|\?\?)\s?(.{1,200}?)[;,]?$/;
const MOST_EARLIER = 8;
/** Smaller numbers with no cue are mostly counts and ordinals. */
const LEAST_TELLING = 20;

const isSpeltOut = (stated: Stated): boolean => stated.type === 'number' && !/[\d０-９]/.test(stated.written);
/** "One" and 一 are mostly articles. */
const isArticle = ({ written }: Stated): boolean => /^(?:一|one\b)/i.test(written);

function isSupposed(within: ValuePassage, { from, to }: Stretch): boolean {
  const clause = textBefore(within, from).replace(/^.*[，。；;]/s, '');
  return supposesValue(within.text.slice(0, from), clause, textAfter(within, to));
}

function followsDefault(within: ValuePassage, at: number, earlier: readonly SettingClaim[]): boolean {
  const last = earlier.at(-1);
  return last?.cue === 'default' && phrases.LISTED_WITH.test(linkBetween(within, last.stated.to, at) ?? '');
}

const isValueIn = (earlier: readonly SettingClaim[]) => (name: NameMention) =>
  earlier.some(({ stated }) => stated.type === 'string' && stated.written === name.written);

const inColumn: Reader = (within, stated) => {
  const cue = phrases.COLUMNS.find(([header]) => header.test(within.header ?? ''))?.[1];
  if (!cue || !/^[约~]?\s?$/.test(textBefore(within, stated.from))) return undefined;
  const names = rowNames(within);
  const isAlone = !/[/,，、]/.test(textAfter(within, stated.to).replace(/[（(].*/, ''));
  return { cue, names, direct: names.length === 1 && isAlone };
};

/** "`limit` is 5", "the default `limit` is 5". */
const afterName: Reader = (within, stated) => {
  const [name] = namesBefore(within, stated.from);
  const link = name && !name.call ? linkBetween(within, name.to, stated.from) : undefined;
  if (!name || link === undefined) return undefined;
  const before = textBefore(within, name.from);
  const isSetBySource = phrases.SOURCE_SETS.test(before);
  if (!phrases.IS.test(link) && !(isSetBySource && /^(?:to|as)$/.test(link))) return undefined;
  const after = textAfter(within, stated.to);
  const hasVerb = /[^(（:：—–]/.test(link);
  if (stated.type === 'number') {
    // `Name:16` cites a line.
    if (within.text.slice(name.to, stated.from) === ':') return undefined;
    const counts =
      !stated.unit &&
      (isSpeltOut(stated) ? !hasVerb || !/^(?:[.,;]|$)/.test(after) : phrases.COUNTING_AFTER.test(after));
    if (counts) return undefined;
  } else if (/(?:^|\b(?:of|at))$/.test(link) || (stated.type === 'string' && !hasVerb && !/^['"]/.test(stated.written)))
    return undefined;

  if (phrases.DEFAULT_OF.test(before) || phrases.UNSET_BEFORE.test(before) || phrases.DEFAULT_AFTER.test(after))
    return { cue: 'default', names: [name], direct: true };
  // In a diagram or a listing, `limit = 5` is one step of a story.
  const isStep = within.passage.role !== 'sentence' && within.passage.role !== 'cell' && !CONSTANT.test(name.written);
  return {
    cue: isStep || (!isSetBySource && isSupposed(within, { from: name.from, to: stated.to })) ? 'use' : 'is',
    names: [name],
    direct: true,
  };
};

const afterCue: Reader = (within, stated, earlier) => {
  const before = textBefore(within, stated.from);
  if (suggestsValue(before)) return undefined;
  const isNumeric = stated.type === 'list' || (stated.type === 'number' && !(isArticle(stated) && !stated.unit));
  for (const { cue, before: pattern, numeric, loose } of phrases.CUES) {
    const match = (isNumeric || !numeric) && pattern.exec(before);
    if (
      !match ||
      (cue === 'default' &&
        isSpeltOut(stated) &&
        !('unit' in stated) &&
        (loose ? !within.text.startsWith('次', stated.to) : phrases.COUNTING_AFTER.test(textAfter(within, stated.to))))
    )
      continue;
    const { names, direct } = subjectsOf(within, stated, stated.from - match[0].length, isValueIn(earlier));
    const second = earlier.some((claim) => claim.direct && claim.names[0] === names[0]);
    return second && cue === 'default'
      ? { cue, names: [], direct: false }
      : { cue, names, direct: direct && !loose, second };
  }
  const isDefault = phrases.DEFAULT_AFTER.test(textAfter(within, stated.to));
  return isDefault ? { cue: 'default', ...subjectsOf(within, stated, stated.from, isValueIn(earlier)) } : undefined;
};

/** A number with no cue: it has a unit, or a name or a citation close by. */
const besideName: Reader = (within, stated, earlier) => {
  if (stated.type !== 'number' || isArticle(stated) || (isSpeltOut(stated) && !stated.unit)) return undefined;
  const gloss = nameAfter(within, stated);
  if (gloss && (stated.unit || !phrases.COUNTING_AFTER.test(textAfter(within, stated.to))))
    return { cue: 'is', names: [gloss], direct: false };

  const isTaken = (name: NameMention) => isValueIn(earlier)(name) || earlier.some(({ names }) => names[0] === name);
  if (isSupposed(within, stated)) return undefined;
  const { names } = subjectsOf(within, stated, stated.from, isTaken);
  const isBeside = (name: NameMention) =>
    within.names.includes(name)
      ? phrases.SAME_CLAUSE.test(linkBetween(within, name.to, stated.from) ?? ',')
      : within.passage.role !== 'sentence' && earlier.length === 0;
  if (stated.unit && stated.unit.dimension !== 'ratio')
    return { cue: 'is', names: names.filter(isBeside), direct: false };

  const after = textAfter(within, stated.to);
  const isClose = (name: NameMention) =>
    within.names.includes(name) &&
    isDistinctive(name.written) &&
    phrases.CLOSE_BY.test(linkBetween(within, name.to, stated.from) ?? '.');
  const close = phrases.ENDS_CLAUSE.test(after) ? names.slice(0, 1).filter(isClose) : [];
  const isCited =
    stated.value >= LEAST_TELLING &&
    within.files.some(
      ({ from, lines }) => lines.length > 0 && /^[(（]$/.test(linkBetween(within, stated.to, from) ?? ''),
    );
  return close.length > 0 || isCited ? { cue: 'is', names: close, direct: false } : undefined;
};

const READERS = [inColumn, afterName, afterCue, besideName];

const readingOf: Reader = (...given) =>
  READERS.reduce<Reading | undefined>((found, read) => found ?? read(...given), undefined);

/** Whether a sentence holds nothing but the name, the value and the words that join them. */
function isBare({ passage, text }: ValuePassage, stated: Stated, { cue, direct, names: [name] }: Reading): boolean {
  if (passage.role !== 'sentence' || !direct || !name || (cue !== 'default' && cue !== 'is')) return false;
  const rest = [name, stated].reduce(
    (left, { from, to }) => left.slice(0, from) + ' '.repeat(to - from) + left.slice(to),
    text,
  );
  return phrases.JOINING_WORDS.test(rest);
}

function claimOf(within: ValuePassage, stated: Stated, reading: Reading, around: Stretch = stated): SettingClaim {
  const { cue, direct, names } = reading;
  const isNumber = stated.type === 'number';
  const isNamed = direct && names.some(({ written }) => isDistinctive(written));
  const explicit = cue === 'default' ? direct || isNumber : cue === 'is' && isNamed && (isNumber || around !== stated);
  // In a bound, or in "over 5 retries (`LIMIT`)", the words that compare are the cue and no hedge.
  const isThreshold = cue === 'minimum' || cue === 'maximum' || (!direct && (names[0]?.from ?? -1) > stated.from);
  const isBound = stated.type === 'number' && isThreshold && stated.hedge !== 'about';
  return {
    ...placeOf(within, stated),
    about: 'setting',
    stated: isBound ? { ...stated, hedge: undefined } : stated,
    explicit,
    bare: isBare(within, stated, reading),
    files: filesAround(within, around),
    ...reading,
  };
}

/** In "`a` and `b` are 3 and 5", the name nearest to a value need not be its own. */
function isInTwoLists(within: ValuePassage, stated: Stated): boolean {
  const areListed = (first?: Stretch, second?: Stretch) =>
    first && second && phrases.LISTED_WITH.test(linkBetween(within, first.to, second.from) ?? '');
  const [name, earlier] = namesBefore(within, stated.from);
  const at = within.values.indexOf(stated);
  return Boolean(
    areListed(earlier, name) && (areListed(stated, within.values[at + 1]) || areListed(within.values[at - 1], stated)),
  );
}

function statedClaims(within: ValuePassage): SettingClaim[] {
  const claims: SettingClaim[] = [];
  for (const stated of within.values) {
    if (
      isInTwoLists(within, stated) ||
      phrases.PARTIAL_BEFORE.test(textBefore(within, stated.from)) ||
      phrases.PARTIAL_AFTER.test(textAfter(within, stated.to))
    )
      continue;
    const reading = readingOf(within, stated, claims.slice(-MOST_EARLIER));
    const claim = reading && claimOf(within, stated, reading);
    if (claim && (claim.explicit || claim.names.length > 0 || claim.files.length > 0)) claims.push(claim);
  }
  return claims;
}

/** Code spans such as `LIMIT = 5`, `limit: 5` and `limit ?? 5`. */
function assignmentClaims(within: ValuePassage): SettingClaim[] {
  const claims: SettingClaim[] = [];
  for (const mark of within.passage.prose.marks.filter(({ type }) => type === 'code')) {
    const code = within.text.slice(mark.from, mark.to);
    const [, keywords = '', key, operator, written = ''] = ASSIGNMENT.exec(code) ?? [];
    const value = key && literalOf(written);
    if (!value || within.files.some((file) => !file.target && overlaps(file, mark))) continue;
    const from = mark.from + code.lastIndexOf(written);
    const isDefault =
      operator === '??' ||
      followsDefault(within, mark.from, claims) ||
      phrases.DEFAULT_OF.test(textBefore(within, mark.from)) ||
      phrases.DEFAULTS_TO.test(textBefore(within, mark.from));
    const cue = isDefault ? 'default' : isSupposed(within, mark) ? 'use' : CONSTANT.test(key) ? 'is' : 'shown';
    const names = [nameAt(within.passage.prose, mark.from + keywords.length, key)];
    claims.push(
      claimOf(within, { ...value, written, from, to: from + written.length }, { cue, names, direct: true }, mark),
    );
  }
  return claims;
}

export const settingClaims = (within: ValuePassage): SettingClaim[] => [
  ...statedClaims(within),
  ...assignmentClaims(within),
];
