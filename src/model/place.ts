import type { Span } from './position.js';
import type { Stretch } from './prose.js';

/** Where something is said. A whole fence or diagram has no passage. */
export interface Place {
  block: number;
  passage?: number;
  /** The narrowest words judged. */
  span: Span;
}

/** Words in a passage that refer to something in the source. */
export interface MentionBase extends Stretch {
  span: Span;
  written: string;
  /** Whether it stands in backticks. */
  code: boolean;
}
