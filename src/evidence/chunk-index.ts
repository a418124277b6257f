import { addUnder } from '../model/lists.js';
import { remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { sizeOf } from './chunks.js';
import { type FileChunk, indexedFile } from './indexed-file.js';
import { COUNT_BITS, MOST_COUNT } from './postings.js';
import type { Query } from './queries.js';
import { MARKS, markOf, type Term } from './terms.js';
import { WEIGHTS } from './weights.js';

export interface Chunk extends Pick<FileChunk, 'line' | 'endLine' | 'name'> {
  /** Its place among the index's chunks. */
  id: number;
  path: string;
  /** The chunks of the same declaration, itself too. */
  siblings: Chunk[];
  /** For a part of a class, the chunks of that class's members. */
  members: Chunk[];
  /** How likely it is to decide anything, whatever is asked. */
  worth: number;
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
  postings: Map<Term, Postings>;
}

/** A name with more declarations, or more callers, leads nowhere in particular. */
const MOST_CALLEES = 4;
const MOST_CALLERS = 20;
const USUAL_LINES = 14;

/** Code that runs decides more than types do, and a comment leads to code but decides nothing. */
const worthOf = ({ codeWords, runs }: FileChunk): number =>
  ((Math.min(codeWords, 60) + 3) / 40) ** WEIGHTS.amountOfCode * (runs ? 1 : WEIGHTS.notRunning);

/** A prompt or a long comment has some words of every sentence. */
const wordiness = ({ distinctWords }: FileChunk): number => Math.max(1, distinctWords / WEIGHTS.mostWords);

function linkCalls({ chunks, postings }: ChunkIndex): void {
  for (const [term, { ids }] of postings) {
    const declared = markOf(term) === MARKS.call ? postings.get(term - MARKS.call + MARKS.declares)?.ids : undefined;
    if (!declared || ids.length > MOST_CALLERS) continue;
    const candidates = declared.map((id) => chunks[id] as Chunk);
    for (const caller of ids.map((id) => chunks[id] as Chunk)) {
      const beside = candidates.filter(({ path }) => path === caller.path);
      const callees = beside.length > 0 ? beside : candidates;
      for (const callee of callees.length <= MOST_CALLEES ? callees : []) {
        caller.callees.push(callee);
        callee.callers.push(caller);
      }
    }
  }
}

/** Indexes some files for their calls and for some terms, which may be the sum of a number of `queries`. */
export async function indexChunks(
  snapshot: Snapshot,
  paths: readonly string[],
  wanted: Query,
  store: Store,
  queries = Infinity,
): Promise<ChunkIndex> {
  const index: ChunkIndex = { chunks: [], byPath: new Map(), postings: new Map() };
  const files = await Promise.all(paths.map((path) => indexedFile(snapshot, path, store)));
  for (const [at, file] of files.entries()) {
    if (!file) continue;
    const path = paths[at] as string;
    const units = new Map<number, Chunk[]>();
    const members = new Map<number, Chunk[]>();
    const own = file.chunks.map((fileChunk) => {
      const siblings = remembered(units, fileChunk.unit, () => []);
      const { line, endLine, name, unit, parent } = fileChunk;
      const chunk: Chunk = {
        line,
        endLine,
        name,
        id: index.chunks.length,
        path,
        worth: worthOf(fileChunk) * (name && siblings.length === 0 ? WEIGHTS.opening : 1),
        siblings,
        members: remembered(members, unit, () => []),
        callees: [],
        callers: [],
      };
      if (parent !== undefined) addUnder(members, parent, chunk);
      siblings.push(chunk);
      index.chunks.push(chunk);
      return chunk;
    });
    index.byPath.set(path, own);
    const { terms } = file;
    for (let number = 0; number < terms.length; number++) {
      const term = terms[number] as Term;
      if (markOf(term) !== MARKS.call && markOf(term) !== MARKS.declares && !wanted.has(term)) continue;
      const { ids, scores } = remembered(index.postings, term, () => ({ ids: [], scores: [] }));
      for (let next = file.starts[number] as number; next < (file.starts[number + 1] as number); next++) {
        const posting = file.postings[next] as number;
        const chunk = own[posting >>> COUNT_BITS] as Chunk;
        const count = posting & MOST_COUNT;
        const length = 1 - WEIGHTS.length + (WEIGHTS.length * sizeOf(chunk)) / USUAL_LINES;
        const score = count === 0 ? WEIGHTS.comment : (1.6 * count) / (count + 0.6 * length);
        ids.push(chunk.id);
        scores.push(markOf(term) ? score : score / wordiness(file.chunks[posting >>> COUNT_BITS] as FileChunk));
      }
    }
  }
  // As in BM25, a term counts for more the fewer chunks hold it.
  for (const [term, postings] of index.postings) {
    const everywhere = 1 + (WEIGHTS.repeated * (wanted.get(term) ?? 0)) / (queries + 20);
    const rarity = Math.log(1 + (index.chunks.length + 50) / (postings.ids.length + 1)) / everywhere;
    postings.scores = postings.scores.map((score) => score * rarity);
  }
  linkCalls(index);
  return index;
}

/** How well each chunk matches a query. */
export function matchScores(
  { chunks, postings }: ChunkIndex,
  query: Query,
  total: Float32Array = new Float32Array(chunks.length),
): Float32Array {
  query.forEach((weight, term) => {
    const found = postings.get(term);
    if (!found) return;
    const { ids, scores } = found;
    for (let at = 0; at < ids.length; at++) (total[ids[at] as number] as number) += weight * (scores[at] as number);
  });
  return total;
}
