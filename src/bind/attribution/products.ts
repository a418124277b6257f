import { headsProductColumn, PLATFORMS, PRODUCTS, THIS_PROJECT } from '../../claims/names/products.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import { blockAt, layoutOf } from '../names/layout.js';
import { manifestsOf } from '../names/manifests.js';

export interface ProductMention {
  name: string;
  from: number;
  to: number;
  whose: 'own' | 'product' | 'platform';
}

/** The products that one chapter knows of. */
export interface Products {
  in(text: string): ProductMention[];
  /** For each table that compares products: the product of each row or of each column, by the block of its cell. */
  heads: Map<number, Pick<ProductMention, 'name' | 'whose'>>;
}

export const squash = (name: string): string => name.toLowerCase().replace(/[^a-z\d+#]/g, '');

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
const wholeWords = (body: string, flags: string): RegExp =>
  new RegExp(`(?<![\\w./@-])(?:${body || '(?!)'})(?![\\w+#]|-[a-z]|\\.\\w)`, flags);
const longestFirst = (names: Iterable<string>): string[] => [...names].sort((a, b) => b.length - a.length);
const GENERIC_WORDS = /^(?:the|my|oh|open|go|node|py|python|rust|agent|app|api|cli|sdk|core|code|mcp|web|learn)$/;
const LONGEST_HEAD = 32;

/** The source's names, its commands, and the first word of its name when that is no common one. */
async function ownNames({ source }: Context): Promise<string[]> {
  const names = source.names.map((name) => name.slice(name.lastIndexOf('/') + 1));
  const firstWords = names.map((name) => name.split(/[-_ ]/)[0] ?? '');
  const { commands } = await manifestsOf(source.head);
  return [...names, ...firstWords, ...commands].filter((name) => name.length > 2 && !GENERIC_WORDS.test(name));
}

function finder(own: string[], products: Iterable<string>): Products['in'] {
  const isOwn = (name: string) => own.some((each) => squash(each) === squash(name));
  const others = (names: Iterable<string>) =>
    longestFirst(names)
      .filter((name) => !isOwn(name))
      .map(escaped)
      .join('|');
  const ownPattern = longestFirst(own)
    .map((name) => escaped(name).replace(/[-_ ]/g, '[-_ ]?'))
    .join('|');
  const patterns = [
    ['product', wholeWords(others(products), 'g')],
    ['own', wholeWords(ownPattern, 'gi')],
    ['own', new RegExp(THIS_PROJECT, 'gi')],
    ['platform', wholeWords(others(PLATFORMS), 'g')],
  ] as const;
  return (text) => {
    const found = patterns
      .flatMap(([whose, pattern]) =>
        [...text.matchAll(pattern)].map(({ 0: name, index }) => ({
          name,
          from: index,
          to: index + name.length,
          whose,
        })),
      )
      .sort((a, b) => a.from - b.from || b.to - a.to);
    return found.filter(({ from }, at) => from >= (found[at - 1]?.to ?? 0));
  };
}

/** In a row or column of short heads, one of which is the source, the others are what it is compared with. */
function comparedHeads(context: Context, find: Products['in']): Products['heads'] {
  const heads: Products['heads'] = new Map();
  const textOf = (block: number) => blockAt(context.chapter, block).prose.text.trim();
  const isPlain = (block: number) => !blockAt(context.chapter, block).prose.marks.some(({ type }) => type === 'code');
  const namesOwn = (block: number) => textOf(block).length <= LONGEST_HEAD && find(textOf(block))[0]?.whose === 'own';
  for (const [header = [], ...rows] of layoutOf(context.chapter).tables.values()) {
    const column = rows.flatMap((row) => row?.[0] ?? []);
    const ofProducts = header[0] !== undefined && headsProductColumn(textOf(header[0]));
    for (const line of [Object.values(header), column]) {
      const own = line.filter(namesOwn);
      if (own.length === 0 || own.length > line.length / 2) continue;
      for (const block of line) {
        const name = textOf(block);
        const known = find(name)[0];
        const proper = isPlain(block) && name.length <= LONGEST_HEAD && /^[A-Za-z][\w .+#/()-]*$/.test(name);
        if (known) heads.set(block, { name: known.name, whose: known.whose === 'own' ? 'own' : 'product' });
        else if (proper && (line === column ? ofProducts : block !== header[0] && isProperName(name)))
          heads.set(block, { name, whose: 'product' });
      }
    }
  }
  return heads;
}

/** Whether a column's head may be a product's name, and is not a usual word for what a column holds. */
const isProperName = (head: string): boolean =>
  !/\b(?:notes?|descriptions?|details?|meaning|purpose|why|how|what|where|source|files?|location|evidence|comments?|differences?|examples?|status|default|type|role|value|name|code|path|symbols?|api)\b/i.test(
    head,
  );

export const productsOf = memoByObject(async (context: Context): Promise<Products> => {
  const own = await ownNames(context);
  const listed = [...PRODUCTS, ...context.outsideNames.filter((name) => !name.includes('*'))];
  const heads = comparedHeads(context, finder(own, listed));
  const learnt = [...heads.values()].flatMap(({ name, whose }) =>
    whose === 'product' && !PLATFORMS.includes(name) ? name : [],
  );
  return { in: finder(own, new Set([...listed, ...learnt])), heads };
});
