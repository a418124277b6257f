import { codesOf } from '../lexer/characters.js';
import { hashWord } from './dictionary.js';
import { JointFinder, openingList } from './joints.js';
import { eachWord } from './split.js';

/** What the index must list a file under, if that file holds a text. */
export interface Query {
  words: string[];
  joints: number[];
}

/** The word in which a text ends, if it ends in one. */
export function stemOf(text: string): string {
  let stem = '';
  eachWord(codesOf(text), 0, text.length, (start, end) => {
    if (end === text.length) stem = text.slice(start);
  });
  return stem;
}

/** With `prefix`, some word follows the text's last sign. */
export function queryFor(text: string, prefix: boolean): Query {
  const query: Query = { words: [], joints: [] };
  const codes = codesOf(text);
  const joints = new JointFinder(codes, (list) => query.joints.push(list));
  eachWord(codes, 0, text.length, (start, end) => {
    query.words.push(text.slice(start, end));
    joints.word(start, end, hashWord(codes, start, end));
  });
  const opening = prefix && query.words.length === 0 ? openingList(codes, text.length) : -1;
  if (opening >= 0) query.joints.push(opening);
  return query;
}
