import { namesIn } from '../../src/document/mentions/kinds.js';
import type { Passage, Reading } from '../../src/model/chapter.js';
import type { ChoicesClaim } from '../../src/model/claims/values.js';
import type { Block } from '../../src/model/document.js';
import { addUnder } from '../../src/model/lists.js';

const WHOLE =
  /所有|全部|完整|一?共有?\s?[\d一二两三四五六七八九十]|\b(?:all (?:the|of)|complete|full list|exactly|exhaustive)\b/i;
const SOME = /常[用见]|主要|部分|例如|包括|\b(?:some|common|main|such as|includ(?:e|es|ing))\b/i;
const ITEM = /^(['"]?)([\w.:/-]{1,60})\1$/;
const LEAST_ITEMS = 3;
const MOST_NAMES = 2;

/** The table or list in which a block opens a row or an item. */
function groupOf(block: Block): string | undefined {
  if (block.type === 'cell')
    return block.cell?.column === 0 && block.cell.row > 0 ? `table ${block.cell.table}` : undefined;
  return block.type === 'paragraph' && block.item ? `list ${block.item.list}` : undefined;
}

/** The one word in backticks with which a row or an item opens. */
function itemOf({ prose: { text, marks } }: Block): string | undefined {
  const [first, second] = marks.filter(({ type }) => type === 'code');
  const isPaired = first && second && /^\s?[/,、|]\s?$/.test(text.slice(first.to, second.from));
  return first?.from === 0 && !isPaired ? ITEM.exec(text.slice(0, first.to))?.[2] : undefined;
}

/** Tables and lists with one value to a row, under a sentence or heading that names their type. */
export function tabulatedClaims({ document: { blocks, sections }, passages, passagesOf }: Reading): ChoicesClaim[] {
  const groups = new Map<string, Block[]>();
  for (const block of blocks) {
    const group = groupOf(block);
    if (group) addUnder(groups, group, block);
  }
  return [...groups.values()].flatMap((rows): ChoicesClaim[] => {
    // `READ/WRITE` is two values in one row.
    const listed = rows.flatMap((row) => itemOf(row)?.split(/(?<=^[A-Z_/]+)\/(?=[A-Z_/]+$)/) ?? []);
    const index = passagesOf[rows[0]?.leadIn ?? sections[rows[0]?.section ?? 0]?.heading ?? -1]?.at(-1);
    if (listed.length < Math.max(LEAST_ITEMS, rows.length) || index === undefined) return [];
    const passage = passages[index] as Passage;
    const names = namesIn(passage)
      .filter(({ written }) => !listed.includes(written))
      .slice(0, MOST_NAMES);
    const complete = WHOLE.test(passage.prose.text) && !SOME.test(passage.prose.text);
    const place = { kind: 'value', block: passage.block, passage: index, span: passage.span } as const;
    return names.length > 0
      ? [{ ...place, about: 'choices', listed, complete, tabulated: true, names, direct: false }]
      : [];
  });
}
