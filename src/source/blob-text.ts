import { decodeLeniently } from '../text/encoding.js';
import { languageOf } from './file-kinds.js';
import type { GitObject } from './git/objects.js';
import { SECRETS, withoutValues } from './secrets.js';

export type Unreadable = 'missing' | 'binary' | 'oversized';

const SNIFFED_BYTES = 8000;

/** A blob's text, with `\n` line ends, or why it has none. All source is read through here, so that no secret gets out. */
export function textOf(blob: GitObject | undefined, language: string): { text: string } | { unreadable: Unreadable } {
  if (!blob?.bytes) return { unreadable: blob ? 'oversized' : 'missing' };
  const text = decodeLeniently(blob.bytes);
  if (text.slice(0, SNIFFED_BYTES).includes('\0')) return { unreadable: 'binary' };
  if (language === SECRETS) return { text: withoutValues(text) };
  return { text: text.includes('\r') ? text.replaceAll('\r\n', '\n') : text };
}

/** The text of a blob that lies at this path, if it has any. */
export function textAtPath(blob: GitObject | undefined, path: string): string | undefined {
  const read = textOf(blob, languageOf(path));
  return 'text' in read ? read.text : undefined;
}
