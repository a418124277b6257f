import type { Judge, StatementJudgement } from './judgement.js';
import type { Language } from './message.js';
import type { DocPosition, Evidence, Report, Result } from './report.js';
import type { Severity } from './rule.js';

export const JUDGED_STATUSES = ['supported', 'contradicted', 'out-of-scope'] as const;
export type JudgedStatus = (typeof JUDGED_STATUSES)[number];

/** Who may act in a reviewer's name. A model only answers. */
export const REVIEWERS = ['person', 'agent'] as const;
export type Reviewer = (typeof REVIEWERS)[number];

/** What a PASS needs judged, unless the config's `review.mustJudge` says otherwise. */
export const MUST_JUDGE: Result['kind'][] = ['version', 'behaviour', 'diagram', 'statement'];

export interface RoundChapter {
  path: string;
  hash: string;
  authors: string[];
  authorship: 'front-matter' | 'config' | 'git' | 'unknown';
  /** With several sources, the one that it was about. */
  source?: string;
}

/** A statement that the rules did not settle, or that a reader objects to. */
export interface RoundStatement {
  id: string;
  doc: DocPosition;
  /** As written; cut short when it is long. */
  quote: string;
  /** The heading above it. */
  section: string;
  /** A hash of the text around it that gives it its meaning. */
  context: string;
  /** The ids of the tool's results that lie in it. */
  results: string[];
  /** A reader took it to be false. No other answer settles it then, only a judgement of it alone. */
  objection?: { why: string; by: string; confirmed: boolean; evidence: Evidence[] };
}

/** A verified answer that the round's reviewer gave, ran or adopted. */
export interface RoundAnswer extends StatementJudgement {
  round: number;
  adopted?: true;
}

/** A reviewer's word on a statement, on one of the tool's results, or on a finding of a reviewer. */
export interface Judgement {
  id: string;
  status: JudgedStatus;
  why: string;
  evidence: Evidence[];
  reviewer: string;
  /** The round in which it was made; an earlier one when it was carried over. */
  round: number;
  /** Who gave it for the reviewer. Absent in a round of the first release. */
  by?: Pick<Judge, 'kind' | 'name'> & Pick<Result, 'confirmedBy'>;
  /** Set when it follows from one of the round's `answers`: whether that was given in a round or adopted. */
  answer?: 'given' | 'adopted';
  /** For a contradiction. */
  impact?: string;
  fix?: string;
}

export interface Finding {
  id: string;
  /** Who holds the claim to be wrong. Only a reviewer closes a reviewer's finding. */
  origin: 'tool' | 'reviewer';
  /** Such as `F-A1`. Given when its round is sealed, and kept in later rounds. */
  number?: string;
  rule?: string;
  /** Who found it for the reviewer. */
  by?: Judgement['by'];
  /** A reviewer's warning is on record, and blocks only a strict round. Default: `error`. */
  severity?: Severity;
  doc: DocPosition;
  quote: string;
  message: string;
  evidence: Evidence[];
  /** The other places in the docs that it contradicts. */
  against?: { doc: DocPosition; quote: string }[];
  impact?: string;
  fix?: string;
}

export interface EarlierFinding extends Finding {
  /** As the check left it; a judgement of this round overrides it. */
  state: 'fixed' | 'open' | 'to-judge';
  /** Its words are still in the chapter, so a judgement that clears it withdraws it. */
  unedited?: true;
  /** Its id and the seal of the deleted round that held it. */
  recovered?: string;
}

export interface Seal {
  verdict: Report['verdict'];
  findings: Finding[];
  /** What the reviewer says that they did not check. */
  limits?: string;
  /** The hash of the round before. */
  previous?: string;
  /** SHA-256 of the Markdown rendering. */
  rendering: string;
  /** SHA-256 of the round's file with this field empty. */
  hash: string;
}

export interface Round {
  formatVersion: 1;
  review: string;
  round: number;
  reviewer: string;
  language: Language;
  /** The docs and the source as they were asked for, from the project folder. */
  request: { docs: string[]; source?: string };
  mustJudge: Result['kind'][];
  chapters: RoundChapter[];
  /** The tool's results, never altered by a judgement. */
  check: Report;
  /** With the docs in the source: a hash of head's code, which outlives that commit. */
  code?: { commit: string; hash: string };
  /** Absent, as are `answers`, in a round of the first release. */
  statements?: RoundStatement[];
  answers?: RoundAnswer[];
  judgements: Judgement[];
  /** The reviewer's own findings of this round. */
  added: Finding[];
  earlier: EarlierFinding[];
  seal?: Seal;
}

/** Why the gate is closed. */
export type GateReason =
  | { id: 'round-broken'; file: string; fault: 'missing' | 'edited' | 'unsealed' | 'deleted' | 'conflict' }
  | { id: 'finding-open'; path: string; review: string; finding: string; message: string }
  | { id: 'not-reviewed'; path: string }
  | { id: 'not-passed'; path: string; review: string; round: number }
  | { id: 'chapter-edited'; path: string; review: string; round: number }
  | { id: 'other-snapshots'; path: string; review: string; round: number }
  | { id: 'finding-unseen'; path: string; review: string; round: number; line: number; message: string }
  | { id: 'left-unjudged'; path: string; review: string; round: number; count: number }
  | { id: 'reviewed-by-author'; path: string; reviewer: string };

export interface Gate {
  verdict: Report['verdict'];
  covered: { path: string; review: string; round: number; reviewer: string }[];
  reasons: (GateReason & { text: string })[];
}
