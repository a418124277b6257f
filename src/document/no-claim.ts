import type { Reading } from '../model/chapter.js';
import type { Statement } from '../model/statement.js';

/** Whether a statement plainly says nothing about the source. In doubt it does say something. */
export function makesNoClaim({ document, passages }: Reading, statement: Statement): boolean {
  if (statement.passages.some((index) => passages[index]?.mentions.length)) return false;
  const block = document.blocks[statement.block];
  return statement.role === 'heading' || (block?.type === 'cell' && block.cell?.row === 0);
}
