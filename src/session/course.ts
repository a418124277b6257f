import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { cacheFolder } from '../cache/folder.js';
import type { Course } from '../model/context.js';
import { addUnder } from '../model/lists.js';
import { memoByObject, once } from '../model/memo.js';
import { isProgramOrScript } from '../source/file-kinds.js';
import { ignoredUnder } from '../source/git/ignored.js';
import type { OpenSource } from '../source/source.js';
import { hashOf, sha256 } from '../text/hash.js';
import { folderHolding } from './config.js';
import { type LinkedPages, linkedPages } from './linked-pages.js';
import { pathWithin, realPath, relativePath, walk } from './walk.js';

const MOST_FILES = 50_000;
const LARGEST_CODE_FILE = 1 << 20;
/** A tree that shares this much with the source is a checkout of it, at whatever commit. */
const SHARED_WITH_SOURCE = 0.6;
const FEWEST_SHARED = 10;

/** Some files as they were at an earlier time. One that was not there yet has no bytes. */
type FilesBefore = ReadonlyMap<string, Uint8Array | undefined>;

export interface CourseTree {
  files: readonly string[];
  /** Changes whenever any answer of the course could. Another checkout of the same files gives the same. */
  fingerprint(): Promise<string>;
  linkedFrom: LinkedPages;
  /** The course as a chapter sees it, and the chapter's path in the source's work tree if it lies there. */
  open(source: OpenSource, chapter: string): Promise<{ course: Course; pathInSource?: string }>;
}

function readCode(file: string): string | undefined {
  try {
    return statSync(file).size <= LARGEST_CODE_FILE ? readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

function indexWords(paths: Iterable<string>, read: (path: string) => string | undefined): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of paths) {
    const words = new Set(read(path)?.match(/[A-Za-z_$][\w$]*/g));
    for (const word of words) addUnder(index, word, path);
  }
  return index;
}

/** Whether the project folder is the source's work tree, a folder of it, or a copy of it. */
async function liesInSource(folder: string, files: readonly string[], source: OpenSource): Promise<boolean> {
  const prefix = relativePath(source.root, folder);
  if (prefix === '') return true;
  // A run that finds every chapter in the cache has no other need to list the source.
  return source.head.remember(`holds the docs ${hashOf(prefix, files)}`, async () => {
    const entries = await source.head.entries();
    if (!prefix.startsWith('..') && files.some((path) => entries.has(`${prefix}/${path}`))) return true;
    const shared = files.filter((path) => entries.has(path)).length;
    return shared >= FEWEST_SHARED && shared >= files.length * SHARED_WITH_SOURCE;
  });
}

/** These paths, less those that the docs' repository ignores. */
function unignored(folder: string, paths: readonly string[]): readonly string[] {
  if (paths.length === 0 || !folderHolding(folder, '.git')) return paths;
  const isIgnored = ignoredUnder(folder);
  return paths.filter((path) => !isIgnored(path));
}

/** With `before`, the course as it was then. */
export function listCourse(
  projectFolder: string,
  sources: readonly OpenSource[],
  encoding?: string,
  before: FilesBefore = new Map(),
): CourseTree {
  const folder = realpathSync(projectFolder);
  // CI keeps the cache within the project.
  const foreign = [resolve(cacheFolder()), ...sources.map(({ root }) => root)];
  const enter = (path: string, names: readonly string[]) => !names.includes('.git') && !foreign.includes(path);
  const today = walk(folder, { enter, followLinks: true, most: MOST_FILES }).map((file) => relativePath(folder, file));
  const files = [...new Set([...today, ...before.keys()])]
    .filter((path) => !before.has(path) || before.get(path))
    .sort();
  const bytesOf = (path: string) => before.get(path) ?? readFileSync(join(folder, path));
  const codeOf = (path: string) =>
    before.has(path) ? Buffer.from(bytesOf(path)).toString() : readCode(join(folder, path));
  // Code behind a link may be the source's, or anyone's.
  const isOwnCode = (path: string) =>
    isProgramOrScript(path) && pathWithin(folder, realPath(join(folder, path))) !== undefined;
  const code = once(async () => new Set(unignored(folder, files.filter(isOwnCode))));
  const words = once(async () => indexWords(await code(), codeOf));
  const apart: Course = {
    files,
    insideSource: false,
    filesWith: async (word) => (await words()).get(word) ?? [],
    read: async (path) => ((await code()).has(path) ? codeOf(path) : undefined),
  };
  const inside: Course = { files, insideSource: true, filesWith: async () => [], read: async () => undefined };
  const isInside = memoByObject((source: OpenSource) => liesInSource(folder, files, source));
  return {
    files,
    fingerprint: once(async () => {
      const places = sources.map(({ root, git }) => !git.bare && relativePath(root, folder));
      const hasOwnCode = (await Promise.all(sources.map(isInside))).includes(false);
      const contents = hasOwnCode && [...(await code())].map((path) => [path, sha256(codeOf(path) ?? '')]);
      return hashOf(files, places, contents);
    }),
    linkedFrom: linkedPages(files, bytesOf, encoding),
    async open(source, chapter) {
      const file = resolve(projectFolder, chapter);
      const pathInSource = pathWithin(source.root, join(realPath(dirname(file)), basename(file)));
      const isRunFromOutside = pathInSource !== undefined && pathWithin(source.root, folder) === undefined;
      return isRunFromOutside || (await isInside(source)) ? { course: inside, pathInSource } : { course: apart };
    },
  };
}
