import type { Node } from 'web-tree-sitter';
import type { FileOutlines } from '../../../model/facts/outlines.js';
import type { OutlineScope } from '../../outline-parts.js';
import { field } from '../tree-sitter/facts.js';
import { type FlowGrammar, FlowReader, panic } from '../tree-sitter/outlines.js';
import { childrenOf, textOf } from '../tree-sitter/syntax.js';

function readMethod(reader: FlowReader, node: Node, scope: OutlineScope): void {
  const [receiver] = childrenOf(field(node, 'receiver'));
  const className = /\w+/.exec(textOf(receiver && field(receiver, 'type')))?.[0] ?? '';
  const self = textOf(receiver && field(receiver, 'name'));
  reader.function(node, { ...scope, owners: [className], className }, [self], field(node, 'result'));
}

function readFor(reader: FlowReader, node: Node, scope: OutlineScope): void {
  const header = childrenOf(node).find(({ type }) => type !== 'block');
  if (header?.type === 'range_clause') {
    reader.loop(node, 'each', header, scope);
    return;
  }
  const test = header?.type === 'for_clause' ? field(header, 'condition') : header;
  reader.loop(node, test ? 'while' : 'forever', test, scope);
}

/** Either kind of `switch`, or a `select`. */
function readSwitch(reader: FlowReader, node: Node, scope: OutlineScope): void {
  reader.read(field(node, 'initializer'), scope);
  reader.read(field(node, 'value'), scope);
  const blocks = childrenOf(node)
    .filter(({ type }) => type.endsWith('_case'))
    .map((arm) => {
      const parts = childrenOf(arm);
      if (arm.type === 'default_case') return reader.block('else', arm, parts, scope);
      return reader.block('case', arm, parts, scope, parts.filter(({ type }) => type !== 'statement_list').map(textOf));
    });
  reader.switch(node, blocks, scope, true);
}

const GO: FlowGrammar = {
  paths: { selector_expression: ['operand', 'field'] },
  closures: ['func_literal'],
  literal: ['composite_literal', 'type'],
  readers: {
    function_declaration: (reader, node, scope) => reader.function(node, scope, [], field(node, 'result')),
    method_declaration: readMethod,
    if_statement: (reader, node, scope) => reader.if(node, scope),
    for_statement: readFor,
    expression_switch_statement: readSwitch,
    type_switch_statement: readSwitch,
    select_statement: readSwitch,
    go_statement: (reader, node, scope) => reader.callback(node, scope, ['go'], true),
    defer_statement: (reader, node, scope) => reader.callback(node, scope, ['defer'], true),
    return_statement: (reader, node, scope) => reader.leave('return', node, scope),
    break_statement: (reader, node, scope) => reader.leave('break', node, scope),
    continue_statement: (reader, node, scope) => reader.leave('continue', node, scope),
    assignment_statement: (reader, node, scope) => reader.assign(node, childrenOf(field(node, 'left'))[0], scope),
    call_expression(reader, node, scope, use) {
      if (field(node, 'function')?.text === 'panic') scope.steps.push(panic(node));
      else reader.call(node, scope, use);
    },
    short_var_declaration(reader, node, scope) {
      reader.read(field(node, 'right'), scope);
      reader.declare(childrenOf(field(node, 'left'))[0], undefined, childrenOf(field(node, 'right'))[0], scope);
    },
    var_spec(reader, node, scope) {
      reader.read(field(node, 'value'), scope);
      reader.declare(field(node, 'name'), field(node, 'type'), childrenOf(field(node, 'value'))[0], scope);
    },
    type_declaration() {},
    import_declaration() {},
  },
};

export const readOutlines = (root: Node): FileOutlines => new FlowReader(GO).file(root);
