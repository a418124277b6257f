import { remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { sizeOf } from './chunks.js';
import { COUNT_BITS, type FileChunk, indexedFile, MOST_COUNT } from './indexed-file.js';
import type { Query } from './queries.js';
import { MARKS } from './terms.js';
import { WEIGHTS } from './weights.js';

export interface Chunk extends FileChunk {
  /** Its place among the index's chunks. */
  id: number;
  path: string;
  /** The chunks of the same declaration, itself too. */
  siblings: Chunk[];
  callees: Chunk[];
  callers: Chunk[];
}

/** The chunks that hold a term, and how well each matches it. */
interface Postings {
  ids: number[];
  scores: number[];
}

/** The chunks of the files that one chapter is about. */
export interface ChunkIndex {
  chunks: Chunk[];
  byPath: Map<string, Chunk[]>;
  postings: Map<string, Postings>;
}

/** A name with more declarations, or more callers, leads nowhere in particular. */
const MOST_CALLEES = 4;
const MOST_CALLERS = 12;
const USUAL_LINES = 14;

function linkCalls({ chunks, postings }: ChunkIndex): void {
  for (const [term, { ids }] of postings) {
    const declared = term[0] === MARKS.call ? postings.get(MARKS.declares + term.slice(1))?.ids : undefined;
    if (!declared || declared.length > MOST_CALLEES || ids.length > MOST_CALLERS) continue;
    for (const caller of ids.map((id) => chunks[id] as Chunk))
      for (const callee of declared.map((id) => chunks[id] as Chunk)) {
        caller.callees.push(callee);
        callee.callers.push(caller);
      }
  }
}

/** Indexes some files for the terms of some queries, and for their calls. */
export async function indexChunks(
  snapshot: Snapshot,
  paths: readonly string[],
  queries: readonly Query[],
  store: Store,
): Promise<ChunkIndex> {
  const wanted = new Set(queries.flatMap((query) => [...query.keys()]));
  const index: ChunkIndex = { chunks: [], byPath: new Map(), postings: new Map() };
  const files = await Promise.all(paths.map((path) => indexedFile(snapshot, path, store)));
  for (const [at, file] of files.entries()) {
    if (!file) continue;
    const path = paths[at] as string;
    const units = new Map<number, Chunk[]>();
    const own = file.chunks.map((fileChunk) => {
      const siblings = remembered(units, fileChunk.unit, () => []);
      const chunk: Chunk = { ...fileChunk, id: index.chunks.length, path, siblings, callees: [], callers: [] };
      siblings.push(chunk);
      index.chunks.push(chunk);
      return chunk;
    });
    index.byPath.set(path, own);
    for (const [number, term] of file.terms.split('\n').entries()) {
      if (term[0] !== MARKS.call && term[0] !== MARKS.declares && !wanted.has(term)) continue;
      const { ids, scores } = remembered(index.postings, term, () => ({ ids: [], scores: [] }));
      for (const posting of file.postings.subarray(file.starts[number], file.starts[number + 1])) {
        const chunk = own[posting >>> COUNT_BITS] as Chunk;
        const count = posting & MOST_COUNT;
        const length = 1 - WEIGHTS.length + (WEIGHTS.length * sizeOf(chunk)) / USUAL_LINES;
        ids.push(chunk.id);
        scores.push(count === 0 ? WEIGHTS.comment : (1.6 * count) / (count + 0.6 * length));
      }
    }
  }
  // As in BM25, a term counts for more the fewer chunks hold it.
  for (const postings of index.postings.values()) {
    const rarity = Math.log(1 + (index.chunks.length + 50) / (postings.ids.length + 1));
    postings.scores = postings.scores.map((score) => score * rarity);
  }
  linkCalls(index);
  return index;
}

/** How well each chunk matches a query. */
export function matchScores({ chunks, postings }: ChunkIndex, query: Query): Float32Array {
  const total = new Float32Array(chunks.length);
  for (const [term, weight] of query) {
    const { ids = [], scores = [] } = postings.get(term) ?? {};
    for (let at = 0; at < ids.length; at++) (total[ids[at] as number] as number) += weight * (scores[at] as number);
  }
  return total;
}
