import { applyJudgements } from '../judge/index.js';
import type { Chapter } from '../model/chapter.js';
import type { Result } from '../model/report.js';
import { applyBaseline } from '../session/run/baseline.js';
import type { RunChapter } from '../session/run/chapters.js';
import { runCheck } from '../session/run/check.js';
import { chapterInput } from '../session/run/read-chapter.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';

/** An editor's text, as `check` sees it. */
export interface CheckedBuffer {
  session: Session;
  /** Undefined when the text is past a limit; `checked.summary` then says which. */
  chapter?: Chapter;
  checked: RunChapter;
  results: Result[];
}

export async function checkBuffer(
  session: Session,
  path: string,
  text: string,
  signal: AbortSignal,
): Promise<CheckedBuffer> {
  // Parsing it first keeps the check from starting a thread, which would take longer than the parse.
  const chapter = await parsedChapter(chapterInput(path, text), session.store).catch(() => undefined);
  const run = await applyJudgements(
    session,
    await runCheck({ ...session, signal }, { docs: [{ path, content: text }] }),
  );
  const { results } = await applyBaseline(run, session, {});
  return { session, chapter, checked: run.chapters[0] as RunChapter, results };
}
