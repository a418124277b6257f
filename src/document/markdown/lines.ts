import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { joinLines, trimSpan } from '../rewrite.js';

/** A line, or the rest of one, without its line end. */
export interface Line extends Span {
  /** In columns; a tab reaches the next multiple of four. */
  indent: number;
  /** What follows the indentation. */
  content: string;
  /** Where the next line starts. */
  next: number;
}

export function lineAt(text: string, start: number): Line {
  const feed = text.indexOf('\n', start);
  const next = feed < 0 ? text.length : feed + 1;
  const end = feed < 0 ? text.length : Math.max(start, feed - Number(text[feed - 1] === '\r'));
  let indent = 0;
  let at = start;
  for (; text[at] === ' ' || text[at] === '\t'; at++) indent += text[at] === ' ' ? 1 : 4 - (indent % 4);
  return { start, end, indent, content: text.slice(at, end), next };
}

export const contentStart = (line: Line): number => line.end - line.content.length;

export function linesOf(text: string, { start, end }: Span): Line[] {
  const lines: Line[] = [];
  for (let at = start; at < end; at = (lines.at(-1) as Line).next) lines.push(lineAt(text, at));
  return lines;
}

/** A paragraph's text from its lines. Trailing spaces stay, since two of them break the line. */
export function paragraphText(text: string, lines: Span[]): Prose {
  const trimmed = lines.map((line, index) => {
    const { start, end } = trimSpan(text, line);
    return { start, end: index < lines.length - 1 ? line.end : end };
  });
  return joinLines(text, trimmed);
}

/** The run of backticks or tildes with which this text opens a fence. */
export const fenceOpener = (content: string): string | undefined => /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(content)?.[0];

export const closesFence = (line: Line, opener: string, openerIndent: number): boolean =>
  line.content.startsWith(opener) && line.indent < openerIndent + 4 && /^(?:`+|~+)\s*$/.test(line.content);
