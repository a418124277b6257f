import pLimit from 'p-limit';
import { traced } from '../../cache/trace.js';
import type { ChapterSummary } from '../../model/report.js';
import { decode } from '../../text/encoding.js';
import { isExpected } from '../../text/errors.js';
import { chapterHash } from '../../text/hash.js';
import type { ChapterFile } from '../chapters.js';
import { chapterUnreadable } from '../messages.js';
import type { Session } from '../session.js';
import type { ChapterJob, CheckedChapter } from './chapter.js';
import { toLimits } from './limits.js';
import { type ChapterInput, chapterInput } from './read-chapter.js';
import { isWorthThread, openParser, type Parser } from './reader.js';
import { openResultCache, type ResultCache } from './result-cache.js';

/** While one chapter waits for git or a parse, the others go on. */
const CHAPTERS_AT_ONCE = 10;
/** With this much text, parsing is worth a thread of its own, and some name is sure to be missing. */
const LONG_RUN = 30_000;

export type ChapterOutcome = CheckedChapter & { summary: ChapterSummary };

/** With the chapter's text, unless it could not be read. */
export type RunChapter = ChapterOutcome & {
  input?: ChapterInput;
  /** With `changed`, for a chapter that was not edited: the findings that it had before the source changed. */
  olderFindings?: string[];
};

export type OnProgress = (progress: { done: number; total: number; path: string }) => void;

/** One chapter's failure never hides the others' results. */
function unreadable(path: string, error: unknown, session: Session): ChapterOutcome {
  if (process.env.CROSSREVIEW_DEBUG && !isExpected(error)) throw error;
  const cause = (error as Error).message;
  return {
    results: [],
    statements: [],
    limits: toLimits([chapterUnreadable({ path, cause })], session),
    summary: { path, error: cause },
  };
}

async function inputOf({ path, read }: ChapterFile, session: Session): Promise<ChapterInput | ChapterOutcome> {
  try {
    const { text } = decode(await read(), session.config.encoding);
    return chapterInput(path, text);
  } catch (error) {
    return unreadable(path, error, session);
  }
}

async function checkAnew(
  input: ChapterInput,
  parser: Parser,
  job: ChapterJob,
  cache: ResultCache,
): Promise<ChapterOutcome> {
  const { path, text } = input;
  try {
    // The rules are most of the program, and a run that finds every chapter in the cache never loads them.
    const [chapter, { checkChapter }] = await Promise.all([parser.parse(input), import('./chapter.js')]);
    const { value, questions } = await traced(() => checkChapter(chapter, job));
    const outcome = { ...value, summary: { path, hash: chapterHash(text) } };
    if (!outcome.limits.some(({ code }) => code === 'rule-failed')) await cache.set(input, outcome, questions);
    return outcome;
  } catch (error) {
    return unreadable(path, error, job.session);
  }
}

/** Starts on the source while the chapters are read. What fails here fails again where it is needed. */
function workAhead(unchecked: readonly ChapterInput[], [source]: Session['sources']): void {
  const isLong = isWorthThread(unchecked, LONG_RUN);
  source.workAhead(isLong);
  if (isLong) import('../../resolve/warm-up.js').then(({ warmUp }) => warmUp(source)).catch(() => {});
}

/** `sourceKey` stands for all that the sources could answer. */
export async function checkChapters(
  files: readonly ChapterFile[],
  job: ChapterJob,
  sourceKey: string,
  onProgress?: OnProgress,
): Promise<RunChapter[]> {
  const { session } = job;
  const cache = await openResultCache(job, sourceKey);
  const found: (ChapterOutcome | ChapterInput)[] = [];
  for (const file of files) found.push(await inputOf(file, session));
  const inputs = found.filter((each) => 'text' in each);
  const known = await Promise.all(inputs.map(cache.has));
  const unchecked = inputs.filter((_, index) => !known[index]);
  const parser = openParser(unchecked, session.store);
  if (unchecked.length > 0) workAhead(unchecked, session.sources);
  let done = files.length - unchecked.length;
  const limit = pLimit(CHAPTERS_AT_ONCE);
  const outcomeOf = (input: ChapterInput) =>
    cache.get(input) ??
    limit(async () => {
      const outcome = await checkAnew(input, parser, job, cache);
      onProgress?.({ done: done++, total: files.length, path: input.path });
      return outcome;
    });
  try {
    return await Promise.all(
      found.map(async (each) => ('text' in each ? { ...(await outcomeOf(each)), input: each } : each)),
    );
  } finally {
    parser.close();
  }
}
