import type { Passage, Reading } from '../../../../src/model/chapter.js';
import { COLUMN_CHANGES } from '../../../../src/phrases/versions/phrases.js';
import type { ChangeWords } from './changes.js';

/** The change that a version, alone in a column such as "Added in", gives to the name which heads its row. */
export function changeInRow(
  { document: { blocks }, passages, passagesOf }: Reading,
  passage: Passage,
): ChangeWords | undefined {
  const {
    block,
    span,
    prose,
    mentions: [version],
  } = passage;
  const own = blocks[block];
  const cell = own?.type === 'cell' ? own.cell : undefined;
  if (!cell?.row || !cell.column || version?.written !== prose.text.replace(/\+$/, '')) return undefined;
  const header = blocks.find(
    (each) => each.type === 'cell' && each.cell?.table === cell.table && each.cell.column === cell.column,
  );
  const change = COLUMN_CHANGES.find(([, pattern]) => pattern.test(header?.prose.text ?? ''))?.[0];
  const subjects =
    passages[passagesOf[block - cell.column]?.[0] ?? -1]?.mentions.filter((each) => each.type !== 'version') ?? [];
  if (!change || subjects.length !== 1) return undefined;
  return { change, aim: 'exact', clause: version, subjects, entry: true, span, verb: { from: 0, to: 0 }, words: [] };
}
