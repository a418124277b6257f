import { diagramParts } from '../../document/diagram-statements.js';
import { parseDocument } from '../../document/index.js';
import type { DiagramBlock } from '../../model/document.js';
import type { Packet, PacketStatement } from '../../model/packet.js';
import { lastAtOrBefore, lineStarts, pointAt, type Span } from '../../model/position.js';
import { escapeMarkup } from '../escape.js';
import { drawSvg } from '../svg.js';
import { pickablePicture } from './pickable-picture.js';

type Placed = Span & Pick<PacketStatement, 'id' | 'state'>;

/** The chapter as its packets hold it, with blank lines where they hold nothing. */
function textOf(packets: readonly Packet[]): string {
  const lines: string[] = [];
  for (const { doc, text } of packets)
    for (const [at, line] of text.split(/\r?\n/).entries()) lines[doc.line - 1 + at] = line;
  return lines.join('\n');
}

function markedLine(text: string, { start, end }: Span, statements: readonly Placed[]): string {
  let html = '';
  let done = start;
  for (let at = lastAtOrBefore(statements, start, (each) => each.start); (statements[at]?.start ?? end) < end; at++) {
    const statement = statements[at] as Placed;
    const [from, to] = [Math.max(done, statement.start), Math.min(end, statement.end)];
    if (from >= to) continue;
    html += `${escapeMarkup(text.slice(done, from))}<span class="${statement.state}" data-statement="${statement.id}">${escapeMarkup(text.slice(from, to))}</span>`;
    done = to;
  }
  return html + escapeMarkup(text.slice(done, end));
}

async function pictureOf(block: DiagramBlock, statements: readonly Placed[], alt: string): Promise<string> {
  const svg = block.diagram.edges.length > 0 && (await drawSvg(block.prose.text));
  if (!svg) return '';
  const owners = new Map<number, Placed | undefined>();
  for (const { span, edges = [] } of diagramParts(block)) {
    for (const edge of edges)
      owners.set(edge, statements[lastAtOrBefore(statements, span.start, ({ start }) => start)]);
  }
  return pickablePicture(
    svg,
    alt,
    block.diagram.edges.map((edge, index) => ({ ...edge, statement: owners.get(index) })),
  );
}

/** A chapter's numbered lines with each statement marked by its state, and each diagram drawn above its text. */
export async function chapterHtml(path: string, packets: readonly Packet[], diagramWord: string): Promise<string> {
  const text = textOf(packets);
  const starts = lineStarts(text);
  const offsetOf = (line: number, column: number) => (starts[line - 1] ?? text.length) + column - 1;
  const statements = packets
    .flatMap((packet) => packet.statements)
    .map(({ id, state, doc }) => ({
      id,
      state,
      start: offsetOf(doc.line, doc.column),
      end: offsetOf(doc.endLine, doc.endColumn),
    }))
    .sort((a, b) => a.start - b.start);
  const kinds: string[] = [];
  const pictures: string[] = [];
  for (const block of (await parseDocument(text, path)).blocks) {
    const [first, last] = [pointAt(starts, block.span.start).line, pointAt(starts, block.span.end).line];
    for (let line = first; line <= last; line++) kinds[line] = block.type;
    if (block.type === 'diagram') pictures[first] = await pictureOf(block, statements, diagramWord);
  }
  const rows = starts.map((start, index) => {
    const line = index + 1;
    const html = markedLine(text, { start, end: (starts[line] ?? text.length + 1) - 1 }, statements);
    return `${pictures[line] ?? ''}<div data-line="${line}" class="in-${kinds[line] ?? 'nothing'}">${html}</div>`;
  });
  return rows.join('');
}
