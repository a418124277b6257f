import type { Passage, Reading } from '../model/chapter.js';
import type { Block } from '../model/document.js';
import { lastAtOrBefore } from '../model/position.js';
import type { Statement } from '../model/statement.js';
import { diagramParts } from './diagram-statements.js';
import { withMarkup, withoutStrayTick } from './markup-around.js';

type Passages = Omit<Reading, 'statements'>;

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

const rowOf = (block: Block | undefined): string | undefined =>
  block?.type === 'cell' ? `${block.cell?.table} ${block.cell?.row}` : undefined;

/** The header of a table of fields, or a cell that a field does not give. */
export const isUnwritten = (block: Block): boolean =>
  block.type === 'cell' && block.ofField !== undefined && block.span.start === block.span.end;

function statementsOfBlock({ document, passages, passagesOf }: Passages, index: number): Statement[] {
  const block = document.blocks[index] as Block;
  if (isUnwritten(block)) return [];
  const own = passagesOf[index] ?? [];
  const passage = (at: number) => passages[at] as Passage;
  if (block.type === 'paragraph')
    return own.map((at) => {
      const { span, prose } = passage(at);
      return {
        role: 'sentence',
        block: index,
        span: withoutStrayTick(document.text, withMarkup(document.text, span)),
        words: prose.text,
        passages: [at],
      };
    });
  const parts = block.type === 'diagram' ? diagramParts(block) : [];
  if (parts.length === 0) {
    const role = block.type === 'heading' ? 'heading' : block.type === 'cell' ? 'row' : 'code';
    const field = block.type === 'cell' && block.cell?.column === 0 ? block.ofField : undefined;
    const words = field?.flags.length ? `${block.prose.text} (${field.flags.join(', ')})` : block.prose.text;
    return [{ role, block: index, span: field?.row ?? block.span, words, passages: [...own] }];
  }
  const statements = parts.map((part): Statement => ({ ...part, block: index, passages: [] }));
  for (const at of own)
    statements[lastAtOrBefore(statements, passage(at).span.start, ({ span }) => span.start)]?.passages.push(at);
  return statements;
}

/** Cuts a chapter into statements, which are in reading order and do not overlap. */
export function readStatements(reading: Passages): Statement[] {
  const { blocks } = reading.document;
  const statements: Statement[] = [];
  for (const [index, block] of blocks.entries()) {
    for (const statement of statementsOfBlock(reading, index)) {
      const last = statements.at(-1);
      const row = rowOf(block);
      if (last && row && row === rowOf(blocks[last.block])) {
        last.span = { start: last.span.start, end: Math.max(last.span.end, statement.span.end) };
        last.words += ` | ${statement.words}`;
        last.passages.push(...statement.passages);
      } else {
        // Markup between two sentences goes with the first.
        const start = Math.max(statement.span.start, last?.span.end ?? 0);
        statements.push({ ...statement, span: { start, end: Math.max(start, statement.span.end) } });
      }
    }
  }
  return statements.filter(({ words }) => hasWords(words));
}
