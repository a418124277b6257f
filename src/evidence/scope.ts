import { isDistinctive } from '../document/mentions/names/shape.js';
import type { Context } from '../model/context.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import { folderOf } from '../resolve/files/path-index.js';
import { isUnder } from '../resolve/names/anchors.js';
import { matchPath } from '../resolve/path-match.js';
import { isCodeOrConfig, isSidePath, isTestPath } from '../source/file-kinds.js';
import { mentionsOf, namesIn } from './queries.js';
import { addTo, largest, normalised, type Shares } from './shares.js';
import type { Subject } from './subject.js';
import { stemsOf } from './terms.js';
import { WEIGHTS } from './weights.js';

/** The files that some words may mean. */
interface Clue {
  paths: readonly string[];
  weight: number;
  /** Whether the words are a path. */
  cited?: boolean;
}

/** The files that a chapter is about. */
export interface Scope {
  /** Every file to search, with its share of the chapter. */
  files: Shares<string>;
  /** For each subject, the files that it points to. */
  pointedTo: Shares<string>[];
  /** For each subject, the files whose paths it writes. */
  cited: Shares<string>[];
}

/** Words that more files hold say nothing about where the text is. */
const MOST_FILES_A_CLUE = 30;
const MOST_NAMES_A_STATEMENT = 40;
const CHAPTER_FILES = 16;
const MAIN_FILES = 8;
const SECTION_FILES = 3;
const IMPORTED_FILES = 6;
const LIKE_NAMED_FILES = 4;

const productOnly = memoByObject((paths: readonly string[]) => paths.filter((path) => !isTestPath(path)));

async function cluesOf({ chapter, source: { head } }: Context, { statement, pointers }: Subject): Promise<Clue[]> {
  const clues: Clue[] = [];
  const names = new Set<string>();
  for (const mention of mentionsOf(chapter, statement)) {
    if (mention.type === 'name') for (const part of mention.parts) names.add(part);
    if (mention.type !== 'file') continue;
    const { files, folders } = await matchPath(mention.path, head);
    // A link to a page leads to more docs, which are no evidence; a prompt or a template that is named may be.
    const paths = files.filter((path) => isCodeOrConfig(path) || (!mention.relative && !path.endsWith(chapter.path)));
    clues.push({ paths, weight: paths.some(isCodeOrConfig) ? 2 : 0.3, cited: true });
    const [folder] = folders;
    if (folder && folders.length === 1)
      clues.push({ paths: (await productFiles(head)).filter((path) => isUnder(path, folder)), weight: 1 });
  }
  for (const name of namesIn(statement.words)) names.add(name);
  const weight = Math.min(1, 3 / Math.sqrt(names.size));
  for (const name of [...names].slice(0, MOST_NAMES_A_STATEMENT)) {
    const declaring = productOnly(await head.filesDeclaring(name));
    const own = isDistinctive(name) ? weight : weight * WEIGHTS.plainName;
    clues.push({ paths: declaring, weight: own });
    clues.push({ paths: productOnly(await head.filesWith(name)), weight: own * WEIGHTS.user });
  }
  const shown = new Set(pointers.flatMap(({ commit, path }) => (commit === head.commit ? path : [])));
  for (const path of shown)
    if (isCodeOrConfig(path)) clues.push({ paths: [path], weight: WEIGHTS.ruleFile / shown.size });
  return clues.filter(({ paths }) => paths.length > 0 && paths.length <= MOST_FILES_A_CLUE);
}

const productFiles = memoByObject(async (snapshot: Snapshot) =>
  [...(await snapshot.entries()).keys()].filter((path) => isCodeOrConfig(path) && !isSidePath(path)),
);

/** Shares a clue among its files, by how much the rest of the chapter points to each file and its folder. */
function settle(clues: readonly Clue[], files: Shares<string>, folders: Shares<string>): Shares<string> {
  const votes: Shares<string> = new Map();
  for (const { paths, weight } of clues) {
    const likelihood = (path: string) => 0.002 + (files.get(path) ?? 0) + (folders.get(folderOf(path)) ?? 0) / 10;
    const shares = normalised(new Map(paths.map((path) => [path, likelihood(path)])));
    addTo(votes, shares, weight / paths.length ** 0.25);
  }
  return votes;
}

function foldersOf(files: Shares<string>): Shares<string> {
  const folders: Shares<string> = new Map();
  for (const [path, share] of files) folders.set(folderOf(path), (folders.get(folderOf(path)) ?? 0) + share);
  return folders;
}

/** The product's files by the stems in their own and their folder's name. */
const filesByStem = memoByObject(async (snapshot: Snapshot) => {
  const files = new Map<string, string[]>();
  for (const path of await productFiles(snapshot))
    for (const stem of stemsOfPath(path)) remembered(files, stem, () => []).push(path);
  return files;
});

const stemsOfPath = (path: string): Set<string> =>
  new Set(
    path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2)
      .flatMap(stemsOf),
  );

/** Files that are named as the chapter speaks, which is all that a chapter with no names has to go by. */
async function likeNamed({ source }: Context, words: Shares<string>, folders: Shares<string>): Promise<Shares<string>> {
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

/** The files that declare what the main files import, by how much the chapter speaks of those names. */
async function imported(snapshot: Snapshot, files: Shares<string>, words: Shares<string>): Promise<Shares<string>> {
  const names: Shares<string> = new Map();
  for (const [path, share] of largest(files, MAIN_FILES)) {
    const imports = (await snapshot.analyse('facts', path))?.imports ?? [];
    for (const { imported: name } of imports.flatMap((each) => each.names)) {
      const stems = stemsOf(name);
      const spoken = stems.reduce((sum, stem) => sum + (words.get(stem) ?? 0), 0) / Math.sqrt(stems.length + 1);
      if (spoken > 0) names.set(name, (names.get(name) ?? 0) + Math.sqrt(share) * spoken);
    }
  }
  const scores: Shares<string> = new Map();
  for (const [name, score] of largest(names, MOST_NAMES_A_STATEMENT)) {
    const paths = productOnly(await snapshot.filesDeclaring(name));
    if (paths.length > 3 || paths.some((path) => files.has(path))) continue;
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + score / paths.length);
  }
  return largest(scores, IMPORTED_FILES);
}

/** How much of its folder's path a file shares with the other main files, from 0 to 1. */
function nearnessTo(main: Shares<string>, path: string): number {
  const own = path.split('/').slice(0, -1);
  let [near, total] = [0, 0];
  for (const [other, share] of main) {
    if (other === path) continue;
    const folders = other.split('/').slice(0, -1);
    const shared = folders.findIndex((folder, at) => folder !== own[at]);
    near += share * 0.4 ** (shared < 0 ? 0 : folders.length - shared);
    total += share;
  }
  return total ? near / total : 1;
}

export async function scopeOf(context: Context, subjects: readonly Subject[]): Promise<Scope> {
  const clues: Clue[][] = [];
  for (const subject of subjects) clues.push(await cluesOf(context, subject));
  let votes: Shares<string> = new Map();
  for (let round = 0; round < 2; round++) votes = normalised(settle(clues.flat(), votes, foldersOf(votes)));
  const folders = foldersOf(votes);
  const pointedTo = clues.map((own) => settle(own, votes, folders));
  const cited = clues.map((own) =>
    settle(
      own.filter((clue) => clue.cited),
      votes,
      folders,
    ),
  );

  const files = largest(votes, CHAPTER_FILES);
  const bySection = new Map<number, Shares<string>>();
  for (const [at, { section }] of subjects.entries())
    addTo(
      remembered(bySection, section, () => new Map()),
      pointedTo[at] as Shares<string>,
    );
  const wanted = [...[...bySection.values()].map((own) => largest(own, SECTION_FILES)), ...cited];
  for (const [path, weight] of wanted.flatMap((own) => [...own]))
    if (weight >= 0.3) files.set(path, votes.get(path) ?? 0);

  const words: Shares<string> = new Map();
  for (const { queries } of subjects) for (const query of queries) addTo(words, query);
  for (const [word, count] of words) words.set(word, Math.log(1 + count));
  addTo(files, normalised(await imported(context.source.head, files, words)), WEIGHTS.importedFiles);
  addTo(files, normalised(await likeNamed(context, words, folders)), WEIGHTS.likeNamedFiles);
  const main = largest(votes, MAIN_FILES);
  for (const [path, share] of files)
    files.set(path, (share + WEIGHTS.anyFile) * Math.sqrt(0.02 + nearnessTo(main, path)));
  return { files: normalised(files), pointedTo, cited };
}
