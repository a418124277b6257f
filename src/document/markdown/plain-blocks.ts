import { allMatches } from '../../model/matches.js';
import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { MAX_NESTING, tooDeep } from '../limits.js';
import { trimSpan, verbatim } from '../rewrite.js';
import { contentStart, type Line, paragraphText } from './lines.js';
import { HEADING_MARKER, LIST_MARKER } from './pieces.js';
import type { Node } from './tree.js';

/** Whatever might begin a block other than a paragraph. */
const BLOCK_START = /^(?:$|[\s>]|#+(?:\s|$)|```|~~~|(?:[-+*]|\d+[.)])(?:\s|$)|[-=_*|: \t]+$|\[(?:[^\]]*$|.*\]:))/;
const PIPES = /\\[\\|]|\|/g;
const PIPES_OUTSIDE_CODE = /`[^`]{1,2000}`|\\[\\|]|\|/g;
const DELIMITER_CELL = /^:?-+:?$/;
const THEMATIC_BREAK = /^(?:-{3,}|\*{3,}|_{3,})$/;

const isText = (content: string) => !BLOCK_START.test(content);
const paragraph = (text: string, lines: Span[]): Node => ({ type: 'paragraph', raw: paragraphText(text, lines) });

function readHeading(text: string, line: Line): Node[] | undefined {
  const marker = HEADING_MARKER.exec(line.content)?.[0];
  if (!marker || line.content.trimEnd().endsWith('#')) return undefined;
  const raw = verbatim(text, trimSpan(text, { start: line.start + marker.length, end: line.end }));
  return [{ type: 'heading', level: marker.trimEnd().length, raw, span: { start: line.start, end: line.end } }];
}

function splitRow(text: string, row: Span, tokens: RegExp): Prose[] {
  const { start, end } = trimSpan(text, row);
  const pipes = allMatches(text.slice(start, end), tokens)
    .filter(([token]) => token === '|')
    .map(({ index }) => start + index);
  if (pipes[0] !== start) pipes.unshift(start - 1);
  if (pipes.at(-1) !== end - 1) pipes.push(end);
  return pipes
    .slice(1)
    .map((pipe, index) => verbatim(text, trimSpan(text, { start: (pipes[index] as number) + 1, end: pipe })));
}

/** A table from its header and body rows. Where pipes in code give a row too many cells, the author meant them as code. */
export function tableOf(text: string, rows: Span[]): Node {
  const cells = rows.map((row) => splitRow(text, row, PIPES));
  const mend = (row: Prose[], index: number) =>
    row.length > (cells[0]?.length ?? 0) ? splitRow(text, rows[index] as Span, PIPES_OUTSIDE_CODE) : row;
  return { type: 'table', rows: cells.map(mend) };
}

function readTable(text: string, lines: Line[]): Node[] | undefined {
  if (!lines.every(({ indent, content }) => indent === 0 && content.startsWith('|'))) return undefined;
  const [header, delimiters] = lines.slice(0, 2).map((line) => splitRow(text, line, PIPES));
  if (!header?.length || header.length !== delimiters?.length) return undefined;
  return delimiters.every((cell) => DELIMITER_CELL.test(cell.text))
    ? [tableOf(text, lines.toSpliced(1, 1))]
    : undefined;
}

function readQuote(text: string, lines: Line[]): Node[] | undefined {
  const paragraphs: Span[][] = [[]];
  for (const line of lines) {
    if (line.content === '>') paragraphs.push([]);
    else if (line.indent > 0 || !line.content.startsWith('> ') || !isText(line.content.slice(2))) return undefined;
    else paragraphs.at(-1)?.push({ start: line.start + 2, end: line.end });
  }
  return paragraphs.filter((spans) => spans.length > 0).map((spans) => paragraph(text, spans));
}

/** A list item of one paragraph, with any such items nested under it. */
function readItem(text: string, lines: Line[]): Node[] | undefined {
  const items: { indent: number; marker: string; spans: Span[] }[] = [];
  for (const line of lines) {
    const marker = LIST_MARKER.exec(line.content)?.[0] ?? '';
    if (!isText(line.content.slice(marker.length)) || /\t| {5}/.test(marker)) return undefined;
    if (marker) items.push({ indent: line.indent, marker, spans: [] });
    items.at(-1)?.spans.push({ start: contentStart(line) + marker.length, end: line.end });
  }
  const top: Node[] = [];
  const open = [{ column: 0, nodes: top }];
  for (const { indent, marker, spans } of items) {
    const depth = open.findLastIndex(({ column }) => column <= indent);
    if (depth >= MAX_NESTING) throw tooDeep(text, (spans[0] as Span).start);
    const parent = open[depth] as (typeof open)[number];
    // Too deep for an item, or a number that cannot interrupt its parent's paragraph: remark decides.
    if (indent > parent.column + 3 || (parent.nodes.at(-1)?.type === 'paragraph' && /^(?!1\D)\d/.test(marker)))
      return undefined;
    const nodes = [paragraph(text, spans)];
    parent.nodes.push({ type: 'list', ordered: /^\d/.test(marker), items: [nodes] });
    open.splice(depth + 1, Infinity, { column: indent + marker.length, nodes });
  }
  return top;
}

/**
 * A short cut past remark, which is ten times slower, for the pieces that have only one possible reading. Anything
 * doubtful gives `undefined`. A property test holds the two to the same result.
 */
export function readPlainBlocks(text: string, piece: Line[]): Node[] | undefined {
  const lines = piece.slice(0, piece.findLastIndex((line) => line.content !== '') + 1);
  const first = lines[0];
  if (first?.indent !== 0) return undefined;
  if (lines.every((line) => isText(line.content))) return [paragraph(text, lines)];
  if (LIST_MARKER.test(first.content)) return readItem(text, lines);
  if (lines.length > 1 || first.content.startsWith('>')) return readTable(text, lines) ?? readQuote(text, lines);
  return THEMATIC_BREAK.test(first.content) ? [] : readHeading(text, first);
}
