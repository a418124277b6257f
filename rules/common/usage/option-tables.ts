import type { Chapter } from '../../../src/model/chapter.js';
import { groupBy } from '../../../src/model/lists.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { layoutOf } from '../../../src/resolve/names/layout.js';
import { schemasWith } from '../../../src/source/usage/find-schemas.js';
import type { Schema } from '../../../src/source/usage/schemas.js';
import { signaturesWith } from '../../../src/source/usage/signatures.js';
import { rowOwnersIn } from '../names/match/row-owners.js';
import { bestOf, type Fit, fitTo, type KeyTree, treeOf } from './fit.js';
import { isOfOtherSdk } from './sdk-language.js';

/** A row of a table of options. Cells are given by their blocks. */
export interface OptionRow {
  name: string;
  nameCell: number;
  cells: number[];
  header: number[];
  /** The names of all its table's rows. */
  table: KeyTree;
}

const NAME_HEADER =
  /^(?:option|param(?:eter)?|arg(?:ument)?|field|property|setting|config|key|name|attribute)s?(?: name)?$|^(?:参数|字段|配置项?|选项|属性)名?$/i;
const FEWEST_ROWS = 3;
const CALLED = /\b[A-Z][a-z\d]{0,40}[A-Z]\w{0,60}|(?<=`)[A-Z]\w{1,60}|\b[A-Za-z_]\w{1,60}(?=\()/g;
const MOST_CALLED = 80;

export const cellText = ({ document }: Chapter, block = -1): string => document.blocks[block]?.prose.text ?? '';

export const optionRowsIn = memoByObject((chapter: Chapter): OptionRow[] =>
  [...layoutOf(chapter).tables.values()].flatMap(([header = [], ...rows]) => {
    const owners = rowOwnersIn(chapter);
    const column = Math.max(0, rows[0]?.findIndex((each) => owners.has(each)) ?? 0);
    if (!NAME_HEADER.test(cellText(chapter, header[column]))) return [];
    const named = rows.flatMap((cells) => {
      const nameCell = cells[column] ?? -1;
      const name = /^[A-Za-z_][\w-]*(?=\??$)/.exec(cellText(chapter, nameCell))?.[0];
      return name ? { name, nameCell, cells } : [];
    });
    // The rows of each class are a table of their own.
    return [...groupBy(named, ({ nameCell }) => owners.get(nameCell)?.written ?? '').values()].flatMap((group) => {
      const table = treeOf(group.map(({ name }) => [name]));
      return group.length < FEWEST_ROWS ? [] : group.map((row) => ({ ...row, header, table }));
    });
  }),
);

const fitted = memoByObject((_: KeyTree) => new Map<Snapshot, Promise<Fit[]>>());

/** What a page calls, or spells as a type, from its top down. */
export const calledIn = memoByObject(({ document }: Chapter): string[] =>
  [...new Set(document.text.match(CALLED))].slice(0, MOST_CALLED),
);

/** The schemas that a table's names fit too well for chance. So may a function, if the page names it: many take the same. */
async function fitsAmong(chapter: Chapter, snapshot: Snapshot, table: KeyTree, isLeftOut: (path: string) => boolean) {
  const keys = [...table.keys()];
  const fitAll = (schemas: Schema[]) => Promise.all(schemas.map((each) => fitTo(each, table)));
  const fits = await fitAll(await signaturesWith(snapshot, calledIn(chapter), keys, isLeftOut));
  const [named] = bestOf(fits);
  // A schema that fits no better than what the page names is only its look-alike.
  const schemas = bestOf(await fitAll(await schemasWith(snapshot, keys, [], isLeftOut))).filter(
    ({ root, score }) => score > (named?.score ?? 0) || calledIn(chapter).includes(root.name),
  );
  return bestOf([...schemas, ...fits]).filter(({ certainty }) => certainty !== 'lexical');
}

/** What a row's table is of. Code in another language than the page's counts only where none in its own fits. */
export const sureFits = (
  chapter: Chapter,
  snapshot: Snapshot,
  { table, nameCell }: Pick<OptionRow, 'table' | 'nameCell'>,
): Promise<Fit[]> =>
  remembered(fitted(table), snapshot, async () => {
    const isOther = isOfOtherSdk(chapter, nameCell);
    const fits = await fitsAmong(chapter, snapshot, table, () => false);
    const own = fits.some(({ root }) => isOther(root.at.path))
      ? await fitsAmong(chapter, snapshot, table, isOther)
      : [];
    return own.length > 0 ? own : fits;
  });
