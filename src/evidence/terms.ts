import { stemmer } from 'stemmer';
import { wordsOf } from '../document/mentions/names/shape.js';
import { memoByText } from '../model/memo.js';

/** A term is a stem, or a name or line behind one of these marks. */
export const MARKS = { identifier: '=', call: '(', declares: '@', inside: '^', ownerWord: '~', line: '#' } as const;

export const WORD = /[A-Za-z_$][\w$]{0,119}|\d+(?:[._]\d+)*/g;

const FILLERS = new Set(
  (
    'a an the and or not no yes of to in on at by as if is are be been it its for from with into then else when ' +
    'this that these those self has have had was were will can may also than there their they we you your which ' +
    'what how why so but do does via per each const let var def fn pub func function import await async'
  ).split(' '),
);

/** The stems of the words in an identifier, so that `retryCount` meets "retries". */
export const stemsOf = memoByText((word): string[] =>
  /^\d/.test(word)
    ? [word.replaceAll('_', '')]
    : wordsOf(word)
        .filter((part) => part.length > 1 && !FILLERS.has(part))
        .map((part) => stemmer(part)),
);

/** A name without its case style, since docs often write `max_steps` for `maxSteps`. */
export const spellingOf = memoByText((name): string => name.replace(/[_$-]/g, '').toLowerCase());

const SHORTEST_LINE = 10;

/** The term that a line of code shares with its copy, however that is spaced or commented. */
export function lineTerm(line: string): string | undefined {
  const bare = line
    .slice(0, 240)
    .replace(/\s(?:\/\/|#)\s.*/, '')
    .replace(/\W+/g, '');
  return bare.length >= SHORTEST_LINE ? MARKS.line + bare : undefined;
}

/** Each two Chinese characters in a row, which match comments and messages that are in Chinese too. */
export function characterPairs(text: string): string[] {
  const pairs: string[] = [];
  for (const run of text.match(/[\u4e00-\u9fff]{2,}/g) ?? [])
    for (let at = 0; at + 1 < run.length; at++) pairs.push(run.slice(at, at + 2));
  return pairs;
}
