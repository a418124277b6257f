import type { Problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import type { Severity } from '../../src/model/rule.js';

/** What is `unsure` is no finding, but keeps a quote from being confirmed. */
export type Gravity = Severity | 'unsure';

/** One thing that a quote has wrong. */
export interface Fault {
  /** Counted from the quote's first line. */
  line: number;
  gravity: Gravity;
  problem: Problem;
  /** The code that shows it, in the origin unless it has a path. */
  at?: LineRange & { path?: string };
  /** The line with its differences marked. */
  detail?: string;
}

export const rankOf = (gravity: Gravity): number => ['error', 'warning', 'unsure'].indexOf(gravity);

export const lesser = (a: Gravity, b: Gravity): Gravity => (rankOf(a) > rankOf(b) ? a : b);
