import { namesIn } from '../../document/mentions/kinds.js';
import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Attribution } from '../../model/binding.js';
import type { Passage } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { type Stretch, spanOf } from '../../model/prose.js';
import type { Snapshot } from '../../model/source.js';
import { namesIntegration } from '../../phrases/names/products.js';
import { isCodeOrConfig, isTestPath } from '../../source/file-kinds.js';
import { manifestsOf } from '../../source/manifests.js';
import { anchorsOf } from '../names/anchors.js';
import { blockAt, cellsAround, leadInsOf, mentionsNear, passageAt, passagesIn } from '../names/layout.js';
import { aboutOtherProduct } from '../names/messages.js';
import { productsOf } from './products.js';
import { inTable, type Subject, subjectAt } from './subject.js';

const MOST_PASSAGES = 20;

const integrations = memoByObject((_: Snapshot) => new Map<string, Promise<Set<string>>>());

/** The source's files that are named after a product: its bridge, adapter or importer for it. */
function filesNamedAfter(snapshot: Snapshot, product: string): Promise<Set<string>> {
  return remembered(integrations(snapshot), product, async () => {
    const words = product.match(/[A-Za-z\d]+/g);
    const pattern = new RegExp(`(?<![a-z])${words?.join('[-_]?') ?? '(?!)'}(?![a-z])`, 'i');
    const paths = [...(await snapshot.entries()).keys()];
    return new Set(paths.filter((path) => pattern.test(path) && isCodeOrConfig(path) && !isTestPath(path)));
  });
}

/** The passages that say as much about the subject as the place's own does. */
function passagesAbout({ chapter }: Context, place: Place, { where }: Subject): Passage[] {
  const passage = passageAt(chapter, place);
  if (passage && where === 'sentence') return [passage];
  const blocks = [
    ...leadInsOf(chapter, place.block).slice(0, 1),
    place.block,
    ...cellsAround(chapter, place.block).row,
  ];
  return [...new Set(blocks)].flatMap((block) => passagesIn(chapter, block).slice(0, MOST_PASSAGES));
}

/** Whether the source depends on a product or is named after it, so that its own code is described in that one's terms. */
async function isBuiltOn({ source }: Context, product: string): Promise<boolean> {
  const name = product.toLowerCase().replace(/\..*/, '').replaceAll(' ', '-');
  const { dependencies } = await manifestsOf(source.head);
  const hasWord = (text: string) => `-${text.replace(/[@/_]/g, '-')}-`.includes(`-${name}-`);
  return (
    dependencies.has(name) ||
    source.names.some(hasWord) ||
    [...dependencies].some((each) => each.startsWith(`@${name}`))
  );
}

/** Whether the text is about the source's use of a product: it cites the source, or names what its bridge holds. */
async function pointsIntoSource(context: Context, place: Place, subject: Subject): Promise<boolean> {
  const { head } = context.source;
  if (!subject.owning && (await isBuiltOn(context, subject.name))) return true;
  const bridge = await filesNamedAfter(head, subject.name);
  if (bridge.size > 0 && namesIntegration(subject.following)) return true;
  for (const passage of passagesAbout(context, place, subject)) {
    const { start, end } = spanOf(passage.prose, subject.stretch?.from, subject.stretch?.to);
    const anchors = (await anchorsOf(context.chapter)(head).near([passage], place.span.start)).filter(
      ({ at }) => start <= at && at < end,
    );
    if (anchors.some(({ file, name }) => file && isCodeOrConfig(file) && (!name || subject.where === 'heading')))
      return true;
    const names = namesIn({ mentions: mentionsNear(passage, place.span.start) }).filter(
      ({ span }) => start <= span.start && span.start < end,
    );
    for (const name of bridge.size > 0 ? names.flatMap(({ parts }) => parts.filter(isDistinctive)) : []) {
      if ((await head.filesWith(name)).some((path) => bridge.has(path))) return true;
    }
  }
  return false;
}

const noteOn = ({ name, where }: Subject): Note => aboutOtherProduct({ product: name, where });

/** Whether the sentence, table, diagram or heading around a place makes it a statement about another product. */
export async function otherProductAt(
  context: Context,
  place: Place,
  words?: Stretch,
): Promise<Attribution | undefined> {
  const subject = subjectAt(context.chapter, await productsOf(context), place, words);
  if (!subject || subject.whose === 'own') return undefined;
  if (!subject.compared && subject.whose !== 'platform' && (await pointsIntoSource(context, place, subject)))
    return undefined;
  const reach = ['sentence', 'table', 'diagram'].includes(subject.where) ? 'sentence' : 'surroundings';
  return { about: 'other-product', reach, why: noteOn(subject) };
}

/** The product whose row or column a place stands in, where a table compares it with the source. */
export async function comparedAt(context: Context, place: Place): Promise<Note | undefined> {
  if (blockAt(context.chapter, place.block).type !== 'cell') return undefined;
  const head = inTable(context.chapter, await productsOf(context), place.block);
  return head?.compared && head.whose !== 'own' ? noteOn(head) : undefined;
}
