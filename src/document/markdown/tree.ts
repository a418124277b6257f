import type { WrittenField } from '../../model/document.js';
import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';

/** A chapter's block structure. `raw` is Markdown as written, less the prefixes of the lists and quotes around it. */
export type Node =
  | { type: 'paragraph'; raw: Prose; isTitle?: boolean }
  | { type: 'heading'; level: number; raw: Prose; span: Span }
  | { type: 'code'; info: Prose; body: Prose; span: Span }
  | { type: 'list'; ordered: boolean; items: Node[][] }
  | { type: 'table'; rows: Prose[][] }
  /**
   * One entry of a reference that is written as components. `cells` are its name, type and default, then any words.
   * `span` takes in its body.
   */
  | { type: 'field'; cells: (Prose | undefined)[]; span: Span; written: WrittenField }
  /** A component or constant whose literals may list fields. `props` are read beside them; `otherwise`, if they list none. */
  | { type: 'data'; span: Span; literals: Span[]; props: Prose[]; otherwise: Node[] }
  | { type: 'comment'; text: string; span: Span }
  | { type: 'definition'; label: string; target: Target };

/** Where a link leads. */
export interface Target {
  url: string;
  urlSpan: Span;
}

/** Link labels match whatever their case and spacing. */
export const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();
