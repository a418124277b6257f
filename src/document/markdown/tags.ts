import { decodeString } from 'micromark-util-decode-string';
import { allMatches, matchAt } from '../../model/matches.js';
import type { Prose, Stretch } from '../../model/prose.js';
import { MAX_TAG_CHARACTERS, MOST_TAG_PASSES, SHORT_TAG_CHARACTERS } from '../limits.js';
import { verbatim } from '../rewrite.js';

/** An HTML or component tag. */
export interface Tag extends Stretch {
  name: string;
  closing: boolean;
  selfClosing: boolean;
  /** Each string that an attribute is set to, or that stands in the expression it is set to. */
  strings: (Stretch & { attribute: string })[];
  /** What stands between the braces of each attribute that is set to an expression. */
  expressions: Tag['strings'];
  /** The attributes that are set to nothing. */
  flags: string[];
}

const words = (list: string) => new Set(list.split(' '));
export const BLOCK_ELEMENTS = words(
  'address article aside blockquote body caption center col colgroup dd details div dl dt figcaption figure footer ' +
    'h1 h2 h3 h4 h5 h6 head header hr html iframe li main nav ol p picture pre script section style summary svg ' +
    'table tbody td template tfoot th thead tr ul video',
);
export const INLINE_ELEMENTS = words(
  'a abbr b br cite code del em font i img ins kbd mark q s samp small span strike strong sub sup tt u var wbr',
);

const TAG_START = /<(\/?)([A-Za-z][\w.-]{0,80})(?=[\s/>])/y;
const ATTRIBUTE = /\s{0,500}(?:(\/?>)|([\w:@#.[\]-]{1,100})(\s{0,9}=\s{0,9})?|(?=\{))/y;
const VALUE = /"[^"]{0,50000}"|'[^']{0,50000}'|[^\s"'<>`{]{1,2000}/y;
const STRING = /"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|`[^`]{0,2000}`/g;
const LONGEST_COMMENT = 200_000;
const MDX_COMMENT = /\{\s?\/\*((?:(?!\/\*\s|\{\s?\/\*)[\s\S]){0,200000}?)\*\/\s?\}/y;
/** An opener, a closer with the next character on its line, or the mark of a fence. */
const IN_HTML_COMMENT = /(<!--)|(-->)(?=[ \t]{0,200}(\S)?)|^[ \t>]{0,40}(?:`{3,20}(?![^\n]{0,200}`)|~{3})/gm;

/** On a line within a fence, a `-->` with more after it is a diagram's arrow and closes nothing. */
function htmlCommentAt(text: string, at: number): [whole: string, inside: string] | undefined {
  const rest = text.slice(at + '<!--'.length, at + LONGEST_COMMENT);
  let fence: number | undefined;
  for (const { 1: opener, 2: closer, 3: after, index } of rest.matchAll(IN_HTML_COMMENT)) {
    if (opener) break;
    if (!closer) fence = fence === undefined ? index : undefined;
    else if (fence === undefined || !after || !rest.slice(fence, index).includes('\n'))
      return [`<!--${rest.slice(0, index)}-->`, rest.slice(0, index)];
  }
  return undefined;
}

/** The HTML or MDX comment that starts here. One left open is no comment, so it hides nothing. */
export function commentAt(text: string, at: number): { text: string; end: number } | undefined {
  const [whole, inside = ''] =
    (text.startsWith('<!--', at) ? htmlCommentAt(text, at) : matchAt(MDX_COMMENT, text, at)) ?? [];
  return whole ? { text: inside.replaceAll('\r\n', '\n'), end: at + whole.length } : undefined;
}

/** The JSX expression in braces that starts here, and how far the search for its end went. */
function expressionAt(text: string, at: number, limit: number): { value?: string; end: number } {
  const rest = text.slice(at, limit);
  let depth = 0;
  // Not `allMatches`: the search ends at the closing brace, which is mostly a few characters away.
  for (const { 0: token, index } of rest.matchAll(/[{}]|"[^"\n]*"|'[^'\n]*'/g)) {
    if (token === '{' && ++depth > 20) return { end: at + index };
    if (token === '}' && --depth === 0) return { value: rest.slice(0, index + 1), end: at + index + 1 };
  }
  return { end: at + rest.length };
}

function plainValueAt(text: string, at: number): { value?: string; end: number } {
  const value = matchAt(VALUE, text, at)?.[0];
  return { value, end: at + (value?.length ?? 0) };
}

function stringsOf(attribute: string, value: string, at: number): Tag['strings'] {
  const quoted = /^["']/.test(value) ? 1 : 0;
  if (!value.startsWith('{') && !/^(?::|v-bind:)/.test(attribute)) {
    return [{ attribute, from: at + quoted, to: at + value.length - quoted }];
  }
  return allMatches(value.slice(1, -1), STRING).map(({ 0: string, index }) => ({
    attribute,
    from: at + index + 2,
    to: at + index + string.length,
  }));
}

/** The tag that starts here and ends by `limit`, and how far the search for its end went. */
function readTag(text: string, from: number, limit: number): { tag?: Tag; end: number } {
  const start = matchAt(TAG_START, text, from);
  if (!start) return { end: from };
  const strings: Tag['strings'] = [];
  const expressions: Tag['strings'] = [];
  const flags: string[] = [];
  let at = from + start[0].length;
  while (at < limit) {
    const match = matchAt(ATTRIBUTE, text, at);
    if (!match) break;
    const [whole, closer, attribute, equals] = match;
    at += whole.length;
    if (closer) {
      const [name, closing, selfClosing] = [start[2] as string, start[1] === '/', closer === '/>'];
      return { tag: { from, to: at, name, closing, selfClosing, strings, expressions, flags }, end: at };
    }
    if (attribute && !equals) {
      flags.push(attribute);
      continue;
    }
    const { value, end } = text[at] === '{' ? expressionAt(text, at, limit) : plainValueAt(text, at);
    if (value === undefined) return { end };
    strings.push(...stringsOf(attribute ?? '', value, at));
    if (attribute && text[at] === '{') expressions.push({ attribute, from: at + 1, to: end - 1 });
    at = end;
  }
  return { end: at };
}

/** The tag that starts at an offset, in HTML, Vue or JSX syntax. */
export type TagAt = (from: number) => Tag | undefined;

/** Each broken tag may search all the rest of a text, so after many such searches only short tags are looked for. */
export function tagsOf(text: string): TagAt {
  let allowance = MOST_TAG_PASSES * text.length;
  return (from) => {
    const { tag, end } = readTag(text, from, from + (allowance > 0 ? MAX_TAG_CHARACTERS : SHORT_TAG_CHARACTERS));
    allowance -= end - from;
    return tag;
  };
}

/** Whether a literal has the keys of a list of fields, and so is worth parsing. */
export const mayListFields = (literal: string): boolean =>
  /\btype['"]?:/.test(literal) && /\b(?:description|default|defaultValue)['"]?:/.test(literal);

export const attributeOf = (tag: Tag, name: string): Stretch | undefined =>
  tag.strings.find(({ attribute }) => attribute === name);

const PRESENTATION = /^:?(?:class|className|style|icon|id|key|slot|alt|image|img|poster|srcset|value|groupId)$/;
const URL_LIKE = /^https?:\/\/\S+$/;
const PATH_LIKE =
  /^(?!\.{0,2}\/)(?:[\w@.-]{1,100}\/){0,30}(?:[\w.-]{1,100}\.[a-z][a-z\d]{0,5}(?:[:#][\dL,-]{1,30})?|(?<=\/))$/;

/** The parts of a tag with which an assistant cites code: DeepWiki's `ref_` tags, and Trae's `mc` tags. */
export function citedByTag(tag: Tag): { symbol?: Stretch; path: Stretch; lines?: Stretch } | undefined {
  if (!/^(?:ref_(?:file|snippet)|mc(?:file|folder|symbol))$/.test(tag.name)) return undefined;
  const either = (...names: string[]) =>
    tag.strings.find(({ attribute, from, to }) => names.includes(attribute) && to > from);
  const path = either('file', 'path');
  return (
    path && { symbol: tag.name === 'mcsymbol' ? either('name') : undefined, path, lines: either('lines', 'startline') }
  );
}

/** The props of a component that point somewhere: URLs, and paths of files or folders. */
export function pointingProps(text: string, tag: Tag): (Stretch & { type: 'link' | 'code' })[] {
  return tag.strings.flatMap(({ attribute, from, to }) => {
    const value = text.slice(from, to);
    if (PRESENTATION.test(attribute) || value === '') return [];
    if (URL_LIKE.test(value) || attribute === 'href') return { type: 'link' as const, from, to };
    return PATH_LIKE.test(value) ? { type: 'code' as const, from, to } : [];
  });
}

/** Each of those props by itself, marked as the link or code that it is. */
export function propsAsProse(text: string, tag: Tag): Prose[] {
  return pointingProps(text, tag).map(({ type, from, to }) => {
    const span = { start: from, end: to };
    const prose = verbatim(text, span);
    const target = type === 'link' && { url: decodeString(prose.text), urlSpan: span };
    return { ...prose, marks: [{ type, from: 0, to: to - from, ...target }] };
  });
}
