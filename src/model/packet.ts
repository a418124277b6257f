import type { Language } from './message.js';
import type { LineRange } from './position.js';
import type { Result, Snapshots } from './report.js';
import type { CheckedStatement } from './statement.js';

export interface Excerpt extends LineRange {
  /** Such as `e1`; unique within its packet. */
  id: string;
  commit: string;
  path: string;
  /** Exactly those lines. */
  text: string;
  /** The declaration that it is, or is a part of, such as `Pool.close`. */
  declaration?: string;
  /** Why it was chosen. */
  why: string;
  /** The source that it is from, when the config names several. */
  source?: string;
}

export interface PacketStatement extends CheckedStatement {
  /** The ids of its excerpts, best first. */
  evidence: string[];
}

/** One section's statements with the source that decides them: all that a reader needs. */
export interface Packet {
  id: string;
  doc: LineRange & { path: string };
  /** The headings above it, outermost first. */
  headings: string[];
  /** The section as written. */
  text: string;
  statements: PacketStatement[];
  /** What the rules said of its statements. */
  results: Pick<Result, 'id' | 'rule' | 'status' | 'severity' | 'message' | 'unchecked'>[];
  excerpts: Excerpt[];
}

export interface Packets {
  schemaVersion: 1;
  /** The language of each `why` and of the results' messages. */
  language: Language;
  snapshots: Snapshots;
  /** Each source's snapshots, when the config names several. */
  sources?: Record<string, Snapshots>;
  /** The chapters that have no packets because they could not be read. */
  unreadable?: { path: string; error: string }[];
  packets: Packet[];
}
