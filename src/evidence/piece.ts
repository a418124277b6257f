import type { Note } from '../model/message.js';
import type { Shares } from './shares.js';
import type { SourceLines, Subject } from './subject.js';

/** Lines that a packet may show. The subjects of a chapter share one object for the same lines. */
export interface Piece extends SourceLines {
  /** The declaration that it lies in, if any. */
  name: string;
  why(subject: Subject): Note;
}

/** What the search found for a subject. */
export interface Found {
  /** How much each piece is worth to it: about 1 in all for each of its queries. Best first. */
  likely: Shares<Piece>;
  /** What it cannot be judged without, whatever its words match. These come first. */
  needed: Piece[];
}
