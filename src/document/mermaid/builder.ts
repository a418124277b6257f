import type { Diagram, DiagramEdge, DiagramGroup, DiagramNode } from '../../model/diagram.js';
import type { Span } from '../../model/position.js';
import { type Prose, sliceProse, spanOf } from '../../model/prose.js';
import { withoutUndefined } from '../plain-data.js';
import { concatLines, trimSpan } from '../rewrite.js';
import { readLabel } from './label.js';

/** Offsets into a diagram's own text, as Mermaid gives them. */
export type Range = Span;

/** What each of Mermaid's parsers returns, as far as it is the same for all. */
export interface Parsed {
  diagnostics: { severity: string; code: string; message: string; range: Range }[];
}

export interface Limits {
  maxEdges: number;
  maxNodes: number;
  maxDepth: number;
}

/** The reader of one diagram type. `build` is called only for a diagram that Mermaid accepts. */
export type Reader = (text: string, limits: Limits) => Parsed & { build(builder: DiagramBuilder): void };

/** Collects a diagram's parts, and turns Mermaid's ranges into spans of the chapter. */
export class DiagramBuilder {
  private readonly nodes = new Map<string, DiagramNode>();
  private readonly edges: DiagramEdge[] = [];
  private readonly groups: DiagramGroup[] = [];
  private readonly notes: Diagram['notes'] = [];

  constructor(private readonly source: Prose) {}

  text({ start, end }: Range): string {
    return this.source.text.slice(start, end);
  }

  span(range: Range): Span {
    const { start, end } = trimSpan(this.source.text, range);
    return spanOf(this.source, start, end);
  }

  verbatim(range: Range): Prose {
    const { start, end } = trimSpan(this.source.text, range);
    return sliceProse(this.source, start, end);
  }

  /** The label in the ranges, a line for each, unless it is empty. */
  label(...ranges: (Range | undefined)[]): Prose | undefined {
    const lines = ranges.flatMap((range) => (range ? readLabel(this.verbatim(range)) : []));
    const label = concatLines(lines);
    return label.text === '' ? undefined : label;
  }

  /** Where the pattern's first matching group lies within the range. For text that Mermaid gives no range of its own. */
  find(pattern: RegExp, within: Range): Range | undefined {
    const found = pattern.exec(this.text(within))?.indices?.slice(1).find(Boolean);
    return found && { start: within.start + found[0], end: within.start + found[1] };
  }

  /** What follows the first colon after `from` in the statement. */
  afterColon(from: number, statement: Range): Range | undefined {
    return this.find(/(?<!:):(?!::)([\s\S]*)/d, { start: from, end: statement.end });
  }

  /** The node of this id, which its first mention makes. */
  node(id: string, name: Range, group?: number): DiagramNode {
    const node = this.nodes.get(id) ?? { id, label: this.verbatim(name), span: this.span(name) };
    node.group ??= group;
    this.nodes.set(id, node);
    return node;
  }

  /** A node stands where it gets its label. */
  relabel(node: DiagramNode, statement: Range, label: Prose | undefined): void {
    if (label) Object.assign(node, { label, span: this.span(statement) });
  }

  edge(range: Range, edge: Omit<DiagramEdge, 'span'>): void {
    this.edges.push({ ...edge, span: this.span(range) });
  }

  group(range: Range, group: Omit<DiagramGroup, 'span'>): number {
    return this.groups.push({ ...group, span: this.span(range) }) - 1;
  }

  note(range: Range, text: Range | undefined, nodes: string[], group?: number): void {
    const label = this.label(text);
    if (label) this.notes.push({ label, nodes, span: this.span(range), group });
  }

  parts(): Pick<Diagram, 'nodes' | 'edges' | 'groups' | 'notes'> {
    return {
      nodes: [...this.nodes.values()].map(withoutUndefined),
      edges: this.edges.map(withoutUndefined),
      groups: this.groups.map(withoutUndefined),
      notes: this.notes.map(withoutUndefined),
    };
  }
}
