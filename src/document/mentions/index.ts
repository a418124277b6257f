import type { Mention, Passage } from '../../model/chapter.js';
import { findFileMentions } from './files/index.js';
import { findNameMentions } from './names/index.js';
import { findVersionMentions } from './versions.js';

/** Where two read the same words, the earlier one is right. */
const FINDERS = [findFileMentions, findVersionMentions, findNameMentions];

/** A link's target says nothing about the words of its text. */
const hides = (earlier: Mention, later: Mention): boolean =>
  !(earlier.type === 'file' && earlier.target) &&
  earlier.span.start < later.span.end &&
  later.span.start < earlier.span.end;

export function findMentions(passage: Omit<Passage, 'mentions'>): Mention[] {
  const struck = passage.prose.marks.filter((mark) => mark.type === 'struck');
  const mentions: Mention[] = [];
  for (const find of FINDERS) {
    const found: Mention[] = find(passage);
    mentions.push(...found.filter((mention) => !mentions.some((earlier) => hides(earlier, mention))));
  }
  return mentions
    .filter((mention) => !struck.some((mark) => mark.from <= mention.from && mention.to <= mark.to))
    .sort((a, b) => a.from - b.from);
}
