import { decodeString } from 'micromark-util-decode-string';
import { allMatches } from '../../model/matches.js';
import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { cutsOf, joinLines, rewrite, trimSpan, verbatim } from '../rewrite.js';
import type { Foreign } from './extensions.js';
import { contentStart, type Line, lineAt } from './lines.js';
import {
  attributeOf,
  BLOCK_ELEMENTS,
  INLINE_ELEMENTS,
  mayListFields,
  propsAsProse,
  type Tag,
  type TagAt,
} from './tags.js';
import type { Node } from './tree.js';

const UNSEEN = new Set(['script', 'style', 'svg', 'head']);
const MAX_ELEMENT_CHARACTERS = 500_000;

const isBlockTag = ({ name }: Tag) => BLOCK_ELEMENTS.has(name.toLowerCase());

/** The span's lines, cut to it. */
function linesWithin(text: string, { start, end }: Span): Span[] {
  let at = start;
  return text
    .slice(start, end)
    .split('\n')
    .map((line) => {
      at += line.length + 1;
      return { start: at - line.length - 1, end: at - 1 - Number(line.endsWith('\r')) };
    });
}

function textWithin(text: string, span: Span): Prose {
  return joinLines(
    text,
    linesWithin(text, trimSpan(text, span)).map((line) => trimSpan(text, line)),
  );
}

/** What the element holds, and where it ends. One that meets another of its name first counts as left open. */
function elementOf(text: string, tag: Tag): { inner: Span; end: number } | undefined {
  const next = new RegExp(`<(/?)${tag.name}[\\s>]`, 'i').exec(text.slice(tag.to, tag.to + MAX_ELEMENT_CHARACTERS));
  if (!next?.[1]) return undefined;
  return { inner: { start: tag.to, end: tag.to + next.index }, end: tag.to + next.index + next[0].length };
}

function readTable(text: string, inner: Span): Node {
  const rows: Prose[][] = [];
  const source = text.slice(inner.start, inner.end);
  const tags = allMatches(source, /<(\/?t[rdh]|\/?t(?:head|body|foot))(?:\s[^<>]*)?>/gi);
  tags.forEach(({ 0: whole, 1: name = '', index }, order) => {
    if (/^tr$/i.test(name)) rows.push([]);
    if (!/^t[dh]$/i.test(name)) return;
    const end = inner.start + (tags[order + 1]?.index ?? source.length);
    rows.at(-1)?.push(textWithin(text, { start: inner.start + index + whole.length, end }));
  });
  return { type: 'table', rows };
}

function readPreformatted(text: string, tag: Tag, { inner, end }: { inner: Span; end: number }): Node {
  const language = /^[^\n]{0,200}?\bclass=["'][^"'\n]{0,100}?\b(?:lang(?:uage)?-([\w+#]+)|(mermaid))/d.exec(
    text.slice(tag.from, inner.end),
  );
  const [from, to] = language?.indices?.[1] ?? language?.indices?.[2] ?? [0, 0];
  const raw = joinLines(text, linesWithin(text, inner));
  const cuts = [
    ...cutsOf(raw.text, /<\/?(?:code|span)\b[^<>]*>|(?<=^(?:<code[^<>]{0,200}>)?)\n|\n(?=(?:<\/code>)?$)/g),
    ...cutsOf(raw.text, /&#?\w{1,32};/g, decodeString),
  ];
  const info = verbatim(text, { start: tag.from + from, end: tag.from + to });
  return { type: 'code', info, body: rewrite(raw, cuts), span: { start: tag.from, end } };
}

/** Elements that are read whole, since what they hold is not a run of Markdown blocks. */
function readElement(text: string, tag: Tag): { nodes: Node[]; end: number } | undefined {
  const name = tag.name.toLowerCase();
  const classes = attributeOf(tag, 'class');
  const isCode = name === 'pre' || (classes && text.slice(classes.from, classes.to) === 'mermaid');
  const level = Number(/^h([1-6])$/.exec(name)?.[1] ?? 0);
  const isWhole = isCode || level > 0 || name === 'table' || UNSEEN.has(name);
  const element = isWhole && !tag.closing && !tag.selfClosing ? elementOf(text, tag) : undefined;
  if (!element) return undefined;
  const { inner, end } = element;
  if (isCode) return { nodes: [readPreformatted(text, tag, element)], end };
  if (level > 0)
    return { nodes: [{ type: 'heading', level, raw: textWithin(text, inner), span: { start: tag.from, end } }], end };
  if (name !== 'table') return { nodes: [], end };
  // A table that lays out fences side by side is read as the blocks in it.
  return /^\s{0,40}(?:```|~~~)/m.test(text.slice(inner.start, inner.end))
    ? undefined
    : { nodes: [readTable(text, inner)], end };
}

/** `<name>` opening a line of words is a placeholder or part of a sentence, unless it is HTML or has props. */
function standsApart(text: string, tag: Tag): boolean {
  if (isBlockTag(tag)) return true;
  if (INLINE_ELEMENTS.has(tag.name) || !/^[A-Z]|-/.test(tag.name)) return false;
  return /^[ \t]{0,80}(?:[\r\n<]|$)/.test(text.slice(tag.to, tag.to + 82));
}

/** A component stays for the fields that it lists, or else as a paragraph, for the links and paths among its props. */
function readComponent(text: string, tag: Tag): Node[] {
  const span = { start: tag.from, end: tag.to };
  const keeps = !isBlockTag(tag) && tag.strings.length > 0;
  const otherwise: Node[] = keeps ? [{ type: 'paragraph', raw: textWithin(text, span) }] : [];
  const literals = tag.expressions
    .filter(({ from, to }) => mayListFields(text.slice(from, to)))
    .map(({ from, to }) => ({ start: from, end: to }));
  if (literals.length === 0) return otherwise;
  return [{ type: 'data', span, literals, props: propsAsProse(text, tag), otherwise }];
}

/** Reads the block-level tag or component that starts a line. The text after it is Markdown again, as it is to MDX. */
export function readHtml(text: string, line: Line, tagAt: TagAt): Foreign | undefined {
  const tag = line.content.startsWith('<') ? tagAt(contentStart(line)) : undefined;
  if (!tag || !standsApart(text, tag)) return undefined;
  const element = readElement(text, tag);
  const nodes = element?.nodes ?? readComponent(text, tag);
  return { nodes, next: contentStart(lineAt(text, element?.end ?? tag.to)), opensBody: true };
}

/** Whether the line ends with the closing tag of a block-level element, as `<summary>Title</summary>` does. */
export function endsElement({ content }: Line): boolean {
  return BLOCK_ELEMENTS.has(/<\/(\w+)>\s*$/.exec(content.slice(-40))?.[1] ?? '');
}
