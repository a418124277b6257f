import type { Passage } from '../model/chapter.js';
import { memoByObject } from '../model/memo.js';
import { lastAtOrBefore } from '../model/position.js';
import type { Stretch } from '../model/prose.js';

/** A phrase table as one pattern. A new phrasing is one more row. */
export const anyOf = (rows: RegExp[], wrap = (body: string) => body): RegExp =>
  new RegExp(wrap(`(?:${rows.map(({ source }) => source).join('|')})`), 'i');

/** How much text on either side of some words is read for a cue. */
const REACH = 240;
/** What stands for a mention, so that a name's own letters are never taken for a cue. */
export const NAME = '\uFFFC';
/** Earlier items of the enumeration that the words belong to. */
export const EARLIER_ITEMS = `(?:${NAME}+\\s?(?:[,、/]|,? ?(?:or|nor|and)|或者?|和|与)\\s?){0,8}`;
export const LATER_ITEMS = `(?:\\s?(?:[,、/]|,? ?(?:or|nor|and)|或者?|和|与)\\s?${NAME}+){0,8}`;

/** A passage's text around some words, with every mention in it masked. */
export function around(passage: Passage, { from, to }: Stretch, reach = REACH): { before: string; after: string } {
  return {
    before: masked(passage, Math.max(0, from - reach), from),
    after: masked(passage, to, Math.min(passage.prose.text.length, to + reach)),
  };
}

/** A stretch of a passage's text with each mention that lies within it masked, by one character. */
export function masked<Masked extends Stretch>(
  { prose, mentions }: Pick<Passage, 'prose'> & { mentions: readonly Masked[] },
  start: number,
  end: number,
  markOf: (mention: Masked) => string = () => NAME,
): string {
  let text = '';
  let done = start;
  for (let at = lastAtOrBefore(mentions, start, ({ from }) => from); at < mentions.length; at++) {
    const mention = mentions[at] as Masked;
    const { from, to } = mention;
    if (from >= end) break;
    if (from < done || to > end) continue;
    text += prose.text.slice(done, from) + markOf(mention);
    done = to;
  }
  return text + prose.text.slice(done, end);
}

/** All of a passage's text, with its mentions masked. */
export const maskedWhole = memoByObject((passage: Passage) => masked(passage, 0, passage.prose.text.length));

/** The words that a table of cues finds in a masked text. */
export function cueOf(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.[0].replaceAll(NAME, '…').trim();
}

const ITEMS_AT_END = new RegExp(`${EARLIER_ITEMS}$`);

/** The masked words of a clause up to some words, without the enumeration that those belong to. */
export const clauseBefore = (passage: Passage, words: Stretch): string =>
  around(passage, words, 160)
    .before.replace(ITEMS_AT_END, '')
    .split(/[,;:，；：。—(（]/)
    .at(-1)
    ?.trimStart() ?? '';
