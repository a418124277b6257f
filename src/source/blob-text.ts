import { decodeLeniently } from '../text/encoding.js';
import type { GitObject } from './git/objects.js';

export type Unreadable = 'missing' | 'binary' | 'oversized';

const SNIFFED_BYTES = 8000;

/** A blob's text, with `\n` line ends whatever its encoding, or why it has none. */
export function textOf(blob: GitObject | undefined): { text: string } | { unreadable: Unreadable } {
  if (!blob?.bytes) return { unreadable: blob ? 'oversized' : 'missing' };
  const text = decodeLeniently(blob.bytes);
  if (text.slice(0, SNIFFED_BYTES).includes('\0')) return { unreadable: 'binary' };
  return { text: text.includes('\r') ? text.replaceAll('\r\n', '\n') : text };
}
