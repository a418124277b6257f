import type { NameMention } from '../../model/claims/names.js';

/** The text by which a name is looked for in history: its last part, since owners come and go. */
export const searchText = ({ parts }: NameMention): string => parts.at(-1) ?? '';
