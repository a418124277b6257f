import type { Context } from '../model/context.js';
import { addUnder } from '../model/lists.js';
import { memoByObject } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import type { Store } from '../model/store.js';
import { folderOf } from '../resolve/files/path-index.js';
import { isUnder } from '../resolve/names/anchors.js';
import { indexChunks, matchScores } from './chunk-index.js';
import { productFiles } from './clues.js';
import type { Query } from './queries.js';
import { largest, type Shares } from './shares.js';
import { MARKS, spellingOf, stemsOf, type Term } from './terms.js';
import { WEIGHTS } from './weights.js';

const IMPORTED_FILES = 8;
const MOST_IMPORTED_NAMES = 40;
const LIKE_NAMED_FILES = 8;

/** The product's files by the stems in their own and their folder's name. */
const filesByStem = memoByObject(async (snapshot: Snapshot) => {
  const files = new Map<Term, string[]>();
  for (const path of await productFiles(snapshot)) for (const stem of stemsOfPath(path)) addUnder(files, stem, path);
  return files;
});

const stemsOfPath = (path: string): Set<Term> =>
  new Set(
    path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2)
      .flatMap(stemsOf),
  );

/** Files that are named as the chapter speaks, which is all that a chapter with no names has to go by. */
export async function likeNamed({ source }: Context, words: Query, folders: Shares<string>): Promise<Shares<string>> {
  const byStem = await filesByStem(source.head);
  const { length } = await productFiles(source.head);
  const scores: Shares<string> = new Map();
  for (const [stem, weight] of words) {
    const paths = byStem.get(stem) ?? [];
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + weight * Math.log(1 + length / paths.length));
  }
  const likely = largest(scores, 200);
  for (const [path, score] of likely) {
    const isInScope = source.folders.length === 0 || source.folders.some((folder) => isUnder(path, folder));
    const nearness = 0.1 + Math.sqrt(folders.get(folderOf(path)) ?? 0);
    likely.set(path, (score / Math.sqrt(stemsOfPath(path).size)) * nearness * (isInScope ? 1 : 0.2));
  }
  return largest(likely, LIKE_NAMED_FILES);
}

/** The files that declare what the main files import: what the chapter speaks of, or the code that it speaks of calls. */
export async function imported(
  snapshot: Snapshot,
  main: Shares<string>,
  files: Shares<string>,
  words: Query,
  store: Store,
): Promise<Shares<string>> {
  const index = await indexChunks(snapshot, [...main.keys()], words, store);
  const matches = matchScores(index, words);
  const best = matches.reduce((most, score) => Math.max(most, score), 1);
  const names: Shares<string> = new Map();
  for (const [path, share] of main) {
    const imports = (await snapshot.analyse('facts', path))?.imports ?? [];
    for (const { imported: name } of imports.flatMap((each) => each.names)) {
      const stems = stemsOf(name);
      const spoken = stems.reduce((sum, stem) => sum + (words.get(stem) ?? 0), 0) / Math.sqrt(stems.length + 1);
      const callers = index.postings.get(MARKS.call + spellingOf(name))?.ids ?? [];
      const called = callers.reduce((most, id) => Math.max(most, (matches[id] as number) / best), 0);
      const score = Math.sqrt(share) * (spoken + WEIGHTS.calledImport * called);
      if (score > 0) names.set(name, (names.get(name) ?? 0) + score);
    }
  }
  const scores: Shares<string> = new Map();
  for (const [name, score] of largest(names, MOST_IMPORTED_NAMES)) {
    const paths = await snapshot.filesDeclaring(name);
    if (paths.length > 3 || paths.some((path) => files.has(path))) continue;
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + score / paths.length);
  }
  return largest(scores, IMPORTED_FILES);
}
