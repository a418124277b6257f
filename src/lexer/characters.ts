export const OTHER = 0;
export const SPACE = 1;
export const LETTER = 2;
export const DIGIT = 3;
/** A letter of a script that is written without spaces. It never joins a word of other letters. */
export const IDEOGRAPH = 4;

const UNKNOWN = 255;
const FIRST_IDEOGRAPH = 0x2e80;
const classes = new Uint8Array(0x10000).fill(UNKNOWN);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/\s/.test(character)) return SPACE;
  if (/\d/.test(character)) return DIGIT;
  if (!/[\p{L}_$]/u.test(character)) return OTHER;
  return code < FIRST_IDEOGRAPH ? LETTER : IDEOGRAPH;
}

/** The class of the character at an offset; `SPACE` outside the text. */
export function classAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  if (classes[code] === UNKNOWN) classes[code] = classify(code);
  return classes[code] as number;
}

export const isWordClass = (kind: number): boolean => kind === LETTER || kind === DIGIT;

/** Where the run of letters and digits at `start` ends. */
export function wordEnd(text: string, start: number): number {
  let at = start;
  while (isWordClass(classAt(text, at))) at++;
  return at;
}
