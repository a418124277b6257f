import type { Tree } from '../../git/tree.js';
import { languageOf } from '../../model/file-kinds.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import type { Unreadable } from '../blob-text.js';
import { numberOf, wordsOf } from './dictionary.js';
import type { ContentKey, Volume, WordLibrary } from './library.js';
import { FLAG_BITS, OPENING_QUOTE, pairList, wordList } from './segment.js';
import { splitWords, type Word } from './split.js';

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

/** The lists that a file holding these words must be in. Undefined when the volume lacks one of them. */
function listsFor(volume: Volume, words: readonly Word[]): number[] | undefined {
  const numbers = words.map(({ word }) => numberOf(volume.dictionary, word));
  if (numbers.includes(-1)) return undefined;
  return numbers.flatMap((number, at) => {
    const joint = words[at]?.joint;
    const before = joint === 'quote' ? OPENING_QUOTE : (numbers[at - 1] as number);
    return joint === 'none' ? [wordList(number)] : [pairList(before, number), wordList(number)];
  });
}

function postingsFor(volume: Volume, words: readonly Word[], flags: number): Uint32Array {
  const lists = listsFor(volume, words)?.map((list) => postingsOf(volume, list));
  const last = lists?.pop();
  if (!lists || !last) return new Uint32Array();
  lists.push(flags ? last.filter((posting) => (posting & flags) === flags) : last);
  return lists.sort((a, b) => a.length - b.length).reduce(alsoIn);
}

function placesOf({ volume, places }: Mounted, words: readonly Word[], prefix: boolean, flags: number): number[] {
  const last = words.at(-1);
  const endings = last && prefix ? wordsIn(volume).filter((word) => word.startsWith(last.word)) : undefined;
  const variants = last && endings ? endings.map((word) => words.with(-1, { ...last, word })) : [words];
  const found: number[] = [];
  for (const variant of variants) {
    for (const posting of postingsFor(volume, variant, flags)) found.push(...(places[posting >>> FLAG_BITS] ?? []));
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
      const words = splitWords(text);
      const last = words.at(-1);
      if (!last) return flags ? [] : paths;
      const endsMidWord = prefix && text.endsWith(last.word);
      return pathsAt(new Set(mounted.flatMap((each) => placesOf(each, words, endsMidWord, flags))));
    },
    words: () => mounted.flatMap(liveWords),
    unreadable: () =>
      unreadableContents(volumes, placesByContent.keys()).flatMap(([key, reason]) =>
        pathsAt(placesByContent.get(key) ?? []).map((path): [string, Unreadable] => [path, reason]),
      ),
  };
}
