import type { FileDifference } from './difference.js';
import type { Language } from './message.js';
import type { ChapterSummary, Limit, Result, Snapshots } from './report.js';

/** What `diff` finds. */
export interface Comparison {
  lang: Language;
  snapshots: Required<Snapshots>;
  files: FileDifference[];
  limits: Limit[];
}

/**
 * `broke`: true at base and not at head. `changed`: not refuted, but the code behind it behaves otherwise.
 * `moved`: the same code at another line, path or commit.
 */
export const DRIFT_STATES = ['broke', 'changed', 'moved'] as const;
export type DriftState = (typeof DRIFT_STATES)[number];

export interface DriftEntry
  extends Pick<Result, 'id' | 'kind' | 'doc' | 'quote' | 'message' | 'fix' | 'evidence' | 'edits'> {
  state: DriftState;
  /** The other lines of the chapter of which the same is to be said. */
  alsoAt?: number[];
}

/** What moving the docs from base to head asks of their author. */
export interface Drift {
  lang: Language;
  snapshots: Required<Snapshots>;
  /** False when a chapter could not be read. */
  complete: boolean;
  chapters: ChapterSummary[];
  /** By chapter, then state, then line. */
  entries: DriftEntry[];
  /** How many claims were compared. */
  claims: number;
  limits: Limit[];
}
