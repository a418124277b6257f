import { classAt, IDEOGRAPH, isWordClass, wordEnd } from '../../lexer/characters.js';

/** Anything longer is encoded data. */
export const MAX_WORD_LENGTH = 120;

/** Visits each run of letters and digits, and each ideograph. `\nfoo` and `$foo` are also visited as `foo`. */
export function eachWord(text: string, start: number, end: number, visit: (start: number, end: number) => void): void {
  for (let at = start; at < end; ) {
    const kind = classAt(text, at);
    if (isWordClass(kind)) {
      const stop = Math.min(end, wordEnd(text, at));
      if (stop - at <= MAX_WORD_LENGTH) {
        if (stop - at > 1 && followsEscape(text, at + 1)) visit(at + 1, stop);
        if (stop - at > 1 && text[at] === '$') visit(at + 1, stop);
        visit(at, stop);
      }
      at = stop;
    } else {
      if (kind === IDEOGRAPH) visit(at, at + 1);
      at++;
    }
  }
}

export function followsEscape(text: string, at: number): boolean {
  return at >= 2 && text[at - 2] === '\\' && 'nrt'.includes(text.charAt(at - 1));
}

/** The words under which a text is indexed. */
export function splitWords(text: string): string[] {
  const words: string[] = [];
  eachWord(text, 0, text.length, (start, end) => words.push(text.slice(start, end)));
  return words;
}
