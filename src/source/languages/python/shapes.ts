import type { Node } from 'web-tree-sitter';
import type { FileShapes } from '../../../model/facts/shapes.js';
import { readTreeShapes, type ShapeGrammar } from '../../tree-shapes.js';

const STRINGS = ['string', 'concatenated_string'];

const partsOf = (node: Node): Node[] =>
  node.type === 'string'
    ? node.children
    : node.children.flatMap((each) => (each.type === 'string' ? each.children : []));

function isType(node: Node): boolean {
  switch (node.type) {
    case 'import_from_statement':
      return /^typing(?:_extensions)?$/.test(node.childForFieldName('module_name')?.text ?? '');
    case 'if_statement':
      return /^(?:typing\.)?TYPE_CHECKING$/.test(node.childForFieldName('condition')?.text ?? '');
    default:
      return ['type', 'type_alias_statement', '->'].includes(node.type);
  }
}

/** The prefix changes the meaning; the kind of quote does not. */
function textOfPart({ type, text }: Node): string {
  if (type === 'string_start') return text.replace(/[uf"']/gi, '');
  if (type === 'interpolation') return '{}';
  return type === 'string_content' ? text : '';
}

const PYTHON: ShapeGrammar = {
  strings: STRINGS,
  transparent: ['parenthesized_expression', 'typed_parameter'],
  keyFields: { keyword_argument: 'name', pair: 'key', assignment: 'left' },
  calleeFields: { call: 'function' },
  isDocumentation: (node) =>
    node.type === 'expression_statement' && node.childCount === 1 && STRINGS.includes(node.firstChild?.type ?? ''),
  isType,
  contentOf: (node) => partsOf(node).map(textOfPart).join(''),
  interpolationsOf: (node) => partsOf(node).filter(({ type }) => type === 'interpolation'),
};

export const readShapes = (root: Node): FileShapes => readTreeShapes(root, PYTHON);
