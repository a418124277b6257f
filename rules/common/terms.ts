import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Term } from '../../src/model/claims/diagrams.js';
import { memoByText } from '../../src/model/memo.js';
import { ACTIONS, COMMON_WORDS, THINGS } from '../../src/phrases/glossary.js';

const FILLERS = new Set(
  (
    'a an the and or not no yes of to in on at by as if is are be it its for from with into then else when this self ' +
    'ctx has have was true false none null undefined new await async return plus via per each all any one'
  ).split(' '),
);

/** What is left of a word without its endings, so that `pruner`, `pruning` and `prunes` meet. */
export const stemOf = memoByText((word): string => {
  const singular = word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^su])s$/, '');
  const bare = singular.replace(/(?<=.{4})(?:i[sz](?:ation|ing|ed|er|e)|ing|ion|ied|ed|er|or|al|y)$/, '');
  return bare.replace(/(?<=.{3})e$/, '').replace(/(?<=..)(.)\1$/, '$1');
});

const meaningfulWords = (text: string): string[] =>
  wordsOf(text).filter((word) => word.length > 1 && !FILLERS.has(word) && !/^\d/.test(word));

/** The stems of the words in some code. */
export const stemsOf = memoByText((code): string[] => [...new Set(meaningfulWords(code).map(stemOf))]);

export const COMMON_STEMS: ReadonlySet<string> = new Set(stemsOf(COMMON_WORDS));

const MEANINGS = new Map<string, string[]>();
for (const row of [...ACTIONS, ...THINGS]) {
  const [words = '', code = ''] = row.split(': ');
  for (const word of words.split(' ')) MEANINGS.set(word, [...(MEANINGS.get(word) ?? []), ...stemsOf(code)]);
}

const VERBS = new Set(ACTIONS.flatMap((row) => stemsOf(row.split(': ')[1] ?? '')));

export const isVerb = (stem: string): boolean => VERBS.has(stem);

const CHINESE_WORD = new RegExp(
  [...MEANINGS.keys()]
    .filter((word) => !/^\w/.test(word))
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);

/** The words of a label that identifiers may share: its Latin words, and the Chinese ones that the glossary knows. */
export function termsOf(text: string): Term[] {
  const latin = meaningfulWords(text).map((word) => ({ word, stems: [stemOf(word), ...(MEANINGS.get(word) ?? [])] }));
  const chinese = (text.match(CHINESE_WORD) ?? []).map((word) => ({ word, stems: MEANINGS.get(word) ?? [] }));
  return [...new Map([...latin, ...chinese].map((term) => [term.stems[0], term])).values()];
}
