import { isWordAt } from '../../lexer/characters.js';
import type { Occurrence } from '../../model/source.js';
import type { ReadFile } from '../contents.js';

function standsAlone(content: string, text: string, at: number, prefix: boolean): boolean {
  const joins = (inner: number, outer: number) => isWordAt(content, inner) && isWordAt(content, outer);
  const followsSign = content[at - 1] === '$' || /\\[nrt]/.test(content.slice(at - 2, at));
  if (joins(at, at - 1) && !followsSign) return false;
  const end = at + text.length;
  if (prefix) return true;
  // `--dry` does not stand in `--dry-run`.
  if (text.startsWith('-') && content[end] === '-') return false;
  return !joins(end - 1, end);
}

/** Where a text stands in one file outside comments, once for each line. */
export function* occurrencesIn(file: ReadFile, text: string, prefix: boolean): Generator<Omit<Occurrence, 'path'>> {
  const content = file.text;
  let line = 1;
  let lineEnd = content.indexOf('\n');
  let reported = 0;
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + text.length)) {
    const region = standsAlone(content, text, at, prefix) && file.regions().at(at);
    if (!region || region === 'comment') continue;
    for (; lineEnd >= 0 && lineEnd < at; lineEnd = content.indexOf('\n', lineEnd + 1)) line++;
    if (line !== reported) yield { line, in: region };
    reported = line;
  }
}
