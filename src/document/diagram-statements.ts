import type { Diagram, DiagramEdge } from '../model/diagram.js';
import type { DiagramBlock } from '../model/document.js';
import { allMatches } from '../model/matches.js';
import { covers, type Span } from '../model/position.js';
import { type Prose, sliceProse, spanOf } from '../model/prose.js';
import type { Statement } from '../model/statement.js';
import { captionsOf } from './mermaid/captions.js';

type Part = Omit<Statement, 'block' | 'passages'>;

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function edgeWords({ nodes, groups }: Diagram): (edge: DiagramEdge) => string {
  const labels = new Map([...groups, ...nodes].map(({ id, label }) => [id, label?.text]));
  return ({ from, to, label, relation }) => {
    const arrow = [relation, label?.text].filter(Boolean).join(' ');
    return `${labels.get(from) ?? from} ${arrow ? `--${arrow}-->` : '-->'} ${labels.get(to) ?? to}`;
  };
}

/** One part for each arrow as written. In a chain, the node between two arrows goes with the first. */
function edgeParts(diagram: Diagram): Part[] {
  const wordsOf = edgeWords(diagram);
  const parts: Part[] = [];
  for (const [index, edge] of diagram.edges.entries()) {
    if (edge.invisible) continue;
    const last = parts.at(-1);
    const arrow = edge.label && spanOf(edge.label);
    const sharesArrow = last && (edge.span.end <= last.span.end || (arrow && covers(last.span, arrow)));
    if (last && (sharesArrow || edge.span.start <= last.span.start)) {
      last.edges?.push(index);
      last.words += `; ${wordsOf(edge)}`;
      last.span = { start: last.span.start, end: Math.max(last.span.end, edge.span.end) };
    } else {
      const span = { start: Math.max(edge.span.start, last?.span.end ?? 0), end: edge.span.end };
      parts.push({ role: 'edge', span, words: wordsOf(edge), edges: [index] });
    }
  }
  return parts;
}

const partOf = (role: Part['role'], prose: Prose, node?: string): Part => ({
  role,
  span: spanOf(prose),
  words: role === 'member' ? `${node}: ${prose.text}` : prose.text,
  ...(node !== undefined && { node }),
});

const linesOf = (prose: Prose): Prose[] =>
  allMatches(prose.text, /.+/g).map(({ 0: line, index }) => sliceProse(prose, index, index + line.length));

/** A diagram's edges, and whatever it shows that no edge's text holds. In written order. */
export function diagramParts({ diagram, prose }: DiagramBlock): Part[] {
  if (diagram.nodes.length === 0) return [];
  const edges = edgeParts(diagram);
  // A state may be described on several lines, with transitions between them.
  const pieces = (label: Prose) => (diagram.type === 'state' ? linesOf(label) : [label]);
  const others = [
    ...captionsOf(prose).map((caption) => partOf('label', caption)),
    ...diagram.nodes.flatMap(({ id, label, shape, members = [] }) => [
      ...(shape === 'start' || shape === 'end' ? [] : pieces(label).map((piece) => partOf('node', piece, id))),
      ...members.map((member) => partOf('member', member, id)),
    ]),
    ...diagram.notes.map(({ label }) => partOf('note', label)),
    ...diagram.groups.flatMap(({ label }) => (label ? partOf('label', label) : [])),
  ];
  const parts: Part[] = [];
  const all = [...edges, ...others].filter(({ span }) => span.start < span.end);
  for (const part of all.sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end)) {
    const last = parts.at(-1);
    if (!last || !overlap(last.span, part.span)) parts.push(part);
    else if (part.role === 'edge' && last.role !== 'edge')
      parts[parts.length - 1] = {
        ...part,
        span: { start: last.span.start, end: Math.max(last.span.end, part.span.end) },
      };
    else last.span = { start: last.span.start, end: Math.max(last.span.end, part.span.end) };
  }
  return parts;
}
