import { firstAbove, lastAtOrBefore, type Span } from './position.js';

/** Text as a reader sees it (no backticks, emphasis marks or link targets), with a way back to the chapter. */
export interface Prose {
  text: string;
  /** From index `[0]` of `text` on, characters match the chapter's one for one, starting at offset `[1]`. Ascending. */
  anchors: [number, number][];
  marks: Mark[];
}

/** Indexes into a `Prose`'s text, `to` exclusive. */
export interface Stretch {
  from: number;
  to: number;
}

export interface Mark extends Stretch {
  type: 'code' | 'strong' | 'struck' | 'link';
  url?: string;
  /** Where the URL is written: in the link, its definition or an HTML attribute. */
  urlSpan?: Span;
}

function offsetOf({ anchors }: Prose, index: number): number {
  const [from, offset] = anchors[lastAtOrBefore(anchors, index, (anchor) => anchor[0])] ?? [0, 0];
  return offset + index - from;
}

/** Where a stretch of prose stands in the chapter. */
export function spanOf(prose: Prose, from = 0, to = prose.text.length): Span {
  const start = offsetOf(prose, from);
  return { start, end: to > from ? offsetOf(prose, to - 1) + 1 : start };
}

/** Where in some prose a place in the chapter stands. */
export function indexAt({ anchors }: Prose, offset: number): number {
  const [index, start] = anchors[lastAtOrBefore(anchors, offset, (anchor) => anchor[1])] ?? [0, 0];
  return index + offset - start;
}

/** Cuts prose into stretches that are in order and apart. Each mark is looked at only for the stretches that it reaches. */
export function splitProse(prose: Prose, stretches: readonly Stretch[]): Prose[] {
  const marks = stretches.map((): Mark[] => []);
  for (const mark of prose.marks)
    for (let at = firstAbove(stretches, mark.from, ({ to }) => to); (stretches[at]?.from ?? Infinity) < mark.to; at++)
      marks[at]?.push(mark);
  return stretches.map(({ from, to }, at) => sliceProse({ ...prose, marks: marks[at] ?? [] }, from, to));
}

export function sliceProse(prose: Prose, from: number, to: number): Prose {
  const anchors: Prose['anchors'] = [[0, offsetOf(prose, from)]];
  for (let at = lastAtOrBefore(prose.anchors, from, (anchor) => anchor[0]) + 1; at < prose.anchors.length; at++) {
    const [index, offset] = prose.anchors[at] as [number, number];
    if (index >= to) break;
    anchors.push([index - from, offset]);
  }
  const marks = prose.marks
    .filter((mark) => mark.from < to && mark.to > from)
    .map((mark) => ({ ...mark, from: Math.max(mark.from, from) - from, to: Math.min(mark.to, to) - from }));
  return { text: prose.text.slice(from, to), anchors, marks };
}
