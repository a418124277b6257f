import { once } from '../../model/memo.js';
import { type Foreign, readExtension } from './extensions.js';
import { readFence } from './fence.js';
import { fieldEnds, readFieldTag } from './fields.js';
import { endsElement, readHtml } from './html.js';
import { closesFence, fenceOpener, type Line, lineAt } from './lines.js';
import { readDirective, readLineComment, showsMyst } from './myst.js';
import { tagsOf } from './tags.js';
import type { Node } from './tree.js';

/** Lines of CommonMark that parse the same alone as in their chapter: a block, or a list item with all it holds. */
export interface Piece {
  type: 'piece';
  lines: Line[];
  /** False in MDX, and in the body of an admonition, tab, footnote or element, where authors indent prose. */
  indentIsCode: boolean;
}

export const LIST_MARKER = /^(?:[-+*]|\d{1,9}[.)])(?:[ \t]+|$)/;
export const HEADING_MARKER = /^#{1,6}(?:[ \t]+|$)/;
const INTERRUPTING_ITEM = /^(?:[-+*]|1[.)])[ \t]+\S/;

const isListItem = (piece: Piece | undefined): boolean => LIST_MARKER.test(piece?.lines[0]?.content ?? '');

const isInside = (piece: Piece, line: Line): boolean =>
  line.indent > (piece.indentIsCode ? 0 : (piece.lines[0]?.indent ?? 0));

function endsPiece(piece: Piece, line: Line): boolean {
  const { content } = line;
  const last = piece.lines.at(-1) as Line;
  if (!piece.indentIsCode && !isListItem(piece) && endsElement(last)) return true;
  if (content === '' || isInside(piece, line)) return false;
  if (last.content === '' || (!isInside(piece, last) && HEADING_MARKER.test(last.content))) return true;
  return HEADING_MARKER.test(content) || (isListItem(piece) ? LIST_MARKER : INTERRUPTING_ITEM).test(content);
}

/** Where a fence inside a list item or body ends: at its closer, or with the item, before an unindented line. */
function takeNestedFence(text: string, piece: Piece, first: Line): number {
  const marker = LIST_MARKER.exec(first.content)?.[0].length ?? 0;
  const opener = fenceOpener(first.content.slice(marker));
  let next = first.next;
  while (opener && next < text.length) {
    const line = lineAt(text, next);
    if (line.indent === 0 && line.content !== '') break;
    piece.lines.push(line);
    next = line.next;
    if (closesFence(line, opener, first.indent + marker)) break;
  }
  return next;
}

/**
 * Cuts a chapter into pieces, because remark's time grows faster than its input. What lies between them is read here:
 * outermost fences, HTML, components, and the syntax that site generators add.
 */
export function splitChapter(text: string, start: number, mdx: boolean): (Piece | Node)[] {
  const parts: (Piece | Node)[] = [];
  let piece: Piece | undefined;
  let inBody = false;
  /** The fences of the MyST directives that are open, whose bodies are read as Markdown. */
  const directives: string[] = [];
  const isMyst = once(() => showsMyst(text));
  const tagAt = tagsOf(text);
  const ends = once(() => fieldEnds(text));
  for (let at = start; at < text.length; ) {
    const line = lineAt(text, at);
    if (piece && endsPiece(piece, line)) piece = undefined;
    const inItem = piece !== undefined && isInside(piece, line) && isListItem(piece);
    const indentIsCode: boolean = !mdx && !inBody;
    const mayOpen: boolean = line.content !== '' && (line.indent < 4 || !indentIsCode || inItem);
    const foreign: Foreign | undefined = mayOpen
      ? (readLineComment(line, isMyst) ??
        readDirective(text, line, directives) ??
        readExtension(text, line, { mdx, inItem }) ??
        readFieldTag(text, line, tagAt, ends) ??
        readHtml(text, line, tagAt))
      : undefined;
    const opener = mayOpen && !inItem && !foreign ? fenceOpener(line.content) : undefined;
    if (line.indent === 0 && line.content !== '' && text[at - 1] === '\n') inBody = false;

    if (opener) {
      const fence = readFence(text, line, opener);
      parts.push(fence.node);
      piece = undefined;
      at = fence.next;
    } else if (foreign) {
      for (const node of foreign.nodes) parts.push(node);
      inBody ||= foreign.opensBody || inItem;
      piece = undefined;
      at = foreign.next;
    } else if (piece || line.content !== '') {
      if (!piece) {
        piece = { type: 'piece', lines: [], indentIsCode: !mdx && !inBody };
        parts.push(piece);
      }
      piece.lines.push(line);
      at = mayOpen ? takeNestedFence(text, piece, line) : line.next;
    } else at = line.next;
  }
  return parts;
}
