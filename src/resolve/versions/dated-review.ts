import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { dayOfReview } from '../../phrases/time.js';
import { reviewIsDated } from './messages.js';

const OPENING_LENGTH = 600;
/** Its day may end later where the reviewer lives than where the commit was made. */
const GRACE_SECONDS = 2 * 24 * 60 * 60;

/** Why head cannot answer for a signed review of an earlier day, which nobody would rewrite to follow the code. */
export const outlivedReview = memoByObject(async ({ chapter, source, limit }: Context): Promise<Note | undefined> => {
  const day = dayOfReview(chapter.document.text.slice(0, OPENING_LENGTH));
  if (!day || !((await source.history.compareTime(source.head.commit, Date.parse(day) / 1000 + GRACE_SECONDS)) > 0))
    return undefined;
  const why = reviewIsDated({ path: chapter.path, day });
  limit(why);
  return why;
});
