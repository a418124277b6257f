import type { Chapter } from '../../../src/model/chapter.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { layoutOf } from '../../../src/resolve/names/layout.js';
import { bestFits, type Fit, type KeyTree, treeOf } from './fit.js';

/** A row of a table of options. Cells are given by their blocks. */
export interface OptionRow {
  name: string;
  cells: number[];
  header: number[];
  /** The names of all its table's rows. */
  table: KeyTree;
}

const NAME_HEADER =
  /^(?:option|param(?:eter)?|arg(?:ument)?|field|property|setting|key|name|attribute)s?(?: name)?$|^(?:参数|字段|配置项?|选项|属性)名?$/i;
const FEWEST_ROWS = 3;

export const cellText = ({ document }: Chapter, block = -1): string => document.blocks[block]?.prose.text ?? '';

export const optionRowsIn = memoByObject((chapter: Chapter): OptionRow[] =>
  [...layoutOf(chapter).tables.values()].flatMap(([header = [], ...rows]) => {
    const named = rows.flatMap((cells) => {
      const name = /^[A-Za-z_][\w-]*(?=\??$)/.exec(cellText(chapter, cells[0]))?.[0];
      return name ? { name, cells } : [];
    });
    if (!NAME_HEADER.test(cellText(chapter, header[0])) || named.length < FEWEST_ROWS) return [];
    const table = treeOf(named.map(({ name }) => [name]));
    return named.map((row) => ({ ...row, header, table }));
  }),
);

/** The schemas that a table's names fit too well for chance. */
export const sureFits = async (snapshot: Snapshot, table: KeyTree): Promise<Fit[]> =>
  (await bestFits(snapshot, table)).filter(({ certainty }) => certainty !== 'lexical');
