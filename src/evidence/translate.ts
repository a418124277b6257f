import { once } from '../model/memo.js';
import { ACTIONS, THINGS } from '../phrases/glossary.js';
import { SEARCH_WORDS } from './search-words.js';
import { stemsOf } from './terms.js';

const glossary = once(() => {
  const meanings = new Map<string, string[]>();
  for (const row of [...ACTIONS, ...THINGS, ...SEARCH_WORDS]) {
    const [words = '', code = ''] = row.split(': ');
    for (const word of words.split(' '))
      meanings.set(word, [...new Set([...(meanings.get(word) ?? []), ...code.split(' ').flatMap(stemsOf)])]);
  }
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map((word) => (/^\w/.test(word) ? `\\b${word}\\b` : word)).join('|'), 'g');
  return { meanings, pattern };
});

/** For each word of a text that the glossary knows, the stems that code uses for it. */
export function translationsIn(text: string): string[][] {
  const { meanings, pattern } = glossary();
  const words = [...new Set(text.toLowerCase().match(pattern))];
  return words.map((word) => meanings.get(word) ?? []);
}
