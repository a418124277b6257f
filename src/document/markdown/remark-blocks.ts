import type { Code, Definition, RootContent } from 'mdast';
import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { MAX_NESTED_BLOCK_LINES, MAX_NESTING, refusal, tooDeep } from '../limits.js';
import { joinLines, trimSpan, verbatim } from '../rewrite.js';
import { fenceOpener, type Line, linesOf, paragraphText } from './lines.js';
import type { Piece } from './pieces.js';
import { tableOf } from './plain-blocks.js';
import { parseBlocks, parseBlocksWithoutIndentedCode, stretchOf } from './remark.js';
import type { Node } from './tree.js';

const TOO_DEEP = new RegExp(`^(?:>[ \\t]{0,4}|(?:[-+*]|\\d{1,9}[.)])[ \\t]{1,4}){${MAX_NESTING + 1}}(?![-* ]*$)`);

function refuseExcess(text: string, lines: Line[]): void {
  const deep = lines.find(
    ({ indent, content }) => TOO_DEEP.test(content) || (indent > 4 * MAX_NESTING && /^[-+*>\d]/.test(content)),
  );
  if (deep) throw tooDeep(text, deep.start);
  if (lines.length > MAX_NESTED_BLOCK_LINES) {
    throw refusal(text, (lines[0] as Line).start, `one block has more than ${MAX_NESTED_BLOCK_LINES} lines; split it`);
  }
}

/** Turns remark's tree for the piece that starts at `base` into nodes. */
class Converter {
  constructor(
    private readonly text: string,
    private readonly base: number,
  ) {}

  /** `quotes` is how many block quotes lie around the nodes. */
  nodes(children: RootContent[], quotes: number): Node[] {
    return children.flatMap((node): Node | Node[] => {
      switch (node.type) {
        case 'paragraph':
          return { type: 'paragraph', raw: this.raw(node.children, quotes) };
        case 'heading':
          return node.children.length === 0
            ? []
            : { type: 'heading', level: node.depth, raw: this.raw(node.children, quotes), span: this.span(node) };
        case 'blockquote':
          return this.nodes(node.children, quotes + 1);
        case 'list':
          return {
            type: 'list',
            ordered: node.ordered === true,
            items: node.children.map((item) => this.nodes(item.children, quotes)),
          };
        case 'table':
          return tableOf(
            this.text,
            node.children.map((row) => this.span(row)),
          );
        case 'code':
          return this.code(node);
        case 'definition':
          return this.definition(node);
        default:
          return [];
      }
    });
  }

  private span(node: RootContent): Span {
    const { from, to } = stretchOf(node);
    return { start: this.base + from, end: this.base + to };
  }

  private raw(children: RootContent[], quotes: number): Prose {
    const { start } = this.span(children[0] as RootContent);
    const { end } = this.span(children.at(-1) as RootContent);
    const prefix = new RegExp(`^(?:[ \\t]*>){0,${quotes}}`);
    const lines = linesOf(this.text, { start, end }).map((line, index) => ({
      start: line.start + (index > 0 ? (prefix.exec(this.text.slice(line.start, line.end))?.[0].length ?? 0) : 0),
      end: Math.min(line.end, end),
    }));
    return paragraphText(this.text, lines);
  }

  /** Each line of remark's value is the end of a line of the chapter, but for spaces that stand for part of a tab. */
  private code(node: Code): Node {
    const span = this.span(node);
    const lines = linesOf(this.text, span);
    const first = lines[0] as Line;
    const values = node.value === '' ? [] : node.value.split(/\r?\n/);
    const opener = first.indent === 0 ? fenceOpener(first.content) : undefined;
    const body = lines.slice(opener ? 1 : 0, values.length + (opener ? 1 : 0)).map((line, index) => {
      const value = values[index] as string;
      const kept = this.text.endsWith(value, line.end) ? value : value.replace(/^ {1,3}/, '');
      return { start: Math.max(line.start, line.end - kept.length), end: line.end };
    });
    const info = opener
      ? trimSpan(this.text, { start: span.start + opener.length, end: first.end })
      : { start: span.start, end: span.start };
    return { type: 'code', info: verbatim(this.text, info), body: joinLines(this.text, body, first.end), span };
  }

  private definition(node: Definition): Node {
    const span = this.span(node);
    const [from, to] = /\]:[\s>]*<?([^\s<>]*)/d.exec(this.text.slice(span.start, span.end))?.indices?.[1] ?? [0, 0];
    const urlSpan = { start: span.start + from, end: span.start + to };
    return { type: 'definition', label: node.identifier, target: { url: node.url, urlSpan } };
  }
}

export function readBlocksWithRemark(text: string, { lines, indentIsCode }: Piece): Node[] {
  refuseExcess(text, lines);
  const { start } = lines[0] as Line;
  // remark would drop a byte order mark without counting it.
  const markdown = text.slice(start, (lines.at(-1) as Line).end).replace(/^\uFEFF/, '?');
  const root = (indentIsCode ? parseBlocks : parseBlocksWithoutIndentedCode)(markdown);
  return new Converter(text, start).nodes(root.children, 0);
}
