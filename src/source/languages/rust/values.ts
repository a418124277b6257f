import type { Node } from 'web-tree-sitter';
import type { FileValues } from '../../../model/facts/values.js';
import { type Scope, within } from '../../values/collector.js';
import { isFallbackCall } from '../../values/evaluate.js';
import { type Expression, numberLiteral, OPAQUE, recordOf, stringLiteral } from '../../values/expression.js';
import {
  asBoolean,
  asCall,
  asInner,
  asList,
  asMember,
  asName,
  asNumber,
  asTypedOperation,
  asUnary,
  binds,
  field,
  type Grammar,
  isLocal,
  mayFallBack,
  nameOf,
  owns,
  partsOf,
  readWith,
  type Visitor,
} from '../../values/grammar.js';
import { linesOf } from '../tree-sitter/syntax.js';
import { attributesOf } from './attributes.js';

const TEST_ATTRIBUTE = /^#\[(?:\w+::)*(?:test|rstest|test_case)\b/;
const CASE_ATTRIBUTE = /^#\[(?:test_)?case\b/;
const DEFAULT_ATTRIBUTE = /\b(default|default_value|default_value_t)\s{0,9}=\s{0,9}(?:"([^"]{0,200})"|([\w.:]{1,200}))/;

/** The default in serde's `default = "function"`, or in clap's `default_value = "5"` and `default_value_t = 5`. */
function defaultIn(attribute: string): Expression | undefined {
  const [, key, quoted, bare] = DEFAULT_ATTRIBUTE.exec(attribute) ?? [];
  const text = quoted ?? bare;
  if (text === undefined) return undefined;
  if (/^\d/.test(text) && numberLiteral(text) !== OPAQUE) return numberLiteral(text);
  if (text === 'true' || text === 'false') return { type: 'boolean', value: text === 'true' };
  return key === 'default' || bare ? { type: 'reference', parts: text.split('::') } : stringLiteral(text);
}

const fieldDeclaration: Visitor = (node, scope, { collector }) => {
  const name = field(node, 'name')?.text;
  const value = attributesOf(node).map(defaultIn).find(Boolean);
  if (name && value) collector.bind(name, 'default', value, linesOf(node), scope);
  return scope;
};

const functionItem: Visitor = (node, scope, { collector, read }) => {
  const name = field(node, 'name')?.text ?? '';
  const attributes = attributesOf(node);
  if (attributes.some((attribute) => TEST_ATTRIBUTE.test(attribute))) {
    const cases = attributes.filter((attribute) => CASE_ATTRIBUTE.test(attribute)).length;
    const repeats = field(node, 'parameters')?.text.includes('#[values') ? undefined : cases || 1;
    const skipped = attributes.some((attribute) => /^#\[(?:ignore|cfg)\b/.test(attribute));
    collector.addTest(linesOf(node).line, { ...scope, repeats, skipped });
  }
  const [only, ...others] = partsOf(field(node, 'body'));
  if (only && !others.length) collector.bind(name, 'result', read(only), linesOf(only), scope);
  return within(scope, name);
};

const enumItem: Visitor = (node, scope, { collector }) => {
  const name = field(node, 'name')?.text ?? '';
  const variants = partsOf(field(node, 'body')).filter((part) => part.type === 'enum_variant');
  const items = variants.map((variant) => stringLiteral(field(variant, 'name')?.text ?? ''));
  collector.bind(name, 'choices', { type: 'list', items }, linesOf(node), scope);
  const usual = variants.find((variant) => attributesOf(variant).includes('#[default]'));
  if (usual) collector.bind(name, 'default', stringLiteral(field(usual, 'name')?.text ?? ''), linesOf(usual), scope);
  return within(scope, name);
};

/** Whether a literal's fields are defaults: its function is `default`, or is the `new` of its own type. */
function givesDefaults(initializer: Node, { owners }: Scope): boolean {
  const [maker, type] = owners.toReversed();
  if (maker !== 'new') return maker === 'default';
  return ['Self', type].includes(field(initializer.parent?.parent, 'name')?.text);
}

const RUST: Grammar = {
  expressions: {
    integer_literal: asNumber,
    float_literal: asNumber,
    boolean_literal: asBoolean,
    string_literal: (node) => stringLiteral(node.text.slice(node.text.indexOf('"') + 1, -1)),
    raw_string_literal: (node) => stringLiteral(partsOf(node)[0]?.text ?? ''),
    identifier: (node, read) => (node.text === 'None' ? { type: 'null' } : asName(node, read)),
    field_identifier: asName,
    type_identifier: asName,
    self: asName,
    generic_type: (node, read) => read(field(node, 'type')),
    scoped_identifier: asMember('path', 'name'),
    field_expression: asMember('value', 'field'),
    parenthesized_expression: asInner,
    type_cast_expression: asInner,
    reference_expression: asUnary,
    unary_expression: asUnary,
    closure_expression: (node, read) =>
      partsOf(field(node, 'parameters')).some((part) => part.text !== '_') ? OPAQUE : read(field(node, 'body')),
    binary_expression: asTypedOperation,
    array_expression: (node, read) => (field(node, 'length') ? OPAQUE : asList(node, read)),
    struct_expression: (node) => recordOf(partsOf(field(node, 'body')).map((part) => field(part, 'field')?.text)),
    call_expression: asCall({ field_expression: ['value', 'field'], scoped_identifier: ['path', 'name'] }),
  },
  visitors: {
    const_item: binds('name', 'value', 'initial'),
    static_item: binds('name', 'value', 'initial'),
    let_declaration: binds('pattern', 'value', 'initial'),
    enum_variant: binds('name', 'value', 'initial'),
    assignment_expression: binds('left', 'right', 'assignment'),
    field_initializer: (node, scope, walker) =>
      binds('field', 'value', givesDefaults(node, scope) ? 'default' : 'key')(node, scope, walker),
    field_declaration: fieldDeclaration,
    function_item: functionItem,
    enum_item: enumItem,
    struct_item: owns,
    mod_item: owns,
    impl_item: (node, scope, { read }) => within(scope, nameOf(read(field(node, 'type')))),
    block: isLocal,
    call_expression: (node, scope, walker) =>
      isFallbackCall(field(field(node, 'function'), 'field')?.text ?? '') ? mayFallBack(node, scope, walker) : scope,
  },
};

export const readValues = (root: Node): FileValues => readWith(RUST, root);
