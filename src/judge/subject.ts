import type { Chapter } from '../model/chapter.js';
import type { Result } from '../model/report.js';
import type { CheckedStatement, Statement } from '../model/statement.js';
import type { RunChapter } from '../session/run/chapters.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { otherSourceOf } from './context.js';

/** A statement as the rules left it, with its place in its chapter. */
export interface Subject extends CheckedStatement {
  parsed: Statement;
  chapter: Chapter;
  checked: RunChapter;
  about?: string;
}

export async function subjectsOf(session: Session, checked: RunChapter): Promise<Subject[]> {
  if (!checked.input || checked.summary.error) return [];
  const chapter = await parsedChapter(checked.input, session.store);
  const about = otherSourceOf(session, chapter.path);
  return checked.statements.map((each, index) => ({
    ...each,
    parsed: chapter.statements[index] as Statement,
    chapter,
    checked,
    about,
  }));
}

export const resultsOf = ({ checked, results }: Subject): Result[] =>
  results.length > 0 ? checked.results.filter(({ id }) => results.includes(id)) : [];

export const mentionsOf = ({ chapter, parsed }: Subject) =>
  parsed.passages.flatMap((index) => chapter.passages[index]?.mentions ?? []);

/** Whether a rule bound some of its words to the source. */
export const namesCode = (subject: Subject): boolean =>
  resultsOf(subject).some(({ status }) => status !== 'unverified');
