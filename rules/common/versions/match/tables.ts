import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { Change } from '../../../../src/model/claims/versions.js';
import type { Document } from '../../../../src/model/document.js';
import { memoByObject } from '../../../../src/model/memo.js';
import { promisesChanges } from '../../../../src/phrases/versions/cues.js';
import { COLUMN_CHANGES } from '../../../../src/phrases/versions/phrases.js';
import type { Skeleton } from '../../../../src/phrases/versions/skeleton.js';
import { hitsIn } from '../../../../src/phrases/versions/verbs.js';
import type { ChangeWords } from './changes.js';

const headersOf = memoByObject(
  ({ blocks }: Document) =>
    new Map(
      blocks.flatMap((block) =>
        block.type === 'cell' && block.cell?.row === 0
          ? [[`${block.cell.table} ${block.cell.column}`, block.prose.text]]
          : [],
      ),
    ),
);

type Told = Pick<ChangeWords, 'change' | 'aim' | 'clause'>;

/** A version that stands alone in a column such as "Added in". */
function datedBy({ prose, mentions: [version] }: Passage, header: string): Told | undefined {
  if (version?.type !== 'version' || version.written !== prose.text.replace(/\+$/, '')) return undefined;
  const change = COLUMN_CHANGES.find(([, pattern]) => pattern.test(header))?.[0];
  return change && { change, aim: 'exact', clause: version };
}

const OF_PARTS: readonly Change[] = ['fixed', 'changed'];

/** A cell that opens with a word of change, in a column of changes. "Adds a timeout" does not add the row's name. */
function toldBy({ mentions }: Passage, header: string, skeleton: () => Skeleton): Told | undefined {
  if (mentions.length > 0 || !promisesChanges(header)) return undefined;
  const { text } = skeleton();
  const [hit] = hitsIn(skeleton());
  if (!hit || !/^已?$/.test(text.slice(0, hit.verb.from))) return undefined;
  const { change } = hit.row;
  const isAll = !/\p{L}/u.test(text.slice(hit.verb.to));
  const clause = skeleton().stretch(0, text.length);
  return isAll || OF_PARTS.includes(change) ? { change, aim: isAll ? 'exact' : 'direct', clause } : undefined;
}

/** The change that a cell gives to the name which heads its row. */
export function changeInRow(
  { document, passages, passagesOf }: Reading,
  passage: Passage,
  skeleton: () => Skeleton,
): ChangeWords | undefined {
  const { block, span } = passage;
  const own = document.blocks[block];
  const cell = own?.type === 'cell' ? own.cell : undefined;
  if (!cell?.row || !cell.column) return undefined;
  const subjects =
    passages[passagesOf[block - cell.column]?.[0] ?? -1]?.mentions.filter((each) => each.type !== 'version') ?? [];
  if (subjects.length !== 1) return undefined;
  const header = headersOf(document).get(`${cell.table} ${cell.column}`) ?? '';
  const told = datedBy(passage, header) ?? toldBy(passage, header, skeleton);
  return told && { ...told, subjects, entry: true, span, verb: { from: 0, to: 0 }, words: [] };
}
