import { availableParallelism } from 'node:os';
import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Chapter } from '../model/chapter.js';
import { packageFile } from '../package-files.js';
import type { Project } from '../project/project.js';
import { type ChapterInput, readChapter } from './read-chapter.js';

/** Less text than this is read sooner than a thread can start. */
const WORTH_A_THREAD = 30_000;

export interface ReaderJob {
  chapters: readonly ChapterInput[];
  cache: boolean;
}

export interface Reader {
  /** Whether another thread is reading, which leaves this one free. */
  threaded: boolean;
  read(input: ChapterInput): Promise<Chapter>;
  close(): void;
}

/** Reads chapters ahead on a second core, while this one works on the source. What the thread fails at is done here. */
export function openReader(chapters: readonly ChapterInput[], { store, cache }: Project): Reader {
  const size = chapters.reduce((sum, { text }) => sum + text.length, 0);
  if (size < WORTH_A_THREAD || availableParallelism() < 2)
    return { threaded: false, read: (input) => readChapter(input, store), close() {} };

  const waiting: ((bytes?: Uint8Array) => void)[] = [];
  const answers = new Map(
    chapters.map((input) => [input, new Promise<Uint8Array | undefined>((answer) => waiting.push(answer))]),
  );
  const workerData: ReaderJob = { chapters, cache };
  const thread = new Worker(packageFile('dist/reader-thread.js'), { workerData });
  const giveUp = () => {
    for (const answer of waiting.splice(0)) answer();
  };
  thread
    .on('message', (bytes) => waiting.shift()?.(bytes))
    .on('error', giveUp)
    .on('exit', giveUp);
  return {
    threaded: true,
    async read(input) {
      const bytes = await answers.get(input);
      answers.delete(input);
      return bytes ? deserialize(bytes) : readChapter(input, store);
    },
    close: () => void thread.terminate(),
  };
}
