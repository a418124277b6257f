const OTHER = 0;
export const SPACE = 1;
export const LETTER = 2;
export const DIGIT = 3;
/** A letter of a script that is written without spaces. It never joins a word of other letters. */
export const IDEOGRAPH = 4;

const UNKNOWN = 255;
const FIRST_IDEOGRAPH = 0x2e80;
const NEWLINE = 10;

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/\s/.test(character)) return SPACE;
  if (/\d/.test(character)) return DIGIT;
  if (!/[\p{L}_$]/u.test(character)) return OTHER;
  return code < FIRST_IDEOGRAPH ? LETTER : IDEOGRAPH;
}

/** Few of the characters beyond ASCII are ever met, so each is classified only when it is. */
const classes = new Uint8Array(0x10000).fill(UNKNOWN);
for (let code = 0; code < 128; code++) classes[code] = classify(code);

export function classOf(code: number): number {
  if (classes[code] === UNKNOWN) classes[code] = classify(code);
  return classes[code] as number;
}

export const isWordClass = (kind: number): boolean => kind === LETTER || kind === DIGIT;

/** Whether a letter or digit stands at an offset, which may lie outside the text. */
export const isWordAt = (text: string, at: number): boolean => isWordClass(classOf(text.charCodeAt(at) || NEWLINE));

/** A text's code units, which are read twice as fast as a string's. A newline follows them, to stop every loop. */
export function codesOf(text: string): Uint16Array {
  const bytes = Buffer.allocUnsafe(text.length * 2 + 2);
  bytes.write(text, 'utf16le');
  const codes = new Uint16Array(bytes.buffer, bytes.byteOffset, text.length + 1);
  codes[text.length] = NEWLINE;
  return codes;
}

/** Where the run of letters and digits at `start` ends. */
export function wordEnd(codes: Uint16Array, start: number): number {
  for (let at = start; ; at++) {
    const code = codes[at] as number;
    const kind = classes[code] as number;
    if (!isWordClass(kind) && !(kind === UNKNOWN && isWordClass(classOf(code)))) return at;
  }
}
