import { joinLines, trimSpan, verbatim } from '../rewrite.js';
import { closesFence, contentStart, fenceOpener, type Line, lineAt } from './lines.js';
import type { Node } from './tree.js';

/** Such a fence rightly holds headings and other fences. */
const HOLDS_MARKDOWN = /^\s*(?:md|mdx|markdown|\{)/i;
/** One `#` is as likely a comment. */
const SECTION = /^#{2,6} \S/;
const MOST_LINES_AHEAD = 300;

/** Whether the line has this marker and a language, as an opener does. */
const isLabelled = ({ indent, content }: Line, opener: string): boolean =>
  indent === 0 && content.startsWith(opener) && /^[a-z][\w+#-]{0,30}(?:\s|$)/i.test(content.slice(opener.length));

/** Whether a closer is left for the outer fence, if this line opens an inner one, as in a prompt or a here-document. */
function isNested(text: string, inner: Line, opener: string): boolean {
  let depth = 1;
  for (let line = inner, count = 0; count < MOST_LINES_AHEAD && depth > 0; line = lineAt(text, line.next), count++)
    depth += Number(isLabelled(line, opener)) - Number(closesFence(line, opener, 0));
  return depth === 0;
}

/** Whether the next marker after this line can only be a closer: it is bare, and a blank line follows it. */
function isClosedLater(text: string, from: Line, opener: string): boolean {
  let line = lineAt(text, from.next);
  while (line.next < text.length && !line.content.startsWith(opener)) line = lineAt(text, line.next);
  return closesFence(line, opener, 0) && lineAt(text, line.next).content === '';
}

/**
 * A fence's lines, and its last. CommonMark lets one that is badly closed swallow the prose after it. Here it ends at a
 * closer that names a language, or, with no closer of its own, before its first section.
 */
function extentOf(text: string, first: Line, opener: string): { body: Line[]; last: Line } {
  const body: Line[] = [];
  const upTo = (end?: number) => ({ body: body.slice(0, end), last: body[(end ?? body.length) - 1] ?? first });
  let mayEndEarly = !HOLDS_MARKDOWN.test(first.content.slice(opener.length));
  let section: number | undefined;
  let holdsFence = false;
  for (let line = first; line.next < text.length; ) {
    line = lineAt(text, line.next);
    if (closesFence(line, opener, first.indent < 4 ? 0 : first.indent)) return { body, last: line };
    if (mayEndEarly && isLabelled(line, opener)) {
      if (lineAt(text, line.next).content === '' && !isClosedLater(text, line, opener)) return { body, last: line };
      if (section !== undefined && !isNested(text, line, opener)) return upTo(section);
      mayEndEarly = false;
    }
    holdsFence ||= fenceOpener(line.content) !== undefined;
    if (line.indent === 0 && body.at(-1)?.content === '' && SECTION.test(line.content)) section ??= body.length - 1;
    body.push(line);
  }
  // Fences of another form may be its own, and each would search the rest of the chapter again.
  return upTo(mayEndEarly && !holdsFence ? section : undefined);
}

/** Reads the fence that opens on `first`. */
export function readFence(text: string, first: Line, opener: string): { node: Node; next: number } {
  const { body, last } = extentOf(text, first, opener);
  const start = contentStart(first);
  const lines = body.map((line) => ({
    start: Math.min(line.start + start - first.start, contentStart(line)),
    end: line.end,
  }));
  const info = verbatim(text, trimSpan(text, { start: start + opener.length, end: first.end }));
  const node: Node = { type: 'code', info, body: joinLines(text, lines, first.end), span: { start, end: last.end } };
  return { node, next: last.next };
}
