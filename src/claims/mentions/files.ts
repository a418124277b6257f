import type { Passage } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';

export function findFileMentions(_passage: Omit<Passage, 'mentions'>): FileMention[] {
  return [];
}
