import { memoByText } from '../../model/memo.js';
import { tokenize } from '../lexer/index.js';

/** As much of a written type as tells whose members it has. */
export type TypeExpression =
  /** `keys` are the members that follow it, as in `Config['server']`. */
  | { is: 'name'; path: string[]; arguments: TypeExpression[]; keys: string[] }
  | { is: 'all'; parts: TypeExpression[] }
  | { is: 'string'; value: string }
  /** Braces, whose members the adapter has recorded as declarations. */
  | { is: 'literal' }
  /** The members that any list has. */
  | { is: 'list' }
  | { is: 'unknown' };

const UNKNOWN: TypeExpression = { is: 'unknown' };
const PREFIXES = new Set(['typeof', 'readonly', '&', '|', '*', 'mut', 'dyn', 'impl']);
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const MAX_DEPTH = 12;

const closerOf = (token = '') => (Object.hasOwn(CLOSERS, token) ? CLOSERS[token] : undefined);
const isName = (token = '') => /^[\p{L}_$]/u.test(token);
const isString = (token = '') => /^["'].*["']$/s.test(token);

/** The index after the bracket that closes the one at `open`. */
function afterBrackets(tokens: string[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    if (closerOf(tokens[at])) depth++;
    else if (/^[)\]}>]$/.test(tokens[at] ?? '') && --depth === 0) return at + 1;
  }
  return tokens.length;
}

function split(tokens: string[], separators: string): string[][] {
  const parts: string[][] = [];
  let start = 0;
  for (let at = 0; at < tokens.length; at = closerOf(tokens[at]) ? afterBrackets(tokens, at) : at + 1) {
    if (at === start || tokens[at]?.length !== 1 || !separators.includes(tokens[at] as string)) continue;
    parts.push(tokens.slice(start, at));
    start = at + 1;
  }
  return [...parts, tokens.slice(start)].filter((part) => part.length > 0);
}

const listOf = (element: TypeExpression): TypeExpression => ({ is: 'all', parts: [element, { is: 'list' }] });

function named(tokens: string[], depth: number): TypeExpression {
  const type: TypeExpression = { is: 'name', path: tokens.slice(0, 1), arguments: [], keys: [] };
  let at = 1;
  for (; (tokens[at] === '.' || tokens[at] === '::') && isName(tokens[at + 1]); at += 2)
    type.path.push(tokens[at + 1] as string);
  while (tokens[at] === '<' || tokens[at] === '[') {
    const end = afterBrackets(tokens, at);
    const inner = tokens.slice(at + 1, end - 1);
    if (tokens[at] === '[' && inner.length === 1 && isString(inner[0])) type.keys.push(inner[0]?.slice(1, -1) ?? '');
    else type.arguments = split(inner, ',').map((part) => whole(part, depth + 1));
    at = end;
  }
  return at === tokens.length ? type : UNKNOWN;
}

function single(written: string[], depth: number): TypeExpression {
  let at = 0;
  while (PREFIXES.has(written[at] ?? '') || written[at] === "'") at += written[at] === "'" ? 2 : 1;
  const tokens = written.slice(at);
  const [first = ''] = tokens;
  if (tokens.at(-2) === '[' && tokens.at(-1) === ']') return listOf(whole(tokens.slice(0, -2), depth + 1));
  if (first === '[' && tokens[1] === ']') return listOf(whole(tokens.slice(2), depth + 1));
  if (isString(first)) return { is: 'string', value: first.slice(1, -1) };
  if (isName(first)) return named(tokens, depth);
  if (afterBrackets(tokens, 0) < tokens.length) return UNKNOWN;
  if (first === '{') return { is: 'literal' };
  // Of several results in Go, the first is the value.
  return first === '(' ? whole(split(tokens.slice(1, -1), ',')[0] ?? [], depth + 1) : UNKNOWN;
}

function whole(tokens: string[], depth: number): TypeExpression {
  if (depth > MAX_DEPTH || tokens.length === 0) return UNKNOWN;
  const parts = split(tokens, '|&+').map((part) => single(part, depth));
  return parts.length === 1 ? (parts[0] as TypeExpression) : { is: 'all', parts };
}

const parsersByLanguage = memoByText((language) => memoByText((written) => parse(written, language)));

export const parseType = (written: string, language: string): TypeExpression => parsersByLanguage(language)(written);

function parse(written: string, language: string): TypeExpression {
  // In Python a quoted name is a forward reference.
  const text = language.startsWith('py') && !written.includes('Literal') ? written.replace(/["']/g, '') : written;
  return whole(
    tokenize(text, language).flatMap((token) => (token.type === 'comment' ? [] : [token.text])),
    0,
  );
}
