import type { LineRange } from '../../../src/model/position.js';
import type { CitedFile } from './cited-file.js';

// Statements are told by their indentation, which works in any language that is formatted as usual.

const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[)|--)/;
const IMPORT = /^(?:import|from|use|#include|\} from)\b/;
const CLOSER = /^\s*(?:[)\]}]|\*\/|end\b|"""\s*$)/;
/** The end of a line whose statement goes on, as against one that opens a body. */
const GOES_ON = /(?:[([,=]|[(:=,[] ?\{)\s*$/;
const OPENER =
  /\b(?:function\*?|def|fn|func|interface|type|enum) (\w+)|^\s*(?:(?:private|protected|public|static|async|override) ){0,3}\*?(\w+)[(<]/;
const LONGEST_STATEMENT = 40;
const LONGEST_BLOCK = 400;

const textAt = (file: CitedFile, line: number): string => file.textOf({ line, endLine: line }).slice(0, 400);

export const isCommentLine = (file: CitedFile, line: number): boolean => COMMENT.test(textAt(file, line));

/** An import may list its names on lines of their own. */
export function isImportLine(file: CitedFile, line: number): boolean {
  let start = line;
  while (start > Math.max(1, line - LONGEST_STATEMENT) && file.indentAt(start) > 0) start--;
  return IMPORT.test(textAt(file, start));
}

/** The last line of what a line opens. */
function blockEnd(file: CitedFile, line: number): number {
  const indent = file.indentAt(line);
  let end = line;
  for (let next = line + 1; indent >= 0 && next <= Math.min(file.length, line + LONGEST_BLOCK); next++) {
    const depth = file.indentAt(next);
    if (depth < 0) continue;
    if (depth < indent || (depth === indent && !CLOSER.test(textAt(file, next)))) break;
    end = next;
  }
  return end;
}

/** The first line of the statement or literal that a line is part of. */
function statementStart(file: CitedFile, line: number): number {
  let start = line;
  for (let above = line - 1; above >= Math.max(1, line - LONGEST_STATEMENT); above--) {
    const depth = file.indentAt(above);
    if (depth < 0 || depth >= file.indentAt(start)) continue;
    if (!GOES_ON.test(textAt(file, above)) || blockEnd(file, above) - above > LONGEST_STATEMENT) break;
    start = above;
  }
  return start;
}

/** Cited lines, widened to the whole statement that they begin in, what it opens, and what a comment there describes. */
export function statementAt(file: CitedFile, { line, endLine }: LineRange): LineRange {
  let first = line;
  while (first < line + LONGEST_STATEMENT && isCommentLine(file, first)) first++;
  const start = statementStart(file, first);
  const end = CLOSER.test(textAt(file, start)) ? start : blockEnd(file, start);
  return { line: Math.min(line, start), endLine: Math.max(endLine, end - start > LONGEST_STATEMENT ? first : end) };
}

/** Whether a line is the last of a statement at some depth. */
function endsStatement(file: CitedFile, line: number, depth: number): boolean {
  const next = [1, 2, 3].map((step) => file.indentAt(line + step)).find((indent) => indent >= 0) ?? 0;
  return next <= depth && file.indentAt(line) >= depth && !isCommentLine(file, line);
}

/** Whether lines begin and end where code does. An author picks such lines; those that have drifted seldom are. */
export function looksChosen(file: CitedFile, { line, endLine }: LineRange): boolean {
  const [first, last] = [file.indentAt(line), file.indentAt(endLine)];
  if (first < 0 || CLOSER.test(textAt(file, line)) || isImportLine(file, line)) return false;
  if (isCommentLine(file, line) && isCommentLine(file, line - 1)) return false;
  if (line < endLine) return last >= 0 && blockEnd(file, line) <= endLine && endsStatement(file, endLine, first);
  return first === 0 || (blockEnd(file, line) > line && statementStart(file, line) === line);
}

/** The function or type that a line seems to open. */
export function nameOpenedAt(file: CitedFile, line: number): string | undefined {
  const [, declared, method] = OPENER.exec(textAt(file, line).replace(/^func \([^)]*\)/, 'func')) ?? [];
  return declared ?? method;
}

/** The names of the functions and types whose bodies hold a line, as far as their first lines show them. */
export function namesOpenAt(file: CitedFile, line: number): string[] {
  const names: string[] = [];
  let depth = file.indentAt(line) < 0 ? file.indentAt(line + 1) + 1 : file.indentAt(line);
  for (let above = line - 1; depth > 0 && above >= Math.max(1, line - LONGEST_BLOCK); above--) {
    const indent = file.indentAt(above);
    if (indent < 0 || indent >= depth || CLOSER.test(textAt(file, above)) || isCommentLine(file, above)) continue;
    depth = indent;
    names.push(nameOpenedAt(file, above) ?? '');
  }
  return names;
}

/** Whether a file seems to declare a name, as it may one that is a keyword elsewhere, such as `loop`. */
export const declaresFunction = (file: CitedFile, name: string): boolean =>
  file
    .linesWith(name)
    .some((line) => nameOpenedAt(file, line) === name || textAt(file, line).includes(`const ${name} = `));
