import type { Passage } from '../../model/chapter.js';
import type { NameMention } from '../../model/claims/names.js';

export function findNameMentions(_passage: Omit<Passage, 'mentions'>): NameMention[] {
  return [];
}
