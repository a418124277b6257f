import { decodeString } from 'micromark-util-decode-string';
import { allMatches } from '../../model/matches.js';
import { type Mark, type Prose, type Stretch, sliceProse, spanOf } from '../../model/prose.js';
import { type Cut, rewrite } from '../rewrite.js';
import type { Target } from './tree.js';

function trimProse(prose: Prose): Prose {
  const rest = prose.text.trimStart();
  const from = prose.text.length - rest.length;
  const to = from + rest.trimEnd().length;
  return to - from === prose.text.length ? prose : sliceProse(prose, from, to);
}

/** The markup found so far in one paragraph, heading or cell. */
export class Markup {
  /** The raw text with what has been read overwritten by letters, so that later passes do not read it again. */
  unread: string;
  private readonly cuts: Cut[] = [];
  private readonly marks: Mark[] = [];
  private taken: Stretch[] = [];

  constructor(readonly raw: Prose) {
    this.unread = raw.text;
  }

  /** Keeps a stretch as plain text. */
  take(from: number, to: number): void {
    if (to > from) this.taken.push({ from, to });
  }

  cut(from: number, to: number, put?: string): void {
    this.take(from, to);
    if (to > from) this.cuts.push({ from, to, put });
  }

  mark(type: Mark['type'], { from, to }: Stretch, target?: Target): void {
    this.marks.push({ type, from, to, ...target });
  }

  /** Cuts the delimiters that lie between `outer` and `inner`. */
  unwrap(outer: Stretch, inner: Stretch): void {
    this.cut(outer.from, inner.from);
    this.cut(inner.to, outer.to);
  }

  targetAt({ from, to }: Stretch): Target {
    return { url: decodeString(this.raw.text.slice(from, to)), urlSpan: spanOf(this.raw, from, to) };
  }

  /** One pass: calls `read` for each match in the unread text. */
  each(pattern: RegExp, read: (match: RegExpExecArray, stretch: Stretch) => void): void {
    for (const match of allMatches(this.unread, pattern)) {
      read(match, { from: match.index, to: match.index + match[0].length });
    }
    this.endPass();
  }

  endPass(): void {
    if (this.taken.length === 0) return;
    let unread = '';
    for (const { from, to } of this.taken.sort((a, b) => a.from - b.from)) {
      if (to > unread.length) unread = (unread + this.unread.slice(unread.length, from)).padEnd(to, 'ª');
    }
    this.unread = unread + this.unread.slice(unread.length);
    this.taken = [];
  }

  prose(): Prose {
    return trimProse(rewrite(this.raw, this.cuts, this.marks));
  }
}
