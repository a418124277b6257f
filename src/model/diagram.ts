import type { Span } from './position.js';
import type { Prose } from './prose.js';

/** One model for every Mermaid type that is read. Spans are offsets into the chapter. */
export interface Diagram {
  type: 'flowchart' | 'state' | 'sequence' | 'class' | 'other';
  /** Set when Mermaid refuses the diagram, which then has no nodes or edges. */
  error?: { message: string; span: Span };
  /** Nodes, states, participants or classes. `[*]` gives nodes of shape `start` and `end`. */
  nodes: DiagramNode[];
  /** Edges, transitions, messages or relations, in written order. */
  edges: DiagramEdge[];
  groups: DiagramGroup[];
  notes: { label: Prose; nodes: string[]; span: Span; group?: number }[];
  /** `%%` comments, without the marker. */
  comments: { text: string; span: Span }[];
}

export interface DiagramNode {
  id: string;
  /** The id itself when there is no label; `<br>` reads as a line break. */
  label: Prose;
  span: Span;
  shape?: 'decision' | 'start' | 'end' | 'actor';
  group?: number;
  /** A class's member lines. */
  members?: Prose[];
}

export interface DiagramEdge {
  /** The id of a node or, in a flowchart, of a subgraph. */
  from: string;
  to: string;
  label?: Prose;
  span: Span;
  /** In a sequence, a dashed message is a reply. */
  dashed: boolean;
  directed: boolean;
  /** A flowchart's `~~~`, which only steers the layout. It is kept because `linkStyle` counts it. */
  invisible?: boolean;
  /** In a class diagram; for `inherits`, `from` is the subtype. */
  relation?: 'inherits' | 'has' | 'uses';
  group?: number;
}

/** A subgraph, a composite state, or one branch of a sequence block. */
export interface DiagramGroup {
  type: 'subgraph' | 'state' | 'loop' | 'alt' | 'opt' | 'par' | 'break' | 'critical' | 'rect';
  id?: string;
  label?: Prose;
  span: Span;
  parent?: number;
  /** For `else`, `and` and `option`: the group of the block's first branch. */
  alternativeTo?: number;
}
