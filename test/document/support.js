import { parseDocument } from '../../src/document/index.js';

export const parse = (text, path = 'chapter.md') => parseDocument(text, path);
export const textsOf = async (text, path) => (await parse(text, path)).blocks.map((block) => block.prose.text);
export const written = (document, span) => document.text.slice(span.start, span.end);
export const marksOf = ({ text, marks }) => marks.map((mark) => `${mark.type}:${text.slice(mark.from, mark.to)}`);
export const fenced = (...lines) => ['```mermaid', ...lines, '```', ''].join('\n');

/** A document without its positions: what must not depend on how the file was saved. */
export function meaningOf(document) {
  const positions = new Set(['span', 'urlSpan', 'anchors']);
  return JSON.parse(
    JSON.stringify({ ...document, text: '' }, (key, value) => (positions.has(key) ? undefined : value)),
  );
}

/** Every object within a value, the value included. */
export function* objectsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const child of Object.values(value)) yield* objectsIn(child);
}
