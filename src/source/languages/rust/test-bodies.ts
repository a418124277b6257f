import { allMatches } from '../../../model/matches.js';
import { lineStarts } from '../../../model/position.js';
import { hashOf } from '../../../text/hash.js';
import { OPENS_TEST_MODULE } from '../../inline-tests.js';
import { Scanner } from '../../lexer/scanner.js';
import { syntaxOf } from '../../lexer/syntax.js';

/** What lies between the braces of each function in the module that a text opens with. */
function* bodiesIn(module: string): Generator<[start: number, end: number]> {
  const scanner = new Scanner(module, syntaxOf('rs'));
  let [depth, opened, isFunction] = [0, 0, false];
  while (scanner.next()) {
    const { type, start, end } = scanner;
    const token = type === 'operator' || (type === 'word' && depth === 1) ? module.slice(start, end) : '';
    // `fn(` begins a type.
    if (token === 'fn' && module[end] === ' ') isFunction = true;
    else if (token === '{' && ++depth === 2) opened = end;
    else if (token === '}' && --depth < 2) {
      if (depth < 1) return;
      if (isFunction) yield [opened, start];
      isFunction = false;
    }
  }
}

/**
 * Inline tests are a third of many files, and only their names and lines are asked about, so their bodies are not parsed.
 * A hash stands for each, so that it still differs when the test does.
 */
export function withoutTestBodies(text: string): string {
  let [kept, copied] = ['', 0];
  for (const { index } of allMatches(text, OPENS_TEST_MODULE)) {
    for (const [start, end] of index < copied ? [] : bodiesIn(text.slice(index))) {
      const body = text.slice(index + start, index + end);
      kept += `${text.slice(copied, index + start)}_${hashOf(body)}${'\n'.repeat(lineStarts(body).length - 1)}`;
      copied = index + end;
    }
  }
  return kept + text.slice(copied);
}
