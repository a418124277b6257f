import type { Note } from '../../model/message.js';
import type { Limit } from '../../model/report.js';
import type { Session } from '../session.js';

export const toLimits = (notes: readonly Note[], { lang }: Session): Limit[] =>
  distinctLimits(notes.map((note) => ({ code: note.id, message: note[lang] })));

export const distinctLimits = (limits: readonly Limit[]): Limit[] => [
  ...new Map(limits.map((limit) => [limit.message, limit])).values(),
];
