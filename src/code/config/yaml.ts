import { isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import type { Nest } from '../declaration-list.js';
import { keyReader } from './keys.js';

export const parse = keyReader((text, addKey) => {
  function visit(node: unknown, nest: Nest): void {
    if (isSeq(node)) for (const item of node.items) visit(item, nest);
    if (!isMap(node)) return;
    for (const { key, value } of node.items) {
      if (!isScalar(key) || !key.range) continue;
      const end = (isNode(value) && value.range?.[1]) || key.range[1];
      visit(value, addKey(nest, String(key.value), key.range[0], end));
    }
  }
  // The check for repeated keys is quadratic.
  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  for (const document of documents) visit(document.contents, {});
  return { broken: documents.some((document) => document.errors.length > 0) };
});
