import { classAt, isWordClass } from '../../lexer/characters.js';
import { Scanner } from '../../lexer/scanner.js';
import { syntaxOf } from '../../lexer/syntax.js';
import { languageOf } from '../../model/file-kinds.js';
import type { Occurrence } from '../../model/source.js';
import { followsEscape } from './split.js';

function standsAlone(content: string, text: string, at: number, prefix: boolean): boolean {
  const joins = (inner: number, outer: number) =>
    isWordClass(classAt(content, inner)) && isWordClass(classAt(content, outer));
  if (joins(at, at - 1) && content[at - 1] !== '$' && !followsEscape(content, at)) return false;
  const end = at + text.length;
  if (prefix) return true;
  // `--dry` does not stand in `--dry-run`.
  if (text.startsWith('-') && content[end] === '-') return false;
  return !joins(end - 1, end);
}

/** Where a text stands in one file outside comments, once for each line. */
export function* occurrencesIn(path: string, content: string, text: string, prefix: boolean): Generator<Occurrence> {
  const scanner = new Scanner(content, syntaxOf(languageOf(path)));
  let line = 1;
  let lineEnd = content.indexOf('\n');
  let reported = 0;
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + text.length)) {
    if (!standsAlone(content, text, at, prefix)) continue;
    while (scanner.end <= at) if (!scanner.next()) return;
    for (; lineEnd >= 0 && lineEnd < at; lineEnd = content.indexOf('\n', lineEnd + 1)) line++;
    if (scanner.type === 'comment' || line === reported) continue;
    reported = line;
    yield { path, line, in: scanner.type === 'string' ? 'string' : 'code' };
  }
}
