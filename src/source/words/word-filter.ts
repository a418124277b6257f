import { isUtf8 } from 'node:buffer';
import { textOf } from '../blob-text.js';
import type { GitObject } from '../git/objects.js';
import type { Blobs } from '../git/tree.js';
import { isOwnOutput, OPENING_LENGTH } from '../own-files.js';
import { type ContentKey, eachContent, type Holding, indexedText, mayBeMinified } from './contents.js';
import { withRoom } from './dictionary.js';

/**
 * A Bloom filter of the words of each of some files, those in comments too. It is made many times faster than an index,
 * and tells only which files cannot hold a text.
 */
export interface WordFilter extends Holding {
  /** Where each file's cells begin, and where the last one's end. */
  starts: Uint32Array;
  cells: Uint32Array;
}

/** At this size a few files in a thousand pass for a word that they lack. */
const BYTES_FOR_A_CELL = 20;
/** The words of a short file are seldom repeated, so they need more room. */
const FEWEST_CELLS = 24;
const SPACE = 32;
const BACKSLASH = 92;
const FIRST_OF_SEVERAL_BYTES = 0xc0;
const bytesMatching = (pattern: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
const IN_WORD = bytesMatching(/\w/);
/** What makes a common word a rare string, flag or path. */
const LEADS = bytesMatching(/["'`@/-]/);
const joined = (before: number, sign: number, after: number) => (Math.imul(before ^ sign, 0x9e3779b1) + after) | 0;

/**
 * Visits the hash of each ASCII word, of each two that one sign joins, of each with its leading sign, and of each other
 * character. `\nfoo` is then visited again as `foo`.
 */
function eachHash(bytes: Uint8Array, visit: (hash: number) => void): void {
  const [inWord, length] = [IN_WORD, bytes.length];
  let [lastHash, lastEnd] = [0, -2];
  for (let at = 0; at < length; at++) {
    const first = bytes[at] as number;
    if (first >= FIRST_OF_SEVERAL_BYTES && at + 1 < length) {
      const third = first >= 0xe0 && at + 2 < length ? (bytes[at + 2] as number) : 0;
      visit(Math.imul((first << 16) | ((bytes[at + 1] as number) << 8) | third, 0x9e3779b1));
    }
    if (inWord[first] === 0) continue;
    const start = at;
    let hash = 0x811c9dc5 | 0;
    for (; at < length && inWord[bytes[at] as number] === 1; at++)
      hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
    visit(hash);
    const sign = start > 0 ? (bytes[start - 1] as number) : SPACE;
    if (start === lastEnd + 1 && sign > SPACE) visit(joined(lastHash, sign, hash));
    if (LEADS[sign] === 1) visit(joined(0, sign, hash));
    lastHash = hash;
    lastEnd = at;
    at = sign === BACKSLASH ? start : at - 1;
  }
}

const cellOf = (hash: number, count: number): number => (hash >>> 1) % count;

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17)) | (1 << (mixed >>> 12));
}

/** A file as UTF-8, or empty when the index would hold none of its words. Most need no decoding. */
function plainBytes(blob: GitObject, language: string): Uint8Array {
  const { bytes } = blob;
  const isPlain = bytes && !mayBeMinified(bytes.length, language) && !bytes.includes(0) && isUtf8(bytes);
  if (isPlain && !isOwnOutput(bytes.toString('utf8', 0, OPENING_LENGTH))) return bytes;
  return Buffer.from(indexedText(textOf(blob, language), language));
}

export async function buildWordFilter(blobs: Blobs, wanted: readonly ContentKey[]): Promise<WordFilter> {
  const contents: ContentKey[] = [];
  const starts = [0];
  let cells: Uint32Array = new Uint32Array(0);
  let [start, count] = [0, 0];
  const add = (hash: number) => {
    (cells[start + cellOf(hash, count)] as number) |= bitsOf(hash);
  };
  await eachContent(blobs, wanted, (key, language, blob) => {
    const bytes = plainBytes(blob, language);
    start += count;
    count = FEWEST_CELLS + Math.floor(bytes.length / BYTES_FOR_A_CELL);
    cells = withRoom(cells, start + count);
    eachHash(bytes, add);
    contents.push(key);
    starts.push(start + count);
  });
  return { contents, starts: Uint32Array.from(starts), cells: cells.slice(0, start + count) };
}

/** The numbers of the files that may hold a text as whole words. */
export function filesPassing({ contents, starts, cells }: WordFilter, text: string): number[] {
  const hashes: number[] = [];
  eachHash(Buffer.from(text), (hash) => hashes.push(hash));
  const passes = (file: number, hash: number) => {
    const start = starts[file] as number;
    const bits = bitsOf(hash);
    return ((cells[start + cellOf(hash, (starts[file + 1] as number) - start)] as number) & bits) === bits;
  };
  const files: number[] = [];
  for (let file = 0; file < contents.length; file++) {
    let passed = 0;
    while (passed < hashes.length && passes(file, hashes[passed] as number)) passed++;
    if (passed === hashes.length) files.push(file);
  }
  return files;
}
