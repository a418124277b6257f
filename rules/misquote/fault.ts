import type { Certainty } from '../../src/model/binding.js';
import type { Problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';

/** One thing that a quote has wrong. */
export interface Fault {
  /** Counted from the quote's first line. */
  line: number;
  /** How sure it is to be a mistake. With none it is no finding, but keeps the quote from being confirmed. */
  certainty?: Certainty;
  problem: Problem;
  /** The code that shows it, in the origin unless it has a path. */
  at?: LineRange & { path?: string };
  /** The line with its differences marked. */
  detail?: string;
}
