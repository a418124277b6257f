import type { FileMention } from '../../model/claims/files.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { matchIn } from '../path-match.js';
import { nameOf, type PathIndex, segmentsOf } from './path-index.js';
import { namesSource } from './permalink.js';

/** What a chapter's longer paths show: which of them lie in the source, and which in another project's tree. */
interface Trees {
  /** For each file name, the longer paths that end in it, and how often each is written. */
  byName: Map<string, Map<string, number>>;
  foreign: Map<string, Note>;
  /** First folders that stand before a whole path of the source. */
  checkouts: Set<string>;
}

const VENDORED = /(?:^|\/)(?:vendor|vendored|third[_-]party|external|deps)\//;

/** The vendored copy of a file whose path is written as the project that it came from lays it out. */
function vendoredCopy(index: PathIndex, path: string): string | undefined {
  const segments = segmentsOf(path);
  for (let from = 1; from < segments.length - 1; from++) {
    const { files } = matchIn(index, segments.slice(from).join('/'));
    if (files.length > 0)
      return files.every((file) => VENDORED.test(file)) && !VENDORED.test(path) ? files[0] : undefined;
  }
  return undefined;
}

function readChapterTrees({ chapter, source }: Context, index: PathIndex): Trees {
  const trees: Trees = { byName: new Map(), foreign: new Map(), checkouts: new Set() };
  const strays = new Map<string, Set<string>>();
  const usedRoots = new Set<string>();
  for (const file of chapter.passages.flatMap(({ mentions }) => mentions)) {
    if (file.type !== 'file' || file.continues || file.repeats || !file.path.includes('/')) continue;
    const { path } = file;
    const counts = remembered(trees.byName, nameOf(path), () => new Map<string, number>());
    counts.set(path, (counts.get(path) ?? 0) + 1);
    const [root = '', ...rest] = segmentsOf(path);
    const { files, folders } = matchIn(index, path);
    if (file.repository && !namesSource(source, file.repository)) {
      trees.foreign.set(path, { id: 'file-of-repository', repository: file.repository });
    } else if (files.length + folders.length > 0 || file.link || source.names.includes(root.toLowerCase())) {
      usedRoots.add(root);
      if (!file.link && rest.length > 2 && !index.all.has(`${root}/`) && index.all.has(path.slice(root.length + 1)))
        trees.checkouts.add(root);
    } else {
      const copy = vendoredCopy(index, path);
      if (copy) trees.foreign.set(path, { id: 'file-upstream', copy });
      if (
        rest.length > 1 &&
        /^\w/.test(root) &&
        !index.byName.has(root) &&
        !file.parent &&
        !index.all.has(`${rest[0]}/`)
      )
        remembered(strays, root, () => new Set()).add(path);
    }
  }
  for (const [root, paths] of strays) {
    if (paths.size < 2 || usedRoots.has(root)) continue;
    for (const path of paths) trees.foreign.set(path, { id: 'file-in-other-tree', root });
  }
  return trees;
}

const treesOf = memoByObject((context: Context) =>
  memoByObject((index: PathIndex) => readChapterTrees(context, index)),
);

/** Why a path that the source lacks is another project's: the chapter reads that project from a folder of its own. */
export function inForeignTree(context: Context, index: PathIndex, { path }: FileMention): Note | undefined {
  const { foreign } = treesOf(context)(index);
  const [root, next] = segmentsOf(path);
  if (foreign.has(path) || next === undefined) return foreign.get(path);
  const [branch, stem] = [`${root}/${next}/`, `/${path.replace(/\*.*/, '')}`];
  const isKin = (other: string) => other.includes(stem) || (other.startsWith(branch) && !index.all.has(branch));
  return [...foreign].find(([other]) => isKin(other))?.[1];
}

/** Whether the chapter's other paths show a first folder to be the one in which the author keeps the source. */
export const isCheckout = (context: Context, index: PathIndex, folder: string): boolean =>
  treesOf(context)(index).checkouts.has(folder);

/** Whether a short path stands for one that the chapter spells out, more often than not, in another project's tree. */
export function shortForForeign(context: Context, index: PathIndex, { path }: FileMention): Note | undefined {
  const { byName, foreign } = treesOf(context)(index);
  if (foreign.size === 0 || (path.includes('/') && index.all.has(path))) return undefined;
  const short = segmentsOf(path);
  let balance = 0;
  let longer: string | undefined;
  for (const [other, count] of byName.get(nameOf(path)) ?? []) {
    if (other === path || !short.every((segment) => segmentsOf(other).includes(segment))) continue;
    if (foreign.has(other)) longer ??= other;
    balance += foreign.has(other) ? count : -count;
  }
  return longer && balance > 0 ? { id: 'file-short-for-foreign', path: longer } : undefined;
}
