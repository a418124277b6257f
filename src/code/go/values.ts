import type { Node } from 'web-tree-sitter';
import type { FileValues } from '../../model/facts/values.js';

export function readValues(_root: Node): FileValues {
  return [];
}
