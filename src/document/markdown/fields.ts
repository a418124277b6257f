import { allMatches } from '../../model/matches.js';
import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { cutsOf, rewrite, trimSpan, verbatim } from '../rewrite.js';
import type { Foreign } from './extensions.js';
import { contentStart, type Line, lineAt } from './lines.js';
import { attributeOf, pointingProps, type Tag, tagAt } from './tags.js';

const FIELD_TAGS = /<(\/?)(?:Param|Response)Field(?=[\s>])/g;
/** Generated pages put a quote's mark before each. */
const BEFORE_FIELD = /^(?:> ?)?(?=<(?:Param|Response)Field\s)/;
const NAMING_PROPS = ['path', 'body', 'query', 'header', 'name'];

/** A field's name, type or default, which is code unless it is worded as in "Not set". */
export function fieldCell(text: string, span: Span): Prose {
  const written = verbatim(text, trimSpan(text, span));
  const prose = rewrite(
    written,
    cutsOf(written.text, /\\['"`\\]/g, (escaped) => escaped.slice(1)),
  );
  const isCode = prose.text !== '' && !/^[\p{L} ]+ \p{L}|`/u.test(prose.text);
  return isCode ? { ...prose, marks: [{ type: 'code', from: 0, to: prose.text.length }] } : prose;
}

/** Where each field's element ends, by where it starts. */
export function fieldEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (const { 1: closing, index } of allMatches(text, FIELD_TAGS)) {
    const tag = tagAt(text, index);
    if (!tag || tag.selfClosing) continue;
    const start = closing ? open.pop() : undefined;
    if (start !== undefined) ends.set(start, tag.to);
    if (!closing) open.push(index);
  }
  return ends;
}

/** What a prop is set to, unless that takes working out. */
function propValue(text: string, tag: Tag, name: string): Span | undefined {
  const expression = tag.expressions.find(({ attribute }) => attribute === name);
  const written = expression ? text.slice(expression.from, expression.to).trim() : '';
  const isString = !expression || /^(["'`])(?:(?!\1|\$\{).)*\1$/.test(written);
  const value = isString ? attributeOf(tag, name) : /^(?:true|false|-?[\d._]+)$/.test(written) && expression;
  return value ? { start: value.from, end: value.to } : undefined;
}

/** Mintlify's `<ParamField>` or `<ResponseField>` at the start of a line. What it holds is Markdown again. */
export function readFieldTag(text: string, line: Line, ends: () => Map<number, number>): Foreign | undefined {
  const before = BEFORE_FIELD.exec(line.content);
  const tag = before && tagAt(text, contentStart(line) + before[0].length);
  const name = tag && NAMING_PROPS.map((each) => propValue(text, tag, each)).find(Boolean);
  if (!name) return undefined;
  const given = [name, propValue(text, tag, 'type'), propValue(text, tag, 'default')];
  const notes = pointingProps(text, tag)
    .filter(({ from }) => !given.some((each) => each?.start === from))
    .map(({ from, to }) => verbatim(text, { start: from, end: to }));
  const cells = [...given.map((each) => each && fieldCell(text, each)), ...notes];
  const span = { start: tag.from, end: ends().get(tag.from) ?? tag.to };
  return { nodes: [{ type: 'field', cells, span }], next: contentStart(lineAt(text, tag.to)), opensBody: true };
}
