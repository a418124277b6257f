import type { Chapter } from './chapter.js';
import type { Claim, ClaimKind } from './claim.js';
import type { Context } from './context.js';
import type { Note, Problem } from './message.js';
import type { Place } from './place.js';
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
  /** Tells apart several results in one fence or diagram. Holds no line number or commit: it goes into the id. */
  part?: string;
  evidence?: Pointer[];
  /** Why the claim was bound to this code. */
  binding?: Note;
  /** The part of the claim that was not checked. */
  unchecked?: Note;
  /** Preformatted text for a reader: a token diff or an outline. */
  detail?: string;
}

export interface Supported extends OutcomeBase {
  status: 'supported';
  message: Note;
  /** Set only when nothing that the statement at this place says is left for a reader. */
  provesStatement?: boolean;
}

export interface Unverified extends OutcomeBase {
  status: 'unverified';
  reason: Note;
}

export interface Contradicted extends OutcomeBase {
  status: 'contradicted';
  severity: Severity;
  problem: Problem;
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

/** Words that one rule finds for itself, apart from the claims that the rules of a kind share. */
export type Match = Place & { kind: ClaimKind };

/**
 * Every rule of a claim's kind is asked. All their findings become results. With none, the claim's result is the first
 * supported outcome, else the first unverified one. An outcome about one `part` is a result of its own, unless a finding
 * lies on it. A claim of which no rule says anything was no claim, and is dropped.
 */
export interface Rule<Subject extends Match = Match> {
  /** The name of its folder. */
  id: string;
  kinds: readonly ClaimKind[];
  /** A rule that has this is asked only about what it finds here. */
  match?(chapter: Chapter): Subject[];
  check(claim: Subject, context: Context): Promise<Outcome | Outcome[] | undefined>;
}

/** Types what a rule checks: what its `match` finds, else the shared claims of its `kinds`. */
export function defineRule<Subject extends Match>(rule: Rule<Subject> & Required<Pick<Rule<Subject>, 'match'>>): Rule;
export function defineRule<Kind extends ClaimKind>(
  rule: Rule<Extract<Claim, { kind: Kind }>> & { kinds: readonly Kind[] },
): Rule;
export function defineRule(rule: Rule): Rule {
  return rule;
}
