import type { Mention, Passage, Reading } from '../../model/chapter.js';
import type { Block, Section } from '../../model/document.js';
import { addUnder } from '../../model/lists.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Place } from '../../model/place.js';
import { covers, lastAtOrBefore } from '../../model/position.js';

/** Indexes of blocks, for finding what stands around a place without a search. */
interface Layout {
  /** For each section, its blocks without those of its subsections. */
  sections: Map<number, number[]>;
  /** For each table, its cells by row and column. */
  tables: Map<number, number[][]>;
}

const MOST_MENTIONS = 24;

export const layoutOf = memoByObject(({ document }: Reading): Layout => {
  const layout: Layout = { sections: new Map(), tables: new Map() };
  for (const [index, block] of document.blocks.entries()) {
    addUnder(layout.sections, block.section, index);
    if (block.type !== 'cell' || !block.cell) continue;
    const rows = remembered(layout.tables, block.cell.table, () => []);
    const row = rows[block.cell.row] ?? [];
    row[block.cell.column] = index;
    rows[block.cell.row] = row;
  }
  return layout;
});

export const blockAt = ({ document }: Reading, block: number): Block => document.blocks[block] as Block;

/** Whether a block is a cell of a field that a component describes. */
export function isOfField(reading: Reading, block: number): boolean {
  const found = blockAt(reading, block);
  return found.type === 'cell' && found.ofField !== undefined;
}

export const passageAt = ({ passages }: Reading, place: Place): Passage | undefined =>
  place.passage === undefined ? undefined : passages[place.passage];

export const passagesIn = ({ passages, passagesOf }: Reading, block: number): Passage[] =>
  (passagesOf[block] ?? []).map((index) => passages[index] as Passage);

/** The mention that a place judges, if it judges just one. */
export function mentionAt(reading: Reading, place: Place): Mention | undefined {
  const passage = passageAt(reading, place);
  return passage && mentionsNear(passage, place.span.start).find(({ span }) => covers(span, place.span));
}

/** For a table's cell: its row, the header row, and the header of its own column. */
export function cellsAround(reading: Reading, block: number): { row: number[]; header: number[]; column?: number } {
  const found = blockAt(reading, block);
  if (found.type !== 'cell' || !found.cell) return { row: [], header: [] };
  const rows = layoutOf(reading).tables.get(found.cell.table) ?? [];
  const [row = [], header = []] = [rows[found.cell.row], rows[0]];
  return { row: Object.values(row), header: Object.values(header), column: header[found.cell.column] };
}

/** The blocks that introduce a block, nearest first. */
export function leadInsOf(reading: Reading, block: number): number[] {
  const leadIns: number[] = [];
  for (
    let at = blockAt(reading, block).leadIn;
    at !== undefined && leadIns.length < 4;
    at = blockAt(reading, at).leadIn
  ) {
    leadIns.push(at);
  }
  return leadIns;
}

/** A section and those around it, innermost first, and the blocks that head them. */
interface Nesting {
  sections: readonly (Section & { index: number })[];
  headings: readonly number[];
}

const nestingsOf = memoByObject(({ document }: Reading): Nesting[] =>
  document.sections.map((_, innermost) => {
    const sections = [];
    for (let index: number | undefined = innermost; index; index = sections.at(-1)?.parent) {
      sections.push({ ...(document.sections[index] as Section), index });
    }
    return { sections, headings: sections.flatMap(({ heading }) => heading ?? []) };
  }),
);

/** The sections that hold a block, innermost first, without the chapter itself. */
export const sectionsAround = (reading: Reading, block: number): Nesting['sections'] =>
  nestingsOf(reading)[blockAt(reading, block).section]?.sections ?? [];

export const headingsOver = (reading: Reading, block: number): Nesting['headings'] =>
  nestingsOf(reading)[blockAt(reading, block).section]?.headings ?? [];

/** Up to `most` of an ascending list's items, those nearest to the one at `centre` first, earlier before later. */
export function nearestFirst<Item>(items: readonly Item[], centre: number, most: number): Item[] {
  const found = items.slice(centre, centre + 1);
  for (let step = 1; found.length < most && (step <= centre || centre + step < items.length); step++) {
    if (step <= centre) found.push(items[centre - step] as Item);
    if (centre + step < items.length) found.push(items[centre + step] as Item);
  }
  return found;
}

/** A passage's mentions; of a very long one, those nearest to an offset. */
export function mentionsNear({ mentions }: Passage, offset: number): Mention[] {
  return nearestFirst(
    mentions,
    lastAtOrBefore(mentions, offset, ({ span }) => span.start),
    MOST_MENTIONS,
  );
}
