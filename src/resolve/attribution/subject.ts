import type { Chapter, Passage } from '../../model/chapter.js';
import type { Diagram } from '../../model/diagram.js';
import { memoByObject } from '../../model/memo.js';
import type { Place } from '../../model/place.js';
import { covers, lastAtOrBefore } from '../../model/position.js';
import type { Stretch } from '../../model/prose.js';
import { NAME } from '../../phrases/mask.js';
import { isOwning, speaksOfComparison } from '../../phrases/names/products.js';
import { blockAt, cellsAround, headingsOver, leadInsOf, passageAt, passagesIn } from '../names/layout.js';
import type { ProductMention, Products } from './products.js';

/** The product that some text near a place names, and where it does. */
export interface Subject extends Pick<ProductMention, 'name' | 'whose'> {
  where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading' | 'chapter';
  /** Whether it is set against the source, and so is surely another. */
  compared: boolean;
  /** The words after its name. */
  following: string;
  /** In a sentence, the part that speaks of it: up to the next product's name. */
  stretch?: Stretch;
  /** Whether the sentence gives the words as the product's own: "React's `useRef`". */
  owning?: boolean;
}

const CLAUSE_END = /[,;，；。]/;
const EARLIER_SENTENCES = 3;
const REACH = 240;

const subjectOf = ({ name, whose, to }: ProductMention, text: string, where: Subject['where']): Subject => ({
  name,
  whose,
  where,
  compared: speaksOfComparison(text.slice(Math.max(0, to - REACH), to + REACH)),
  following: text.slice(to, to + 24),
});

/** The product last named before some words, else one named after them in their clause. */
function inSentence(products: Products, passage: Passage, words: Stretch): Subject | undefined {
  const { text } = passage.prose;
  const all = products.inPassage(passage);
  const centre = lastAtOrBefore(all, words.from, ({ from }) => from);
  const near = all.slice(Math.max(0, centre - 8), centre + 8);
  const between = (from: number, to: number) => (to - from > REACH ? '\n' : text.slice(from, to));
  const owns = ({ to }: ProductMention) =>
    isOwning(between(to, words.from).replace(/[\w.]+(?:\(\))?(?=[,、/]|\s[和与或])/g, NAME));
  const earlier = near.findLast(
    (each) => each.from <= words.from && words.from - each.to < REACH && (each.whose !== 'platform' || owns(each)),
  );
  const later = near.find(({ from, whose }) => {
    const gap = between(words.to, from);
    return (
      from >= words.to &&
      (whose === 'platform' ? /^ (?:in|from|of) $|^\s?[(（是]\s?$/.test(gap) : gap !== '\n' && !CLAUSE_END.test(gap))
    );
  });
  const named = earlier ?? later;
  if (!named) return undefined;
  const others = near.filter(({ whose, name }) => whose !== 'platform' && name !== named.name);
  const from = others.some((each) => each.from < named.from) ? Math.min(named.from, words.from) : 0;
  const to = others.find((each) => each.from > Math.max(named.from, words.from))?.from ?? text.length;
  return {
    ...subjectOf(named, text, 'sentence'),
    stretch: { from, to },
    owning: named.to <= words.from && owns(named),
  };
}

/** The one product that a text is about. A text that also names the source counts as being about the source. */
function soleSubject(found: ProductMention[], text: string, where: Subject['where']): Subject | undefined {
  const named = found.filter(({ whose }) => whose !== 'platform');
  const subject = named.find(({ whose }) => whose === 'own') ?? named[0];
  return subject && subjectOf(subject, text, where);
}

function ofBlock(chapter: Chapter, products: Products, block: number, where: Subject['where']): Subject | undefined {
  const [passage] = passagesIn(chapter, block);
  return passage && soleSubject(products.inPassage(passage), passage.prose.text, where);
}

export function inTable(chapter: Chapter, products: Products, block: number): Subject | undefined {
  const { row, column } = cellsAround(chapter, block);
  const heads = [row[0], column].flatMap((head) => (head === undefined || head === block ? [] : head));
  const compared = heads.map((head) => products.heads.get(head)).find(Boolean);
  if (compared) return { ...compared, where: 'table', compared: true, following: '' };
  return heads.map((head) => ofBlock(chapter, products, head, 'table')).find(Boolean);
}

const groupsByOffset = memoByObject((diagram: Diagram) => {
  const labelled = [...diagram.nodes, ...diagram.edges, ...diagram.notes];
  return new Map(
    labelled.flatMap(({ label, group }) => (label?.anchors[0] ? [[label.anchors[0][1], group] as const] : [])),
  );
});

function inDiagram(chapter: Chapter, products: Products, place: Place): Subject | undefined {
  const block = blockAt(chapter, place.block);
  if (block.type !== 'diagram') return undefined;
  const { groups } = block.diagram;
  const label = passageAt(chapter, place)?.prose.anchors[0]?.[1] ?? -1;
  const innermost =
    groupsByOffset(block.diagram).get(label) ?? groups.findLastIndex(({ span }) => covers(span, place.span));
  for (let group = groups[innermost]; group; group = groups[group.parent ?? -1]) {
    const text = group.label?.text ?? group.id ?? '';
    const subject = soleSubject(products.in(text), text, 'diagram');
    if (subject) return { ...subject, compared: true };
  }
  return undefined;
}

function inParagraph(chapter: Chapter, products: Products, place: Place): Subject | undefined {
  const first = chapter.passagesOf[place.block]?.[0] ?? 0;
  const own = blockAt(chapter, place.block).type === 'diagram' ? first : (place.passage ?? first);
  const earlier = chapter.passages.slice(Math.max(first, own - EARLIER_SENTENCES), own).reverse();
  const leadIns = leadInsOf(chapter, place.block).flatMap((block) => passagesIn(chapter, block).slice(-1));
  return [...earlier, ...leadIns]
    .map((each) => soleSubject(products.inPassage(each), each.prose.text, 'paragraph'))
    .find(Boolean);
}

function ofChapter(products: Products): Subject | undefined {
  const name = products.dominant();
  return name === undefined ? undefined : { name, whose: 'product', where: 'chapter', compared: false, following: '' };
}

/** The product that the nearest text around a place is about: its sentence, table, subgraph, paragraph or heading. */
export function subjectAt(chapter: Chapter, products: Products, place: Place, words?: Stretch): Subject | undefined {
  const passage = passageAt(chapter, place);
  const headings = headingsOver(chapter, place.block);
  const table = inTable(chapter, products, place.block);
  const subject =
    (passage && words && inSentence(products, passage, words)) ??
    table ??
    inDiagram(chapter, products, place) ??
    inParagraph(chapter, products, place) ??
    headings.map((block) => ofBlock(chapter, products, block, 'heading')).find(Boolean) ??
    ofChapter(products);
  if (!subject) return undefined;
  const underComparison = headings.slice(0, 2).some((block) => speaksOfComparison(blockAt(chapter, block).prose.text));
  return {
    ...subject,
    compared: subject.compared || underComparison || (table?.compared === true && table.whose !== 'own'),
  };
}
