import { lineStarts, type Span } from '../model/position.js';
import type { Result } from '../model/report.js';
import type { Edit } from '../model/rule.js';
import { lineEndOf, withLineFeeds } from '../text/line-ends.js';

/** What has edits to make: a finding, or an entry of a drift. */
export type Fixable = Pick<Result, 'id' | 'edits'>;

const overlap = (a: Span, b: Span): boolean => a.start === b.start || (a.start < b.end && b.start < a.end);

const same = (a: Edit, b: Edit): boolean =>
  a.span.start === b.span.start && a.span.end === b.span.end && a.text === b.text;

/** The findings whose edits collide with another's. Equal edits, as of two links with one definition, do not. */
function colliding(edits: (Edit & { finding: Fixable })[]): Set<Fixable> {
  const found = new Set<Fixable>();
  let widest: (typeof edits)[number] | undefined;
  for (const edit of edits) {
    if (widest && overlap(widest.span, edit.span) && !same(widest, edit)) found.add(widest.finding).add(edit.finding);
    if (!widest || edit.span.end >= widest.span.end) widest = edit;
  }
  return found;
}

/** Makes all of a finding's edits or none of them. */
export function editText<T extends Fixable>(text: string, findings: readonly T[]): { text: string; fixed: T[] } {
  const starts = lineStarts(withLineFeeds(text));
  const offset = (line: number, column: number) => (starts[line - 1] ?? text.length) + column - 1;
  const edits = findings
    .flatMap((finding) =>
      (finding.edits ?? []).map(({ line, column, endLine, endColumn, text }) => ({
        finding,
        text,
        span: { start: offset(line, column), end: offset(endLine, endColumn) },
      })),
    )
    .sort((a, b) => a.span.start - b.span.start);
  const dropped = colliding(edits);
  const kept = edits.filter(({ finding }) => !dropped.has(finding));
  const lineEnd = lineEndOf(text);
  let edited = '';
  let at = 0;
  for (const [index, edit] of kept.entries()) {
    if (index > 0 && same(kept[index - 1] as Edit, edit)) continue;
    edited += text.slice(at, edit.span.start) + edit.text.replace(/\r?\n/g, lineEnd);
    at = edit.span.end;
  }
  return { text: edited + text.slice(at), fixed: findings.filter((finding) => !dropped.has(finding)) };
}
