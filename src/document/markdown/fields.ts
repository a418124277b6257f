import { decodeString } from 'micromark-util-decode-string';
import { allMatches } from '../../model/matches.js';
import { covers } from '../../model/position.js';
import { type Prose, type Stretch, spanOf } from '../../model/prose.js';
import { cutsOf, rewrite, verbatim } from '../rewrite.js';
import type { Foreign } from './extensions.js';
import { contentStart, type Line, lineAt } from './lines.js';
import { attributeOf, propsAsProse, type Tag, type TagAt, tagsOf } from './tags.js';
import type { Node } from './tree.js';

/** One in backticks is only spoken of. */
const FIELD_TAGS = /(?<!`)<(\/?)(?:Param|Response)Field(?=[\s>])/g;
/** Generated pages put a quote's mark before each. */
const BEFORE_FIELD = /^(?:> ?)?(?=<(?:Param|Response)Field\s)/;
const NAMING_PROPS = ['path', 'body', 'query', 'header', 'name'];
const FLAGS = ['required', 'deprecated'];

/** A string of JavaScript as it reads. An escaped line end or tab stays as written, unless `blank` is given. */
export function withoutEscapes(written: Prose, blank?: string): Prose {
  const meaning = (escaped: string) => (/[nrt]/.test(escaped) ? (blank ?? escaped) : escaped.slice(1));
  return rewrite(written, cutsOf(written.text, /\\['"`\\nrt]/g, meaning));
}

export const withoutEntities = (written: Prose): Prose =>
  rewrite(written, cutsOf(written.text, /&#?\w{1,32};/g, decodeString));

/** A field's name, type or default on one line. It is code, unless it has backticks or is worded as in "Not set". */
export function fieldCell(written: Prose): Prose {
  const { text } = written;
  const prose = rewrite(written, [
    { from: 0, to: text.length - text.trimStart().length },
    { from: text.trimEnd().length, to: text.length },
    ...cutsOf(text, /\r?\n\s*/g, () => ' '),
  ]);
  const isCode = prose.text !== '' && !/^[\p{L} ]+ \p{L}|`/u.test(prose.text);
  return isCode ? { ...prose, marks: [{ type: 'code', from: 0, to: prose.text.length }] } : prose;
}

/** Where each field's element ends, by where it starts. */
export function fieldEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  const tagAt = tagsOf(text);
  for (const { 1: closing, index } of allMatches(text, FIELD_TAGS)) {
    const tag = tagAt(index);
    if (!tag || tag.selfClosing) continue;
    const start = closing ? open.pop() : undefined;
    if (start !== undefined) ends.set(start, tag.to);
    if (!closing) open.push(index);
  }
  return ends;
}

/** What a prop is set to, unless that takes working out. */
function propValue(text: string, tag: Tag, name: string): Prose | undefined {
  const read = ({ from, to }: Stretch) => verbatim(text, { start: from, end: to });
  const string = attributeOf(tag, name);
  const expression = tag.expressions.find(({ attribute }) => attribute === name);
  if (!expression) return string && withoutEntities(read(string));
  const written = read(expression).text.trim();
  if (/^(?:true|false|-?[\d._]+)$/.test(written)) return read(expression);
  return string && /^(["'`])(?:(?!\1|\$\{).)*\1$/.test(written) ? withoutEscapes(read(string)) : undefined;
}

/** Mintlify's `<ParamField>` or `<ResponseField>` at the start of a line. What it holds is Markdown again. */
export function readFieldTag(
  text: string,
  line: Line,
  tagAt: TagAt,
  ends: () => Map<number, number>,
): Foreign | undefined {
  const before = BEFORE_FIELD.exec(line.content);
  const tag = before && tagAt(contentStart(line) + before[0].length);
  const name = tag && NAMING_PROPS.map((each) => propValue(text, tag, each)).find(Boolean);
  if (!name) return undefined;
  const given = [name, propValue(text, tag, 'type'), propValue(text, tag, 'default')];
  const notes = propsAsProse(text, tag).filter(
    (note) => !given.some((each) => each && covers(spanOf(each), spanOf(note, 0, 1))),
  );
  const cells = [...given.map((each) => each && fieldCell(each)), ...notes];
  const span = { start: tag.from, end: ends().get(tag.from) ?? tag.to };
  const flags = FLAGS.filter((flag) => tag.flags.includes(flag) || propValue(text, tag, flag)?.text.trim() === 'true');
  const written = { row: { start: tag.from, end: tag.to }, element: span, flags };
  const field: Node = { type: 'field', cells, span, written };
  return { nodes: [field], next: contentStart(lineAt(text, tag.to)), opensBody: true };
}
