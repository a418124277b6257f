import { allMatches } from '../../model/matches.js';
import { lastAtOrBefore } from '../../model/position.js';
import type { Stretch } from '../../model/prose.js';
import { phrase, type Skeleton, VERSION } from '../skeleton.js';
import * as phrases from './phrases.js';

/** How far a phrase is looked for on either side of its verb. */
export const REACH = 240;

/** A verb of change, and the clause around it, in a skeleton. */
export interface Hit {
  row: (typeof phrases.VERBS)[number];
  verb: Stretch;
  clause: Stretch;
  /** The verb whose clause this one was parted from. */
  follows?: Hit;
}

const ANY_VERB = phrase(
  phrases.VERBS.map(({ active, passive, zh }) => {
    const english = [active, passive].filter(Boolean).join('|');
    return `((?:\\b(?<!-)|(?=n't))(?:${english})(?![\\w-])${zh ? `|${zh}` : ''})`;
  }).join('|'),
  'g',
);

const ENGLISH = phrases.VERBS.flatMap(({ active, passive }) => [active, passive]).filter(Boolean);
const CHINESE = phrases.VERBS.map(({ zh }) => zh?.replace(/^\(\?<=.*?\)/, '')).filter(Boolean);

/** The same words, each tried only where its script begins, which is many times quicker to search for. */
const ANY_WORD = phrase(`(?=[a-z])(?:\\b|(?=n't))(?:${ENGLISH.join('|')})|(?![ -~])(?:${CHINESE.join('|')})`);

/** False for most text, which then needs no skeleton. */
export const mayStateChange = (text: string): boolean => ANY_WORD.test(text);

/** Gives a clause each to two verbs that share one, when the first has a version of its own. */
function partFrom(text: string, first: Hit | undefined, second: Hit): void {
  if (!first || first.clause.to <= second.verb.from) return;
  const link = phrases.NEXT_CHANGE.exec(text.slice(first.verb.to, second.verb.from));
  const end = link && first.verb.to + link.index;
  if (!link || !end || !text.slice(first.clause.from, end).includes(VERSION)) return;
  first.clause.to = end;
  second.clause.from = end + link[0].length;
  second.follows = first;
}

export function hitsIn({ text }: Skeleton): Hit[] {
  const verbs = allMatches(text, ANY_VERB);
  if (verbs.length === 0) return [];
  const breaks = allMatches(text, phrases.CLAUSE_END).map(({ 0: mark, index }) => ({
    from: index,
    to: index + mark.length,
  }));
  breaks.unshift({ from: 0, to: 0 });
  const hits = verbs.map((match) => {
    const row = phrases.VERBS[match.findIndex((group, index) => index > 0 && group !== undefined) - 1] as Hit['row'];
    const verb = { from: match.index, to: match.index + match[0].length };
    const at = lastAtOrBefore(breaks, verb.from, ({ to }) => to);
    const from = Math.max(breaks[at]?.to ?? 0, verb.from - REACH);
    return { row, verb, clause: { from, to: Math.min(breaks[at + 1]?.from ?? text.length, verb.to + REACH) } };
  });
  for (const [index, hit] of hits.entries()) partFrom(text, hits[index - 1], hit);
  return hits;
}

/** Whether a verb can only report a change: a bare "add" may also tell the reader what to do. */
export const reports = (verb: string, following: string): boolean =>
  /(?:s|ed|new)$/i.test(verb) || following.startsWith('了');
