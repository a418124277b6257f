import { once, remembered } from '../../model/memo.js';
import type { Entry, Occurrence, Snapshot } from '../../model/source.js';
import { isCodeOrConfig, isTestPath } from '../file-kinds.js';
import type { Tree } from '../git/tree.js';
import type { ReadFile } from '../read-file.js';
import type { WordCaches } from './caches.js';
import { FileList } from './file-list.js';
import type { Flaw } from './index-part.js';
import { DECLARES, EXTENDS } from './segment.js';
import { filesPassing } from './word-filter.js';
import { openWordIndex, type WordIndex } from './word-index.js';

export type WordSearch = Pick<
  Snapshot,
  'filesWith' | 'filesDeclaring' | 'filesExtending' | 'vocabulary' | 'occurrences' | 'glance'
> & {
  flaws(): Promise<Map<string, Flaw>>;
};

export interface Searched {
  tree: Tree;
  entries(): Promise<ReadonlyMap<string, Entry>>;
  read(path: string): Promise<ReadFile | undefined>;
}

const IDENTIFIER = /^[A-Za-z_$]/;
const ONE_WORD = /^[\w$]+$/;
const MAX_READ_AHEAD = 64;
const MOST_CONFIRMED = 12;
/** So few files are quicker to read than a snapshot is to index. */
const READ_WITHOUT_INDEX = 8;

async function collect(files: readonly string[], { read }: Searched, text: string, prefix: boolean, limit: number) {
  const found: Occurrence[] = [];
  // Most searches end in their first file, so the batches start small.
  for (let from = 0, size = 1; from < files.length; from += size, size = Math.min(size * 2, MAX_READ_AHEAD)) {
    const batch = files.slice(from, from + size);
    for (const [at, file] of (await Promise.all(batch.map(read))).entries()) {
      for (const occurrence of file?.occurrences(text, prefix) ?? []) {
        if (found.push({ path: batch[at] as string, ...occurrence }) >= limit) return found;
      }
    }
  }
  return found;
}

/** The index knows a text such as `tool/call` only roughly, so the files have the last say. */
async function confirmed(paths: readonly string[], { read }: Searched, text: string): Promise<string[]> {
  const holds = async (path: string) => (await read(path))?.occurrences(text).next().done === false;
  const held: string[] = [];
  for (let from = 0; from < paths.length; from += MOST_CONFIRMED) {
    // Once one of many is confirmed, the rest are not worth reading.
    if (held.length > 0) return [...held, ...paths.slice(from)];
    const batch = paths.slice(from, from + MOST_CONFIRMED);
    const answers = await Promise.all(batch.map(holds));
    held.push(...batch.filter((_, at) => answers[at]));
  }
  return held;
}

/** A snapshot's searches by word. Tests are often the larger half of a source, so they are indexed apart, when needed. */
export function wordSearch(searched: Searched, wordCaches: WordCaches): WordSearch {
  async function fileListOf(tests: boolean): Promise<FileList> {
    const entries = await searched.entries();
    const isWanted = (path: string) =>
      isTestPath(path) === tests && isCodeOrConfig(path) && entries.get(path)?.type === 'file';
    return new FileList(entries, [...entries.keys()].filter(isWanted));
  }
  const productFiles = once(() => fileListOf(false));
  const product = once(async () => openWordIndex(wordCaches, searched.tree, await productFiles()));
  const tests = once(async () => openWordIndex(wordCaches, searched.tree, await fileListOf(true)));
  const filters = once(async () => {
    const fileList = await productFiles();
    return {
      fileList,
      placed: fileList.place(await wordCaches.filters.cover(searched.tree, fileList.placesByContent.keys())),
    };
  });
  const inBoth = async <T>(ask: (index: WordIndex) => T[]) => ask(await product()).concat(ask(await tests()));
  const answers = new Map<string, Promise<string[]>>();

  const find = (text: string, flags: number) =>
    remembered(answers, `${flags} ${text}`, async () => {
      const paths = await inBoth((index) => index.find(text, { flags }));
      return ONE_WORD.test(text) ? paths : confirmed(paths, searched, text);
    });

  const occurrences: Snapshot['occurrences'] = async (text, options = {}) => {
    const { limit = Infinity, paths, prefix = false, withTests = true } = options;
    const wanted = paths && new Set(paths);
    const found: Occurrence[] = [];
    for (const part of withTests ? [product, tests] : [product]) {
      if (!text || found.length >= limit) break;
      const files =
        wanted && wanted.size <= READ_WITHOUT_INDEX
          ? [...wanted].filter((path) => isTestPath(path) === (part === tests) && isCodeOrConfig(path)).sort()
          : (await part()).find(text, { prefix }).filter((path) => wanted?.has(path) ?? true);
      for (const each of await collect(files, searched, text, prefix, limit - found.length)) found.push(each);
    }
    return found;
  };

  const glance: Snapshot['glance'] = async (text, limit) => {
    const { fileList, placed } = await filters();
    const found = placed.flatMap(({ part, places }) => filesPassing(part, text).flatMap((file) => places[file] ?? []));
    return text ? collect(fileList.pathsAt(found), searched, text, false, limit) : [];
  };

  return {
    filesWith: (word) => find(word, 0),
    filesDeclaring: (name) => find(name, DECLARES),
    filesExtending: (type) => find(type, EXTENDS),
    vocabulary: once(async () =>
      [...new Set(await inBoth((index) => index.words()))].filter((word) => IDENTIFIER.test(word)),
    ),
    occurrences,
    glance,
    flaws: async () => new Map(await inBoth((index) => index.flaws())),
  };
}
