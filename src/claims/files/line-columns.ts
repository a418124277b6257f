import type { Passage } from '../../model/chapter.js';
import type { Document } from '../../model/document.js';
import { memoByObject } from '../../model/memo.js';
import { spanOf } from '../../model/prose.js';
import { readLines } from './line-syntax.js';
import { mentionAt } from './written-paths.js';

const LINE_HEADER =
  /^(?:(?:起始|代码|源码|关键|所在)?行[号號]?(?:范围|範圍)?|(?:start |source )?line(?: ?(?:no\.?|numbers?|ranges?|#|\(s\)))?)$/i;
/** As often a file's length as a place in it. */
const DOUBTFUL_HEADER = /^(?:lines|位置|location)$/i;

const headersOf = memoByObject(({ blocks }: Document) => {
  const headers = new Map<string, string>();
  for (const block of blocks) {
    if (block.type === 'cell' && block.cell?.row === 0)
      headers.set(`${block.cell.table}:${block.cell.column}`, block.prose.text.trim());
  }
  return headers;
});

/** The header of a cell's column. */
export function headerOf(document: Document, index: number): string {
  const block = document.blocks[index];
  return (block?.type === 'cell' && headersOf(document).get(`${block.cell?.table}:${block.cell?.column}`)) || '';
}

/** Reads the numbers under a header such as "Line" as lines of the file in their row. */
export function readLineColumns(passages: Passage[], document: Document): void {
  const columns = new Map<string, { certain: boolean; cells: Passage[] }>();
  for (const passage of passages) {
    const block = document.blocks[passage.block];
    if (block?.type !== 'cell' || !block.cell) continue;
    const key = `${block.cell.table}:${block.cell.column}`;
    const header = block.cell.row === 0 ? block.prose.text.trim() : '';
    const certain = LINE_HEADER.test(header);
    if (certain || DOUBTFUL_HEADER.test(header)) columns.set(key, { certain, cells: [] });
    else columns.get(key)?.cells.push(passage);
  }
  for (const { certain, cells } of columns.values()) {
    if (certain || cells.some(({ prose }) => /\d[-–]\d/.test(prose.text))) cells.forEach(readLineCell);
  }
}

function readLineCell(passage: Passage): void {
  const { prose } = passage;
  const list = readLines(prose.text, 0, (from, to) => spanOf(prose, from, to), prose.text.length);
  if (!list || passage.mentions.some((mention) => mention.type === 'file')) return;
  const later = passage.mentions.filter((mention) => mention.from >= list.to);
  passage.mentions = [{ ...mentionAt(prose, list, false), lines: list.lines }, ...later];
}
