import type { Node } from 'web-tree-sitter';
import type { FileShapes } from '../../model/facts/shapes.js';

export function readShapes(_root: Node): FileShapes {
  return [];
}
