import type { Packet } from '../model/packet.js';
import type { LineRange } from '../model/position.js';

const TOKENS_FOR_AN_ANSWER = 120;

/** One prompt for a reader. */
export interface Question {
  id: string;
  reading: 'first' | 'second';
  doc: LineRange & { path: string };
  /** The ids of the statements that it asks about. */
  statements: string[];
  /** Absent when it only asks whether statements make a claim. */
  packet?: Packet;
  /** Self-contained: the job, the text, the code and the form of the answer. */
  prompt: string;
  /** An estimate, for the prompt alone. */
  tokens: number;
}

export const placeOf = ({ doc }: Question): string => `${doc.path}:${doc.line}`;

/** What a prompt and its reply are likely to take. */
export const costOf = ({ tokens, statements }: Question): number => tokens + statements.length * TOKENS_FOR_AN_ANSWER;
