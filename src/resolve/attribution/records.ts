import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import { dayOfReview, type RecordSigns, signsOfRecord } from '../../phrases/records.js';

const OPENING_LENGTH = 600;
/** A record is written in one burst, and perhaps touched again when its work is done. */
const MOST_WEEKS_EDITED = 3;
const WEEK_SECONDS = 7 * 24 * 60 * 60;

function openingOf({ chapter: { document } }: Context): string {
  const start = document.text.lastIndexOf('\n', document.blocks[0]?.span.start) + 1;
  // A sample may have a `status` or a `date` of its own.
  return document.text.slice(start, start + OPENING_LENGTH).split(/```|~~~/, 1)[0] ?? '';
}

/** A course is dated and titled as a report is, and is still meant to hold at the head that it is given. */
export const signsOf = memoByObject((context: Context): RecordSigns | undefined => {
  const { chapter, course, pathInSource } = context;
  if (!course.insideSource) return undefined;
  const { blocks, sections, frontMatter } = chapter.document;
  const headings = sections.flatMap(({ heading = -1, level }) => (level <= 2 && blocks[heading]?.prose.text) || []);
  const title = frontMatter.title ?? headings[0];
  const path = pathInSource ?? chapter.path;
  return signsOfRecord({ path, title: typeof title === 'string' ? title : '', opening: openingOf(context), headings });
});

/** The day whose code a plan, report or review speaks of. A page that git shows to be kept up has none. */
export async function dayOfRecord(context: Context): Promise<string | undefined> {
  const { chapter, source, pathInSource: path = chapter.path } = context;
  const signs = signsOf(context);
  const stated = dayOfReview(openingOf(context)) ?? (signs?.sure ? signs.day : undefined);
  if (stated || !signs) return stated;
  const revisions = await source.history.revisionsOf(path, source.head.commit, 'main-line');
  const weeks = new Set(revisions.map(({ time }) => Math.floor(time / WEEK_SECONDS)));
  if (!signs.sure && weeks.size > MOST_WEEKS_EDITED) return undefined;
  const last = revisions.at(-1);
  return signs.day ?? (last && new Date(last.time * 1000).toISOString().slice(0, 10));
}
