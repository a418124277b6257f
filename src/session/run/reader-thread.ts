// The entry of the thread that reads chapters.
import { serve } from '../../threads/thread.js';
import { type ChapterInput, readChapter } from './read-chapter.js';

let previous: Promise<unknown> = Promise.resolve();

// One at a time, so that the first chapters are answered first.
serve((input: ChapterInput) => {
  const chapter = previous.then(() => readChapter(input));
  previous = chapter.catch(() => {});
  return chapter;
});
