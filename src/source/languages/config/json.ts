import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { Nest } from '../../declaration-list.js';
import { keyReader } from './keys.js';

const dataOf = (node?: Node): unknown => (node?.type === 'array' ? node.children?.map(dataOf) : node?.value);

export const parse = keyReader((text, addKey) => {
  function visit(node: Node | undefined, nest: Nest): void {
    if (node?.type !== 'property') {
      for (const child of node?.children ?? []) visit(child, nest);
      return;
    }
    const [key, value] = node.children ?? [];
    visit(value, addKey(nest, String(key?.value), node.offset, node.offset + node.length, dataOf(value)));
  }
  const errors: ParseError[] = [];
  visit(parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }), {});
  return { broken: errors.length > 0 };
});
