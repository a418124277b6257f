import type { Node } from 'web-tree-sitter';
import type { DeclarationKind, Parameter } from '../../../model/facts/declarations.js';
import { allMatches } from '../../../model/matches.js';
import type { Nest } from '../../declaration-list.js';
import { bodyOf, type Frame, field, fieldText, type Grammar, type Visit } from '../tree-sitter/facts.js';

const TYPE_KINDS: Record<string, DeclarationKind> = { struct_type: 'class', interface_type: 'interface' };
const TAG_NAME = /\b(?:json|yaml|toml|mapstructure|xml|env):\\?"([^",\\]+)/g;
const MOST_REPEATED = 100;

const isExported = (name: string) => /^\p{Lu}/u.test(name);
const namesOf = (node: Node) => node.childrenForFieldName('name').flatMap((each) => (each.isNamed ? [each.text] : []));
const bareName = (type: string) => /(\w+)$/.exec(type.split('[')[0] ?? '')?.[1] ?? type;

function parametersOf(list: Node | undefined): Parameter[] {
  return (list?.namedChildren ?? []).flatMap((each) => {
    const rest = each.type === 'variadic_parameter_declaration';
    const type = fieldText(each, 'type');
    const names = namesOf(each);
    if (!type) return [];
    return (names.length > 0 ? names : ['_']).map((name) => ({ name, type, optional: rest, ...(rest && { rest }) }));
  });
}

function callable({ node, declare }: Visit, kind: DeclarationKind, nest?: Nest): Frame {
  const name = fieldText(node, 'name') ?? '';
  const details = {
    parameters: parametersOf(field(node, 'parameters')),
    type: fieldText(node, 'result'),
    hasBody: field(node, 'body') !== undefined,
    exported: isExported(name),
  };
  return { nest: bodyOf(declare(name, kind, details, nest)) };
}

function typeSpec({ node, declare }: Visit): Frame {
  const name = fieldText(node, 'name') ?? '';
  const kind = TYPE_KINDS[field(node, 'type')?.type ?? ''] ?? 'type';
  const type = kind === 'type' ? fieldText(node, 'type') : undefined;
  return { nest: declare(name, kind, { type, exported: isExported(name) }) };
}

/** An embedded type is both a field and a source of members. */
function fieldDeclaration({ node, frame, list, declare }: Visit): Frame | undefined {
  const type = fieldText(node, 'type') ?? '';
  const names = namesOf(node);
  if (names.length === 0) list.addSupertype(frame.nest, type);
  const tagged = allMatches(fieldText(node, 'tag') ?? '', TAG_NAME).map((match) => match[1] as string);
  const aliases = [...new Set(tagged)].filter((alias) => alias !== '-');
  const nests = (names.length > 0 ? names : [bareName(type)]).map((name) =>
    declare(name, 'property', { type, exported: isExported(name), aliases: aliases.length > 0 ? aliases : undefined }),
  );
  return nests[0] && { nest: nests[0] };
}

/** A constant with neither type nor value repeats the one above it, as in a run of `iota`. */
function declaredType(node: Node): string | undefined {
  let spec: Node | null = node;
  for (let back = 0; back < MOST_REPEATED && spec && node.type === 'const_spec' && !field(spec, 'value'); back++) {
    spec = spec.previousNamedSibling;
  }
  return spec ? fieldText(spec, 'type') : undefined;
}

function variables({ node, declare }: Visit, names: string[], values: Node | undefined): undefined {
  const [, constructed, called] = /^(?:&?([\w.]+)\{|([\w.]+)\()/.exec(values?.text ?? '') ?? [];
  const inferred = constructed ?? (called && `ReturnType<typeof ${called}>`);
  for (const [index, name] of names.entries()) {
    const details = { type: declaredType(node), inferredType: index === 0 ? inferred : undefined };
    if (name !== '_') declare(name, 'variable', { ...details, exported: isExported(name) });
  }
}

const valueSpec = (visit: Visit) => variables(visit, namesOf(visit.node), field(visit.node, 'value'));

export const GO: Grammar = {
  leading: ['comment'],
  handlers: {
    type_spec: typeSpec,
    type_alias: typeSpec,
    field_declaration: fieldDeclaration,
    method_elem: (visit) => callable(visit, 'method'),
    type_elem({ node, frame, list }) {
      if (node.parent?.type === 'interface_type') list.addSupertype(frame.nest, node.text);
      return undefined;
    },
    function_declaration: (visit) => callable(visit, 'function'),
    method_declaration(visit) {
      const [receiver] = parametersOf(field(visit.node, 'receiver'));
      return callable(visit, 'method', { receiver: bareName(receiver?.type ?? '') });
    },
    func_literal: ({ frame }) => ({ nest: bodyOf(frame.nest) }),
    const_spec: valueSpec,
    var_spec: valueSpec,
    short_var_declaration(visit) {
      const names = field(visit.node, 'left')?.namedChildren.map((each) => each.text);
      return variables(visit, names ?? [], field(visit.node, 'right'));
    },
    import_spec({ node, imports }) {
      const specifier = fieldText(node, 'path')?.slice(1, -1) ?? '';
      const local =
        fieldText(node, 'name') ??
        specifier
          .replace(/\/v\d+$/, '')
          .split('/')
          .at(-1) ??
        '';
      return void imports.push({ specifier, names: [{ local: local === '.' ? '*' : local, imported: '*' }] });
    },
  },
};
