import type { Claim, ClaimKind } from './claim.js';
import type { Context } from './context.js';
import type { Note, Problem } from './message.js';
import type { LineRange, Span } from './position.js';

export type Severity = 'error' | 'warning';

/** Lines of source that bear on a claim. The check adds the excerpt. */
export interface Pointer extends LineRange {
  commit: string;
  path: string;
  /** What these lines show, such as one hop of a call chain. */
  note?: Note;
}

/** A rewrite of the chapter that is certain to be right. */
export interface Edit {
  span: Span;
  text: string;
}

interface OutcomeBase {
  /** Narrower words than the claim's. */
  span?: Span;
  evidence?: Pointer[];
  /** Why the claim was tied to this code. */
  binding?: Note;
  /** The part of the claim that was not checked. */
  unchecked?: Note;
  /** Preformatted text for a reader: a token diff or an outline. */
  detail?: string;
}

export interface Supported extends OutcomeBase {
  status: 'supported';
  message: Note;
}

export interface Unverified extends OutcomeBase {
  status: 'unverified';
  reason: Note;
}

export interface Contradicted extends OutcomeBase {
  status: 'contradicted';
  severity: Severity;
  problem: Problem;
  /** Tells apart several findings in one fence or diagram. Holds no line number or commit: it goes into the id. */
  part?: string;
  edits?: Edit[];
  marks?: DiagramMarks;
}

/** What a finding draws on its diagram: wrong edges by index, wrong nodes by id, and branches that are missing. */
export interface DiagramMarks {
  edges?: number[];
  nodes?: string[];
  /** In a sequence, `before` is the message that the branch comes before. */
  missing?: { from: string; before?: number; condition: string; outcome: Note }[];
}

export type Outcome = Supported | Unverified | Contradicted;

/**
 * Every rule of a claim's kind is asked. All their findings become results. With none, the claim's result is the first
 * supported outcome, else the first unverified one. A claim of which no rule says anything was no claim, and is dropped.
 */
export interface Rule<Kind extends ClaimKind = ClaimKind> {
  /** The name of its file and its page. */
  id: string;
  kinds: readonly Kind[];
  check(claim: Extract<Claim, { kind: Kind }>, context: Context): Promise<Outcome | Outcome[] | undefined>;
}

/** Types a rule's claim by its `kinds`. The check gives it no other kind. */
export const defineRule = <Kind extends ClaimKind>(rule: Rule<Kind>): Rule => rule as unknown as Rule;
