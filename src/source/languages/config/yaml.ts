import { isMap, isNode, isScalar, isSeq, parseAllDocuments } from 'yaml';
import { numberOf } from '../../../model/arithmetic.js';
import type { Nest } from '../../declaration-list.js';
import { keyReader } from './keys.js';

/** A value under a custom tag is worked out by its reader, so it is not known. */
function dataOf(node: unknown): unknown {
  if (isSeq(node)) return node.items.map(dataOf);
  if (!isScalar(node) || node.tag) return undefined;
  const text = String(node.value ?? '');
  if (node.type !== 'PLAIN') return text;
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^(?:null|~|)$/.test(text) ? null : (numberOf(text) ?? text);
}

export const parse = keyReader((text, addKey) => {
  function visit(node: unknown, nest: Nest): void {
    if (isSeq(node)) for (const item of node.items) visit(item, nest);
    if (!isMap(node)) return;
    for (const { key, value } of node.items) {
      if (!isScalar(key) || !key.range) continue;
      const end = (isNode(value) && value.range?.[1]) || key.range[1];
      visit(value, addKey(nest, String(key.value), key.range[0], end, dataOf(value)));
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
