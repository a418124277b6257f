import type { Document } from '../../model/document.js';
import type { Prose } from '../../model/prose.js';
import { MAX_LOOSE_DELIMITERS } from '../limits.js';
import { readLiterals } from './literals.js';
import { Markup } from './markup.js';
import { labelKey, type Target } from './tree.js';

export interface InlineContext {
  definitions: Map<string, Target>;
  /** Comments that are met are added here. */
  comments: Document['comments'];
}

const MAY_HOLD_MARKUP = /[\\`&<{[*_~\n]|:\/\//;
const PLAIN_LINK = /(!?)\[([^[\]]{0,2000})\]\(([^\s()<>]{1,4000})\)/g;
const BARE_URL = /https?:\/\/(?:[\w\-.~:/?#@!$&+,;=%]|\([\w\-.%]{0,200}\)){1,4000}(?<![.,:;!?~_])/g;
/** Paired whatever stands outside, since CommonMark refuses `**注意：**此处`, which authors mean as bold. */
const PAIRED = /(?<![*/])\*\*(?![\s*/])[^*]{1,4000}(?<!\s)\*\*(?!\*)|(?<!~)~~(?![\s~])[^~]{1,4000}(?<!\s)~~/g;
/** Footnote calls, alert and task markers, and attribute lists such as a heading's `{#id}`. */
const UNSEEN =
  /\[\^[^\]\s[]{1,200}\]|^\[(?:![A-Za-z]{1,20}|[ xX](?=\]\s))\](?![([])\s*|\{:? ?[#.][\p{L}][^{}\n]{0,200}\}$/gu;
/** `__init__`, `src/*.ts` and `$a^*_i$` hold no emphasis, whatever a renderer makes of them. */
const NOT_EMPHASIS = /\b__[a-z][a-z\d_]{0,60}__\b|(?<=\/)\*{1,2}(?:\/\*)?|\$(?!\s)[^$[\]]{1,500}(?<!\s)\$(?![\w{])/g;
const LINE_BREAK = /(?: {0,200}|\\)\n/g;
const LOOSE_DELIMITER = /[*[]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

export function readBoldAndStruck(markup: Markup): void {
  markup.each(PAIRED, ([whole], outer) => {
    const inner = { from: outer.from + 2, to: outer.to - 2 };
    markup.unwrap(outer, inner);
    markup.mark(whole.startsWith('*') ? 'strong' : 'struck', inner);
  });
}

function readCommonMarkup(markup: Markup): void {
  markup.each(PLAIN_LINK, ([, bang, label = '', url = ''], outer) => {
    if (bang) return markup.cut(outer.from, outer.to);
    const inner = { from: outer.from + 1, to: outer.from + 1 + label.length };
    markup.unwrap(outer, inner);
    if (label.includes('://')) markup.take(inner.from, inner.to);
    markup.mark('link', inner, markup.targetAt({ from: outer.to - 1 - url.length, to: outer.to - 1 }));
  });
  markup.each(UNSEEN, (_, { from, to }) => markup.cut(from, to));
  readBoldAndStruck(markup);
  markup.each(NOT_EMPHASIS, (_, { from, to }) => markup.take(from, to));
}

/** The defined labels that the text may refer to. */
function labelsIn(text: string, definitions: Map<string, Target>): string[] {
  if (definitions.size === 0) return [];
  return (text.match(/(?<=\[)[^[\]]{1,999}(?=\])/g) ?? []).map(labelKey).filter((label) => definitions.has(label));
}

function needsRemark({ unread }: Markup, labels: string[]): boolean {
  if (!/[*_[]/.test(unread)) return false;
  const delimiters = unread.match(LOOSE_DELIMITER) ?? [];
  if (delimiters.length > MAX_LOOSE_DELIMITERS) return false;
  return labels.length > 0 || unread.includes('](') || delimiters.filter((delimiter) => delimiter !== '[').length > 1;
}

/** What a reader sees of a paragraph, heading or cell. A wrapped line goes on after a space; a hard break is `\n`. */
export async function readInline(raw: Prose, { definitions, comments }: InlineContext): Promise<Prose> {
  // What has marks is a prop's value, which is not Markdown.
  if (raw.marks.length > 0 || !MAY_HOLD_MARKUP.test(raw.text)) return raw;
  const markup = new Markup(raw);
  readLiterals(markup, comments);
  readCommonMarkup(markup);
  const labels = labelsIn(raw.text, definitions);
  if (needsRemark(markup, labels)) (await import('./remark-inline.js')).readWithRemark(markup, labels, definitions);
  markup.each(BARE_URL, (_, url) => markup.mark('link', url, markup.targetAt(url)));
  if (raw.text.includes('\n')) {
    markup.each(LINE_BREAK, ([whole], { from, to }) => markup.cut(from, to, /^ ?\n/.test(whole) ? ' ' : '\n'));
  }
  return markup.prose();
}
