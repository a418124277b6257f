import type { Node } from 'web-tree-sitter';
import {
  type FileShapes,
  isDescriptiveCall,
  isDescriptiveKey,
  isPhrase,
  type Piece,
  ROLES,
  type Role,
  toShapes,
} from '../model/facts/shapes.js';

/** What one tree-sitter grammar calls the nodes that matter to a shape. */
export interface ShapeGrammar {
  /** Strings, and joins of strings. */
  strings: readonly string[];
  /** Nodes that add no nesting, and whose own tokens mean nothing. */
  transparent: readonly string[];
  /** For each node that gives a value to a key, the key's field. */
  keyFields: Readonly<Record<string, string>>;
  /** For each node that calls, the callee's field. */
  calleeFields: Readonly<Record<string, string>>;
  /** Documentation that is not written as a comment. */
  isDocumentation?(node: Node): boolean;
  /** Whether the node only states a type. */
  isType(node: Node): boolean;
  /** A string's content, where the language has several ways to quote it. */
  contentOf?(node: Node): string;
  /** The code within a string. */
  interpolationsOf?(node: Node): Node[];
}

/** The tree's nesting says all that these do, and formatters add and drop them. */
const SEPARATORS = new Set([',', ';', ':', '(', ')', '\n', 'line_continuation']);
const ARGUMENT_LISTS = new Set([
  'argument_list',
  'arguments',
  'token_tree',
  'literal_element',
  'expression_list',
  'parenthesized_expression',
]);

const isSeparator = (node: Node, type: string): boolean =>
  SEPARATORS.has(type) && !(type === ':' && node.parent?.type.startsWith('slice'));

interface Visit {
  node: Node;
  role: Role;
  depth: number;
  descriptive: boolean;
}

/** Whether strings directly under this node only describe something. */
function describes({ node, descriptive }: Visit, grammar: ShapeGrammar): boolean {
  const keyField = grammar.keyFields[node.type];
  const calleeField = grammar.calleeFields[node.type];
  const textOf = (field: string) => node.childForFieldName(field)?.text.slice(-80) ?? '';
  if (keyField) return isDescriptiveKey(textOf(keyField).replace(/["']/g, ''));
  if (calleeField) return isDescriptiveCall(textOf(calleeField));
  return descriptive && ARGUMENT_LISTS.has(node.type);
}

export function readTreeShapes(root: Node, grammar: ShapeGrammar): FileShapes {
  const pieces: Piece[] = [];
  const stack: Visit[] = [{ node: root, role: ROLES.behaviour, depth: 0, descriptive: false }];
  const push = (nodes: Node[], visit: Omit<Visit, 'node'>) => {
    for (const node of nodes.toReversed()) stack.push({ ...visit, node });
  };
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { node, depth } = visit;
    const { type } = node;
    if (type.endsWith('comment') || isSeparator(node, type) || grammar.isDocumentation?.(node)) continue;
    const role = grammar.isType(node) ? ROLES.types : visit.role;
    const line = node.startPosition.row + 1;
    if (grammar.strings.includes(type)) {
      const text = grammar.contentOf?.(node) ?? node.text;
      pieces.push({ text: `"${text}`, role: visit.descriptive && isPhrase(text) ? ROLES.text : role, depth, line });
      push(grammar.interpolationsOf?.(node) ?? [], { role, depth: depth + 1, descriptive: false });
    } else if (node.childCount === 0) pieces.push({ text: node.text, role, depth, line });
    else {
      const nests = !grammar.transparent.includes(type);
      // With brackets dropped, only this tells `f()` from `f`.
      if (nests && /call|tuple/.test(type)) pieces.push({ text: type, role, depth, line });
      push(node.children, { role, depth: depth + Number(nests), descriptive: describes(visit, grammar) });
    }
  }
  return toShapes(pieces);
}
