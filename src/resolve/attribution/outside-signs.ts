import { namesIn } from '../../document/mentions/kinds.js';
import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Lookup } from '../../model/binding.js';
import type { Passage } from '../../model/chapter.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { productWordsBefore, systemBefore } from '../../phrases/names/products.js';
import { PLATFORMS } from '../../source/languages/standard-names.js';
import { manifestsOf } from '../../source/manifests.js';
import { candidatesFor } from '../file.js';
import { isOffTheTree } from '../files/elsewhere.js';
import { blockAt, mentionsNear } from '../names/layout.js';
import { aboutDependency, aboutLinkedPage, aboutOtherProduct } from '../names/messages.js';
import { firstOccurrence } from '../names/uses.js';
import { libraryOf } from './libraries.js';
import { productsOf } from './products.js';

const SENTENCES_EACH_SIDE = 3;
const SERVICE_VARIABLE = /^([A-Z][A-Z\d_]*?)_(?:API_(?:KEY|TOKEN|BASE)|ACCESS_TOKEN|BASE_URL)$/;
const INTEGRATION_PAGE = /(?:^|\/)integrations?\/(?:[^/]+\/)*?(?!(?:index|overview|readme)\.)([^/.]+)\.\w+$/i;

/** Whether the source also lacks most other names of a paragraph. */
export async function isAmongUnknown({ context: { chapter }, snapshot }: Lookup, claim: SymbolClaim): Promise<boolean> {
  const at = claim.passage ?? 0;
  const near = chapter.passages.slice(Math.max(0, at - SENTENCES_EACH_SIDE), at + SENTENCES_EACH_SIDE + 1);
  const names = near.flatMap((passage) =>
    passage.block === claim.block ? namesIn({ mentions: mentionsNear(passage, claim.span.start) }) : [],
  );
  const others = new Set(
    [...names, ...claim.neighbours].flatMap(({ parts, code }) =>
      code ? parts.filter((part) => isDistinctive(part) && !claim.name.parts.includes(part)) : [],
    ),
  );
  const holders = await Promise.all([...others].map((name) => snapshot.filesWith(name)));
  const absent = holders.filter((files) => files.length === 0).length;
  return absent > 1 && absent * 2 > others.size;
}

/** What else the sentence names or cites, when that lies outside the source. */
export async function outsiderIn({ context, snapshot, place }: Lookup, passage: Passage): Promise<Note | undefined> {
  for (const mention of mentionsNear(passage, place.span.start)) {
    const library = mention.type === 'name' && mention.parts.length > 1 && (await libraryOf(snapshot, mention));
    if (library) return library.why;
    const cited =
      mention.type === 'file' && !isOffTheTree(mention.path) && (await candidatesFor(context, mention, snapshot));
    if (cited && cited.found === 'elsewhere') return cited.why;
  }
  return undefined;
}

/** A proper noun of the sentence that is a system, a dependency, or one that the source has never heard of. */
export async function productBefore(
  { context, snapshot }: Lookup,
  passage: Passage,
  { name }: SymbolClaim,
): Promise<Note | undefined> {
  const system = systemBefore(passage, name);
  if (system) return aboutOtherProduct({ product: system, where: 'sentence' });
  const { dependencies } = await manifestsOf(snapshot);
  const known = await productsOf(context);
  for (const { word: product, acts } of productWordsBefore(passage, name)) {
    const lower = product.toLowerCase();
    if (dependencies.has(lower) && acts && !PLATFORMS.includes(product)) return aboutDependency({ library: lower });
    if (dependencies.has(lower) || known.in(product).length > 0) continue;
    if (context.source.names.some((own) => own.replace(/\W/g, '').includes(lower.replace(/\W/g, '')))) continue;
    const uses = await Promise.all([product, lower].map((text) => firstOccurrence(snapshot, text)));
    if (!uses.some(Boolean)) return aboutOtherProduct({ product, where: 'sentence' });
  }
  return undefined;
}

/** A link from some blocks to a page that is neither the source's repository nor a file of it. */
export function linkOutOf(
  { chapter, source }: Context,
  blocks: readonly number[],
  fits = (_url: string) => true,
): Note | undefined {
  const urls = blocks.flatMap((block) =>
    blockAt(chapter, block).prose.marks.flatMap(({ url }) => url?.toLowerCase() ?? []),
  );
  const isOwn = (url: string) => source.names.some((name) => `${url}/`.includes(`/${name}/`));
  const host = urls.map((url) => !isOwn(url) && fits(url) && /^https?:\/\/([^/]+)/.exec(url)?.[1]).find(Boolean);
  return host ? aboutLinkedPage({ host }) : undefined;
}

/** `ACME_API_KEY` in a project's own docs: a service's client reads it, so the project's code need not. */
export function serviceOf({ course, source }: Context, { name }: SymbolClaim): Note | undefined {
  const service = course.insideSource && SERVICE_VARIABLE.exec(name.written)?.[1]?.toLowerCase().replaceAll('_', '-');
  const isOwn = (own: string) => `${service}-`.startsWith(`${own}-`) || own.startsWith(`${service}-`);
  return service && !source.names.some(isOwn) ? aboutDependency({ library: name.written }) : undefined;
}

/** A page among a project's integrations names the other product's things as freely as the project's. */
export function integrationOf({ chapter }: Context): Note | undefined {
  const product = INTEGRATION_PAGE.exec(chapter.path)?.[1];
  return product ? aboutOtherProduct({ product, where: 'chapter' }) : undefined;
}

/** A page that is titled after a site to which it links is about working with that product. */
export const titleLinkOf = memoByObject((context: Context): Note | undefined => {
  const { blocks } = context.chapter.document;
  const title = blocks.find(({ type }) => type === 'heading')?.prose.text.toLowerCase() ?? '';
  const words = (title.match(/[a-z][a-z-]{3,}/g) ?? []).filter(
    (word) => !context.source.names.some((name) => name.includes(word)),
  );
  return linkOutOf(context, [...blocks.keys()], (url) =>
    words.some((word) => url.split('/')[2]?.split('.').slice(-3, -1).includes(word) && word !== 'docs'),
  );
});
