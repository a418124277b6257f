import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Chapter } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import { actorsIn, mayNameProduct, properNounsIn, rivalsIn, speaksOfComparison } from '../../phrases/names/products.js';
import { PLATFORMS } from '../../source/languages/standard-names.js';
import { blockAt, headingsOver, layoutOf } from '../names/layout.js';
import { wordsHolding } from '../names/spelling.js';

import type { Products } from './products.js';

export const LONGEST_HEAD = 32;
const FEW_FILES = 3;

/** The heads of each table's columns, and of its rows. */
const headsOf = (chapter: Chapter): number[][] =>
  [...layoutOf(chapter).tables.values()].flatMap(([header = [], ...rows]) => [
    Object.values(header).slice(1),
    rows.flatMap((row) => row?.[0] ?? []),
  ]);

/** The capitalised words of a chapter that stand where a product would, and whether each is set against the source. */
function nounsOf(chapter: Chapter, find: Products['in']): Map<string, 'rival' | 'actor'> {
  const textOf = (block: number) => blockAt(chapter, block).prose.text;
  const isComparing = (block: number) => headingsOver(chapter, block).some((each) => speaksOfComparison(textOf(each)));
  const isOwn = (block: number) => textOf(block).length <= LONGEST_HEAD && find(textOf(block))[0]?.whose === 'own';
  const nouns = new Map<string, 'rival' | 'actor'>();
  const rivals = headsOf(chapter)
    .flatMap((line) => (line.some((block) => isOwn(block) || isComparing(block)) ? line : []))
    .flatMap((block) =>
      properNounsIn(textOf(block)).filter((noun) => textOf(block).trim().startsWith(noun) && mayNameProduct(noun)),
    );
  for (const { role, prose, block } of chapter.passages) {
    if (role !== 'sentence' && role !== 'heading' && role !== 'cell') continue;
    const actors = actorsIn(prose.text);
    for (const noun of actors) nouns.set(noun, 'actor');
    rivals.push(
      ...rivalsIn(prose.text),
      ...(!isComparing(block) ? [] : role === 'heading' ? properNounsIn(prose.text) : actors),
    );
  }
  for (const noun of rivals) nouns.set(noun, 'rival');
  return nouns;
}

/**
 * The proper nouns that are other products. The chapter never writes one in lower case or as code, and the source never
 * spells it; or, if it is set against the source, spells it in few of its files and declares nothing by that name.
 */
export async function namedProducts({ chapter, source: { head } }: Context, find: Products['in']): Promise<string[]> {
  const { blocks } = chapter.document;
  const asCode = blocks.flatMap(({ type, prose: { text, marks } }) =>
    type === 'code' ? [] : marks.flatMap(({ type, from, to }) => (type === 'code' ? text.slice(from, to) : [])),
  );
  const quoted = new Set(asCode.join(' ').match(/\w+/g));
  const words = new Set(
    chapter.passages.flatMap(
      ({ role, prose }) => (role === 'sentence' && prose.text.match(/(?<![\w./-])[a-z]+(?![\w/-])/g)) || [],
    ),
  );
  const products: string[] = [];
  for (const [noun, role] of nounsOf(chapter, find)) {
    const [first = ''] = noun.split(/[ .-]/);
    const lower = first.toLowerCase();
    if (!/[a-z]{2}/.test(first) || PLATFORMS.includes(first) || quoted.has(first) || words.has(lower)) continue;
    const uses = (await head.filesWith(first)).length + (await head.filesWith(lower)).length;
    const isProduct =
      role === 'rival'
        ? uses <= Math.max(FEW_FILES, (await head.entries()).size / 50) &&
          (await head.filesDeclaring(first)).length === 0
        : uses === 0 && !isDistinctive(first) && (await wordsHolding(head, first)).length === 0;
    // A word that ends the names of several types is a kind of thing in the source.
    const isKind = async () =>
      (await wordsHolding(head, first)).filter(
        (word) => /^[A-Z][a-z]/.test(word) && word !== first && word.endsWith(first),
      ).length > 1;
    if (isProduct && !(await isKind())) products.push(noun);
  }
  return products;
}
