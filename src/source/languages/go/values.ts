import type { Node } from 'web-tree-sitter';
import type { FileValues } from '../../../model/facts/values.js';
import { addUnder } from '../../../model/lists.js';
import { type Scope, within } from '../../values/collector.js';
import { type Expression, numberLiteral, OPAQUE, recordOf, stringLiteral } from '../../values/expression.js';
import {
  asBoolean,
  asCall,
  asInner,
  asList,
  asMember,
  asName,
  asNull,
  asNumber,
  asTypedOperation,
  asUnary,
  binds,
  field,
  type Grammar,
  isLocal,
  nameOf,
  owns,
  partsOf,
  type Read,
  readWith,
  type Visitor,
} from '../../values/grammar.js';
import { isBuiltIn } from '../standard-names.js';
import { linesOf } from '../tree-sitter/syntax.js';

const FLAG_FUNCTION = /^(?:Bool|Duration|Float64|U?[Ii]nt(?:32|64)?|String)(?:Var)?(P)?$/;

const readString = (node: Node) => stringLiteral(node.text.slice(1, -1));

function readComposite(node: Node, read: Read): Expression {
  const body = field(node, 'body');
  if (body && /slice|array/.test(field(node, 'type')?.type ?? '')) return asList(body, read);
  return recordOf(partsOf(body).map((part) => nameOf(read(field(part, 'key')))));
}

function withIota(expression: Expression, value: number): Expression {
  if (expression.type === 'reference' && expression.parts[0] === 'iota') return { type: 'number', value };
  if (expression.type !== 'operation') return expression;
  return { ...expression, left: withIota(expression.left, value), right: withIota(expression.right, value) };
}

/** A constant without a value repeats the one before it, and the constants of one type are its choices. */
const constants: Visitor = (node, scope, { collector, read }) => {
  const choices = new Map<string, Expression[]>();
  let pattern: Node | undefined;
  for (const [index, spec] of partsOf(node).entries()) {
    if (field(spec, 'value')) pattern = spec;
    const values = partsOf(field(pattern, 'value'));
    const converted = /^(\w+)\(/.exec(values[0]?.text ?? '')?.[1];
    const type = field(pattern, 'type')?.text ?? (converted && !isBuiltIn(converted) ? converted : undefined);
    const names = spec.childrenForFieldName('name').filter((name) => name.isNamed);
    for (const [at, { text: name }] of names.entries()) {
      if (name === '_') continue;
      collector.bind(name, 'initial', withIota(read(values[at]), index), linesOf(spec), scope);
      if (type) addUnder(choices, type, { type: 'reference', parts: [name] });
    }
  }
  for (const [type, items] of choices) collector.bind(type, 'choices', { type: 'list', items }, linesOf(node), scope);
  return scope;
};

const functionDeclaration: Visitor = (node, scope, { collector }) => {
  const name = field(node, 'name')?.text ?? '';
  if (/^Test(?![a-z]|Main$)/.test(name)) {
    const body = field(node, 'body')?.text ?? '';
    const repeats = /\bt\.Run\(/.test(body) ? undefined : 1;
    collector.addTest(linesOf(node).line, { ...scope, repeats, skipped: /\bt\.Skip/.test(body) });
  }
  return within(scope, name);
};

/** `flag.Int("limit", 5, "…")`, also with a variable before the name or a shorthand after it. */
const flagDefinition: Visitor = (node, scope, { collector, read }) => {
  const match = FLAG_FUNCTION.exec(field(field(node, 'function'), 'field')?.text ?? '');
  const given = match ? partsOf(field(node, 'arguments')) : [];
  const [flag, value] = [read(given.at(match?.[1] ? -4 : -3)), read(given.at(-2))];
  if (flag.type === 'string') collector.bind(`--${flag.value}`, 'default', value, linesOf(node), scope);
  return scope;
};

const taggedField: Visitor = (node, scope, { collector }) => {
  const name = field(node, 'name')?.text;
  const text = /\b(?:envD|d)efault:"([^"]*)"/.exec(field(node, 'tag')?.text ?? '')?.[1];
  if (name && text) {
    const number = numberLiteral(text);
    collector.bind(name, 'default', number === OPAQUE ? stringLiteral(text) : number, linesOf(node), scope);
  }
  return scope;
};

/** Whether a literal's fields are defaults: its function is named for them, or is the plain constructor of its type. */
function givesDefaults(element: Node, { owners }: Scope): boolean {
  const [outer = '', type] = [owners[0], owners.at(-1)];
  if (/default/i.test(outer)) return true;
  if (!['new', `new${type}`.toLowerCase()].includes(outer.toLowerCase())) return false;
  let declaration = element;
  while (declaration.parent?.parent) declaration = declaration.parent;
  return field(declaration, 'result')?.text.match(/\w+/)?.[0] === type;
}

const GO: Grammar = {
  expressions: {
    int_literal: ({ text }) => numberLiteral(text.replace(/^0(?=[\d_])/, '0o')),
    float_literal: asNumber,
    interpreted_string_literal: readString,
    raw_string_literal: readString,
    true: asBoolean,
    false: asBoolean,
    nil: asNull,
    identifier: asName,
    iota: asName,
    selector_expression: asMember('operand', 'field'),
    parenthesized_expression: asInner,
    expression_list: asInner,
    literal_element: asInner,
    unary_expression: asUnary,
    binary_expression: asTypedOperation,
    composite_literal: readComposite,
    call_expression: asCall({ selector_expression: ['operand', 'field'] }),
  },
  visitors: {
    const_declaration: constants,
    var_spec: binds('name', 'value', 'initial'),
    short_var_declaration: binds('left', 'right', 'initial'),
    assignment_statement: (node, scope, walker) =>
      field(node, 'operator')?.text === '=' ? binds('left', 'right', 'assignment')(node, scope, walker) : scope,
    composite_literal: (node, scope) => within(scope, /^(?:\w+\.)?(\w+)$/.exec(field(node, 'type')?.text ?? '')?.[1]),
    keyed_element: (node, scope, walker) =>
      binds('key', 'value', givesDefaults(node, scope) ? 'default' : 'key')(node, scope, walker),
    field_declaration: taggedField,
    type_spec: owns,
    function_declaration: functionDeclaration,
    method_declaration: owns,
    block: isLocal,
    call_expression: flagDefinition,
  },
};

export const readValues = (root: Node): FileValues => readWith(GO, root);
