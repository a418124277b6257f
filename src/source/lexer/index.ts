import type { Token } from '../../model/facts/tokens.js';
import { Scanner } from './scanner.js';
import { syntaxOf } from './syntax.js';

/**
 * Comments included. `language` is a fence's language or a file's extension; any is accepted.
 * A regular expression is a string, as is each literal part of a template. A Python docstring is a comment.
 */
export function tokenize(text: string, language: string): Token[] {
  const tokens: Token[] = [];
  const scanner = new Scanner(text, syntaxOf(language));
  let line = 1;
  let lineEnd = text.indexOf('\n');
  while (scanner.next()) {
    const { type, start, end } = scanner;
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    tokens.push({ type, text: text.slice(start, end), start, line });
  }
  return tokens;
}
