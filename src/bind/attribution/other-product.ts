import { around } from '../../claims/names/cues.js';
import { isOwning, speaksOfComparison } from '../../claims/names/products.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { Attribution } from '../../model/binding.js';
import type { Passage } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import type { Diagram } from '../../model/diagram.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { covers } from '../../model/position.js';
import type { Stretch } from '../../model/prose.js';
import type { Snapshot } from '../../model/source.js';
import { anchorsOf } from '../names/anchors.js';
import { blockAt, cellsAround, headingsOver, leadInsOf, passageAt, passagesIn } from '../names/layout.js';
import { type ProductMention, type Products, productsOf, squash } from './products.js';

/** The product that some text near a place names, and where it does. */
interface Subject extends Pick<ProductMention, 'name' | 'whose'> {
  where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading';
  /** Whether it is set against the source, which leaves no doubt that it is another. */
  compared: boolean;
}

const CLAUSE_END = /[,;:，；：。]/;
const EARLIER_SENTENCES = 3;

function inSentence(products: Products, passage: Passage, words: Stretch): Subject | undefined {
  const { before, after } = around(passage, words);
  const earlier = products.in(before).filter(({ whose, to }) => whose !== 'platform' || isOwning(before.slice(to)));
  const clause = after.split(CLAUSE_END)[0] ?? '';
  const later = products
    .in(clause)
    .find(
      ({ whose, from }) => whose !== 'platform' || /^ (?:in|from|of) $|^\s?[(（是]\s?$/.test(clause.slice(0, from)),
    );
  const named = earlier.at(-1) ?? later;
  const compared =
    speaksOfComparison(before + after) || products.in(before + after).some(({ whose }) => whose === 'own');
  return named && { ...named, where: 'sentence', compared };
}

/** The one product that a text is about. A text that also names the source is about both, and so says nothing. */
function soleSubject(products: Products, text: string, where: Subject['where']): Subject | undefined {
  const named = products.in(text.slice(0, 600)).filter(({ whose }) => whose !== 'platform');
  const subject = named.find(({ whose }) => whose === 'own') ?? named[0];
  return subject && { ...subject, where, compared: speaksOfComparison(text) };
}

function inTable({ chapter }: Context, products: Products, block: number): Subject | undefined {
  const { row, column } = cellsAround(chapter, block);
  const heads = [row[0], column].filter((head) => head !== undefined && head !== block) as number[];
  const compared = heads.map((head) => products.heads.get(head)).find(Boolean);
  if (compared) return { ...compared, where: 'table', compared: true };
  return heads.map((head) => soleSubject(products, blockAt(chapter, head).prose.text, 'table')).find(Boolean);
}

const groupsByOffset = memoByObject((diagram: Diagram) => {
  const labelled = [...diagram.nodes, ...diagram.edges, ...diagram.notes];
  return new Map(
    labelled.flatMap(({ label, group }) =>
      label?.anchors[0] && group !== undefined ? [[label.anchors[0][1], group] as const] : [],
    ),
  );
});

function inDiagram({ chapter }: Context, products: Products, place: Place): Subject | undefined {
  const block = blockAt(chapter, place.block);
  if (block.type !== 'diagram') return undefined;
  const { groups } = block.diagram;
  const label = passageAt(chapter, place)?.prose.anchors[0]?.[1] ?? -1;
  const innermost =
    groupsByOffset(block.diagram).get(label) ?? groups.findLastIndex(({ span }) => covers(span, place.span));
  for (let group = groups[innermost]; group; group = groups[group.parent ?? -1]) {
    const subject = soleSubject(products, group.label?.text ?? group.id ?? '', 'diagram');
    if (subject) return { ...subject, compared: true };
  }
  return undefined;
}

function inSurroundings({ chapter }: Context, products: Products, place: Place): Subject | undefined {
  const first = chapter.passagesOf[place.block]?.[0] ?? 0;
  const own = place.passage ?? first;
  const earlier =
    blockAt(chapter, place.block).type === 'diagram'
      ? []
      : chapter.passages.slice(Math.max(first, own - EARLIER_SENTENCES), own);
  const leadIns = leadInsOf(chapter, place.block).flatMap((block) => passagesIn(chapter, block).slice(-1));
  for (const { prose } of [...earlier.reverse(), ...leadIns]) {
    const subject = soleSubject(products, prose.text, 'paragraph');
    if (subject) return subject;
  }
  const headings = headingsOver(chapter, place.block).map((block) => blockAt(chapter, block).prose.text);
  const subject = headings.map((text) => soleSubject(products, text, 'heading')).find(Boolean);
  return subject && { ...subject, compared: headings.some(speaksOfComparison) };
}

const integrations = memoByObject((_: Snapshot) => new Map<string, Promise<Set<string>>>());

/** The source's files that are named after a product: its bridge, adapter or importer for it. */
function filesNamedAfter(snapshot: Snapshot, product: string): Promise<Set<string>> {
  return remembered(integrations(snapshot), product, async () => {
    const pattern = new RegExp(
      `(?<![a-z])${product
        .toLowerCase()
        .split(/[^a-z\d]+/)
        .map(squash)
        .join('[-_]?')}(?![a-z])`,
      'i',
    );
    return new Set([...(await snapshot.entries()).keys()].filter((path) => pattern.test(path)));
  });
}

/** Whether the words near a place point into the source although a product is named: the text is about its use there. */
async function pointsIntoSource({ chapter, source }: Context, place: Place, subject: Subject): Promise<boolean> {
  const passage = passageAt(chapter, place);
  const near =
    passage && subject.where === 'sentence'
      ? [passage]
      : [...leadInsOf(chapter, place.block).slice(0, 1), place.block].flatMap((block) =>
          passagesIn(chapter, block).slice(0, 20),
        );
  const bridge = await filesNamedAfter(source.head, subject.name);
  for (const each of near) {
    const anchors = await anchorsOf(chapter)(source.head).in(each);
    if (
      anchors.some(
        ({ file, name }) =>
          file &&
          !/\.mdx?$/.test(file) &&
          (name ? subject.where !== 'sentence' && isDistinctive(name) && each === passage : subject.where !== 'table'),
      )
    )
      return true;
    if (bridge.size === 0) continue;
    for (const name of each.mentions.flatMap((mention) =>
      mention.type === 'name' ? mention.parts.filter(isDistinctive) : [],
    )) {
      if ((await source.head.filesWith(name)).some((path) => bridge.has(path))) return true;
    }
  }
  return false;
}

/** Whether the sentence, table, diagram or heading around a place makes it a statement about another product. */
export async function otherProductAt(
  context: Context,
  place: Place,
  words?: Stretch,
): Promise<Attribution | undefined> {
  const products = await productsOf(context);
  const passage = passageAt(context.chapter, place);
  const table = inTable(context, products, place.block);
  const subject =
    (passage && words && inSentence(products, passage, words)) ??
    table ??
    inDiagram(context, products, place) ??
    inSurroundings(context, products, place);
  if (!subject || subject.whose === 'own') return undefined;
  const certain = subject.compared || subject.whose === 'platform' || (table?.compared && table.whose !== 'own');
  if (!certain && (await pointsIntoSource(context, place, subject))) return undefined;
  const reach = subject.where === 'paragraph' || subject.where === 'heading' ? 'surroundings' : 'sentence';
  return {
    about: 'other-product',
    reach,
    why: { id: 'about-other-product', product: subject.name, where: subject.where },
  };
}

/** The product whose row or column a place stands in, where a table compares it with the source. */
export async function comparedAt(context: Context, place: Place): Promise<Note | undefined> {
  const { type } = blockAt(context.chapter, place.block);
  const head = type === 'cell' ? inTable(context, await productsOf(context), place.block) : undefined;
  return head?.compared && head.whose !== 'own'
    ? { id: 'about-other-product', product: head.name, where: 'table' }
    : undefined;
}
