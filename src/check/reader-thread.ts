// The entry of the thread that reads chapters. It answers once for each, in order, and then ends.
import { serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { openStore } from '../cache/store.js';
import { readChapter } from './read-chapter.js';
import type { ReaderJob } from './reader.js';

const { chapters, cache } = workerData as ReaderJob;
const store = openStore({ enabled: cache });
for (const [index, input] of chapters.entries()) {
  // As bytes, a chapter takes little room while it waits its turn. One that fails is read again for its message.
  const bytes = await readChapter(input, store).then(serialize, () => undefined);
  // The main thread ends this one on the last answer, so the cache must be complete by then.
  if (index === chapters.length - 1) store.close();
  parentPort?.postMessage(bytes);
}
