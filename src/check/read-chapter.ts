import type { Chapter } from '../model/chapter.js';
import type { Store } from '../model/store.js';

export interface ChapterInput {
  path: string;
  text: string;
  /** A hash of both. */
  key: string;
}

/** A chapter's claims, from its text alone. */
export function readChapter({ path, text, key }: ChapterInput, store: Store): Promise<Chapter> {
  return store.remember(`claims:${key}`, async () => {
    const [{ parseDocument }, { readClaims }] = await Promise.all([
      import('../docs/index.js'),
      import('../claims/index.js'),
    ]);
    return readClaims(await parseDocument(text, path), path);
  });
}
