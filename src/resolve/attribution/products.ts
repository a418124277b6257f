import type { Chapter, Passage } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import { allMatches } from '../../model/matches.js';
import { memoByObject, memoByText, once, remembered } from '../../model/memo.js';
import type { Stretch } from '../../model/prose.js';
import type { Snapshot, Source } from '../../model/source.js';
import { headsProductColumn, mayNameProduct, OTHERS, THIS_PROJECT } from '../../phrases/names/products.js';
import { languagesAbsentFrom, PLATFORMS } from '../../source/languages/standard-names.js';
import { manifestsOf } from '../../source/manifests.js';
import { pathIndexOf } from '../files/path-index.js';
import { namesSource } from '../files/permalink.js';
import { blockAt, layoutOf } from '../names/layout.js';
import { LONGEST_HEAD, namedProducts } from './proper-nouns.js';

export interface ProductMention extends Stretch {
  name: string;
  whose: 'own' | 'product' | 'platform';
}

type Head = Pick<ProductMention, 'name' | 'whose'>;

/** The products that one chapter knows of. Mentions come in order. */
export interface Products {
  in(text: string): ProductMention[];
  /** Also those that a passage names by a path's first folder or by a link to their repository. */
  inPassage(passage: Passage): ProductMention[];
  /** For the tables that compare products: the product of each row or column, by the block of its head. */
  heads: Map<number, Head>;
  /** The product that the chapter names more often than the source's name and its cited files together. */
  dominant(): string | undefined;
}

const GENERIC_WORDS =
  /^(?:the|open|node|python|rust|agents?|app|api|cli|sdk|core|code|mcp|web|learn|main|server|test)$/;
const REPOSITORY_LINK = /^https?:\/\/(?:www\.)?(?:github\.com|gitlab\.com)\/([\w.-]{1,60}\/[\w.-]{1,100})/;
const PATH_PREFIX = /(?<![\w./-])([A-Za-z][\w.-]{1,40})[/!](?=[\w.-]{1,80}\/)/g;
const LEAST_DOMINANT = 10;

const squash = memoByText((name) => name.toLowerCase().replace(/[^a-z\d+#]/g, ''));

function patternFor(names: readonly string[], flags: string): RegExp {
  const spelt = (name: string) => name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/[-_ ]/g, '[-_ ]?');
  const body = names
    .toSorted((a, b) => b.length - a.length)
    .map(spelt)
    .join('|');
  return new RegExp(`(?<![\\w./@-])(?:${body || '(?!)'})(?![\\w+#]|-[a-z]|\\.\\w)`, flags);
}

function inOrder(found: ProductMention[]): ProductMention[] {
  let end = 0;
  return found
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .filter(({ from, to }) => {
      if (from < end) return false;
      end = to;
      return true;
    });
}

/** The source's names, its commands, and the first word of its name when that is no common one. */
async function ownNames({ source }: Context): Promise<string[]> {
  const names = source.names.map((name) => name.slice(name.lastIndexOf('/') + 1));
  const firstWords = names.map((name) => name.split(/[-_ ]/)[0] ?? '');
  const { commands } = await manifestsOf(source.head);
  return [...names, ...[...firstWords, ...commands].filter((name) => name.length > 2 && !GENERIC_WORDS.test(name))];
}

/** Most chapters know of the same products, and share the patterns. */
const findersOf = memoByObject((_: Source) => new Map<string, Products['in']>());

const finder = (source: Source, own: string[], products: readonly string[]): Products['in'] =>
  remembered(findersOf(source), products.join('\n'), () => newFinder(own, products));

function newFinder(own: string[], products: readonly string[]): Products['in'] {
  const owned = new Set(own.map(squash));
  const others = (names: readonly string[]) =>
    patternFor(
      names.filter((name) => !owned.has(squash(name))),
      'g',
    );
  const patterns = [
    ['product', others(products)],
    ['product', new RegExp(OTHERS, 'gi')],
    ['own', patternFor(own, 'gi')],
    ['own', new RegExp(THIS_PROJECT, 'gi')],
    ['platform', others(PLATFORMS)],
  ] as const;
  return memoByText((text) => {
    const found: ProductMention[] = [];
    for (const [whose, pattern] of patterns) {
      for (const { 0: name, index } of allMatches(text, pattern))
        found.push({ name, from: index, to: index + name.length, whose });
    }
    return inOrder(found);
  });
}

/** In a row or column of short heads, one of which is the source, the others are what it is compared with. */
function comparedHeads(chapter: Chapter, find: Products['in']): Products['heads'] {
  const heads: Products['heads'] = new Map();
  const textOf = (block: number) => blockAt(chapter, block).prose.text.trim();
  const knownAs = (block: number) => (textOf(block).length <= LONGEST_HEAD ? find(textOf(block))[0] : undefined);
  const isPlain = (block: number) => !blockAt(chapter, block).prose.marks.some(({ type }) => type === 'code');
  for (const [header = [], ...rows] of layoutOf(chapter).tables.values()) {
    const [corner, ...across] = Object.values(header);
    for (const line of [across, rows.flatMap((row) => row?.[0] ?? [])]) {
      const known = line.map(knownAs);
      const own = known.filter((each) => each?.whose === 'own').length;
      if (own === 0 || own > line.length / 2) continue;
      const ofProducts =
        line === across || known.some((each) => each?.whose === 'product') || headsProductColumn(textOf(corner ?? 0));
      for (const [at, block] of line.entries()) {
        const { name = textOf(block), whose = 'product' } = known[at] ?? {};
        if (known[at] || (ofProducts && isPlain(block) && mayNameProduct(name)))
          heads.set(block, { name, whose: whose === 'own' ? whose : 'product' });
      }
    }
  }
  return heads;
}

/** Products that a passage names without words: by a link to their repository, or as the first folder of a path. */
function pointedTo(
  { prose, mentions }: Passage,
  { source }: Context,
  byFolder: ReadonlyMap<string, string>,
): ProductMention[] {
  const knowsOwnRepository = source.names.some((name) => name.includes('/'));
  const links = prose.marks.flatMap(({ url, from, to }) => {
    const name = REPOSITORY_LINK.exec(url ?? '')?.[1]?.replace(/\.git$/, '');
    const own =
      source.names.includes(name?.toLowerCase().split('/')[1] ?? '') ||
      source.names.includes(name?.toLowerCase() ?? '');
    return name && knowsOwnRepository && !own ? [{ name, from, to }] : [];
  });
  const paths = allMatches(prose.text, PATH_PREFIX).flatMap(({ 1: folder = '', index }) => {
    const name = byFolder.get(squash(folder));
    return name ? [{ name, from: index, to: index + folder.length }] : [];
  });
  const cited = mentions.flatMap((each) =>
    each.type === 'file' && each.repository && !namesSource(source, each.repository)
      ? [{ name: each.repository, from: each.from, to: each.to }]
      : [],
  );
  return [...links, ...cited, ...paths].map((each) => ({ ...each, whose: 'product' }));
}

function dominantIn({ passages }: Chapter, inPassage: Products['inPassage']): string | undefined {
  const counts = new Map<string, number>();
  let own = new Set(
    passages.flatMap(({ mentions }) => mentions.flatMap((each) => (each.type === 'file' ? each.path : []))),
  ).size;
  for (const passage of passages) {
    for (const { name, whose } of inPassage(passage)) {
      if (whose === 'own') own++;
      if (whose === 'product') counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  const [name, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count >= LEAST_DOMINANT && count > own ? name : undefined;
}

const foreignLanguages = memoByObject(async (snapshot: Snapshot) =>
  languagesAbsentFrom([...(await snapshot.entries()).keys()]),
);

export const productsOf = memoByObject(async (context: Context): Promise<Products> => {
  const own = await ownNames(context);
  const listed = [
    ...(await namedProducts(context, finder(context.source, own, []))),
    ...(await foreignLanguages(context.source.head)),
    ...context.outsideNames.filter((name) => !name.includes('*')),
  ];
  const heads = comparedHeads(context.chapter, finder(context.source, own, listed));
  const learnt = [...heads.values()].flatMap(({ name, whose }) =>
    whose === 'product' && !PLATFORMS.includes(name) ? name : [],
  );
  const all = [...new Set([...listed, ...learnt])];
  const find = finder(context.source, own, all);
  const { byName } = await pathIndexOf(context.source.head);
  const isForeign = (name: string) =>
    !byName.has(name.toLowerCase()) && !own.some((each) => squash(each) === squash(name));
  const byFolder = new Map(all.filter(isForeign).map((name) => [squash(name), name]));
  const inPassage = memoByObject((passage: Passage) => {
    // A word in backticks is a name of the source's, even if some product has it too.
    const quoted = new Set(passage.mentions.flatMap(({ code, from }) => (code ? from : [])));
    const named = find(passage.prose.text).filter(({ from, whose }) => whose === 'own' || !quoted.has(from));
    return inOrder([...pointedTo(passage, context, byFolder), ...named]);
  });
  return { in: find, inPassage, heads, dominant: once(() => dominantIn(context.chapter, inPassage)) };
});
