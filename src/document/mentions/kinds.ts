import type { Passage } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import type { NameMention } from '../../model/claims/names.js';

export const namesIn = ({ mentions }: Pick<Passage, 'mentions'>): NameMention[] =>
  mentions.filter((mention) => mention.type === 'name');

/** Each file once, where a link and its text both name it. */
export const filesIn = ({ mentions }: Passage): FileMention[] =>
  mentions.filter((mention) => mention.type === 'file').filter((file) => !file.repeats);
