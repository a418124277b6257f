import { oneLine } from '../report/escape.js';
import { causeOf, isExpected } from '../text/errors.js';

/** Reports go to stdout. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') || text === '' ? text : `${text}\n`);
}

/** Progress and hints go to stderr, one line each. */
export function hint(text: string): void {
  process.stderr.write(`${oneLine(text)}\n`);
}

/** Says in one line why the job could not be done. */
export function complain(error: unknown): void {
  const { path } = error as NodeJS.ErrnoException;
  const advice = isExpected(error) ? '' : ' (a fault in crossreview; CROSSREVIEW_DEBUG=1 shows where)';
  hint(`crossreview: ${path ? `${path}: ` : ''}${causeOf(error)}${advice}`);
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}
