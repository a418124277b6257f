import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Source } from '../../model/source.js';
import { dayOfReview, type RecordSigns, signsOfRecord } from '../../phrases/records.js';
import { FRONT_PAGES } from '../../source/conventions.js';

const OPENING_LENGTH = 600;

function openingOf({ chapter: { document } }: Context): string {
  const start = document.text.lastIndexOf('\n', document.blocks[0]?.span.start) + 1;
  // A sample may have a `status` or a `date` of its own.
  return document.text.slice(start, start + OPENING_LENGTH).split(/```|~~~/, 1)[0] ?? '';
}

const signsInAnyDocs = memoByObject((context: Context): RecordSigns | undefined => {
  const { chapter, pathInSource } = context;
  const { blocks, sections, frontMatter } = chapter.document;
  const headings = sections.flatMap(({ heading = -1, level }) => (level <= 2 && blocks[heading]?.prose.text) || []);
  const title = frontMatter.title ?? headings[0];
  return signsOfRecord({
    path: pathInSource ?? chapter.path,
    title: typeof title === 'string' ? title : '',
    opening: openingOf(context),
    headings,
    isPublished: 'description' in frontMatter,
  });
});

/** A course is dated and titled as a report is, and is still meant to hold at the head that it is given. */
export const signsOf = (context: Context): RecordSigns | undefined =>
  context.course.insideSource ? signsInAnyDocs(context) : undefined;

/** The folder or status by which a page is a plan. */
export const plannedBy = (context: Context): string | undefined => signsInAnyDocs(context)?.plannedBy;

/** Whether the pages that a reader or an agent opens first send them to this one. */
async function isLinkedFromFront({ head }: Source, path: string): Promise<boolean> {
  for (const page of FRONT_PAGES) if ((await head.read(page))?.includes(path)) return true;
  return false;
}

/** Whether a page that is checked may be a plan, or a record of an earlier day, so that it need not agree with head. */
export const mayBeRecord = memoByObject(async (context: Context): Promise<boolean> => {
  const { chapter, source, pathInSource: path = chapter.path } = context;
  const signs = signsOf(context);
  if (!signs || dayOfReview(openingOf(context))) return false;
  const isLinked = signs.standing !== 'sure' && signs.called !== 'plan' && (await isLinkedFromFront(source, path));
  if (signs.standing === 'possible') return !isLinked;
  // A record that nothing links to is only checked on its own day.
  return isLinked ? signs.day !== undefined || signs.undone !== undefined : signs.called !== 'report';
});

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** A plan, report or review, with the day whose code it speaks of: its own, or else that of its last commit. */
export async function recordOf(context: Context): Promise<{ day?: string } | undefined> {
  const { chapter, source, pathInSource: path = chapter.path } = context;
  const day = dayOfReview(openingOf(context));
  if (day) return { day };
  const signs = signsOf(context);
  if (!signs || signs.standing === 'possible') return undefined;
  if (signs.standing === 'likely' && (await isLinkedFromFront(source, path))) return undefined;
  if (signs.day) return signs;
  const last = (await source.history.revisionsOf(path, source.head.commit, 'main-line')).at(-1);
  const isBeingEdited = last?.text !== undefined && withoutSpaces(last.text) !== withoutSpaces(chapter.document.text);
  if (!last || isBeingEdited) return undefined;
  // The first commit of a shallow clone seems to add every page.
  const isCutOff = source.history.shallow && last.parent === undefined;
  return isCutOff ? {} : { day: new Date(last.time * 1000).toISOString().slice(0, 10) };
}
