import type { Node } from 'web-tree-sitter';
import type { FileShapes } from '../../../model/facts/shapes.js';
import { readTreeShapes, type ShapeGrammar } from '../../tree-shapes.js';

/** Types in a body choose what runs, so only those that declare or bound one count as types alone. */
const TYPES = new Set([
  'type_item',
  'associated_type',
  'function_signature_item',
  'field_declaration_list',
  'where_clause',
  'type_parameters',
  'visibility_modifier',
  'lifetime',
]);

const RUST: ShapeGrammar = {
  strings: ['string_literal', 'raw_string_literal'],
  transparent: ['parenthesized_expression'],
  keyFields: { field_initializer: 'field', const_item: 'name', static_item: 'name', let_declaration: 'pattern' },
  calleeFields: { call_expression: 'function', macro_invocation: 'macro' },
  isDocumentation: (node) => node.type === 'attribute_item' && /^#\[(?:doc|allow|expect|warn)\b/.test(node.text),
  // An attribute on a field, such as a serialiser's default, changes what runs.
  isType: (node) => TYPES.has(node.type) && !node.children.some(({ type }) => type === 'attribute_item'),
};

export const readShapes = (root: Node): FileShapes => readTreeShapes(root, RUST);
