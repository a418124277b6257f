import type { Node } from 'web-tree-sitter';
import type { FileShapes } from '../../../model/facts/shapes.js';
import { readTreeShapes, type ShapeGrammar } from '../../tree-shapes.js';

const GO: ShapeGrammar = {
  strings: ['interpreted_string_literal', 'raw_string_literal'],
  transparent: ['parenthesized_expression', 'expression_list', 'import_spec_list'],
  keyFields: { keyed_element: 'key', const_spec: 'name', var_spec: 'name' },
  calleeFields: { call_expression: 'function' },
  // A field's tag is read at run time.
  isType: (node) => node.type === 'type_declaration' && !node.text.includes('`'),
};

export const readShapes = (root: Node): FileShapes => readTreeShapes(root, GO);
