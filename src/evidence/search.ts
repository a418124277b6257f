import type { Context } from '../model/context.js';
import { remembered } from '../model/memo.js';
import type { Note } from '../model/message.js';
import type { Store } from '../model/store.js';
import { type Chunk, indexChunks } from './chunk-index.js';
import { rankChunks } from './rank.js';
import { reasonFor } from './reasons.js';
import { scopeOf } from './scope.js';
import { addTo, largest, normalised, type Shares } from './shares.js';
import type { SourceLines, Subject } from './subject.js';
import { WEIGHTS } from './weights.js';

/** Lines that a packet may show. The subjects of a chapter share one object for the same lines. */
export interface Piece extends SourceLines {
  /** The declaration that it lies in. Pieces of one that touch are shown as one excerpt. */
  name: string;
  why(subject: Subject): Note;
}

/** How much each piece is worth to a subject: about 1 in all, and more for a fence. */
export type Found = Shares<Piece>;

const MOST_PIECES_A_QUERY = 24;

/** Searches the head of one source for some statements of a chapter. */
export async function search(context: Context, subjects: readonly Subject[], store: Store): Promise<Found[]> {
  const { head } = context.source;
  const scope = await scopeOf(context, subjects);
  const queries = subjects.flatMap((subject) => subject.queries);
  const index = await indexChunks(head, [...scope.files.keys()], queries, store);
  const pieces = new Map<Chunk, Piece>();
  const pieceOf = (chunk: Chunk): Piece => {
    const { path, line, endLine, name } = chunk;
    return { commit: head.commit, path, line, endLine, name, why: (subject) => reasonFor(index, chunk, subject) };
  };
  return rankChunks(index, scope, subjects, head.commit).map((ranked) => {
    const found: Found = new Map();
    for (const chances of ranked) {
      const best = [...largest(chances, MOST_PIECES_A_QUERY)];
      const worth = best.map(
        ([chunk, chance]) => [remembered(pieces, chunk, pieceOf), chance ** WEIGHTS.flatten] as const,
      );
      addTo(found, normalised(new Map(worth)), ranked.length ** -0.3);
    }
    return found;
  });
}
