import type { Context } from '../model/context.js';
import { addUnder } from '../model/lists.js';
import type { Store } from '../model/store.js';
import { folderOf } from '../resolve/files/path-index.js';
import { isCodeOrConfig } from '../source/file-kinds.js';
import { type Clue, cluesOf, holdingTogether } from './clues.js';
import type { Query } from './queries.js';
import { addTo, largest, normalised, type Shares } from './shares.js';
import type { Subject } from './subject.js';
import { imported, likeNamed } from './unnamed-files.js';
import { WEIGHTS } from './weights.js';

/** The files that a chapter is about. */
export interface Scope {
  /** Every file to search, with its share of the chapter. */
  files: Shares<string>;
  /** For each subject, the files that it points to. */
  pointedTo: Shares<string>[];
  /** For each subject, the files whose paths it writes. */
  cited: Shares<string>[];
}

const CHAPTER_FILES = 16;
const MAIN_FILES = 8;
const SECTION_FILES = 3;
/** What one section or statement must give a file for it to be searched, though the chapter hardly speaks of it. */
const LEAST_OWN_VOTE = 0.3;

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

/** `terms` are those of all the subjects' queries, added up. */
export async function scopeOf(
  context: Context,
  subjects: readonly Subject[],
  terms: Query,
  store: Store,
): Promise<Scope> {
  const clues: Clue[][] = [];
  for (const subject of subjects) clues.push(await cluesOf(context, subject));
  const sections = new Map<number, number[]>();
  for (const [at, { section }] of subjects.entries()) addUnder(sections, section, at);
  for (const own of sections.values())
    clues[own[0] as number]?.push(
      ...(await holdingTogether(
        context,
        own.map((at) => subjects[at] as Subject),
      )),
    );

  // The first round shares each clue evenly, and the second by what the first found.
  const ofCode = clues.map((own) => own.filter(({ paths }) => paths.some(isCodeOrConfig)));
  let votes: Shares<string> = new Map();
  for (let round = 0; round < 2; round++) votes = normalised(settle(ofCode.flat(), votes, foldersOf(votes)));
  const folders = foldersOf(votes);
  const pointedTo = ofCode.map((own) => settle(own, votes, folders));
  const cited = clues.map((own) =>
    settle(
      own.filter((clue) => clue.cited),
      votes,
      folders,
    ),
  );

  const files = largest(votes, CHAPTER_FILES);
  const ofSections = [...sections.values()].map((own) =>
    largest(
      own.reduce((sum, at) => addTo(sum, pointedTo[at] as Shares<string>), new Map<string, number>()),
      SECTION_FILES,
    ),
  );
  for (const [path, weight] of [...ofSections, ...cited].flatMap((own) => [...own]))
    if (weight >= LEAST_OWN_VOTE) files.set(path, votes.get(path) ?? 0);

  const main = largest(votes, MAIN_FILES);
  const words = new Map([...terms].map(([term, count]) => [term, Math.log(1 + count)]));
  addTo(files, normalised(await imported(context.source.head, main, files, words, store)), WEIGHTS.importedFiles);
  addTo(files, normalised(await likeNamed(context, words, folders)), WEIGHTS.likeNamedFiles);
  for (const [path, share] of files)
    files.set(
      path,
      (isCodeOrConfig(path) ? share + WEIGHTS.anyFile : WEIGHTS.proseFile) * Math.sqrt(0.02 + nearnessTo(main, path)),
    );
  return { files: normalised(files), pointedTo, cited };
}
