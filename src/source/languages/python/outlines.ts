import type { Node } from 'web-tree-sitter';
import type { FileOutlines } from '../../../model/facts/outlines.js';
import { moduleScope, type OutlineScope, type Use } from '../../outline-parts.js';
import { childrenOf, linesOf, type Read, textOf } from '../tree-sitter/syntax.js';
import { readCall, readRaise } from './outline/calls.js';
import { readChoice, readFor, readIf, readMatch, readTry, readWhile, readWith } from './outline/control.js';
import { readAssignment, readClass, readFunction } from './outline/functions.js';
import { readsOf } from './outline/syntax.js';

/** Deeper syntax, as in generated code, is passed over rather than overflow the stack. */
const MAX_NESTING = 200;

const READERS: Record<string, (read: Read, node: Node, scope: OutlineScope, use: Use) => void> = {
  function_definition: readFunction,
  class_definition: readClass,
  assignment: readAssignment,
  augmented_assignment: readAssignment,
  call: readCall,
  raise_statement: readRaise,
  if_statement: readIf,
  conditional_expression: readChoice,
  boolean_operator: readChoice,
  match_statement: readMatch,
  while_statement: readWhile,
  for_statement: readFor,
  list_comprehension: readFor,
  set_comprehension: readFor,
  dictionary_comprehension: readFor,
  generator_expression: readFor,
  try_statement: readTry,
  with_statement: readWith,
  await: (read, node, scope) => read(childrenOf(node)[0], scope, 'awaited'),
  parenthesized_expression: (read, node, scope, use) => read(childrenOf(node)[0], scope, use),
  break_statement: (_, node, scope) => scope.steps.push({ type: 'break', ...linesOf(node) }),
  continue_statement: (_, node, scope) => scope.steps.push({ type: 'continue', ...linesOf(node) }),
  return_statement(read, node, scope) {
    const [value] = childrenOf(node);
    read(value, scope, 'returned');
    scope.steps.push({ type: 'return', ...linesOf(node), value: value && textOf(value) });
  },
  yield(read, node, scope) {
    const [value] = childrenOf(node);
    read(value, scope);
    scope.steps.push({ type: 'yield', ...linesOf(node), value: textOf(value) });
  },
};

const HOLDS_NO_STEPS = new Set(['type', 'decorator', 'import_statement', 'import_from_statement']);

export function readOutlines(root: Node): FileOutlines {
  const outlines: FileOutlines = { functions: [], variables: [] };
  let nesting = 0;
  const read: Read = (node, scope, use) => {
    if (!node || nesting > MAX_NESTING) return;
    const { type } = node;
    if (HOLDS_NO_STEPS.has(type) || (type === 'identifier' && use !== 'awaited')) return;
    nesting++;
    (READERS[type] ?? readChildren)(read, node, scope, use);
    nesting--;
  };
  read(root, moduleScope(outlines));
  return outlines;
}

function readChildren(read: Read, node: Node, scope: OutlineScope, use: Use): void {
  for (const child of childrenOf(node)) read(child, scope);
  if (use === 'awaited')
    scope.steps.push({ type: 'await', ...linesOf(node), value: textOf(node), reads: readsOf(node) });
}
