import { Buffer, isUtf8 } from 'node:buffer';
import { InputError } from '../model/errors.js';
import type { Decoded, Reading } from './decoded.js';
import { readLegacy } from './legacy-encodings.js';

const BOM = '\uFEFF';
const SNIFFED_BYTES = 8000;
const MIN_LIKENESS = 0.05;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a file as binary
const CONTROL = /[\0-\x08\x0e-\x1a\x1c-\x1f]/;
const ISO_2022_JP = '\x1b$B';
const BINARY = { refused: 'binary data' };

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const startsWith = (bytes: Buffer, ...start: number[]) => start.every((byte, index) => bytes[index] === byte);

function readUnicode(bytes: Buffer, encoding: 'utf8' | 'utf16le' | 'utf16be'): Decoded {
  const nodeName = encoding === 'utf8' ? 'utf8' : 'utf16le';
  const inOrder = (units: Buffer) => (encoding === 'utf16be' ? Buffer.from(units).swap16() : units);
  const whole = inOrder(bytes).toString(nodeName);
  const bom = whole.startsWith(BOM) ? BOM : '';
  return { text: whole.slice(bom.length), encode: (text) => inOrder(Buffer.from(bom + text, nodeName)) };
}

/** How like text the bytes are in this byte order. Line ends and spaces tell most: `一` read backwards is an `N`. */
function likeness(bytes: Buffer, order: 'utf16le' | 'utf16be'): number {
  const { text } = readUnicode(bytes.subarray(0, SNIFFED_BYTES), order);
  if (CONTROL.test(text)) return 0;
  return (10 * (text.match(/[\n ]/g)?.length ?? 0) + (text.match(/[!-~]/g)?.length ?? 0)) / text.length;
}

const isUtf8WithStrayNuls = (bytes: Buffer) =>
  isUtf8(bytes) && bytes.filter((byte) => byte === 0).length * 8 < bytes.length;

function readUtf16(bytes: Buffer, hasBom: boolean): Reading {
  if (bytes.length % 2 === 1) return hasBom ? { refused: 'UTF-16 that is cut short' } : BINARY;
  const [little, big] = [likeness(bytes, 'utf16le'), likeness(bytes, 'utf16be')];
  if (!hasBom && Math.max(little, big) < MIN_LIKENESS) return BINARY;
  const decoded = readUnicode(bytes, (hasBom ? bytes[0] === 0xff : little >= big) ? 'utf16le' : 'utf16be');
  return /[\0\p{Surrogate}]/u.test(decoded.text) ? BINARY : decoded;
}

const badAt = (text: string, character: string, fault: string): Reading => ({
  refused: `UTF-8 with ${fault} at line ${text.slice(0, text.indexOf(character)).split('\n').length}`,
});

/** UTF-8 with a few bad bytes, as a tool that cuts a character in two leaves it. */
function damagedUtf8(bytes: Buffer): Reading | undefined {
  const text = bytes.toString('utf8');
  const bad = text.match(/\uFFFD+/g)?.length ?? 0;
  const good = text.match(/[\u0800-\uFFFC]/g)?.length ?? 0;
  if (!text.startsWith(BOM) && good < 4 * bad) return undefined;
  return badAt(text, '\uFFFD', 'a bad byte');
}

function read(bytes: Buffer): Reading {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) return { refused: 'UTF-32' };
  const hasUtf16Bom = startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff);
  if (bytes.includes(0) && isUtf8WithStrayNuls(bytes)) return badAt(bytes.toString('utf8'), '\0', 'a NUL byte');
  if (hasUtf16Bom || bytes.includes(0)) return readUtf16(bytes, hasUtf16Bom);
  if (isUtf8(bytes)) return bytes.includes(ISO_2022_JP) ? { refused: 'ISO-2022-JP' } : readUnicode(bytes, 'utf8');
  if (CONTROL.test(bytes.toString('latin1', 0, SNIFFED_BYTES))) return BINARY;
  return damagedUtf8(bytes) ?? readLegacy(bytes);
}

/** Reads UTF-8, UTF-16, GBK or GB18030. Throws an `InputError` that names any other encoding as best it can. */
export function decode(bytes: Uint8Array): Decoded {
  const reading = read(asBuffer(bytes));
  if ('refused' in reading) throw new InputError(`it seems to be ${reading.refused}; save it as UTF-8 text`);
  return reading;
}

/** For source files: in an encoding that is refused the code is still ASCII, and only comments and strings suffer. */
export function decodeLeniently(bytes: Uint8Array): string {
  const reading = read(asBuffer(bytes));
  return 'refused' in reading ? new TextDecoder().decode(bytes) : reading.text;
}
