import type { Node } from 'web-tree-sitter';

/** The attributes above an item as they are written, nearest first. */
export function attributesOf(node: Node): string[] {
  const attributes: string[] = [];
  for (let at = node.previousNamedSibling; at && /attribute_item|comment/.test(at.type); at = at.previousNamedSibling) {
    if (at.type === 'attribute_item') attributes.push(at.text);
  }
  return attributes;
}
