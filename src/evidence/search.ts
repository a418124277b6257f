import type { Context } from '../model/context.js';
import { remembered } from '../model/memo.js';
import type { Note } from '../model/message.js';
import type { Store } from '../model/store.js';
import { type Chunk, type ChunkIndex, indexChunks } from './chunk-index.js';
import { namesIn } from './queries.js';
import { rankChunks } from './rank.js';
import { reasonFor } from './reasons.js';
import { scopeOf } from './scope.js';
import { addTo, largest, normalised, type Shares } from './shares.js';
import type { SourceLines, Subject } from './subject.js';
import { MARKS, spellingOf } from './terms.js';
import { WEIGHTS } from './weights.js';

/** Lines that a packet may show. The subjects of a chapter share one object for the same lines. */
export interface Piece extends SourceLines {
  /** The declaration that it lies in. Pieces of one that touch are shown as one excerpt. */
  name: string;
  why(subject: Subject): Note;
}

/** How much each piece is worth to a subject: about 1 in all for each of its queries. */
export type Found = Shares<Piece>;

const MOST_PIECES_A_QUERY = 30;

/** The declarations of the names that a statement writes, which a reader wants to see whatever else decides it. */
function declarationsNamed({ chunks, postings }: ChunkIndex, { statement, queries }: Subject): Shares<Chunk> {
  const declared: Shares<Chunk> = new Map();
  for (const name of queries.length > 0 ? new Set(namesIn(statement.words)) : []) {
    const { ids = [] } = postings.get(MARKS.declares + spellingOf(name)) ?? {};
    for (const id of ids)
      declared.set(chunks[id] as Chunk, Math.max(declared.get(chunks[id] as Chunk) ?? 0, 1 / ids.length ** 2));
  }
  return declared;
}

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
  return rankChunks(index, scope, subjects, head.commit).map((ranked, at) => {
    const found: Found = new Map();
    for (const chances of ranked) {
      const best = [...largest(chances, MOST_PIECES_A_QUERY)];
      const worth = best.map(
        ([chunk, chance]) => [remembered(pieces, chunk, pieceOf), chance ** WEIGHTS.flatten] as const,
      );
      addTo(found, normalised(new Map(worth)));
    }
    const declared = declarationsNamed(index, subjects[at] as Subject);
    for (const [chunk, share] of declared)
      addTo(found, new Map([[remembered(pieces, chunk, pieceOf), share]]), WEIGHTS.declaration);
    return found;
  });
}
