import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Chapter, Passage } from '../../model/chapter.js';
import type { NameMention } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import { allMatches, escaped } from '../../model/matches.js';
import { memoByObject, memoByText } from '../../model/memo.js';
import type { Stretch } from '../../model/prose.js';
import type { Snapshot, Source } from '../../model/source.js';
import {
  mayNameProduct,
  openingNounOf,
  ownersIn,
  rivalsIn,
  speaksOfComparison,
  THIS_PROJECT,
  userIn,
} from '../../phrases/names/comparing.js';
import { languagesAbsentFrom, PLATFORMS } from '../../source/languages/standard-names.js';
import { manifestsOf } from '../../source/manifests.js';
import { pathIndexOf } from '../files/path-index.js';
import { namesSource } from '../files/permalink.js';
import { blockAt, headingsOver, layoutOf } from '../names/layout.js';

/** The source itself or another product. */
export interface Product {
  name: string;
  own: boolean;
}

type ProductMention = Product & Stretch;

/** The products that one chapter's own words tell of. Mentions come in order. */
export interface Products {
  in(text: string): ProductMention[];
  /** Also those that a passage names by a path's first folder or by a link to their repository. */
  inPassage(passage: Passage): ProductMention[];
  /** For the tables that compare products: the product of each row or column, by the block of its head. */
  heads: Map<number, Product>;
}

const GENERIC_WORDS =
  /^(?:the|open|node|python|rust|agents?|app|api|cli|sdk|core|code|mcp|web|learn|main|server|test)$/;
const REPOSITORY_LINK =
  /^https?:\/\/(?:www\.)?(?:github|gitlab)\.com\/([\w.-]{1,60}\/([\w.-]{1,100}?))(?:\.git)?(?![\w.-])/;
const REPOSITORY_AT_COMMIT = /^([\w-]{1,60}\/([\w-]{1,100}))@[\da-f]{7,40}$/;
const PATH_PREFIX = /(?<![\w./-])([A-Za-z][\w.-]{1,40})[/!](?=[\w.-]{1,80}\/)/g;
const LONGEST_HEAD = 32;
const LONGEST_CLAUSE = 160;
const FEW_FILES = 3;

const squash = (name: string): string => name.toLowerCase().replace(/[^a-z\d+#]/g, '');

function patternFor(names: readonly string[]): string {
  const spelt = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.split(/[-_ ]/).map(escaped).join('[-_ ]?'));
  return `(?<![\\w./@-])(?:${spelt.join('|') || '(?!)'})(?![\\w+#]|-[a-z]|\\.\\w)`;
}

const inOrder = (found: ProductMention[]): ProductMention[] =>
  found.sort((a, b) => a.from - b.from || b.to - a.to).filter(({ from }, at) => from >= (found[at - 1]?.to ?? 0));

function finder(own: string[], others: string[]): Products['in'] {
  const patterns = [new RegExp(`${patternFor(own)}|${THIS_PROJECT.source}`, 'gi'), new RegExp(patternFor(others), 'g')];
  return memoByText((text) =>
    inOrder(
      patterns.flatMap((pattern, at) =>
        allMatches(text, pattern).map(({ 0: name, index }) => ({
          name,
          own: at === 0,
          from: index,
          to: index + name.length,
        })),
      ),
    ),
  );
}

/** In plain words the product's name means the product, though a class may bear it too. */
export const meansProduct = ({ names }: Source, { code, written }: Pick<NameMention, 'code' | 'written'>): boolean =>
  !code && names.includes(written.toLowerCase());

/** The source's names, its commands, and the first word of its name when that is no common one. */
async function ownNames({ source }: Context): Promise<string[]> {
  const names = source.names.map((name) => name.slice(name.lastIndexOf('/') + 1));
  const firstWords = names.map((name) => name.split(/[-_ ]/)[0] ?? '');
  const { commands } = await manifestsOf(source.head);
  return [...names, ...[...firstWords, ...commands].filter((name) => name.length > 2 && !GENERIC_WORDS.test(name))];
}

/** In a row or column of short heads, one of which is the source, the others are what it is compared with. */
function comparedHeads(chapter: Chapter, find: Products['in']): Products['heads'] {
  const heads: Products['heads'] = new Map();
  const textOf = (block: number) => blockAt(chapter, block).prose.text.trim();
  const knownAs = (block: number) => (textOf(block).length <= LONGEST_HEAD ? find(textOf(block))[0] : undefined);
  const isPlain = (block: number) => !blockAt(chapter, block).prose.marks.some(({ type }) => type === 'code');
  for (const [header = [], ...rows] of layoutOf(chapter).tables.values()) {
    const across = Object.values(header).slice(1);
    for (const line of [across, rows.flatMap((row) => row?.[0] ?? [])]) {
      const known = line.map(knownAs);
      const own = known.filter((each) => each?.own).length;
      if (own === 0 || own > line.length / 2) continue;
      const ofProducts =
        line === across || known.some((each, at) => each && (!each.own || each.name === textOf(line[at] ?? 0)));
      for (const [at, block] of line.entries()) {
        if (known[at] || (ofProducts && isPlain(block) && mayNameProduct(textOf(block))))
          heads.set(block, known[at] ?? { name: textOf(block), own: false });
      }
    }
  }
  return heads;
}

const textsOf = ({ passages }: Chapter): Passage[] =>
  passages.filter(({ role }) => role === 'sentence' || role === 'heading' || role === 'cell');

/** The words that a chapter writes in lower case or as code. */
const ordinaryWords = memoByObject(
  (chapter: Chapter) =>
    new Set(
      textsOf(chapter).flatMap(({ prose: { text, marks }, role }) => [
        ...((role === 'sentence' && text.match(/(?<![\w./-])[a-z]+(?![\w/-])/g)) || []),
        ...marks.flatMap(({ type, from, to }) => (type === 'code' && text.slice(from, to).match(/\b[A-Z]\w*/g)) || []),
      ]),
    ),
);

/**
 * Whether a proper noun is another product. The chapter never writes one in lower case or as code, and the source never
 * spells it; or, if it is set against the source, spells it in few of its files and declares nothing by that name.
 */
async function isProduct({ chapter, source: { head } }: Context, noun: string, isRival: boolean): Promise<boolean> {
  const [first = ''] = noun.split(/[ .-]/);
  const lower = first.toLowerCase();
  const ordinary = ordinaryWords(chapter);
  if (!/[a-z]{2}/.test(first) || ordinary.has(first) || ordinary.has(lower)) return false;
  const most = isRival ? Math.max(FEW_FILES, (await head.entries()).size / 50) : 0;
  const uses = (await head.filesWith(first)).length + (await head.filesWith(lower)).length;
  return uses <= most && (await head.filesDeclaring(first)).length === 0;
}

/** The other product that is the subject of the clause in which some words stand. */
export async function productActing(context: Context, passage: Passage, words: Stretch): Promise<string | undefined> {
  const { text } = passage.prose;
  const clause =
    text
      .slice(Math.max(0, words.from - LONGEST_CLAUSE), words.from)
      .split(/[,;:，；：]/)
      .at(-1) ?? '';
  const noun = userIn(clause.trimStart());
  if (!noun || (await productsOf(context)).in(noun)[0]?.own) return undefined;
  if (!(await isProduct(context, noun, false))) return undefined;
  // A part of the source may be called after its file or folder.
  const { byName } = await pathIndexOf(context.source.head);
  const squashed = squash(noun);
  return [...byName.keys()].some((name) => squash(name.replace(/\..*/, '')) === squashed) ? undefined : noun;
}

async function namedProducts(context: Context): Promise<string[]> {
  const { chapter } = context;
  const texts = textsOf(chapter);
  const isComparing = (block: number) =>
    headingsOver(chapter, block)
      .slice(0, 2)
      .some((each) => speaksOfComparison(blockAt(chapter, each).prose.text));
  const owners = texts.flatMap(({ prose }) => ownersIn(prose.text));
  const rivals = new Set(
    texts.flatMap(({ prose: { text }, role, block }) => [
      ...rivalsIn(text),
      ...(!isComparing(block) ? [] : role === 'sentence' ? ownersIn(text) : openingNounOf(text).filter(mayNameProduct)),
    ]),
  );
  const products: string[] = [];
  for (const noun of new Set([...rivals, ...owners])) {
    if (!rivals.has(noun) && isDistinctive(noun.split(/[ .-]/)[0] ?? '')) continue;
    if (await isProduct(context, noun, rivals.has(noun))) products.push(noun);
  }
  return products;
}

/** Products that a passage names without words: by their repository, or as the first folder of a path. */
function pointedTo({ prose, mentions }: Passage, { source }: Context, folders: ReadonlySet<string>): ProductMention[] {
  const knowsOwnRepository = source.names.some((name) => name.includes('/'));
  const links = prose.marks.flatMap(({ url, from, to }) => {
    const [, name, bare = ''] =
      REPOSITORY_LINK.exec(url ?? '') ?? REPOSITORY_AT_COMMIT.exec(prose.text.slice(from, to)) ?? [];
    return name && knowsOwnRepository && !source.names.includes(bare.toLowerCase()) ? { name, from, to } : [];
  });
  const paths = allMatches(prose.text, PATH_PREFIX).flatMap(({ 1: name = '', index }) =>
    folders.has(squash(name)) ? { name, from: index, to: index + name.length } : [],
  );
  const cited = mentions.flatMap((each) =>
    each.type === 'file' && each.repository && !namesSource(source, each.repository)
      ? { name: each.repository, from: each.from, to: each.to }
      : [],
  );
  return [...links, ...cited, ...paths].map((each) => ({ ...each, own: false }));
}

const foreignLanguages = memoByObject(async (snapshot: Snapshot) =>
  languagesAbsentFrom([...(await snapshot.entries()).keys()]),
);

export const productsOf = memoByObject(async (context: Context): Promise<Products> => {
  const own = await ownNames(context);
  const isOther = (name: string) => !PLATFORMS.includes(name) && !own.some((each) => squash(each) === squash(name));
  const named = [...(await namedProducts(context)), ...context.outsideNames.filter((name) => !name.includes('*'))];
  const heads = comparedHeads(context.chapter, finder(own, named.filter(isOther)));
  const others = [...named, ...[...heads.values()].flatMap((head) => (head.own ? [] : head.name))].filter(isOther);
  const find = finder(own, [...others, ...(await foreignLanguages(context.source.head))]);
  const { byName } = await pathIndexOf(context.source.head);
  const folders = new Set(others.filter((name) => !byName.has(name.toLowerCase())).map(squash));
  const inPassage = memoByObject((passage: Passage) => {
    // A word in backticks is a name of the source's, even if some product has it too.
    const quoted = new Set(passage.mentions.flatMap(({ code, from }) => (code ? from : [])));
    const inWords = find(passage.prose.text).filter((each) => each.own || !quoted.has(each.from));
    return inOrder([...pointedTo(passage, context, folders), ...inWords]);
  });
  return { in: find, inPassage, heads };
});
