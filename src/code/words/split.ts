import { classOf, codesOf, IDEOGRAPH, isWordClass, wordEnd } from '../../lexer/characters.js';

/** Anything longer is encoded data. */
export const MAX_WORD_LENGTH = 120;

const BACKSLASH = 92;
const DOLLAR = 36;

/** Visits each run of letters and digits, and each ideograph. `\nfoo` and `$foo` are then visited again as `foo`. */
export function eachWord(
  codes: Uint16Array,
  start: number,
  end: number,
  visit: (start: number, end: number) => void,
): void {
  for (let at = start; at < end; ) {
    const kind = classOf(codes[at] as number);
    if (isWordClass(kind)) {
      const stop = wordEnd(codes, at);
      if (stop - at <= MAX_WORD_LENGTH) {
        visit(at, stop);
        if (stop - at > 1 && (codes[at] === DOLLAR || (at > 0 && codes[at - 1] === BACKSLASH))) visit(at + 1, stop);
      }
      at = stop;
    } else {
      if (kind === IDEOGRAPH) visit(at, at + 1);
      at++;
    }
  }
}

/** How a word is joined to what stands before it. */
export type Joint = 'none' | 'word' | 'quote';

const isQuote = (code: number | undefined) => code === 34 || code === 39 || code === 96;

/** `word` when one character parts it from the last word, as in `a.b` and `a/b`; `quote` when it opens a string. */
export function jointAt(codes: Uint16Array, start: number, lastEnd: number): Joint {
  if (start === 0 || (codes[start - 1] as number) <= 32) return 'none';
  if (isQuote(codes[start - 1])) return 'quote';
  return start === lastEnd + 1 ? 'word' : 'none';
}

export interface Word {
  word: string;
  joint: Joint;
}

/** The words under which a text is indexed. */
export function splitWords(text: string): Word[] {
  const codes = codesOf(text);
  const words: Word[] = [];
  let lastEnd = Number.NaN;
  eachWord(codes, 0, text.length, (start, end) => {
    words.push({ word: text.slice(start, end), joint: jointAt(codes, start, lastEnd) });
    lastEnd = end;
  });
  return words;
}
