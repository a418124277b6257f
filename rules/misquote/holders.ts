import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import { setOf } from '../../src/model/memo.js';
import type { Snapshot } from '../../src/model/source.js';
import { isProgramFile, isSidePath, isToolingPath, languageOf } from '../../src/source/file-kinds.js';
import { tokenize } from '../../src/source/lexer/index.js';
import { syntaxOf } from '../../src/source/lexer/syntax.js';

const FEWEST_NAMES = 3;
const MOST_NAMES = 10;

const mayHold = (path: string, language: string): boolean =>
  isProgramFile(path) && !isSidePath(path) && !isToolingPath(path) && syntaxOf(languageOf(path)) === syntaxOf(language);

/** The product's files that hold a fence's longest names, all but one at most. Reads only the index of words. */
export async function filesHolding(snapshot: Snapshot, code: string, language: string): Promise<string[]> {
  const words = tokenize(code, language).flatMap(({ type, text }) => (type === 'word' ? text : []));
  const names = [...new Set(words)]
    .filter((word) => isDistinctive(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_NAMES);
  if (names.length < FEWEST_NAMES) return [];
  const lists: string[][] = [];
  let paths: string[] = [];
  for (const name of names) {
    lists.push(await snapshot.filesWith(name));
    // A file that lacks only one name holds one of the first two.
    if (lists.length < 2) continue;
    if (lists.length === 2) paths = [...new Set(lists.flat())].filter((path) => mayHold(path, language));
    paths = paths.filter((path) => lists.filter((list) => !setOf(list).has(path)).length <= 1);
    if (paths.length === 0) break;
  }
  return paths;
}
