import type { Attribution } from '../../model/binding.js';
import type { Chapter, Passage } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { covers } from '../../model/position.js';
import { type Stretch, spanOf } from '../../model/prose.js';
import { speaksOfComparison } from '../../phrases/names/comparing.js';
import { isCodeOrConfig } from '../../source/file-kinds.js';
import { anchorsOf } from '../names/anchors.js';
import { blockAt, cellsAround, headingsOver, leadInsOf, passageAt, passagesIn } from '../names/layout.js';
import { aboutOtherProduct, aboutProductBeside } from '../names/messages.js';
import { type Product, type Products, productsOf } from './products.js';

type Where = 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading';

const CLAUSE_END = /[,;，；。]/;
const EARLIER_SENTENCES = 3;
const MOST_PASSAGES = 20;
const REACH = 240;

/** The product last named before some words, else one named after them in their clause. */
function inSentence(products: Products, passage: Passage, words: Stretch): Product | undefined {
  const all = products.inPassage(passage);
  const isInClause = (end: number) =>
    end - words.to < REACH && !CLAUSE_END.test(passage.prose.text.slice(words.to, end));
  return (
    all.findLast(({ from, to }) => from <= words.from && words.from - to < REACH) ??
    all.find(({ from }) => from >= words.to && isInClause(from))
  );
}

/** A text that also names the source counts as being about the source. */
const subjectAmong = (found: Product[]): Product | undefined => found.find(({ own }) => own) ?? found[0];

function headsOf(chapter: Chapter, block: number): number[] {
  const { row, column } = cellsAround(chapter, block);
  return [row[0], column].flatMap((head) => (head === undefined || head === block ? [] : head));
}

function inSubgraph(chapter: Chapter, products: Products, { block, span }: Place): Product | undefined {
  const found = blockAt(chapter, block);
  if (found.type !== 'diagram') return undefined;
  const { groups, nodes } = found.diagram;
  const node = groups.length > 0 ? nodes.find(({ label }) => covers(spanOf(label), span)) : undefined;
  const innermost = node?.group ?? groups.findLastIndex((group) => covers(group.span, span));
  for (let group = groups[innermost]; group; group = groups[group.parent ?? -1]) {
    const subject = subjectAmong(products.in(group.label?.text ?? group.id ?? ''));
    if (subject) return subject;
  }
  return undefined;
}

/** What each text around a place is about, nearest first. */
function* subjectsAt(
  chapter: Chapter,
  products: Products,
  place: Place,
  words?: Stretch,
): Generator<[Where, Product | undefined]> {
  const subjectOf = (passage?: Passage) => passage && subjectAmong(products.inPassage(passage));
  const passage = passageAt(chapter, place);
  yield ['sentence', passage && words && inSentence(products, passage, words)];
  for (const head of headsOf(chapter, place.block))
    yield ['table', products.heads.get(head) ?? subjectOf(passagesIn(chapter, head)[0])];
  yield ['diagram', inSubgraph(chapter, products, place)];
  const first = chapter.passagesOf[place.block]?.[0] ?? 0;
  const own = passage?.role === 'label' ? first : (place.passage ?? first);
  for (const earlier of chapter.passages.slice(Math.max(first, own - EARLIER_SENTENCES), own).reverse())
    yield ['paragraph', subjectOf(earlier)];
  for (const block of leadInsOf(chapter, place.block))
    yield ['paragraph', subjectOf(passagesIn(chapter, block).at(-1))];
  for (const block of headingsOver(chapter, place.block)) yield ['heading', subjectOf(passagesIn(chapter, block)[0])];
}

/** Outside a comparison, a text that cites the source's code is about the source's own use of the product that it names. */
async function isAboutOwnUse({ chapter, source }: Context, place: Place, where: Where): Promise<boolean> {
  const own = passageAt(chapter, place);
  const texts = [
    own?.prose.text ?? '',
    ...headingsOver(chapter, place.block)
      .slice(0, 2)
      .map((block) => blockAt(chapter, block).prose.text),
  ];
  if (where === 'diagram' || texts.some(speaksOfComparison)) return false;
  const blocks = [
    ...leadInsOf(chapter, place.block).slice(0, 1),
    place.block,
    ...cellsAround(chapter, place.block).row,
  ];
  const passages =
    own && where === 'sentence' ? [own] : blocks.flatMap((block) => passagesIn(chapter, block).slice(0, MOST_PASSAGES));
  const anchors = await anchorsOf(chapter)(source.head).ofEach(passages);
  return anchors.flat().some(({ file, name }) => file && isCodeOrConfig(file) && (!name || where === 'heading'));
}

/** The product whose row or column a place stands in, where a table compares it with the source. */
export async function comparedAt(context: Context, { block }: Place): Promise<Note | undefined> {
  const heads = headsOf(context.chapter, block);
  const products = heads.length > 0 ? await productsOf(context) : undefined;
  const head = heads.map((each) => products?.heads.get(each)).find(Boolean);
  return head && !head.own ? aboutOtherProduct({ product: head.name, where: 'table' }) : undefined;
}

/** The product that a paragraph or item next to a place is about, where the place's own text names none. */
export async function otherProductBeside(context: Context, place: Place): Promise<Note | undefined> {
  const { chapter } = context;
  const { type, section } = blockAt(chapter, place.block);
  if (type !== 'paragraph') return undefined;
  const products = await productsOf(context);
  const subjectOf = (block: number) => {
    const other = chapter.document.blocks[block];
    const passages = other?.type === type && other.section === section ? passagesIn(chapter, block) : [];
    return subjectAmong(passages.slice(-MOST_PASSAGES).flatMap(products.inPassage));
  };
  const product =
    subjectOf(place.block) ?? [place.block - 1, place.block + 1].map(subjectOf).find((each) => each && !each.own);
  if (!product || product.own || (await isAboutOwnUse(context, place, 'paragraph'))) return undefined;
  return aboutProductBeside({ product: product.name });
}

/** Whether the sentence, table, diagram or heading around a place makes it a statement about another product. */
export async function otherProductAt(
  context: Context,
  place: Place,
  words?: Stretch,
): Promise<Attribution | undefined> {
  const compared = await comparedAt(context, place);
  if (compared) return { about: 'other-product', reach: 'sentence', why: compared };
  for (const [where, product] of subjectsAt(context.chapter, await productsOf(context), place, words)) {
    if (!product) continue;
    if (product.own || (await isAboutOwnUse(context, place, where))) return undefined;
    const reach = where === 'paragraph' || where === 'heading' ? 'surroundings' : 'sentence';
    return { about: 'other-product', reach, why: aboutOtherProduct({ product: product.name, where }) };
  }
  return undefined;
}
