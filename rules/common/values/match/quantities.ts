import type { Dimension, Quantity, Stated, Unit } from '../../../../src/model/claims/values.js';
import { allMatches } from '../../../../src/model/matches.js';

const KIB = 1024;

const UNIT_ROWS: [spellings: string, dimension: Dimension, ...factors: number[]][] = [
  ['ms msec millisecond milliseconds 毫秒', 'time', 1],
  ['s sec secs second seconds 秒 秒钟', 'time', 1e3],
  ['m min mins minute minutes 分钟', 'time', 6e4],
  ['h hr hrs hour hours 小时 个小时', 'time', 36e5],
  ['d day days 天', 'time', 864e5],
  ['week weeks 周', 'time', 6048e5],
  ['B byte bytes 字节 个字节', 'size', 1],
  ['KB kB kb kilobytes', 'size', KIB, 1e3],
  ['MB mb megabytes', 'size', KIB ** 2, 1e6, KIB * 1e3],
  ['GB gb gigabytes', 'size', KIB ** 3, 1e9],
  ['KiB', 'size', KIB],
  ['MiB', 'size', KIB ** 2],
  ['GiB', 'size', KIB ** 3],
  ['% ％ percent', 'ratio', 0.01, 1],
  ['k K', 'count', 1e3, KIB],
  ['M', 'count', 1e6, KIB ** 2],
  ['thousand 千', 'count', 1e3],
  ['万', 'count', 1e4],
  ['million 百万', 'count', 1e6],
  ['billion', 'count', 1e9],
  ['亿', 'count', 1e8],
];
const UNITS = new Map<string, Unit>(
  UNIT_ROWS.flatMap(([spellings, dimension, ...factors]) =>
    spellings.split(' ').map((spelling) => [spelling, { dimension, factors }] as const),
  ),
);

export const unitNamed = (name: string): Unit | undefined => UNITS.get(name);

const SMALL_WORDS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen'
).split(' ');
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const HAN_DIGITS = '零一二三四五六七八九';
const HAN_POWERS = new Map([
  ['十', 10],
  ['百', 100],
  ['千', 1000],
]);

const DIGITS = String.raw`(?<![\w.#§$/-]|\d[:,])[-−]?(?:[０-９]{1,12}|\d{1,3}(?:[,_ \u2009\u202f]\d{3}){1,5}(?!\d)|0x[\da-fA-F]{1,16}|\d[\d_]{0,20})(?:\.\d{1,12})?(?:e-?\d{1,2})?`;
const capitalised = (word: string) => `[${word[0]}${word[0]?.toUpperCase()}]${word.slice(1)}`;
const ENGLISH = String.raw`\b(?:(?:${TENS_WORDS.map(capitalised).join('|')})(?:-(?:${SMALL_WORDS.slice(1, 10).join('|')}))?|${SMALL_WORDS.map(capitalised).join('|')})\b(?: hundred\b)?`;
/** Han numerals are also parts of ordinary words, so they count only before a measure word. */
const HAN =
  '(?<![第每这那哪同另任某唯统之上下前后])[一二两兩三四五六七八九十][零一二两兩三四五六七八九十百千]{0,6}(?=[个個种種类项条次态行轮步层秒天周万]|分钟|小时|毫秒|(?<=[是为][^是为]{1,6})[。，；])';
/** "A minute", "half a second". */
const ONE_OR_HALF = String.raw`\b(?:half )?an?(?= (?:second|minute|hour|day|week)(?:[.,;]|$))|半(?=秒|分钟|个?小时)`;
const UNIT = [...UNITS.keys()].sort((a, b) => b.length - a.length).join('|');
const QUANTITY = new RegExp(
  String.raw`(?=[\d０-９−\-ZzOoTtFfSsEeNnah半一二两兩三四五六七八九十])(${DIGITS}|${ENGLISH}|${HAN}|${ONE_OR_HALF})(?:[ -]?(${UNIT})(?!(?<=[a-zA-Z])[a-zA-Z]))?(?!(?<=\w)\w|[.:]\d)`,
  'g',
);

const HEDGES_BEFORE: [RegExp, Quantity['hedge']][] = [
  [/(?:[约近~～≈]|大概|差不多|\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some))\s?$/i, 'about'],
  [/(?:至少有?|不少于|\b(?:at least|not? (?:fewer|less) than))\s?$/i, '≥'],
  [/(?:(?<!不[会能得]?)超过|\b(?:over|(?<!not? )more than))\s?$/i, '>'],
  [/(?:不到|不足|少于|\b(?:under|fewer than|less than))\s?$/i, '<'],
];
const HEDGES_AFTER: [RegExp, Quantity['hedge']][] = [
  [/^\s?[个行条次种]?\s?(?:左右|上下(?!文)|or so\b)|^\s?来[个行条种项]/, 'about'],
  [/^\+(?!\s?\d)|^\s?(?:[个行条种项]\p{sc=Han}{0,4})?以上/u, '≥'],
  [/^\s?[多余](?=[个行条种项])/, '>'],
];

function hanValue(numeral: string): number {
  let total = 0;
  let digit = 0;
  for (const character of numeral.replace(/[两兩]/g, '二')) {
    const power = HAN_POWERS.get(character);
    if (power) [total, digit] = [total + (digit || 1) * power, 0];
    // Two digits in a row, as in 两三个, are a guess and no number.
    else digit = digit ? Number.NaN : HAN_DIGITS.indexOf(character);
  }
  return total + digit;
}

function englishValue(numeral: string): number {
  return numeral
    .toLowerCase()
    .split(/[- ]/)
    .reduce((total, word) => {
      if (word === 'hundred') return total * 100;
      return total + (TENS_WORDS.includes(word) ? (TENS_WORDS.indexOf(word) + 2) * 10 : SMALL_WORDS.indexOf(word));
    }, 0);
}

function numeralValue(written: string): number {
  const numeral = written.normalize('NFKC');
  if (/\d/.test(numeral)) return Number(numeral.replace('−', '-').replace(/[,_\s]/g, ''));
  if (/^(?:half|半)/.test(numeral)) return 0.5;
  if (/^an?$/.test(numeral)) return 1;
  return /[a-z]/.test(numeral) ? englishValue(numeral) : hanValue(numeral);
}

/** Every number in a text, in digits or words, with its unit. */
export function quantitiesIn(text: string): Stated<Quantity>[] {
  return allMatches(text, QUANTITY).flatMap(({ 0: written, 1: numeral = '', 2: unitName = '', index: from }) => {
    const value = numeralValue(numeral);
    const to = from + written.length;
    const [before, after] = [text.slice(Math.max(0, from - 16), from), text.slice(to, to + 10)];
    const hedge = (HEDGES_BEFORE.find(([cue]) => cue.test(before)) ??
      HEDGES_AFTER.find(([cue]) => cue.test(after)))?.[1];
    const unit = UNITS.get(unitName);
    return Number.isFinite(value)
      ? { type: 'number', value, ...(unit && { unit }), ...(hedge && { hedge }), written, from, to }
      : [];
  });
}
