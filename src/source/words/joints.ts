import { classOf, isWordClass } from '../lexer/characters.js';

// Besides its words, a file is listed under the ways in which they are joined: `a.b`, `'a`, `--a`, `@a`, `a/`.
// This spares a search for `agent/step` every file that merely has both words. Joints share their lists by hash.

const JOINT_BITS = 16;
export const JOINT_LISTS = 1 << JOINT_BITS;

const [SPACE, DOUBLE_QUOTE, QUOTE, DASH, SLASH, AT, BACKTICK] = [32, 34, 39, 45, 47, 64, 96];
/** An offset that no word can follow closely. */
const FAR = -2;

const isQuote = (code: number) => code === DOUBLE_QUOTE || code === QUOTE || code === BACKTICK;
const listOf = (before: number, sign: number, after: number) =>
  Math.imul(Math.imul(before ^ sign, 0x9e3779b1) + after, 0x85ebca6b) >>> (32 - JOINT_BITS);

/** The list for a quote and two signs just before an offset, as in `'--` or `"./`; or -1. */
export function openingList(codes: Uint16Array, at: number): number {
  if (at < 3 || !isQuote(codes[at - 3] as number) || isWordClass(classOf(codes[at - 2] as number))) return -1;
  return listOf(((codes[at - 3] as number) << 16) | (codes[at - 2] as number), 0, codes[at - 1] as number);
}

/** Is given one text's words in order, and enters the list of each joint. */
export class JointFinder {
  private lastHash = 0;
  private lastEnd = FAR;

  constructor(
    private readonly codes: Uint16Array,
    private readonly enter: (list: number) => void,
  ) {}

  word(start: number, end: number, hash: number): void {
    const { codes, enter } = this;
    const sign = start > 0 ? (codes[start - 1] as number) : SPACE;
    if (sign > SPACE) {
      if (start === this.lastEnd + 1) enter(listOf(this.lastHash, sign, hash));
      const leads = isQuote(sign) || sign === AT || (sign === DASH && start > 1 && codes[start - 2] === DASH);
      if (leads) enter(listOf(0, sign, hash));
      const opening = openingList(codes, start);
      if (opening >= 0) enter(opening);
    }
    if (codes[end] === SLASH) enter(listOf(hash, SLASH, 0));
    this.lastHash = hash;
    this.lastEnd = end;
  }
}
