import { remembered } from '../model/memo.js';
import { linesOverlap } from '../model/position.js';
import { isCodeOrConfig } from '../source/file-kinds.js';
import { type Chunk, type ChunkIndex, matchScores } from './chunk-index.js';
import type { Query } from './queries.js';
import type { Scope } from './scope.js';
import { addTo, normalised, type Shares } from './shares.js';
import type { Subject } from './subject.js';
import { WEIGHTS } from './weights.js';

/*
 * A query's chance of being decided by a chunk is what its words say, times what was expected there. At first only the
 * files in scope are expected. Then so is the code that was found for its neighbours, its section and its chapter,
 * which is how a sentence that names no code gets some.
 */

interface Search {
  /** The index of its subject. */
  subject: number;
  section: number;
  block: number;
  /** By chunk: how many times likelier its words make that chunk. */
  odds: Float32Array;
  found: Shares<Chunk>;
}

const NEIGHBOURS = 3;
const MOST_MEMBERS = 12;
const LEAST_CHANCE = 0.003;
const LEAST_FOLLOWED = 0.01;

/** A table, since every chunk needs one for every query. */
const STEPS = 64;
const EXPONENTIALS = Float32Array.from({ length: (WEIGHTS.bestMatch + 1) * STEPS }, (_, at) => Math.exp(at / STEPS));

function oddsOf(
  index: ChunkIndex,
  query: Query,
  { pointers }: Subject,
  cited: Shares<string>,
  commit: string,
  odds: Float32Array,
) {
  matchScores(index, query, odds);
  let best = 0;
  for (let id = 0; id < odds.length; id++) best = Math.max(best, odds[id] as number);
  const scale = WEIGHTS.bestMatch / (best + WEIGHTS.halfMatch);
  const bonuses: Shares<Chunk> = new Map();
  for (const pointer of pointers) {
    const { kind } = pointer.result;
    if (pointer.commit !== commit || kind === 'path') continue;
    const bonus = kind === 'citation' ? WEIGHTS.citedLines : WEIGHTS.ruleEvidence;
    for (const chunk of index.byPath.get(pointer.path) ?? [])
      if (linesOverlap(chunk, pointer)) bonuses.set(chunk, Math.max(bonus, bonuses.get(chunk) ?? 0));
  }
  for (const [path, share] of cited)
    for (const chunk of index.byPath.get(path) ?? [])
      bonuses.set(
        chunk,
        (bonuses.get(chunk) ?? 0) +
          (isCodeOrConfig(path) ? WEIGHTS.namedFile : WEIGHTS.namedProseFile) * Math.min(1, share),
      );
  for (let id = 0; id < odds.length; id++)
    odds[id] = EXPONENTIALS[((odds[id] as number) * scale * STEPS) | 0] as number;
  for (const [{ id }, bonus] of bonuses) (odds[id] as number) *= Math.exp(bonus);
  return odds;
}

/** The code one step from some: the rest of each declaration, what it calls and what calls it. */
function relatedTo(found: Shares<Chunk>): Shares<Chunk> {
  const related: Shares<Chunk> = new Map();
  const share = (chunks: readonly Chunk[], amount: number) => {
    for (const chunk of chunks) related.set(chunk, (related.get(chunk) ?? 0) + (amount * chunk.worth) / chunks.length);
  };
  for (const [chunk, chance] of found) {
    if (chance < LEAST_FOLLOWED) continue;
    const at = chunk.siblings.indexOf(chunk);
    const near = chunk.siblings.slice(Math.max(0, at - 3), at + 4).filter((each) => each !== chunk);
    share(near, chance * WEIGHTS.sameFunction);
    share(
      chunk.siblings.slice(Math.max(0, at - 1), at + 2).filter((each) => each !== chunk),
      chance * WEIGHTS.adjacent,
    );
    share(chunk.members.slice(0, MOST_MEMBERS), chance * WEIGHTS.member);
    for (const callee of chunk.callees)
      share(callee.siblings.slice(0, MOST_MEMBERS), (chance * WEIGHTS.callee) / chunk.callees.length);
    share(chunk.callers.length > 0 ? chunk.callers : (chunk.siblings[0]?.callers ?? []), chance * WEIGHTS.caller);
  }
  return related;
}

function spreadOverChunks({ byPath }: ChunkIndex, files: Shares<string>): Shares<Chunk> {
  const chunks: Shares<Chunk> = new Map();
  for (const [path, share] of files) {
    for (const chunk of byPath.get(path) ?? []) chunks.set(chunk, share * chunk.worth);
  }
  return normalised(chunks);
}

function addDense(total: Float32Array, shares: Shares<Chunk>, weight: number): Float32Array {
  shares.forEach((share, { id }) => {
    (total[id] as number) += share * weight;
  });
  return total;
}

function likeliest({ chunks }: ChunkIndex, expected: Float32Array, odds: Float32Array): Shares<Chunk> {
  let sum = 0;
  for (let id = 0; id < odds.length; id++) sum += (expected[id] as number) * (odds[id] as number);
  const found: Shares<Chunk> = new Map();
  for (let id = 0; id < odds.length; id++) {
    const weight = (expected[id] as number) * (odds[id] as number);
    if (weight > sum * LEAST_CHANCE) found.set(chunks[id] as Chunk, weight / sum);
  }
  return found;
}

/** The source's own docs often repeat an error, so they are shown only in a section that cites them. */
function uncitedProse({ byPath }: ChunkIndex, { cited }: Scope, section: readonly Search[]): Chunk[] {
  const isShown = (path: string) => isCodeOrConfig(path) || section.some(({ subject }) => cited[subject]?.has(path));
  return [...byPath].flatMap(([path, chunks]) => (isShown(path) ? [] : chunks));
}

/** A second round, in which each search expects what the others found. */
function searchAgain(index: ChunkIndex, sections: readonly { searches: Search[]; inScope: Float32Array }[]): void {
  const all = sections.flatMap(({ searches }) => searches);
  const widened = new Map(all.map((search) => [search, addTo(relatedTo(search.found), search.found)]));
  const of = (search: Search) => widened.get(search) as Shares<Chunk>;
  const inChapter = new Float32Array(index.chunks.length);
  const expected = new Float32Array(index.chunks.length);
  for (const search of all) addDense(inChapter, of(search), WEIGHTS.chapter / (all.length + 10));
  for (const { searches, inScope } of sections) {
    const inSection = inScope.map((share, id) => share + (inChapter[id] as number));
    const each = WEIGHTS.section / (searches.length + 2);
    for (const search of searches) addDense(inSection, of(search), each);
    for (const [at, search] of searches.entries()) {
      // What it found itself is no further reason to expect that.
      expected.set(inSection);
      addDense(expected, search.found, -each - WEIGHTS.chapter / (all.length + 10));
      for (let step = -NEIGHBOURS; step <= NEIGHBOURS; step++) {
        const other = step === 0 ? undefined : searches[at + step];
        const nearness = (other?.block === search.block ? 1 : 0.5) / Math.abs(step) / NEIGHBOURS;
        if (other) addDense(expected, of(other), WEIGHTS.neighbours * nearness);
      }
      search.found = likeliest(index, expected, search.odds);
    }
  }
}

/** For each subject, and each of its queries, the chance that each chunk decides it. */
export function rankChunks(
  index: ChunkIndex,
  scope: Scope,
  subjects: readonly Subject[],
  commit: string,
): Shares<Chunk>[][] {
  const bySection = new Map<number, { searches: Search[]; files: Shares<string> }>();
  // One buffer for all, as thousands of small ones keep the garbage collector busy.
  const { length } = index.chunks;
  let room = new Float32Array(length * subjects.reduce((sum, { queries }) => sum + queries.length, 0));
  for (const [at, subject] of subjects.entries()) {
    const { section, statement, queries } = subject;
    const { searches, files } = remembered(bySection, section, () => ({ searches: [], files: new Map() }));
    addTo(files, scope.pointedTo[at] as Shares<string>);
    for (const query of queries) {
      const odds = oddsOf(index, query, subject, scope.cited[at] as Shares<string>, commit, room.subarray(0, length));
      room = room.subarray(length);
      searches.push({ subject: at, section, block: statement.block, odds, found: new Map() });
    }
  }
  const inChapter = addDense(new Float32Array(index.chunks.length), spreadOverChunks(index, scope.files), 1);
  const sections = [...bySection.values()].map(({ searches, files }) => {
    for (const { id } of uncitedProse(index, scope, searches)) for (const { odds } of searches) odds[id] = 0;
    const inScope = addDense(inChapter.slice(), spreadOverChunks(index, files), WEIGHTS.sectionFiles);
    for (const search of searches) search.found = likeliest(index, inScope, search.odds);
    return { searches, inScope };
  });
  searchAgain(index, sections);
  const ranked = subjects.map((): Shares<Chunk>[] => []);
  for (const { subject, found, odds } of sections.flatMap(({ searches }) => searches)) {
    // Of the code one step from what was found, that with the statement's own words is the likelier.
    for (const [chunk, chance] of addTo(found, relatedTo(found), WEIGHTS.related))
      found.set(chunk, chance * (odds[chunk.id] as number) ** WEIGHTS.ownWords);
    ranked[subject]?.push(found);
  }
  return ranked;
}
