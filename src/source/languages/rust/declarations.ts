import type { Node } from 'web-tree-sitter';
import type { DeclarationKind, Import, Parameter } from '../../../model/facts/declarations.js';
import type { Details } from '../../declaration-list.js';
import { bodyOf, type Frame, field, fieldText, type Grammar, type Visit } from '../tree-sitter/facts.js';
import { derivedTraits, isFlattened, renameRule, serialisedNames } from './serde.js';

const nameOf = (node: Node) => (fieldText(node, 'name') ?? '').replace(/^r#/, '');
const isPublic = (node: Node) => node.firstChild?.type === 'visibility_modifier';

function declareItem({ node, declare }: Visit, kind: DeclarationKind, details?: Partial<Details>): Frame {
  return { nest: declare(nameOf(node), kind, { exported: isPublic(node), ...details }) };
}

function dataType(visit: Visit, kind: DeclarationKind): Frame {
  const derived = derivedTraits(visit.leading);
  const frame = declareItem(visit, kind, { supertypes: derived.length > 0 ? derived : undefined });
  return { ...frame, renameRule: renameRule(visit.leading) };
}

function member(visit: Visit, kind: DeclarationKind): Frame {
  const { node, frame, leading, list } = visit;
  const type = fieldText(node, 'type');
  if (type && isFlattened(leading)) list.addSupertype(frame.nest, type);
  const aliases = serialisedNames(nameOf(node), leading, frame.renameRule);
  return { ...declareItem(visit, kind, { type, aliases }), renameRule: renameRule(leading) };
}

function parametersOf(node: Node): Parameter[] {
  return (field(node, 'parameters')?.namedChildren ?? [])
    .filter((each) => each.type === 'parameter' && fieldText(each, 'pattern') !== 'self')
    .map((each) => ({ name: fieldText(each, 'pattern') ?? '', type: fieldText(each, 'type'), optional: false }));
}

function functionItem(visit: Visit): Frame {
  const { node, frame, list } = visit;
  const isMethod =
    frame.nest.receiver !== undefined || (!frame.nest.local && list.at(frame.nest)?.kind === 'interface');
  const { nest } = declareItem(visit, isMethod ? 'method' : 'function', {
    parameters: parametersOf(node),
    type: fieldText(node, 'return_type'),
    hasBody: node.type === 'function_item',
    async: node.children.some((child) => child.type === 'function_modifiers' && child.text.includes('async')),
  });
  return { nest: bodyOf(nest) };
}

function implItem({ node, frame }: Visit): Frame {
  const type = fieldText(node, 'type') ?? '';
  const receiver = /(\w+)\W*$/.exec(type.split('<')[0] ?? '')?.[1] ?? type;
  return { nest: { parent: frame.nest.parent, receiver, fulfils: fieldText(node, 'trait') } };
}

function letDeclaration({ node, frame, declare }: Visit): undefined {
  const pattern = field(node, 'pattern');
  if (pattern?.type === 'identifier')
    declare(pattern.text, 'variable', { type: fieldText(node, 'type') }, bodyOf(frame.nest));
}

/** Flattens `a::{b, c::d as e}` into paths, each with the name that it binds. */
function usedPaths(node: Node | undefined, prefix: string[]): { path: string[]; alias?: string }[] {
  if (!node || node.type.endsWith('comment')) return [];
  const extended = (text = '') => [...prefix, ...text.split('::').filter(Boolean)];
  if (node.type === 'use_list') return node.namedChildren.flatMap((each) => usedPaths(each, prefix));
  if (node.type === 'scoped_use_list') return usedPaths(field(node, 'list'), extended(fieldText(node, 'path')));
  if (node.type === 'use_as_clause')
    return [{ path: extended(fieldText(node, 'path')), alias: fieldText(node, 'alias') }];
  return [{ path: node.type === 'self' ? prefix : extended(node.text) }];
}

function importsOf(node: Node): Import[] {
  return usedPaths(field(node, 'argument'), []).map(({ path, alias }) => {
    const last = path.at(-1) ?? '';
    return {
      specifier: path.length > 1 ? path.slice(0, -1).join('::') : last,
      names: [{ local: alias ?? last, imported: path.length > 1 ? last : '*' }],
      ...(isPublic(node) && { reexport: true }),
    };
  });
}

function typed(kind: DeclarationKind) {
  return (visit: Visit): Frame => ({
    nest: bodyOf(declareItem(visit, kind, { type: fieldText(visit.node, 'type') }).nest),
  });
}

export const RUST: Grammar = {
  leading: ['line_comment', 'block_comment', 'attribute_item'],
  handlers: {
    struct_item: (visit) => dataType(visit, 'class'),
    union_item: (visit) => dataType(visit, 'class'),
    enum_item: (visit) => dataType(visit, 'enum'),
    field_declaration: (visit) => member(visit, 'property'),
    enum_variant: (visit) => member(visit, 'variant'),
    trait_item(visit) {
      const bounds = field(visit.node, 'bounds')?.namedChildren.filter((each) => each.type !== 'lifetime');
      return declareItem(visit, 'interface', { supertypes: bounds?.map((each) => each.text) });
    },
    impl_item: implItem,
    function_item: functionItem,
    function_signature_item: functionItem,
    macro_definition: (visit) => declareItem(visit, 'function'),
    mod_item: (visit) => declareItem(visit, 'module'),
    type_item: typed('type'),
    associated_type: typed('type'),
    const_item: typed('variable'),
    static_item: typed('variable'),
    let_declaration: letDeclaration,
    use_declaration: ({ node, imports }) => void imports.push(...importsOf(node)),
  },
};
