import { buffer } from 'node:stream/consumers';
import type { InlineChapter } from '../session/chapters.js';

/** The docs named on the command line, where `-` is standard input. */
export function docsFrom(args: readonly string[]): Promise<(string | InlineChapter)[]> {
  const read = async () => ({ path: '<stdin>', content: await buffer(process.stdin) });
  return Promise.all([...new Set(args)].map((arg) => (arg === '-' ? read() : arg)));
}
