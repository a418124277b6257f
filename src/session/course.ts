import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cacheFolder } from '../cache/folder.js';
import type { Course } from '../model/context.js';
import { once, remembered } from '../model/memo.js';
import type { OpenSource } from '../source/source.js';
import { hashOf } from '../text/hash.js';
import { relativePath, walk } from './walk.js';

const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rs|go|java|kt|rb|sh|c|h|cpp|cs|swift)$/;
const MOST_FILES = 50_000;
const LARGEST_CODE_FILE = 1 << 20;
/** A tree that shares this much with the source is a checkout of it, at whatever commit. */
const SHARED_WITH_SOURCE = 0.6;
const FEWEST_SHARED = 10;

export interface CourseTree {
  /** Changes whenever any answer of the course could. */
  fingerprint: string;
  open(source: OpenSource): Promise<Course>;
}

function statsOf(file: string): number[] {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(file);
    return [size, mtimeMs, ctimeMs];
  } catch {
    return [];
  }
}

function readCode(file: string): string | undefined {
  try {
    return statSync(file).size <= LARGEST_CODE_FILE ? readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

function indexWords(folder: string, paths: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of paths) {
    const words = new Set(readCode(join(folder, path))?.match(/[A-Za-z_$][\w$]*/g));
    for (const word of words) remembered(index, word, () => []).push(path);
  }
  return index;
}

/** Whether the project folder is the source's work tree, a folder of it, or a copy of it. */
async function liesInSource(folder: string, files: readonly string[], source: OpenSource): Promise<boolean> {
  const prefix = relativePath(source.root, folder);
  if (prefix === '') return true;
  const entries = await source.head.entries();
  if (!prefix.startsWith('..') && files.some((path) => entries.has(`${prefix}/${path}`))) return true;
  const shared = files.filter((path) => entries.has(path)).length;
  return shared >= FEWEST_SHARED && shared >= files.length * SHARED_WITH_SOURCE;
}

export function listCourse(folder: string, sources: readonly OpenSource[]): CourseTree {
  // CI keeps the cache within the project.
  const foreign = [resolve(cacheFolder()), ...sources.map(({ root }) => root)];
  const enter = (path: string, names: readonly string[]) => !names.includes('.git') && !foreign.includes(path);
  const files = walk(folder, { enter, most: MOST_FILES })
    .map((file) => relativePath(folder, file))
    .sort();
  const code = files.filter((path) => CODE.test(path));
  const words = once(() => indexWords(folder, code));
  const opened = new Map<OpenSource, Promise<Course>>();
  const open = async (source: OpenSource): Promise<Course> => {
    const insideSource = await liesInSource(folder, files, source);
    const own = new Set(insideSource ? [] : code);
    return {
      files,
      insideSource,
      filesWith: async (word) => (insideSource ? [] : (words().get(word) ?? [])),
      read: async (path) => (own.has(path) ? readCode(join(folder, path)) : undefined),
    };
  };
  const places = sources.map((source) => relativePath(source.root, folder));
  return {
    fingerprint: hashOf(
      files,
      places,
      code.map((path) => statsOf(join(folder, path))),
    ),
    open: (source) => remembered(opened, source, () => open(source)),
  };
}
