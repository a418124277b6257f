import type { Tree } from '../../git/tree.js';
import { languageOf } from '../../model/file-kinds.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import type { Unreadable } from '../blob-text.js';
import { numberOf, wordsOf } from './dictionary.js';
import type { WordLibrary } from './library.js';
import { type Query, queryFor } from './query.js';
import { FLAG_BITS, wordList } from './segment.js';
import type { ContentKey, Volume } from './volume.js';

/** Which of some files hold which words. Paths come in the order in which they were given. */
export interface WordIndex {
  /**
   * The files that may hold a text: they have its words, joined as in the text.
   * With `prefix`, its last word need only begin one; with `flags`, that word must have them.
   */
  find(text: string, options?: { prefix?: boolean; flags?: number }): string[];
  words(): string[];
  unreadable(): [path: string, reason: Unreadable][];
}

/** A volume, and for each of its files the places, among the index's paths, of those with that content. */
interface Mounted {
  volume: Volume;
  places: (number[] | undefined)[];
}

const wordsIn = memoByObject((volume: Volume) => wordsOf(volume.dictionary));
const postingsOf = ({ starts, postings }: Volume, list: number) => postings.subarray(starts[list], starts[list + 1]);

/** The postings whose files are also in `others`. Both ascend. */
function alsoIn(postings: Uint32Array, others: Uint32Array): Uint32Array {
  let at = 0;
  return postings.filter((posting) => {
    while (at < others.length && (others[at] as number) >>> FLAG_BITS < posting >>> FLAG_BITS) at++;
    return at < others.length && (others[at] as number) >>> FLAG_BITS === posting >>> FLAG_BITS;
  });
}

/** The postings of every word that begins with a stem. */
function postingsOfStem(volume: Volume, stem: string): Uint32Array {
  const found: number[] = [];
  wordsIn(volume).forEach((word, number) => {
    if (word.startsWith(stem)) for (const posting of postingsOf(volume, wordList(number))) found.push(posting);
  });
  return Uint32Array.from(found).sort();
}

function placesOf({ volume, places }: Mounted, { words, joints, stem }: Query, flags: number): number[] {
  const numbers = words.map((word) => numberOf(volume.dictionary, word));
  if (numbers.includes(-1)) return [];
  const lists = [...joints, ...numbers.map(wordList)].map((list) => postingsOf(volume, list));
  if (flags) lists.push((lists.pop() as Uint32Array).filter((posting) => posting & flags));
  if (stem) lists.push(postingsOfStem(volume, stem));
  const found: number[] = [];
  for (const posting of lists.sort((a, b) => a.length - b.length).reduce(alsoIn)) {
    for (const place of places[posting >>> FLAG_BITS] ?? []) found.push(place);
  }
  return found;
}

function liveWords({ volume, places }: Mounted): string[] {
  const { starts, postings } = volume;
  return wordsIn(volume).filter((_, word) => {
    for (let at = starts[wordList(word)] as number; at < (starts[wordList(word) + 1] as number); at++) {
      if (places[(postings[at] as number) >>> FLAG_BITS]) return true;
    }
    return false;
  });
}

function unreadableContents(volumes: readonly Volume[], keys: Iterable<ContentKey>): [ContentKey, Unreadable][] {
  const covered = new Set(volumes.flatMap((volume) => volume.contents));
  const reasons = new Map(volumes.flatMap((volume) => [...volume.unreadable]));
  return [...keys].flatMap((key) => {
    const reason = covered.has(key) ? reasons.get(key) : 'missing';
    return reason ? [[key, reason]] : [];
  });
}

export async function openWordIndex(
  library: WordLibrary,
  tree: Tree,
  files: readonly [string, Entry][],
): Promise<WordIndex> {
  const paths = files.map(([path]) => path);
  const placesByContent = new Map<ContentKey, number[]>();
  for (const [place, [path, { blob }]] of files.entries()) {
    remembered(placesByContent, `${blob}.${languageOf(path)}`, () => []).push(place);
  }
  const volumes = await library.cover(tree, placesByContent.keys());
  const mounted = volumes.map((volume) => ({ volume, places: volume.contents.map((key) => placesByContent.get(key)) }));
  const pathsAt = (places: Iterable<number>) =>
    Array.from(Uint32Array.from(places).sort(), (place) => paths[place] as string);
  return {
    find(text, { prefix = false, flags = 0 } = {}) {
      const query = queryFor(text, prefix);
      if (query.words.length + query.joints.length === 0 && !query.stem) return flags ? [] : paths;
      return pathsAt(new Set(mounted.flatMap((each) => placesOf(each, query, flags))));
    },
    words: () => mounted.flatMap(liveWords),
    unreadable: () =>
      unreadableContents(volumes, placesByContent.keys()).flatMap(([key, reason]) =>
        pathsAt(placesByContent.get(key) ?? []).map((path): [string, Unreadable] => [path, reason]),
      ),
  };
}
