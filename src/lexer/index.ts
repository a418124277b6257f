import type { Token } from '../model/facts/tokens.js';

/** Comments included. `language` is a fence's language or a file's extension; any is accepted. */
export function tokenize(_text: string, _language: string): Token[] {
  return [];
}
