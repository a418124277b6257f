import type { Node } from 'web-tree-sitter';
import type { FileOutlines, Step } from '../../../model/facts/outlines.js';
import type { OutlineScope } from '../../outline-parts.js';
import { field } from '../tree-sitter/facts.js';
import { type FlowGrammar, FlowReader, panic } from '../tree-sitter/outlines.js';
import { childrenOf, linesOf, textOf } from '../tree-sitter/syntax.js';
import { attributesOf } from './attributes.js';

const WRAPPERS = /^(?:block|unsafe_block|else_clause|expression_statement)$/;
const NO_VALUE = /^(?:loop|while|for)_expression$|_(?:declaration|item|statement)$/;

/** Inline tests are no part of what the product does. */
function readModule(reader: FlowReader, node: Node, scope: OutlineScope): void {
  if (attributesOf(node).includes('#[cfg(test)]')) return;
  reader.read(field(node, 'body'), { ...scope, owners: [...scope.owners, textOf(field(node, 'name'))] });
}

/** An `impl` block or a trait. */
function readMethods(reader: FlowReader, node: Node, scope: OutlineScope): void {
  const written = textOf(field(node, node.type === 'impl_item' ? 'type' : 'name'));
  const className = written.replace(/<.*/, '').split('::').at(-1) ?? '';
  reader.read(field(node, 'body'), { ...scope, owners: [className], className });
}

const matchArms = (node: Node): Node[] => childrenOf(field(node, 'body')).filter(({ type }) => type === 'match_arm');

/** A `match` covers every case, so its last arm is as good as an `else`. */
function readMatch(reader: FlowReader, node: Node, scope: OutlineScope): void {
  reader.read(field(node, 'value'), scope);
  const arms = matchArms(node);
  const blocks = arms.map((arm, index) => {
    const pattern = textOf(field(arm, 'pattern'));
    const role = index === arms.length - 1 ? 'else' : 'case';
    return reader.block(role, arm, [field(arm, 'value')], scope, pattern === '_' ? [] : [pattern]);
  });
  reader.switch(node, blocks, scope, false);
}

/** The expression that gives a block its value. */
function tailOf(node: Node | undefined): Node | undefined {
  if (node?.type === 'expression_statement' && node.lastChild?.type === ';') return undefined;
  return node && WRAPPERS.test(node.type) ? tailOf(childrenOf(node).at(-1)) : node;
}

function armsOf(node: Node): (Node | undefined)[] | undefined {
  if (node.type === 'if_expression') return [field(node, 'consequence'), field(node, 'alternative')];
  return node.type === 'match_expression' ? matchArms(node).map((arm) => field(arm, 'value')) : undefined;
}

/** When a function ends in a `match` or an `if`, each arm's value is what it returns. */
function addExits(tail: Node | undefined, steps: Step[], isArm: boolean): void {
  const [arms, last] = [tail && armsOf(tail), steps.at(-1)];
  if (!tail || last?.type === 'return' || last?.type === 'throw' || NO_VALUE.test(tail.type)) return;
  if (arms && last?.type === 'branch')
    for (const [index, block] of last.blocks.entries()) addExits(tailOf(arms[index]), block.steps, true);
  else if (isArm) steps.push({ type: 'return', ...linesOf(tail), value: textOf(tail) });
}

function readFunction(reader: FlowReader, node: Node, scope: OutlineScope): void {
  const [returns, index] = [field(node, 'return_type'), scope.file.functions.length];
  reader.function(node, scope, ['self', 'Self'], returns);
  const outline = scope.file.functions[index];
  if (outline && returns) addExits(tailOf(field(node, 'body')), outline.steps, false);
}

function readLet(reader: FlowReader, node: Node, scope: OutlineScope): void {
  const [value, otherwise] = [field(node, 'value'), field(node, 'alternative')];
  reader.read(value, scope);
  reader.declare(field(node, 'pattern'), field(node, 'type'), value, scope);
  if (!otherwise) return;
  const condition = { ...reader.condition(value), text: `!(let ${textOf(field(node, 'pattern'))} = ${textOf(value)})` };
  const blocks = [reader.block('then', otherwise, [otherwise], scope)];
  scope.steps.push({ type: 'branch', form: 'if', ...linesOf(node), condition, blocks });
}

/** A macro's arguments are not parsed, so it stands as one call that cannot be followed. */
function readMacro(_: FlowReader, node: Node, scope: OutlineScope): void {
  const name = textOf(field(node, 'macro')).split('::').at(-1) ?? '';
  if (/^(?:panic|unreachable|todo|unimplemented)$/.test(name)) scope.steps.push(panic(node));
  else if (name === 'bail') scope.steps.push({ type: 'return', ...linesOf(node), value: `Err(${textOf(node)})` });
  else {
    const callee = /^(?:trace|debug|info|warn|error|e?println)$/.test(name) ? ['log', name] : ['', `${name}!`];
    scope.steps.push({
      type: 'call',
      ...linesOf(node),
      callee,
      arguments: [textOf(node)],
      strings: [],
      awaited: false,
    });
  }
}

const RUST: FlowGrammar = {
  paths: { field_expression: ['value', 'field'], scoped_identifier: ['path', 'name'] },
  closures: ['closure_expression', 'async_block'],
  literal: ['struct_expression', 'name'],
  readers: {
    mod_item: readModule,
    function_item: readFunction,
    impl_item: readMethods,
    trait_item: readMethods,
    if_expression: (reader, node, scope) => reader.if(node, scope),
    match_expression: readMatch,
    loop_expression: (reader, node, scope) => reader.loop(node, 'forever', undefined, scope),
    while_expression: (reader, node, scope) => reader.loop(node, 'while', field(node, 'condition'), scope),
    for_expression: (reader, node, scope) => reader.loop(node, 'each', field(node, 'value'), scope),
    return_expression: (reader, node, scope) => reader.leave('return', node, scope),
    break_expression: (reader, node, scope) => reader.leave('break', node, scope),
    continue_expression: (reader, node, scope) => reader.leave('continue', node, scope),
    assignment_expression: (reader, node, scope) => reader.assign(node, field(node, 'left'), scope),
    compound_assignment_expr: (reader, node, scope) => reader.assign(node, field(node, 'left'), scope),
    call_expression: (reader, node, scope, use) => reader.call(node, scope, use),
    let_declaration: readLet,
    macro_invocation: readMacro,
    await_expression(reader, node, scope) {
      const [value] = childrenOf(node);
      reader.read(value, scope, 'awaited');
      if (value?.type === 'call_expression') return;
      scope.steps.push({ type: 'await', ...linesOf(node), value: textOf(value), reads: reader.condition(value).reads });
    },
    use_declaration() {},
    attribute_item() {},
    macro_definition() {},
  },
};

export const readOutlines = (root: Node): FileOutlines => new FlowReader(RUST).file(root);
