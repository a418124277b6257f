import type { Document } from '../model/document.js';
import { InputError } from '../model/errors.js';
import { withLineFeeds } from '../text/line-ends.js';
import { assemble } from './assemble.js';
import { MAX_CHAPTER_CHARACTERS } from './limits.js';
import { readFrontMatter } from './markdown/front-matter.js';
import { linesOf } from './markdown/lines.js';
import { splitChapter } from './markdown/pieces.js';
import { readPlainBlocks } from './markdown/plain-blocks.js';
import type { Node } from './markdown/tree.js';
import { joinLines } from './rewrite.js';

async function readBlocks(text: string, start: number, mdx: boolean): Promise<Node[]> {
  const nodes: Node[][] = [];
  for (const part of splitChapter(text, start, mdx)) {
    if (part.type === 'data') nodes.push((await import('./markdown/field-data.js')).readFieldData(text, part));
    else if (part.type !== 'piece') nodes.push([part]);
    else {
      const plain = readPlainBlocks(text, part.lines);
      nodes.push(plain ?? (await import('./markdown/remark-blocks.js')).readBlocksWithRemark(text, part));
    }
  }
  return nodes.flat();
}

/** A file that is one diagram reads as a fence that fills it. Its front matter is Mermaid's. */
function asFence(text: string): Node {
  const span = { start: 0, end: text.trimEnd().length };
  const info = { text: 'mermaid', anchors: [], marks: [] };
  return { type: 'code', info, body: joinLines(text, linesOf(text, span)), span };
}

/** Parses a chapter; `path` tells Markdown from MDX and Mermaid. Throws `InputError` past a limit, and for nothing else. */
export async function parseDocument(saved: string, path: string): Promise<Document> {
  const text = withLineFeeds(saved);
  if (text.length > MAX_CHAPTER_CHARACTERS) {
    throw new InputError(`it has ${text.length} characters, over the limit of ${MAX_CHAPTER_CHARACTERS}; split it`);
  }
  // A lone carriage return ends a line too, and a pasted no-break space is a space. Offsets stay as they are.
  const source = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  if (/\.(?:mmd|mermaid)$/i.test(path))
    return { text, frontMatter: {}, ...(await assemble(source, [asFence(source)])) };
  const { data, end } = await readFrontMatter(source);
  const nodes = await readBlocks(source, end, /\.mdx$/i.test(path));
  return { text, frontMatter: data, ...(await assemble(source, nodes)) };
}
