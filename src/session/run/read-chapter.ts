import type { Chapter } from '../../model/chapter.js';

export interface ChapterInput {
  path: string;
  text: string;
  /** A hash of both. */
  key: string;
}

/** A chapter's claims, from its text alone. */
export async function readChapter({ path, text }: ChapterInput): Promise<Chapter> {
  const [{ parseDocument }, { readClaims }] = await Promise.all([
    import('../../document/index.js'),
    import('../../../rules/common/claims.js'),
  ]);
  return readClaims(await parseDocument(text, path), path);
}
