import { hashOf } from '../../text/hash.js';
import type { Session } from '../session.js';
import type { CheckedChapter } from './chapter.js';
import type { RunChapter } from './chapters.js';
import { parsedChapter } from './reader.js';

const idsIn = ({ results, statements }: CheckedChapter): string[] => [...results, ...statements].map(({ id }) => id);

/**
 * A chapter's ids, each by the one that it would have under another path. Only the rules know what goes into an id,
 * so they run for both paths, and for all kinds of claim.
 */
export async function idsByOld(session: Session, chapter: RunChapter, oldPath: string) {
  const { input, summary } = chapter;
  if (!input || summary.error) return undefined;
  return session.store.remember(`ids:${hashOf(oldPath, input.key, idsIn(chapter))}`, async () => {
    const [{ checkChapter }, parsed] = await Promise.all([import('./chapter.js'), parsedChapter(input, session.store)]);
    const now = idsIn(await checkChapter(parsed, { session }));
    return new Map(idsIn(await checkChapter(parsed, { session }, oldPath)).map((id, at) => [id, now[at]]));
  });
}
