import { allMatches } from '../model/matches.js';
import { lastAtOrBefore, type Span } from '../model/position.js';
import type { Mark, Prose, Stretch } from '../model/prose.js';

/** A stretch that a reader does not see, or sees as `put`. */
export interface Cut extends Stretch {
  put?: string;
}

/** A span of the chapter, character for character. */
export const verbatim = (text: string, { start, end }: Span): Prose => ({
  text: text.slice(start, end),
  anchors: [[0, start]],
  marks: [],
});

/** A cut for every match of a global pattern. */
export function cutsOf(text: string, pattern: RegExp, put: (match: string) => string = () => ''): Cut[] {
  return allMatches(text, pattern).map(({ 0: match, index }) => ({
    from: index,
    to: index + match.length,
    put: put(match),
  }));
}

/** The prose after the cuts, with `marks` (indexes into the old text) moved along. A cut inside another is void. */
export function rewrite(source: Prose, cuts: Cut[], marks: Mark[] = []): Prose {
  const anchors: Prose['anchors'] = [];
  const kept: (Stretch & { lands: number })[] = [];
  let text = '';
  let next = 0;

  const anchor = (index: number, offset: number) => {
    const last = anchors.at(-1);
    if (last?.[0] === index) last[1] = offset;
    else if (!last || last[1] - last[0] !== offset - index) anchors.push([index, offset]);
  };
  const keep = (from: number, to: number) => {
    for (; (source.anchors[next]?.[0] ?? Infinity) <= from; ) next++;
    const [index, offset] = source.anchors[next - 1] ?? [0, 0];
    anchor(text.length, offset + from - index);
    for (let inner = source.anchors[next]; inner && inner[0] <= to; inner = source.anchors[++next]) {
      anchor(text.length + inner[0] - from, inner[1]);
    }
    kept.push({ from, to, lands: text.length });
    text += source.text.slice(from, to);
  };
  const moved = (index: number) => {
    const { from, to, lands } = kept[lastAtOrBefore(kept, index, (stretch) => stretch.from)] as (typeof kept)[number];
    return lands + Math.min(index, to) - from;
  };

  let at = 0;
  for (const cut of cuts.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    if (cut.to <= at) continue;
    keep(at, Math.max(at, cut.from));
    if (cut.from >= at) text += cut.put ?? '';
    at = cut.to;
  }
  keep(at, source.text.length);
  return {
    text,
    anchors,
    marks: marks
      .map((mark) => ({ ...mark, from: moved(mark.from), to: moved(mark.to) }))
      .filter((mark) => mark.to > mark.from)
      .sort((a, b) => a.from - b.from || b.to - a.to),
  };
}

/** Spans of the chapter, one a line, joined by `\n`. */
export function joinLines(text: string, lines: Span[], emptyAt = 0): Prose {
  const anchors: Prose['anchors'] = [[0, lines[0]?.start ?? emptyAt]];
  let index = 0;
  let shift = lines[0]?.start;
  for (const { start, end } of lines) {
    if (start - index !== shift) anchors.push([index, start]);
    shift = start - index;
    index += end - start + 1;
  }
  return { text: lines.map(({ start, end }) => text.slice(start, end)).join('\n'), anchors, marks: [] };
}

/** The span without the white space at its ends. */
export function trimSpan(text: string, { start, end }: Span): Span {
  const rest = text.slice(start, end).trimStart();
  return { start: end - rest.length, end: end - rest.length + rest.trimEnd().length };
}

/** The texts, one a line. */
export function concatLines(lines: Prose[]): Prose {
  const joined: Prose = { text: '', anchors: [], marks: [] };
  for (const { text, anchors, marks } of lines.filter((line) => line.text !== '')) {
    if (joined.text !== '') joined.text += '\n';
    const shift = joined.text.length;
    for (const [index, offset] of anchors) joined.anchors.push([index + shift, offset]);
    for (const mark of marks) joined.marks.push({ ...mark, from: mark.from + shift, to: mark.to + shift });
    joined.text += text;
  }
  return joined;
}
