import type { Tree } from '../../git/tree.js';
import { isCodeOrConfig, languageOf } from '../../model/file-kinds.js';
import { once, remembered } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import type { Unreadable } from '../blob-text.js';
import { numberOf, wordsOf } from './dictionary.js';
import type { ContentKey, Volume, WordLibrary } from './library.js';
import { splitWords } from './split.js';

/** Which of a snapshot's code and config files hold which words. Paths come in the order of the snapshot's entries. */
export interface WordIndex {
  /** The files that hold every word of a text. With `prefix`, its last word need only begin one. */
  holding(text: string, prefix?: boolean): string[];
  /** Of those, the ones that seem to declare its last word. */
  declaring(text: string): string[];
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

function ranksWith(mounted: readonly Mounted[], words: readonly string[], declared: boolean): Set<number> {
  const found = new Set<number>();
  for (const { volume, ranks } of mounted) {
    for (const word of words) {
      for (const posting of postingsOf(volume, numberOf(volume.dictionary, word))) {
        if (!declared || posting & 1) for (const rank of ranks[posting >>> 1] ?? []) found.add(rank);
      }
    }
  }
  return found;
}

function liveWords(mounted: readonly Mounted[]): string[] {
  const words = mounted.flatMap(({ volume, ranks }) =>
    wordsOf(volume.dictionary).filter((_, word) => postingsOf(volume, word).some((posting) => ranks[posting >>> 1])),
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
  const allWords = once(() => liveWords(mounted));

  function find(text: string, { prefix = false, declared = false }): string[] {
    const words = splitWords(text);
    const last = words.pop();
    if (last === undefined) return declared ? [] : paths;
    const endings = prefix && text.endsWith(last) ? allWords().filter((word) => word.startsWith(last)) : [last];
    let ranks = [...ranksWith(mounted, endings, declared)];
    for (const word of new Set(words)) {
      if (ranks.length === 0) break;
      const holders = ranksWith(mounted, [word], false);
      ranks = ranks.filter((rank) => holders.has(rank));
    }
    return ranks.sort((a, b) => a - b).map((rank) => paths[rank] as string);
  }

  return {
    holding: (text, prefix) => find(text, { prefix }),
    declaring: (text) => find(text, { declared: true }),
    vocabulary: once(() => allWords().filter((word) => IDENTIFIER.test(word))),
    unreadable,
  };
}
