import type { ChapterProgress, DriftEntry } from '../model/drift.js';
import { hashOf } from '../text/hash.js';

/** Tells a sentence from others, whatever paths, lines and commits it cites. */
export const sentenceKey = (quote: string): string =>
  hashOf(
    quote.split(/[^!-~]+/).filter((word) => !/[\d/]/.test(word)),
    quote.replace(/[\s!-~]/g, ''),
  ).slice(0, 8);

const citationKey = (place: string, sentence: string): string => hashOf(place, sentence).slice(0, 8);

export const citationKeys = (entries: readonly DriftEntry[]): string[] =>
  entries.flatMap(({ cites }) => cites?.sentences.map((sentence) => citationKey(cites.base, sentence)) ?? []);

/** Which snapshot a citation in a moved chapter is for. Undefined when that can no longer be told. */
export function writtenFor(
  { unmoved, shared }: ChapterProgress,
  strayed: ReadonlySet<string>,
  place: string,
  sentence: string,
) {
  if (!unmoved.includes(place)) return strayed.has(citationKey(place, sentence)) ? 'base' : 'head';
  return shared?.[place] ? shared[place][sentence] : 'base';
}

/** A chapter's progress once some of its entries are settled. */
export function progressAfter(
  entries: readonly DriftEntry[],
  settled: readonly DriftEntry[],
  earlier?: ChapterProgress,
): ChapterProgress {
  const left = entries.filter((entry) => !settled.includes(entry));
  const distinct = (texts: readonly string[]) => [...new Set(texts)].sort();
  const unmoved = distinct(left.flatMap(({ cites }) => cites?.base ?? []));
  const sentencesAt = (some: readonly DriftEntry[], end: 'base' | 'head', place: string) =>
    some.flatMap(({ cites }) => (cites?.[end] === place ? cites.sentences : []));
  const shared = unmoved.flatMap((place) => {
    const [behind, arrived] = [sentencesAt(left, 'base', place), sentencesAt(settled, 'head', place)];
    const known = earlier?.shared?.[place];
    if (!known && arrived.length === 0) return [];
    const ends = [...(known ? [] : behind.map((key) => [key, 'base'])), ...arrived.map((key) => [key, 'head'])];
    const all = Object.entries({ ...known, ...Object.fromEntries(ends) });
    return [[place, Object.fromEntries(all.filter(([key]) => !(behind.includes(key) && arrived.includes(key))))]];
  });
  const waiting = citationKeys(left);
  return {
    unmoved,
    waiting: waiting.length > 0 ? distinct(waiting) : undefined,
    shared: shared.length > 0 ? Object.fromEntries(shared) : undefined,
    accepted: distinct([...(earlier?.accepted ?? []), ...settled.flatMap(({ item }) => item ?? [])]),
    open: left.some(({ state }) => state !== 'broke'),
    original: earlier?.original,
  };
}
