import type { FileMention } from '../../model/claims/files.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { isReal, matchIn } from '../path-match.js';
import { fileAmongForeign, fileInOtherTree, fileOfRepository, fileShortForForeign, fileUpstream } from './messages.js';
import { folderOf, nameOf, type PathIndex, segmentsOf } from './path-index.js';
import { namesSource } from './permalink.js';

/** What a chapter's longer paths show: which of them lie in the source, and which in another project's tree. */
interface Trees {
  /** For each file name, the longer paths that end in it, and how often each is written. */
  byName: Map<string, Map<string, number>>;
  foreign: Map<string, Note>;
  own: Set<string>;
  shortened: Map<string, Note | undefined>;
  /** First folders that stand before a whole path of the source. */
  checkouts: Set<string>;
}

const VENDORED = /(?:^|\/)(?:vendor|vendored|third[_-]party|external|deps)\//;

const LONGEST_SHORT = 3;

/** The vendored copy of a file whose path is written as the project that it came from lays it out. */
function vendoredCopy(index: PathIndex, path: string): string | undefined {
  if (!index.byName.get(nameOf(path))?.some(isVendored)) return undefined;
  const segments = segmentsOf(path);
  for (let from = 1; from < segments.length - 1; from++) {
    const { files } = matchIn(index, segments.slice(from).join('/'));
    if (files.length > 0)
      return files.every((file) => VENDORED.test(file)) && !VENDORED.test(path) ? files[0] : undefined;
  }
  return undefined;
}

/** Marks as foreign the paths that leave the source where a foreign one does, or that share a first folder it lacks. */
function markBranches(index: PathIndex, absent: Set<string>, usedRoots: Set<string>, foreign: Trees['foreign']): void {
  const branches = new Map<string, string[]>();
  for (const path of absent) {
    const [root = '', next] = segmentsOf(path);
    const known = index.byName.has(root) || usedRoots.has(root) || index.all.has(`${next}/`);
    const branch = known ? `${root}/${next}/` : `${root}/`;
    if (segmentsOf(path).length > 2 && /^\w/.test(root) && !index.all.has(branch))
      remembered(branches, branch, () => []).push(path);
  }
  for (const [branch, paths] of branches) {
    const isOwnTree = segmentsOf(branch).length === 1 && paths.length > 1;
    const why: Note | undefined = isOwnTree
      ? fileInOtherTree({ root: branch })
      : paths.map((path) => foreign.get(path)).find(Boolean);
    for (const path of why ? paths : []) foreign.set(path, why as Note);
  }
}

function readChapterTrees({ chapter, source }: Context, index: PathIndex): Trees {
  const trees: Trees = {
    byName: new Map(),
    foreign: new Map(),
    own: new Set(),
    shortened: new Map(),
    checkouts: new Set(),
  };
  const absent = new Set<string>();
  const usedRoots = new Set<string>();
  for (const file of chapter.passages.flatMap(({ mentions }) => mentions)) {
    if (file.type !== 'file' || file.continues || file.repeats || !file.path.includes('/')) continue;
    const { path, repository } = file;
    const counts = remembered(trees.byName, nameOf(path), () => new Map<string, number>());
    counts.set(path, (counts.get(path) ?? 0) + 1);
    const [root = '', ...rest] = segmentsOf(path);
    if (repository && !namesSource(source, repository)) {
      trees.foreign.set(path, fileOfRepository({ repository }));
    } else if (isReal(index, path) || source.names.includes(root.toLowerCase())) {
      usedRoots.add(root);
      if (rest.length > 1) trees.own.add(path);
      if (rest.length > 2 && !index.byName.has(root) && index.all.has(path.slice(root.length + 1)))
        trees.checkouts.add(root);
    } else if (!file.link && !file.parent) {
      absent.add(path);
      const copy = vendoredCopy(index, path);
      if (copy) trees.foreign.set(path, fileUpstream({ copy }));
    }
  }
  markBranches(index, absent, usedRoots, trees.foreign);
  return trees;
}

const treesOf = memoByObject((context: Context) =>
  memoByObject((index: PathIndex) => readChapterTrees(context, index)),
);

/** Whether most of the chapter's paths are another project's. */
export function amongForeign(context: Context, index: PathIndex): Note | undefined {
  const { foreign, own } = treesOf(context)(index);
  return foreign.size > own.size ? fileAmongForeign() : undefined;
}

export const isVendored = (path: string): boolean => VENDORED.test(path);

/** Why a path that the source lacks is another project's: the chapter reads that project from a folder of its own. */
export function inForeignTree(context: Context, index: PathIndex, { path }: FileMention): Note | undefined {
  const { foreign } = treesOf(context)(index);
  if (foreign.has(path) || segmentsOf(path).length < 2) return foreign.get(path) ?? amongForeign(context, index);
  const stem = `/${path.replace(/\*.*/, '')}`;
  for (const [other, why] of foreign) if (other.includes(stem)) return why;
  return undefined;
}

/** Whether the chapter's other paths show a first folder to be the one in which the author keeps the source. */
export const isCheckout = (context: Context, index: PathIndex, folder: string): boolean =>
  treesOf(context)(index).checkouts.has(folder);

/** Whether a short path stands for one that the chapter spells out, more often than not, in another project's tree. */
export function shortForForeign(context: Context, index: PathIndex, { path }: FileMention): Note | undefined {
  const trees = treesOf(context)(index);
  const mayBeShort =
    trees.foreign.size > 0 && segmentsOf(path).length <= LONGEST_SHORT && !(path.includes('/') && index.all.has(path));
  return mayBeShort ? remembered(trees.shortened, path, () => standsForForeign(trees, index, path)) : undefined;
}

function standsForForeign({ byName, foreign }: Trees, index: PathIndex, path: string): Note | undefined {
  const short = segmentsOf(path);
  let balance = 0;
  let longer: string | undefined;
  for (const [other, count] of byName.get(nameOf(path)) ?? []) {
    if (other === path || !short.every((segment) => `/${other}/`.includes(`/${segment}/`))) continue;
    if (foreign.has(other)) longer ??= other;
    balance += foreign.has(other) ? count : -count;
  }
  if (longer || balance < 0) return longer && balance > 0 ? fileShortForForeign({ path: longer }) : undefined;
  // The chapter reads the upstream of a vendored folder, and does not say that this file is the copy.
  const folders = new Set(matchIn(index, path).files.map(folderOf));
  for (const why of VENDORED.test(path) ? [] : foreign.values()) {
    const copy = fileUpstream.factsOf(why)?.copy;
    if (copy !== undefined && folders.has(folderOf(copy))) return fileUpstream({ copy: folderOf(copy) });
  }
  return undefined;
}
