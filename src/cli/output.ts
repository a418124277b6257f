import { buffer } from 'node:stream/consumers';
import type { InlineChapter } from '../project/chapters.js';
import { oneLine } from '../report/escape.js';

/** Reports go to stdout. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') || text === '' ? text : `${text}\n`);
}

/** Progress and hints go to stderr, one line each. */
export function hint(text: string): void {
  process.stderr.write(`${oneLine(text)}\n`);
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

/** The docs named on the command line, where `-` is standard input. */
export function docsFrom(args: readonly string[]): Promise<(string | InlineChapter)[]> {
  const read = async () => ({ path: '<stdin>', content: await buffer(process.stdin) });
  return Promise.all([...new Set(args)].map((arg) => (arg === '-' ? read() : arg)));
}
