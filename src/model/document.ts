import type { Diagram } from './diagram.js';
import type { Span } from './position.js';
import type { Prose } from './prose.js';

/** A parsed chapter. Plain data: numbers named `section`, `heading` or `leadIn` index into its arrays. */
export interface Document {
  /** Decoded, with no BOM, and with line ends as saved. */
  text: string;
  frontMatter: Record<string, unknown>;
  /** The first is the whole chapter, at level 0. */
  sections: Section[];
  /** In reading order; table cells row by row. */
  blocks: Block[];
  /** HTML, MDX and MyST comments, without their delimiters. */
  comments: { text: string; span: Span }[];
}

export interface Section {
  level: number;
  heading?: number;
  parent?: number;
  /** From the heading to the end of the last subsection. */
  span: Span;
}

export type Block = ProseBlock | CodeBlock | DiagramBlock;

interface BlockBase {
  span: Span;
  section: number;
  /** What introduces it: the parent list item, its box's title, or the paragraph just before its list, table or fence. */
  leadIn?: number;
  /** For a fence, its content with `\n` line ends and no container prefixes. */
  prose: Prose;
}

export interface ProseBlock extends BlockBase {
  type: 'heading' | 'paragraph' | 'cell';
  /** `list` numbers the chapter's lists. */
  item?: { list: number; index: number; ordered: boolean };
  /** `table` numbers the chapter's tables; row 0 is the header. */
  cell?: { table: number; row: number; column: number };
  /** For a cell of a table of fields. Such a table's header is not written, and other blocks may stand between its rows. */
  ofField?: WrittenField;
}

/** How a field of a reference is written as a component. */
export interface WrittenField {
  /** The opening tag, or the properties, that give its cells. */
  row: Span;
  /** The whole element or constant, which may hold other fields too. */
  element: Span;
  /** Such as `required`. A reader sees them, but no rule reads them. */
  flags: string[];
}

export interface CodeBlock extends BlockBase {
  type: 'code';
  /** Lower case, as written; empty when there is none. */
  language: string;
  /** The whole info string. */
  info: Prose;
}

export interface DiagramBlock extends BlockBase {
  type: 'diagram';
  diagram: Diagram;
}
