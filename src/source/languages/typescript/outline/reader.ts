import type { OutlineScope, Use } from '../../../outline-parts.js';
import type { ts } from '../parser.js';
import type { SourceText } from './syntax.js';

/** What the readers of each kind of node share. */
export interface Reader {
  source: SourceText;
  /** `name` is the variable or key that the node's value goes into. */
  read(node: ts.Node | undefined, scope: OutlineScope, use?: Use, name?: string): void;
}
