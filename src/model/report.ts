import type { ClaimKind } from './claim.js';
import type { FileDifference } from './difference.js';
import type { AnswerStatus, JudgeKind } from './judgement.js';
import type { Language } from './message.js';
import type { LineRange } from './position.js';
import type { Severity } from './rule.js';
import type { StatementCounts } from './statement.js';

export type Status = 'supported' | 'contradicted' | 'unverified';

/** 1-based, UTF-16 columns, end exclusive. */
export interface DocRange extends LineRange {
  column: number;
  endColumn: number;
}

export interface DocPosition extends DocRange {
  /** Relative to the project folder, with `/`. */
  path: string;
}

export interface Evidence extends LineRange {
  commit: string;
  path: string;
  /** From `line` on; cut short when the range is long. */
  excerpt: string;
  note?: string;
}

export interface Result {
  /** From the doc's path, the sentence, the words judged and their occurrence. */
  id: string;
  rule: string;
  /** A reader's judgement is of a whole `statement`, and has that statement's id. */
  kind: ClaimKind | 'statement';
  status: Status;
  /** Set on findings that count: not on suppressed ones. */
  severity?: Severity;
  doc: DocPosition;
  /** The sentence as written. */
  quote: string;
  message: string;
  impact?: string;
  fix?: string;
  binding?: string;
  reason?: string;
  /** The author's reason, or that a baseline accepts it. */
  suppressed?: string;
  unchecked?: string;
  evidence: Evidence[];
  /** Preformatted: a token diff or an outline. */
  detail?: string;
  /** For a finding, the chapter's line `doc.line` as written. */
  docLine?: string;
  /** What `--fix` would write. */
  edits?: (DocRange & { text: string })[];
  /** For a finding in a diagram, Mermaid source with the finding marked. */
  picture?: string;
  /** The source that it was held against, when the config names several. */
  source?: string;
  /** For a judgement: the name of who gave it, and what they are. */
  judgedBy?: string;
  judgedAs?: JudgeKind;
  /** For a judged finding: who tried to defend the statement and could not. Until then, `reason` says what it awaits. */
  confirmedBy?: string;
}

export interface OpenStatement {
  id: string;
  doc: DocPosition;
  /** The start of the statement as written. */
  quote: string;
}

/** A statement whose judgement no longer holds. */
export interface Reopened extends OpenStatement {
  was: AnswerStatus;
  /** The change that opened it. */
  reason: string;
}

export interface Limit {
  code: string;
  message: string;
}

export interface SnapshotName {
  ref: string;
  commit: string;
}

export interface Snapshots {
  head: SnapshotName;
  base?: SnapshotName;
}

export interface ChapterSummary {
  path: string;
  /** SHA-256 of its text, with `\n` line ends. Absent when it could not be read. */
  hash?: string;
  /** Absent when it could not be read, and in a report of the first release. */
  statements?: StatementCounts;
  /** Why it could not be read or checked. */
  error?: string;
}

export interface Report {
  schemaVersion: 1;
  verdict: 'PASS' | 'FAIL';
  /** False when a chapter could not be read. */
  complete: boolean;
  /** The language of its messages. */
  language: Language;
  snapshots: Snapshots;
  /** Each source's snapshots, when the config names several. */
  sources?: Record<string, Snapshots>;
  /** Whether warnings block too. */
  strict?: boolean;
  /** Absent in a report of the first release, such as an old round holds. */
  statements?: StatementCounts;
  chapters: ChapterSummary[];
  results: Result[];
  /** How base and head differ in the files that the evidence cites. */
  differences?: FileDifference[];
  /** What a baseline accepts and the docs no longer get wrong. */
  fixedSinceBaseline?: { id: string; rule: string; path: string; quote: string }[];
  reopened?: Reopened[];
  /** The open statements, when they block. */
  unjudged?: OpenStatement[];
  limits: Limit[];
}

/** A finding that no author's comment or baseline has set aside. */
export const isOpenFinding = (result: Result): boolean =>
  result.status === 'contradicted' && result.suppressed === undefined;
