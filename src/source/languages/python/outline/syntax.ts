import type { Node } from 'web-tree-sitter';
import type { Condition, Variable } from '../../../../model/facts/outlines.js';
import { childrenOf, textOf } from '../../tree-sitter/syntax.js';

export const field = (node: Node, name: string): Node | null => node.childForFieldName(name);

/** A dotted name's parts, with `self` and `cls` as `this`. A part that is no name is empty. */
export function partsOf(node: Node | null | undefined): string[] {
  switch (node?.type) {
    case 'identifier':
      return [node.text === 'self' || node.text === 'cls' ? 'this' : node.text];
    case 'attribute':
      return [...partsOf(field(node, 'object')), field(node, 'attribute')?.text ?? ''];
    case 'subscript':
      return [...partsOf(field(node, 'value')), ''];
    case 'call':
      return [field(node, 'function')?.text === 'super' ? 'super' : ''];
    default:
      return [''];
  }
}

const MAX_READS = 16;

export function readsOf(root: Node | null): string[] {
  const reads = new Set<string>();
  const visit = (node: Node | null): void => {
    if (!node || reads.size >= MAX_READS || node.type === 'string' || node.type === 'lambda') return;
    const parts = partsOf(node);
    if (parts.every(Boolean)) reads.add(parts.join('.'));
    else if (node.type === 'attribute') visit(field(node, 'object'));
    else if (node.type === 'keyword_argument') visit(field(node, 'value'));
    else childrenOf(node).forEach(visit);
  };
  visit(root);
  return [...reads];
}

export const conditionOf = (node: Node | null): Condition => ({ text: textOf(node), reads: readsOf(node) });

function originOf(node: Node | null | undefined): Variable['origin'] {
  if (node?.type === 'await' || node?.type === 'boolean_operator') return originOf(childrenOf(node)[0]);
  const called = node?.type === 'call';
  const parts = partsOf(called ? field(node, 'function') : node);
  return parts.every(Boolean) ? { parts, called } : undefined;
}

export function variableOf(name: string, type: Node | null, value: Node | null): Variable {
  return { name, type: type ? textOf(type) : undefined, origin: originOf(value), reads: readsOf(value) };
}

/** The text of a string literal that interpolates nothing. */
export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type !== 'string') return undefined;
  const parts = childrenOf(node);
  if (parts.some(({ type }) => type === 'interpolation')) return undefined;
  return textOf(parts.find(({ type }) => type === 'string_content'));
}

/** The class that a call builds, going by its capital letter. */
export function classBuiltBy(node: Node | undefined): string | undefined {
  const name = node?.type === 'call' ? partsOf(field(node, 'function')).at(-1) : undefined;
  return name && /^_?[A-Z]/.test(name) ? name : undefined;
}
