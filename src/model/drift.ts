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
 * `broke`: a finding at head that base lacks. `changed`: not refuted, but to be read again.
 * `moved`: the same code at another line, path or commit.
 */
export const DRIFT_STATES = ['broke', 'changed', 'moved'] as const;
export type DriftState = (typeof DRIFT_STATES)[number];

/** `rule` and `severity` are those of the finding that `check` gives at head, if it gives one. */
export interface DriftEntry
  extends Pick<Result, 'id' | 'kind' | 'doc' | 'quote' | 'message' | 'fix' | 'evidence' | 'edits' | 'severity'> {
  state: DriftState;
  rule?: string;
  /** For an entry to reread or to move by hand, what `--accept` calls it. Unlike `id`, it outlasts an edit of the sentence. */
  item?: string;
  /** How its evidence changed, as unified hunks. */
  diff?: string;
  /** For a citation or link: its place at base, that at head unless the code is gone, and keys of its sentences. */
  cites?: { base: string; head?: string; sentences: string[] };
  /** Set when a citation cannot be rewritten safely. */
  byHand?: true;
  renamed?: { from: string; to: string };
  /** The other lines of the chapter of which the same is to be said. */
  alsoAt?: number[];
}

/** How far a chapter has come since `--fix` first moved it. */
export interface ChapterProgress {
  /** The places that it still cites as they were at base. */
  unmoved: string[];
  /** Keys of those citations with their sentences, which tell them in whichever chapter their text goes to. */
  waiting?: string[];
  /** Where a moved citation now reads like an unmoved one: for that place, which snapshot each sentence is for. */
  shared?: Record<string, Record<string, 'base' | 'head'>>;
  /** The items that were reread. */
  accepted: string[];
  /** Whether anything is left to move or reread. */
  open: boolean;
  /** Its hash before the first rewrite, which shows when that was undone. */
  original?: string;
}

/** What `--fix` must know beside the entries. */
export interface Move {
  /** How the config and pins are to name head. */
  ref: string;
  /** When head is the work tree, which changes under its name: a hash of its code. */
  code?: string;
  /** The config, from the project folder, if its `head` has yet to follow. */
  config?: string;
  /** The chapters that the config's `head` speaks for. */
  course: string[];
  /** The chapters of this run in which a pin would speak of another source. */
  ofOtherSources?: string[];
  /** The chapters that earlier runs have moved. */
  progress: Record<string, ChapterProgress>;
  /** Whether an earlier run moved the config's `head`. */
  headMoved: boolean;
  /** Why nothing may be rewritten. */
  refusal?: string;
}

/** What moving the docs from base to head asks of their author. */
export interface Drift {
  lang: Language;
  snapshots: Required<Snapshots>;
  /** FAIL when something broke that would block `check`. */
  verdict: 'PASS' | 'FAIL';
  /** False when a chapter could not be read. */
  complete: boolean;
  chapters: ChapterSummary[];
  /** By chapter, then state, then line. */
  entries: DriftEntry[];
  /** How many claims were compared. */
  claims: number;
  limits: Limit[];
  move: Move;
}
