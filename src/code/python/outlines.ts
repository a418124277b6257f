import type { Node } from 'web-tree-sitter';
import type { FileOutlines } from '../../model/facts/outlines.js';

export function readOutlines(_root: Node): FileOutlines {
  return { functions: [], variables: [] };
}
