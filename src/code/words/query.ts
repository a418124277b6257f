import { codesOf } from '../../lexer/characters.js';
import { hashWord } from './dictionary.js';
import { JointFinder, openingList } from './joints.js';
import { eachWord } from './split.js';

/** What the index must list a file under, if that file holds a text. */
export interface Query {
  words: string[];
  joints: number[];
  /** Some word of the file must begin with this. */
  stem?: string;
}

/** With `prefix`, the text need only begin a longer name. */
export function queryFor(text: string, prefix: boolean): Query {
  const query: Query = { words: [], joints: [] };
  const codes = codesOf(text);
  const joints = new JointFinder(codes, (list) => query.joints.push(list));
  eachWord(codes, 0, text.length, (start, end) => {
    if (prefix && end === text.length) query.stem = text.slice(start);
    else {
      query.words.push(text.slice(start, end));
      joints.word(start, end, hashWord(codes, start, end));
    }
  });
  const endsInSigns = query.stem === undefined && query.words.length === 0;
  const opening =
    prefix && (query.stem || endsInSigns) ? openingList(codes, text.length - (query.stem?.length ?? 0)) : -1;
  if (opening >= 0) query.joints.push(opening);
  return query;
}
