import { filesIn, namesIn } from '../../../../src/document/mentions/kinds.js';
import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import type { Stated } from '../../../../src/model/claims/values.js';
import type { Place } from '../../../../src/model/place.js';
import { type Prose, type Stretch, spanOf } from '../../../../src/model/prose.js';
import { rowOwnersIn } from '../../names/match/row-owners.js';
import { literalOf, overlaps, statedValuesIn } from './stated.js';

/** A passage with all that the readers of values ask about it. */
export interface ValuePassage {
  reading: Reading;
  index: number;
  passage: Passage;
  text: string;
  values: Stated[];
  names: NameMention[];
  files: FileMention[];
  /** For a table cell, the text of its column's header. */
  header?: string;
  /** For a table cell, what its row has in a column of units. */
  unit?: string;
  /** For a table cell, the row's other cells. */
  row: Passage[];
}

/** Words of claims that need no name or file beside them. */
const STANDS_ALONE = /默[认認]|缺省|預設|[Dd]efault|通过|pass|s ?[（(]共? ?\d|=/;
const LOOK_BEHIND = 48;
const LONGEST_LINK = 240;
/** After a name that opens a list item or paragraph which is all about it. */
const DEFINES = /^\??\s?(?:[（(][^()（）]{0,80}[)）]\s?)?(?:[:：—–]|- |$)/;
const ASIDE = /[（(][^()（）]{0,200}[)）]|\[[^[\]]{0,40}\]/g;

export function* valuePassagesOf(reading: Reading): Generator<ValuePassage> {
  const { document, passages, passagesOf } = reading;
  const headers = new Map<string, string>();
  const units = new Map<string, string>();
  const rows = new Map<string, Passage[]>();
  for (const [index, block] of document.blocks.entries()) {
    if (block.type !== 'cell' || !block.cell) continue;
    const { table, row, column } = block.cell;
    if (row === 0) headers.set(`${table}:${column}`, block.prose.text.trim());
    else if (/^(?:units?|[单單]位)$/i.test(headers.get(`${table}:${column}`) ?? ''))
      units.set(`${table}:${row}`, block.prose.text.trim());
    const cells = (passagesOf[index] ?? []).flatMap((at) => passages[at] ?? []);
    rows.set(`${table}:${row}`, [...(rows.get(`${table}:${row}`) ?? []), ...cells]);
  }
  for (const [index, passage] of passages.entries()) {
    const block = document.blocks[passage.block];
    const cell = block?.type === 'cell' ? block.cell : undefined;
    if (passage.role === 'info' || cell?.row === 0) continue;
    const row = (cell && rows.get(`${cell.table}:${cell.row}`)?.filter((other) => other !== passage)) ?? [];
    // A value with nothing to be the value of is no claim, and most passages are such.
    if (![passage, ...row].some(({ mentions }) => mentions.length > 0) && !STANDS_ALONE.test(passage.prose.text))
      continue;
    const references = passage.mentions.filter(
      (mention) => mention.type === 'version' || (mention.type === 'file' && mention.lines.length > 0),
    );
    const struck = passage.prose.marks.filter((mark) => mark.type === 'struck');
    yield {
      reading,
      index,
      passage,
      text: passage.prose.text,
      values: statedValuesIn(passage.prose).filter(
        (value) => ![...references, ...struck].some((other) => overlaps(other, value)),
      ),
      names: namesIn(passage).filter(({ written }) => !literalOf(written)),
      files: filesIn(passage),
      header: cell && headers.get(`${cell.table}:${cell.column}`),
      unit: cell && units.get(`${cell.table}:${cell.row}`),
      row,
    };
  }
}

export const placeOf = ({ passage, index }: ValuePassage, { from, to }: Stretch): Place & { kind: 'value' } => ({
  kind: 'value',
  block: passage.block,
  passage: index,
  span: spanOf(passage.prose, from, to),
});

export const textBefore = ({ text }: ValuePassage, at: number): string => text.slice(Math.max(0, at - LOOK_BEHIND), at);
export const textAfter = ({ text }: ValuePassage, at: number): string => text.slice(at, at + LOOK_BEHIND);

/** Whether nothing follows in the clause that could narrow what was said. */
export const endsClause = (after: string): boolean => /^\s?(?:$|[.,;:()—–。，；：（）|]|(?:and|but) )/.test(after);

/** The words between two places, without asides in brackets and without citations. */
export function linkBetween({ text, files }: ValuePassage, from: number, to: number): string | undefined {
  if (to < from || to - from > LONGEST_LINK) return undefined;
  const cited = files.filter((file) => from <= file.from && file.to <= to);
  const words = cited.reduceRight(
    (rest, file) => rest.slice(0, file.from - from) + rest.slice(file.to - from),
    text.slice(from, to),
  );
  return words.replace(ASIDE, '').trim();
}

/** The names before a place, nearest first, but for those in an aside that has closed. */
export function namesBefore(within: ValuePassage, at: number): NameMention[] {
  const before = within.names.filter((name) => name.to <= at && at - name.to <= LONGEST_LINK).reverse();
  if (!/[)）]/.test(within.text.slice(before.at(-1)?.to ?? at, at))) return before;
  const inAside = new Set(before.filter((name) => /^[^(（]*[)）]/.test(linkBetween(within, name.to, at) ?? '')));
  return [...before.filter((name) => !inAside.has(name)), ...inAside];
}

/** The name that a row, a list's item or a section is all about: it opens it, or is the whole heading. */
export function entryName({ reading, passage, row }: ValuePassage) {
  const { document, passages, passagesOf } = reading;
  const before = row.filter((cell) => cell.block < passage.block);
  const member = before.find((cell) => rowOwnersIn(reading).has(cell.block));
  const [head, another] = (member ? [member] : before).map(namesIn).find((names) => names.length > 0) ?? [];
  if (head) return another ? undefined : head;
  const own = document.blocks[passage.block];
  const above = own?.leadIn ?? document.sections[own?.section ?? 0]?.heading;
  for (const block of passage.role === 'sentence' ? [passage.block, above] : []) {
    const opening = passages[passagesOf[block ?? -1]?.[0] ?? -1];
    const name = opening?.mentions[0];
    if (name?.type === 'name' && name.from === 0 && DEFINES.test(opening?.prose.text.slice(name.to) ?? '')) return name;
  }
  return undefined;
}

/** A name that only a reader of values takes for one, such as the left side of `a.b = 5`. */
export function nameAt(prose: Prose, from: number, written: string): NameMention {
  const to = from + written.length;
  const parts = written.split(/\.|::/);
  return { type: 'name', form: 'identifier', parts, written, code: true, from, to, span: spanOf(prose, from, to) };
}
