import { deserialize } from 'node:v8';
import type { Chapter } from '../../model/chapter.js';
import type { Store } from '../../model/store.js';
import { hasSecondCore, Thread } from '../../threads/thread.js';
import { type ChapterInput, readChapter } from './read-chapter.js';

/** Less text than this is read sooner than a thread can start. */
const WORTH_A_THREAD = 5_000;

export interface Parser {
  parse(input: ChapterInput): Promise<Chapter>;
  close(): void;
}

const keyOf = ({ key }: ChapterInput): string => `claims:${key}`;

/** A chapter as its check read it. */
export const parsedChapter = (input: ChapterInput, store: Store): Promise<Chapter> =>
  store.remember(keyOf(input), () => readChapter(input));

export const isWorthThread = (chapters: readonly ChapterInput[], leastText: number): boolean =>
  hasSecondCore() && chapters.reduce((sum, { text }) => sum + text.length, 0) >= leastText;

/** Parses chapters ahead on another thread. Until they are asked for they stay serialised, which takes little memory. */
export function openParser(chapters: readonly ChapterInput[], store: Store): Parser {
  const thread = new Thread<ChapterInput>('reader-thread');
  const unread = chapters.filter((input) => !store.has(keyOf(input)));
  const answers = new Map(
    isWorthThread(unread, WORTH_A_THREAD) ? unread.map((input) => [input, thread.run(input)]) : [],
  );
  // Its memory is given back as soon as it has read them all.
  void Promise.all(answers.values()).then(() => thread.close());
  return {
    async parse(input) {
      const bytes = await answers.get(input);
      answers.delete(input);
      if (!bytes) return parsedChapter(input, store);
      const chapter: Chapter = deserialize(bytes);
      store.set(keyOf(input), chapter, bytes);
      return chapter;
    },
    close: () => thread.close(),
  };
}
