import { imaginingIn, imaginingInHeading } from '../../claims/names/cues.js';
import { definedIn } from '../../claims/names/definitions.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { Attribution } from '../../model/binding.js';
import type { Chapter } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import type { Section } from '../../model/document.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Place } from '../../model/place.js';
import type { Stretch } from '../../model/prose.js';
import { anchorsOf } from '../names/anchors.js';
import { blockAt, leadInsOf, passageAt, passagesIn, sectionsAround } from '../names/layout.js';

const exercise = (cue: string, reach: 'sentence' | 'surroundings'): Attribution => ({
  about: 'exercise',
  reach,
  why: { id: 'about-exercise', cue },
});

/** A chapter's title counts only for the text before its first heading: most of a hands-on chapter explains real code. */
function cueInHeading(chapter: Chapter, { heading, level }: Section, isInnermost: boolean): string | undefined {
  return heading === undefined || (level === 1 && !isInnermost)
    ? undefined
    : imaginingInHeading(blockAt(chapter, heading).prose.text);
}

/** Whether the sentence, its lead-in or a heading over it sets a task, makes a proposal or imagines something. */
export function exerciseAt(chapter: Chapter, place: Place, words?: Stretch): Attribution | undefined {
  const passage = passageAt(chapter, place);
  const own =
    passage && passage.role !== 'label' && passage.role !== 'comment' ? imaginingIn(passage, words) : undefined;
  if (own) return exercise(own, 'sentence');
  const leadIns = leadInsOf(chapter, place.block).flatMap((block) => passagesIn(chapter, block).slice(-1));
  const cue =
    leadIns.map((each) => imaginingIn(each)).find(Boolean) ??
    sectionsAround(chapter, place.block)
      .map((section, at) => cueInHeading(chapter, section, at === 0))
      .find(Boolean);
  return cue ? exercise(cue, 'surroundings') : undefined;
}

const fencesByName = memoByObject(({ document }: Chapter) => {
  const fences = new Map<string, number[]>();
  for (const [index, block] of document.blocks.entries()) {
    for (const name of block.type === 'code' ? new Set(definedIn(block)) : [])
      remembered(fences, name, () => []).push(index);
  }
  return fences;
});

/** Whether a fence is given as the source's own code: it or its lead-in cites a file, and sets no task. */
async function quotesSource({ chapter, source }: Context, block: number): Promise<boolean> {
  if (exerciseAt(chapter, { block, span: blockAt(chapter, block).span })) return false;
  const passages = [block, ...leadInsOf(chapter, block).slice(0, 1)].flatMap((each) =>
    passagesIn(chapter, each).slice(0, 8),
  );
  const anchors = await Promise.all(passages.map((passage) => anchorsOf(chapter)(source.head).in(passage)));
  return anchors.flat().some(({ file, name }) => file && !name);
}

/** Whether a name that the source lacks belongs to the course: to its code files, or to a fence of this chapter. */
export async function courseNameAt(context: Context, name: string): Promise<Attribution | undefined> {
  const [path] = context.course.insideSource ? [] : await context.course.filesWith(name);
  if (path) return { about: 'course', reach: 'word', why: { id: 'about-course-code', name, path } };
  for (const block of fencesByName(context.chapter).get(name)?.slice(0, 4) ?? []) {
    if (!(await quotesSource(context, block)))
      return { about: 'course', reach: 'word', why: { id: 'about-chapter-code', name } };
  }
  return undefined;
}

/** Whether a fence shows the course's own code: more of what it declares is in the course's files than in the source. */
export async function courseFenceAt(
  { chapter, course, source }: Context,
  place: Place,
): Promise<Attribution | undefined> {
  const block = blockAt(chapter, place.block);
  if (block.type !== 'code' || course.insideSource) return undefined;
  const own: { name: string; path: string }[] = [];
  let inSource = 0;
  for (const name of [...new Set(definedIn(block))].filter(isDistinctive).slice(0, 12)) {
    if ((await source.head.filesWith(name)).length > 0) inSource++;
    else own.push(...(await course.filesWith(name)).slice(0, 1).map((path) => ({ name, path })));
  }
  return own[0] && own.length > inSource
    ? { about: 'course', reach: 'word', why: { id: 'about-course-code', ...own[0] } }
    : undefined;
}
