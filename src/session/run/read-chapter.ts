import type { Chapter } from '../../model/chapter.js';
import { hashOf, sha256 } from '../../text/hash.js';

export interface ChapterInput {
  path: string;
  text: string;
  /** A hash of both. */
  key: string;
}

export const chapterInput = (path: string, text: string): ChapterInput => ({
  path,
  text,
  key: hashOf(path, sha256(text)),
});

/** A chapter's claims, from its text alone. */
export async function readChapter({ path, text }: ChapterInput): Promise<Chapter> {
  const [{ parseDocument }, { readClaims }] = await Promise.all([
    import('../../document/index.js'),
    import('../../../rules/common/claims.js'),
  ]);
  return readClaims(await parseDocument(text, path), path);
}
