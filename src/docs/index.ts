import type { Document } from '../model/document.js';

export async function parseDocument(text: string, _path: string): Promise<Document> {
  return {
    text,
    frontMatter: {},
    sections: [{ level: 0, span: { start: 0, end: text.length } }],
    blocks: [],
    comments: [],
  };
}
