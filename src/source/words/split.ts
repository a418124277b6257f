import { classOf, IDEOGRAPH, isWordClass, wordEnd } from '../lexer/characters.js';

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
