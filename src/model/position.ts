/** UTF-16 offsets into a chapter's text, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** 1-based lines, both ends included. */
export interface LineRange {
  line: number;
  endLine: number;
}

export const covers = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const linesOverlap = (a: LineRange, b: LineRange): boolean => a.line <= b.endLine && b.line <= a.endLine;

export const holdsLine = ({ line, endLine }: LineRange, at: number): boolean => line <= at && at <= endLine;

export const firstLineOf = ({ path, line }: { path: string; line: number }) => ({ path, line, endLine: line });

/** The index of the last item whose key is at most `value`, or 0. Keys must ascend. */
export function lastAtOrBefore<T>(items: ArrayLike<T>, value: number, key: (item: T) => number): number {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (key(items[middle] as T) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The index of the first item whose key is above `value`, or their number. Keys must ascend. */
export function firstAbove<T>(items: readonly T[], value: number, key: (item: T) => number): number {
  const at = lastAtOrBefore(items, value, key);
  return at < items.length && key(items[at] as T) <= value ? at + 1 : at;
}

/** The offset at which each line begins. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** The 1-based line and column of an offset. */
export function pointAt(starts: readonly number[], offset: number): { line: number; column: number } {
  const index = lastAtOrBefore(starts, offset, (start) => start);
  return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
}
