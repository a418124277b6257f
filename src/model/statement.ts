import type { Span } from './position.js';
import type { DocPosition } from './report.js';

/**
 * `code` is any fence, and a diagram that has no parts that can be read. `node` is a node that is labelled apart from
 * its edges, and `label` the title of a diagram or of a part of it.
 */
export type StatementRole = 'sentence' | 'heading' | 'row' | 'code' | 'edge' | 'node' | 'member' | 'note' | 'label';

/** The unit that a reader judges. Every word that a reader sees lies in exactly one. */
export interface Statement {
  role: StatementRole;
  /** For a row, its first cell. */
  block: number;
  span: Span;
  /** What a reader sees: no markup, and an edge with the labels of its ends. */
  words: string;
  /** The passages that lie in it, which hold its mentions. */
  passages: number[];
  /** Indexes into the diagram's edges. `A & B --> C` draws several with one arrow. */
  edges?: number[];
  /** The id of the node, or of the class that a member belongs to. */
  node?: string;
}

export const STATEMENT_STATES = ['open', 'supported', 'contradicted', 'no-claim'] as const;
export type StatementState = (typeof STATEMENT_STATES)[number];

/** A statement after a check. A chapter's are in the order of its `Statement`s. */
export interface CheckedStatement {
  /** From the chapter's path, its words and their occurrence, so it survives moved lines and other commits. */
  id: string;
  role: StatementRole;
  doc: DocPosition;
  /** As written. */
  text: string;
  state: StatementState;
  /** The ids of the results that lie in it. */
  results: string[];
}

export interface StatementCounts {
  total: number;
  open: number;
  supported: number;
  contradicted: number;
  noClaim: number;
}

export function countStatements(statements: readonly Pick<CheckedStatement, 'state'>[]): StatementCounts {
  const counts = { total: statements.length, open: 0, supported: 0, contradicted: 0, noClaim: 0 };
  for (const { state } of statements) counts[state === 'no-claim' ? 'noClaim' : state]++;
  return counts;
}
