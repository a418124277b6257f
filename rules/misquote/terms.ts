import { distance } from 'fastest-levenshtein';
import { Recent } from '../../src/cache/recent.js';
import { numberOf } from '../../src/model/arithmetic.js';
import type { Token } from '../../src/model/facts/tokens.js';
import { memoByObject, once, remembered } from '../../src/model/memo.js';
import { lineStarts } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import { withoutModuleExtension } from '../../src/source/conventions.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { isKeyword } from '../../src/source/languages/standard-names.js';
import { tokenize } from '../../src/source/lexer/index.js';

/** A token as it is compared: without its quotes, separators or way of writing a number. */
export interface Term extends Token {
  key: string;
  /** What it begins. After an `elision` any amount of code may have been left out. */
  begins?: 'elision' | 'line' | 'item';
}

const ELISION = /^(?:\.{2,3}|…+)$|^\p{Script=Han}|^[（），：；。、]$/u;
const ELISION_IN_COMMENT = /\.{3}|…|省略|略去|\b(?:omitted|elided|snip)\b/;
const STRING_DELIMITERS = /^(?:[A-Za-z]{0,2}#*(?:"""|'''|["'`])|\})|(?:(?:"""|'''|["'`])#*|\$\{)$/g;
/** Python's older spellings of its built-in types. */
const TYPING_ALIASES = new Set(['Dict', 'List', 'Tuple']);
const CONSTANTS = new Set('true false null undefined True False None nil'.split(' '));
export const DECLARERS = /^(?:def|class|function|interface|type|enum|struct|trait|fn|func)$/;
export const ITEM_OPENERS: ReadonlySet<string> = new Set(['(', '[', '{']);
export const ITEM_CLOSERS: ReadonlySet<string> = new Set([')', ']', '}']);

export const contentOf = ({ text }: Token): string =>
  text
    .replace(STRING_DELIMITERS, '')
    .replace(/\\(["'])/g, '$1')
    .replace(/\s+/g, ' ');

function keyOf(token: Token): string {
  if (token.type === 'string') return `"${withoutModuleExtension(contentOf(token))}`;
  if (TYPING_ALIASES.has(token.text)) return token.text.toLowerCase();
  return token.type === 'number' ? String(numberOf(token.text) ?? token.text) : token.text;
}

/** Whether a term is the author's own choice of word or value, and no part of the language. */
export const isTelling = ({ type, key }: Term): boolean => type !== 'operator' && !isKeyword(key);

export const isLiteral = ({ type, key }: Term): boolean => type === 'number' || type === 'string' || CONSTANTS.has(key);

/** Whether one long name is the other with a slip of the pen. */
export const isMisspelling = (a: string, b: string): boolean =>
  a.length === b.length && a.length > 6 && a.toLowerCase() !== b.toLowerCase() && distance(a, b) <= 2;

export const areSpeltAlike = (a: string, b: string): boolean =>
  distance(a.toLowerCase(), b.toLowerCase()) * 2 < Math.max(a.length, b.length);

/** Authors work `5 * 60` out, so a product of numbers is one term. */
function foldProduct(terms: Term[], token: Token, next: Token | undefined): boolean {
  if (token.type !== 'number') return false;
  const [left, operator] = terms.slice(-2);
  if (left?.type !== 'number' || operator?.key !== '*' || next?.text === '**') return false;
  const product = Number(left.key) * Number(keyOf(token));
  if (Number.isNaN(product)) return false;
  terms.splice(-2, 2, { ...left, key: String(product), text: `${left.text} * ${token.text}` });
  return true;
}

export function termsOf(tokens: readonly Token[]): Term[] {
  const terms: Term[] = [];
  let begins: Term['begins'];
  let line = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const { type, text } = token;
    if (token.line > line && begins !== 'elision') begins = 'line';
    line = token.line + (type === 'string' ? lineStarts(text).length - 1 : 0);
    if (type === 'comment' ? ELISION_IN_COMMENT.test(text) : type !== 'string' && ELISION.test(text))
      begins = 'elision';
    else if (text === ',' || text === ';') begins ??= 'item';
    else if (type !== 'comment' && !foldProduct(terms, token, tokens[index + 1])) {
      terms.push({ type, text, start: token.start, line: token.line, key: keyOf(token), begins });
      begins = ITEM_OPENERS.has(text) ? 'item' : undefined;
    }
  }
  return terms;
}

/** A listing may carry its line numbers. */
export function withoutLineNumbers(tokens: readonly Token[]): readonly Token[] {
  const firsts = tokens.filter((token, index) => token.line !== tokens[index - 1]?.line);
  const numbers = firsts.filter(({ type }) => type === 'number');
  const ascend = numbers.every(({ text }, index) => index === 0 || Number(text) > Number(numbers[index - 1]?.text));
  if (numbers.length < 2 || numbers.length < firsts.length * 0.7 || !ascend) return tokens;
  const margin = new Set<Token | undefined>(numbers);
  return tokens.filter(
    (token, index) => !margin.has(token) && !(margin.has(tokens[index - 1]) && /^[:|│→]$/.test(token.text)),
  );
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** A file's terms, indexed for finding runs of them. */
export class Original {
  private readonly positions = new Map<string, number[]>();
  /** For each term, the positions of its key. Two terms have the same key when they have the same list. */
  private readonly lists: number[][];
  private readonly letters: () => string;
  readonly terms: Term[];

  constructor(text: string, language: string) {
    this.letters = once(() => lettersOf(text));
    this.terms = termsOf(tokenize(text, language).filter(({ type }) => type !== 'comment'));
    this.lists = this.terms.map(({ key }, index) => {
      const list = remembered(this.positions, key, () => []);
      list.push(index);
      return list;
    });
  }

  /** Whether the file, with its comments, has a text's letters and digits in a row. */
  hasLettersOf(text: string): boolean {
    return this.letters().includes(lettersOf(text));
  }

  /** Whether the terms from one place up to another close no bracket that was open at the first. */
  staysInBrackets(from: number, to: number): boolean {
    let depth = 0;
    for (let at = from; at < to && depth >= 0; at++) {
      const key = this.terms[at]?.key ?? '';
      depth += Number(ITEM_OPENERS.has(key)) - Number(ITEM_CLOSERS.has(key));
    }
    return depth >= 0;
  }

  /** Ascending. */
  positionsOf(key: string): readonly number[] {
    return this.positions.get(key) ?? [];
  }

  /** Where a run of terms begins, up to `most` places. */
  find(run: readonly Term[], most: number): number[] {
    const lists = run.map(({ key }) => this.positionsOf(key));
    const rarest = lists.reduce((best, list, index) => (list.length < (lists[best]?.length ?? 0) ? index : best), 0);
    const found: number[] = [];
    for (const position of lists[rarest] ?? []) {
      const start = position - rarest;
      if (lists.every((list, index) => this.lists[start + index] === list) && found.push(start) === most) break;
    }
    return found;
  }

  /** The share of a quote's telling terms that stand here with their neighbours. */
  likenessTo(quote: readonly Term[]): number {
    const width = Math.min(quote.length, quote.length < 8 ? 2 : 3);
    let telling = 0;
    let found = 0;
    for (const [index, term] of quote.entries()) {
      if (!isTelling(term)) continue;
      telling++;
      for (let from = Math.max(0, index - width + 1); from <= Math.min(index, quote.length - width); from++) {
        if (this.find(quote.slice(from, from + width), 1).length === 0) continue;
        found++;
        break;
      }
    }
    return telling === 0 ? 0 : found / telling;
  }
}

/** In characters of source. */
const KEPT_ORIGINALS = 2_000_000;
const originals = memoByObject((_: Snapshot) => new Recent<Original>(KEPT_ORIGINALS));

export async function originalOf(snapshot: Snapshot, path: string): Promise<Original> {
  const text = (await snapshot.read(path)) ?? '';
  const kept = originals(snapshot);
  return kept.get(path) ?? kept.add(path, new Original(text, languageOf(path)), text.length);
}
