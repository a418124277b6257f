import type { Passage } from '../../model/chapter.js';
import type { VersionMention } from '../../model/claims/versions.js';

export function findVersionMentions(_passage: Omit<Passage, 'mentions'>): VersionMention[] {
  return [];
}
