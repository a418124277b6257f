import type { Tree } from '../../git/tree.js';
import { isCodeOrConfig, languageOf } from '../../model/file-kinds.js';
import { memoByObject, once, remembered } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import type { Unreadable } from '../blob-text.js';
import { numberOf, wordsOf } from './dictionary.js';
import type { ContentKey, Volume, WordLibrary } from './library.js';
import { DECLARES, EXTENDS, FLAG_BITS } from './segment.js';
import { splitWords } from './split.js';

/** Which of a snapshot's code and config files hold which words. Paths come in the order of the snapshot's entries. */
export interface WordIndex {
  /** The files that hold every word of a text. With `prefix`, its last word need only begin one. */
  holding(text: string, prefix?: boolean): string[];
  /** Of those, the ones that seem to declare its last word. */
  declaring(text: string): string[];
  extending(type: string): string[];
  vocabulary(): string[];
  unreadable: ReadonlyMap<string, Unreadable>;
}

/** A volume, and for each of its files the ranks of the snapshot's paths with that content. */
interface Mounted {
  volume: Volume;
  ranks: (number[] | undefined)[];
}

const IDENTIFIER = /^[A-Za-z_$]/;

function postingsOf({ starts, postings }: Volume, word: number): Uint32Array {
  return word < 0 ? new Uint32Array() : postings.subarray(starts[word], starts[word + 1]);
}

/** The ranks of the files that hold any of some words with all of some flags, in order. */
function ranksWith(mounted: readonly Mounted[], words: readonly string[], flags = 0): Uint32Array {
  const found: number[] = [];
  for (const { volume, ranks } of mounted) {
    for (const word of words) {
      const postings = postingsOf(volume, numberOf(volume.dictionary, word));
      for (let at = 0; at < postings.length; at++) {
        const posting = postings[at] as number;
        const paths = (posting & flags) === flags && ranks[posting >>> FLAG_BITS];
        if (paths) for (const rank of paths) found.push(rank);
      }
    }
  }
  return Uint32Array.from(mounted.length > 1 || words.length > 1 ? new Set(found) : found).sort();
}

function intersection(some: Uint32Array, others: Uint32Array): Uint32Array {
  let at = 0;
  return some.filter((rank) => {
    while (at < others.length && (others[at] as number) < rank) at++;
    return others[at] === rank;
  });
}

/** Whether any file of this snapshot holds a word of the volume. */
function isLive({ volume: { starts, postings }, ranks }: Mounted, word: number): boolean {
  for (let at = starts[word] as number; at < (starts[word + 1] as number); at++) {
    if (ranks[(postings[at] as number) >>> FLAG_BITS]) return true;
  }
  return false;
}

const wordsOfVolume = memoByObject((volume: Volume) => wordsOf(volume.dictionary));

function liveWords(mounted: readonly Mounted[], test: (word: string) => boolean): string[] {
  const words = mounted.flatMap((each) =>
    wordsOfVolume(each.volume).filter((word, number) => test(word) && isLive(each, number)),
  );
  return (mounted.length > 1 ? [...new Set(words)] : words).sort();
}

export async function openWordIndex(
  library: WordLibrary,
  tree: Tree,
  entries: ReadonlyMap<string, Entry>,
): Promise<WordIndex> {
  const paths: string[] = [];
  const ranksByContent = new Map<ContentKey, number[]>();
  for (const [path, { type, blob }] of entries) {
    if (type !== 'file' || !isCodeOrConfig(path)) continue;
    remembered(ranksByContent, `${blob}.${languageOf(path)}`, () => []).push(paths.push(path) - 1);
  }
  const volumes = await library.cover(tree, ranksByContent.keys());
  const mounted = volumes.map((volume) => ({ volume, ranks: volume.contents.map((key) => ranksByContent.get(key)) }));
  const covered = new Set(volumes.flatMap((volume) => volume.contents));
  const unreadable = new Map<string, Unreadable>();
  for (const [key, ranks] of ranksByContent) {
    const reasons = volumes.map((volume) => volume.unreadable.get(key));
    const reason = covered.has(key) ? reasons.find((each) => each && each !== 'missing') : 'missing';
    if (reason) for (const rank of ranks) unreadable.set(paths[rank] as string, reason);
  }
  const holders = new Map<string, Uint32Array>();
  const holdersOf = (word: string) => remembered(holders, word, () => ranksWith(mounted, [word]));

  /** The files that hold a text's words, of which `lastRanks` finds the last. */
  function find(text: string, lastRanks: (word: string) => Uint32Array): string[] | undefined {
    const words = splitWords(text);
    const last = words.pop();
    if (last === undefined) return undefined;
    const ranks = words.reduce(
      (found, word) => (found.length > 0 ? intersection(found, holdersOf(word)) : found),
      lastRanks(last),
    );
    return Array.from(ranks, (rank) => paths[rank] as string);
  }

  const beginning = (start: string) =>
    remembered(holders, `${start}*`, () =>
      ranksWith(
        mounted,
        liveWords(mounted, (word) => word.startsWith(start)),
      ),
    );
  const flagged = (flag: number) => (text: string) => find(text, (word) => ranksWith(mounted, [word], flag)) ?? [];
  return {
    holding: (text, prefix) =>
      find(text, (word) => (prefix && text.endsWith(word) ? beginning(word) : holdersOf(word))) ?? paths,
    declaring: flagged(DECLARES),
    extending: flagged(EXTENDS),
    vocabulary: once(() => liveWords(mounted, (word) => IDENTIFIER.test(word))),
    unreadable,
  };
}
