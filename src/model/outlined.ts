import type { Block, Step } from './facts/outlines.js';
import type { LineRange } from './position.js';
import type { SnapshotName } from './report.js';

export interface OutlinedStep extends LineRange {
  type: Step['type'];
  /** The step in a few words of pseudocode. */
  text: string;
  /** The event that a call emits. */
  event?: string;
  /** The setting that a branch reads. */
  setting?: string;
  /** Set for a callback that its function does not wait for. */
  deferred?: boolean;
  /** Set for a loop that only a `break`, `return` or `throw` ends. */
  endless?: boolean;
  /** Set for a call that only logs, or only works on values in memory. */
  incidental?: boolean;
  blocks?: OutlinedBlock[];
  /** The helpers that a call runs. */
  targets?: OutlinedFunction[];
}

export interface OutlinedBlock extends Omit<Block, 'steps'> {
  steps: OutlinedStep[];
}

export interface OutlinedFunction extends LineRange {
  name: string;
  path: string;
  steps: OutlinedStep[];
}

/** What `outline` finds. */
export interface Outlines {
  symbol: string;
  snapshot: SnapshotName;
  /** Each body that the symbol means: several for an interface's member or a common name. */
  functions: (OutlinedFunction & {
    /** The outline as indented lines. */
    text: string;
    /** Whether some helpers were left out, to bound its size. */
    truncated: boolean;
  })[];
}
