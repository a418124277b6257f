import type { Mention, Passage } from '../../model/chapter.js';
import type { Subject } from '../../model/claims/versions.js';
import type { Stretch } from '../../model/prose.js';

/** Private-use characters that stand for a name or a file, a version, and any other code. */
export const SUBJECT = '\uE000';
export const VERSION = '\uE001';
export const CODE = '\uE002';

/** A passage with each mention and code span reduced to one character, so that a phrase can be a short pattern. */
export interface Skeleton {
  /** The text of the passage. */
  source: string;
  text: string;
  /** The stretch of the passage that a stretch of the skeleton stands for. */
  stretch(from: number, to: number): Stretch;
  mentions(from: number, to: number): Mention[];
  subjects(from: number, to: number): Subject[];
}

type Slot = Stretch & { mention?: Mention };

function slotsOf({ prose, mentions }: Passage): Slot[] {
  const named = mentions.filter((mention) => !(mention.type === 'file' && mention.target));
  const slots: Slot[] = [
    ...named.map((mention) => ({ from: mention.from, to: mention.to, mention })),
    ...prose.marks.filter((mark) => mark.type === 'code').map(({ from, to }) => ({ from, to })),
  ].sort((a, b) => a.from - b.from || b.to - a.to);
  const merged: Slot[] = [];
  for (const slot of slots) {
    const last = merged.at(-1);
    if (!last || slot.from >= last.to) merged.push(slot);
    else if (slot.from === last.from) last.mention ??= slot.mention;
  }
  return merged;
}

export function skeletonOf(passage: Passage): Skeleton {
  const source = passage.prose.text;
  const starts: number[] = [];
  const mentionAt: (Mention | undefined)[] = [];
  let text = '';
  let at = 0;
  const copyUpTo = (end: number) => {
    text += source.slice(at, end).replace(/\s/g, ' ');
    for (; at < end; at++) starts.push(at);
  };
  for (const { from, to, mention } of slotsOf(passage)) {
    copyUpTo(from);
    mentionAt[text.length] = mention;
    if (!mention) text += CODE;
    else text += mention.type === 'version' ? VERSION : SUBJECT;
    starts.push(from);
    at = to;
  }
  copyUpTo(source.length);
  const mentions = (from: number, to: number) => mentionAt.slice(from, to).filter((mention) => mention !== undefined);
  return {
    source,
    text,
    stretch: (from, to) => ({ from: starts[from] ?? source.length, to: starts[to] ?? source.length }),
    mentions,
    subjects: (from, to) => mentions(from, to).filter((mention) => mention.type !== 'version'),
  };
}

/** A pattern over a skeleton, in which `§` is a name or file, `¤` a version and `¢` other code. */
export const phrase = (source: string, flags = ''): RegExp =>
  new RegExp(source.replaceAll('§', SUBJECT).replaceAll('¤', VERSION).replaceAll('¢', CODE), `i${flags}`);
