import type { CitedLines } from '../../../model/claims/files.js';
import { allMatches, matchAt } from '../../../model/matches.js';
import type { Span } from '../../../model/position.js';
import type { Stretch } from '../../../model/prose.js';

/** Turns indexes into a text into a place in the chapter. */
export type Locate = (from: number, to: number) => Span;

interface LineList extends Stretch {
  lines: CitedLines[];
}

/** `12:5-30:2` spans lines, but `12:5-9` only columns. */
const FIRST = String.raw`L?(\d{1,6})(?:C\d{1,4}|:\d{1,4}(?=-\d{1,6}:\d))?`;
const UP_TO = String.raw`(?: ?行(?=\D{1,5}\d{1,6} ?行))? ?(?:[-‑–—~～－到至]|\.\.) ?(?:第 ?(?=\d{1,6} ?行))?| (?:to|through) `;
const RANGE = new RegExp(String.raw`${FIRST}(?:(?:${UP_TO})L?(\d{1,6})(?:C\d{1,4})?)?(?!\d|\.\d|[A-Za-z_%])`, 'dy');
const TIGHT_SEPARATOR = /[,/、]:?(?=L?\d{1,6}(?! ?[个条次种项处]))/y;
const LOOSE_SEPARATOR = /(?: ?[,/、，+&和与及] ?|,? and ):?(?=L?\d)/y;
const MOST_RANGES = 40;
const COLUMN = /:\d{1,4}(?!\d)/y;
const BEFORE_BARE_RANGE = /(?: ?[(（[]|[:：]? |[：#])(?=[1-9]\d{0,4}[-‑–][1-9]\d)/y;
/** A unit, or the rest of a date. */
const AFTER_AMOUNT = /[-‑–+]| ?[\p{L}%]/uy;

/** Phrases that cite lines in words: what stands before the numbers, and what must follow them. */
const LINE_PHRASES: { before: RegExp; after?: RegExp }[] = [
  { before: /第 ?(?=\d)/g, after: / ?行/y },
  { before: /(?<![\d.第] ?)(?=\d{1,6} ?[-–~到至] ?\d{1,6} ?行(?!代码))/g, after: / ?行/y },
  { before: /(?<=的 ?)(?=\d)/g, after: / ?行(?=处|附近|起|开始|[，,]? ?(?:就?是|定义|声明))/y },
  { before: /(?=\d)(?<=见 ?[\w./-]{1,200} ?[，,] ?|[见在于] ?[\w./-]{1,200} ?的 ?)/g, after: / ?行/y },
  { before: /(?:行[号號]|(?<!\p{sc=Han}|\d ?)行)[:：]? ?~?(?=\d)/gu },
  { before: /(?<![A-Za-z-])(?:[Ll]ines?:?|ll?\.) ~?(?=\d)/g },
  { before: /(?<![\w/#-])(?=L\d{2,6}\b|L\d[-–]L?\d)/g },
];

/** Reads `12`, `12-30` or `12,40` at an index. Up to `looseUntil`, where the list ends, spaces and words may part them. */
export function readLines(text: string, from: number, locate: Locate, looseUntil = 0): LineList | undefined {
  const lines: CitedLines[] = [];
  let to = from;
  for (let range = matchAt(RANGE, text, from); range; ) {
    const [, first, last] = range.indices as unknown as [number, number][];
    const line = Number(range[1]);
    lines.push({
      line,
      endLine: last ? fullEndLine(range[1] as string, range[2] as string) : line,
      lineSpan: locate(...(first as [number, number])),
      ...(last && { endLineSpan: locate(...last) }),
    });
    to = range.index + range[0].length;
    to += matchAt(COLUMN, text, to)?.[0].length ?? 0;
    const separator = to === looseUntil ? null : matchAt(to < looseUntil ? LOOSE_SEPARATOR : TIGHT_SEPARATOR, text, to);
    range = lines.length === MOST_RANGES ? null : separator && matchAt(RANGE, text, to + separator[0].length);
  }
  return lines.length > 0 ? { from, to, lines } : undefined;
}

/** `120-35` is short for `120-135`. */
function fullEndLine(first: string, last: string): number {
  const full = Number(first.slice(0, Math.max(0, first.length - last.length)) + last);
  return full >= Number(first) ? full : Number(last);
}

/** Years, a scale such as `1-100`, and an estimate such as `50-80`. */
const isAmount = ({ line, endLine }: CitedLines): boolean =>
  (line >= 1970 && endLine <= 2040) || (endLine % 10 === 0 && (line === 1 || line % 10 === 0));

/** The `12-30` of `a.ts (12-30)` or `a.ts#12-30`. With no word for lines, one number is as often a size or an issue. */
export function bareRangeAt(text: string, at: number, locate: Locate): LineList | undefined {
  const gap = matchAt(BEFORE_BARE_RANGE, text, at)?.[0];
  const list = gap ? readLines(text, at + gap.length, locate, /[(（[]/.test(gap) ? text.length : 0) : undefined;
  return list && (gap === '#' || !(list.lines.every(isAmount) || matchAt(AFTER_AMOUNT, text, list.to)))
    ? list
    : undefined;
}

/** Every `line 12` and `第 12–30 行` in a text. */
export function wordedLines(text: string, locate: Locate): LineList[] {
  const found: LineList[] = [];
  if (!/行|(?:ines?:?|l\.) ~?\d|L\d/.test(text)) return found;
  for (const { before, after } of LINE_PHRASES) {
    let end = 0;
    for (const start of allMatches(text, before)) {
      const list = start.index >= end && readLines(text, start.index + start[0].length, locate, text.length);
      if (!list) continue;
      const close = after ? matchAt(after, text, list.to)?.[0] : '';
      end = list.to + (close?.length ?? 0);
      if (close !== undefined) found.push({ from: start.index, to: end, lines: list.lines });
    }
  }
  return found;
}
