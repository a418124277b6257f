import type { Chapter } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import type { Block } from '../../model/document.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import {
  blogInPath,
  changeIn,
  futureIn,
  noticeIn,
  pastIn,
  recordInHeading,
  recordInPath,
  sideOf,
  speaksOfNow,
  speaksOfThen,
  storyInHeading,
} from '../../phrases/time.js';
import {
  blockAt,
  cellsAround,
  headingsOver,
  leadInsOf,
  mentionAt,
  passageAt,
  passagesIn,
  sectionsAround,
} from '../names/layout.js';
import { aboutPast, folderOfThePast } from '../names/messages.js';
import { plannedBy } from './records.js';

/** How many blocks may stand before a notice: a title, badges or a line of facts. */
const OPENING_BLOCKS = 5;

/** For each section, the notice that it opens with. The page's own is that of section 0. */
const noticesOf = memoByObject((chapter: Chapter) => {
  const noticeAmong = (blocks: readonly Block[]) => {
    const texts = blocks.flatMap(({ type, prose }) => (type === 'paragraph' ? prose.text : []));
    // Further down, what is yet to come is only one feature.
    return texts.map(noticeIn).find(Boolean) ?? futureIn(texts[0] ?? '');
  };
  const { blocks, sections } = chapter.document;
  const opening = blocks.slice(0, OPENING_BLOCKS).filter(({ section }) => section < 3);
  return sections.map(({ heading }) =>
    noticeAmong(heading === undefined ? opening : blocks.slice(heading + 1, heading + 2)),
  );
});

const changeOf = memoByObject(changeIn);

/** The words by which a heading over a place says that it tells the history of the code. */
export const storyOver = (chapter: Chapter, { block }: Place): string | undefined =>
  headingsOver(chapter, block)
    .map((each) => storyInHeading(blockAt(chapter, each).prose.text))
    .find(Boolean);

/** A history's words are of the past unless they say "now". Its code is today's unless something over it gives a time. */
function isPastInStory(chapter: Chapter, place: Place): boolean {
  const { type, prose } = blockAt(chapter, place.block);
  const over = [...leadInsOf(chapter, place.block), ...headingsOver(chapter, place.block)];
  const own = type === 'code' ? prose.text.split('\n', 1) : [(passageAt(chapter, place)?.prose ?? prose).text];
  const texts = [...own, ...over.map((each) => blockAt(chapter, each).prose.text)];
  const timed = texts.find((text) => speaksOfThen(text) || speaksOfNow(text));
  return timed === undefined ? type !== 'code' : speaksOfThen(timed);
}

function cueAt(context: Context, place: Place): string | undefined {
  const { chapter, source, course } = context;
  const textOf = (block: number) => blockAt(chapter, block).prose.text;
  const [passage, mention] = [passageAt(chapter, place), mentionAt(chapter, place)];
  const said = passage && mention && pastIn(passage, mention);
  if (said) return said;

  const notices = noticesOf(chapter);
  const notice =
    notices[0] ??
    sectionsAround(chapter, place.block)
      .map(({ index }) => notices[index])
      .find(Boolean);
  if (notice) return notice;
  const future = [place.block, ...leadInsOf(chapter, place.block).slice(0, 1)].map(textOf).map(futureIn).find(Boolean);
  if (future) return future;

  const { column, header } = cellsAround(chapter, place.block);
  const headings = headingsOver(chapter, place.block);
  for (const label of [column ?? [], leadInsOf(chapter, place.block).slice(0, 1), headings.slice(0, 1)].flat()) {
    const side = sideOf(textOf(label), label === column ? header.map(textOf) : []);
    if (side) return side === 'old' ? textOf(label).trim() : undefined;
  }
  // With a base, the entries tell of the step to head, and what they name is at one of the two.
  if (source.base) return undefined;
  const record = headings.map((block) => recordInHeading(textOf(block))).find(Boolean) ?? recordInPath(chapter.path);
  const story = storyOver(chapter, place);
  if (story && !record && isPastInStory(chapter, place)) return story;
  return record ?? plannedBy(context) ?? (course.insideSource ? blogInPath(chapter.path) : undefined);
}

/** Whether a place speaks of former code: an archived page, the old side of a migration, or an entry of a changelog. */
export function pastAt(context: Context, place: Place): Note | undefined {
  const cue = cueAt(context, place);
  if (cue?.includes('/') && context.chapter.path.includes(cue))
    context.limit(folderOfThePast({ folder: cue.replace(/[^/]*$/, '') }));
  return cue ? aboutPast({ cue }) : undefined;
}

/** Whether a statement, or what heads it, tells of something gone or changed. That the code lacks a thing may then be its point. */
export function changeToldAt({ chapter }: Context, place: Place): Note | undefined {
  const { block } = place;
  const { row, header, column } = cellsAround(chapter, block);
  const isNewSide =
    column !== undefined &&
    sideOf(
      blockAt(chapter, column).prose.text,
      header.map((each) => blockAt(chapter, each).prose.text),
    ) === 'new';
  if (isNewSide || blockAt(chapter, block).type === 'diagram') return undefined;
  const passage = passageAt(chapter, place);
  const passages = [
    ...(passage ? [passage] : []),
    ...[...row, ...header, ...headingsOver(chapter, block)].flatMap((each) => passagesIn(chapter, each)),
    ...leadInsOf(chapter, block)
      .slice(0, 1)
      .flatMap((each) => passagesIn(chapter, each).slice(-1)),
  ];
  const cue = passages.map(changeOf).find(Boolean);
  return cue ? aboutPast({ cue }) : undefined;
}
