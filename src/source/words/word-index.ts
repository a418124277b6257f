import { lastAtOrBefore } from '../../model/position.js';
import type { Tree } from '../git/tree.js';
import type { WordCaches } from './caches.js';
import type { ContentKey } from './contents.js';
import { numberOf, wordsBeginning, wordsOf } from './dictionary.js';
import type { FileList, PlacedPart } from './file-list.js';
import type { Flaw, IndexPart } from './index-part.js';
import { type Query, queryFor, stemOf } from './query.js';
import { FLAG_BITS } from './segment.js';

/** Which of some files hold which words. Paths come in the order in which they were given. */
export interface WordIndex {
  /**
   * The files that may hold a text: they have its words, joined as in the text.
   * With `prefix`, its last word need only begin one; with `flags`, that word must have them.
   */
  find(text: string, options?: { prefix?: boolean; flags?: number }): string[];
  words(): string[];
  flaws(): [path: string, reason: Flaw][];
}

const wordList = ({ joints }: IndexPart, word: number): number => joints.length + word;

const postingsOf = ({ starts, postings }: IndexPart, list: number) => postings.subarray(starts[list], starts[list + 1]);

/** The postings whose files are also in `others`. Both ascend. */
function alsoIn(postings: Uint32Array, others: Uint32Array): Uint32Array {
  const kept = new Uint32Array(postings.length);
  let count = 0;
  for (let index = 0, at = 0; index < postings.length; index++) {
    const file = (postings[index] as number) >>> FLAG_BITS;
    while (at < others.length && (others[at] as number) >>> FLAG_BITS < file) at++;
    if (at < others.length && (others[at] as number) >>> FLAG_BITS === file) kept[count++] = postings[index] as number;
  }
  return kept.subarray(0, count);
}

/** Adds to `found` the places of the files that a query may match. */
function addPlaces(
  found: number[],
  { part, places }: PlacedPart<IndexPart>,
  { words, joints }: Query,
  flags: number,
): void {
  const lists: Uint32Array[] = [];
  for (const joint of joints) {
    const list = lastAtOrBefore(part.joints, joint, (each) => each);
    if (part.joints[list] !== joint) return;
    lists.push(postingsOf(part, list));
  }
  for (const word of words) {
    const number = numberOf(part.dictionary, word);
    if (number < 0) return;
    lists.push(postingsOf(part, wordList(part, number)));
  }
  // The postings that are kept are those of the first list, so the one with the flags goes first.
  const postings = (flags ? lists.reverse() : lists.sort((a, b) => a.length - b.length)).reduce(alsoIn);
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] as number;
    const own = !flags || posting & flags ? places[posting >>> FLAG_BITS] : undefined;
    if (own) for (let index = 0; index < own.length; index++) found.push(own[index] as number);
  }
}

function liveWords({ part, places }: PlacedPart<IndexPart>): string[] {
  const { starts, postings } = part;
  return wordsOf(part.dictionary).filter((_, word) => {
    const list = wordList(part, word);
    for (let at = starts[list] as number; at < (starts[list + 1] as number); at++) {
      if (places[(postings[at] as number) >>> FLAG_BITS]) return true;
    }
    return false;
  });
}

function flawedContents(parts: readonly IndexPart[], keys: Iterable<ContentKey>): [ContentKey, Flaw][] {
  const covered = new Set(parts.flatMap((part) => part.contents));
  const reasons = new Map(parts.flatMap((part) => [...part.flaws]));
  return [...keys].flatMap((key) => {
    const reason = covered.has(key) ? reasons.get(key) : 'missing';
    return reason ? [[key, reason]] : [];
  });
}

export async function openWordIndex(wordCaches: WordCaches, tree: Tree, fileList: FileList): Promise<WordIndex> {
  const { paths, placesByContent } = fileList;
  const parts = await wordCaches.parts.cover(tree, placesByContent.keys());
  const placed = fileList.place(parts);
  return {
    find(text, { prefix = false, flags = 0 } = {}) {
      const stem = prefix ? stemOf(text) : '';
      const query = queryFor(text, prefix);
      if (query.words.length + query.joints.length === 0) return flags ? [] : paths;
      const completed = (word: string) => queryFor(text + word.slice(stem.length), false);
      const places: number[] = [];
      for (const each of placed) {
        const queries = stem ? wordsBeginning(each.part.dictionary, stem).map(completed) : [query];
        for (const one of queries) addPlaces(places, each, one, flags);
      }
      return fileList.pathsAt(places);
    },
    words: () => placed.flatMap(liveWords),
    flaws: () =>
      flawedContents(parts, placesByContent.keys()).flatMap(([key, reason]) =>
        fileList.pathsAt(placesByContent.get(key) ?? []).map((path): [string, Flaw] => [path, reason]),
      ),
  };
}
