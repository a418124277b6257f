import { declaredIn, definedIn } from '../../document/mentions/names/definitions.js';
import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Attribution } from '../../model/binding.js';
import type { Chapter, Passage } from '../../model/chapter.js';
import type { Context } from '../../model/context.js';
import type { CodeBlock, Section } from '../../model/document.js';
import { addUnder } from '../../model/lists.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import type { Stretch } from '../../model/prose.js';
import {
  futureBefore,
  imaginingIn,
  imaginingInHeading,
  planInTitle,
  solutionInHeading,
  taskLabelOf,
} from '../../phrases/supposing.js';
import { recordInHeading, recordInPath } from '../../phrases/time.js';
import { anchorsOf } from '../names/anchors.js';
import { blockAt, headingsOver, leadInsOf, passageAt, passagesIn, sectionsAround } from '../names/layout.js';
import { aboutChapterCode, aboutCourseCode, aboutExercise } from '../names/messages.js';
import { signsOf } from './records.js';

const MOST_FENCES = 4;

const exercise = (cue: string, reach: 'sentence' | 'surroundings'): Attribution => ({
  about: 'exercise',
  reach,
  why: aboutExercise({ cue }),
});

/** A page that has a changelog's title several times over shows samples of one. Slides repeat their titles too. */
const sampleTitlesOf = memoByObject((chapter: Chapter): Set<string> => {
  const headings = new Map<string, number[]>();
  for (const { level, heading } of recordInPath(chapter.path) ? [] : chapter.document.sections)
    if (level === 1 && heading !== undefined) addUnder(headings, blockAt(chapter, heading).prose.text, heading);
  return new Set([...headings].flatMap(([title, { length }]) => (length > 2 && recordInHeading(title) ? title : [])));
});

export function sampleAt(chapter: Chapter, { block }: Place): Attribution | undefined {
  const title = headingsOver(chapter, block).at(-1);
  const cue = title === undefined ? '' : blockAt(chapter, title).prose.text;
  return sampleTitlesOf(chapter).has(cue)
    ? { about: 'exercise', reach: 'word', why: aboutExercise({ cue }) }
    : undefined;
}

/** Unless it names a plan, a title counts only up to the first heading: most of a hands-on chapter explains real code. */
function cueInHeading(chapter: Chapter, { heading, level }: Section, isInnermost: boolean): string | undefined {
  if (heading === undefined) return undefined;
  const { text } = blockAt(chapter, heading).prose;
  return planInTitle(text) ?? (level === 1 && !isInnermost ? undefined : imaginingInHeading(text));
}

/** The front matter of a design that is not yet built says so. */
function draftStatusOf({ document }: Chapter): string | undefined {
  const status = document.frontMatter.status ?? document.frontMatter.Status;
  return typeof status === 'string' && /^(?:propos(?:ed|al)|rejected|withdrawn)$/i.test(status)
    ? `status: ${status}`
    : undefined;
}

/** The empty box of a to-do list, which is no part of the item's prose. */
const openBoxBefore = ({ document }: Chapter, { span }: Passage): string | undefined =>
  /\[ \](?= [*_`[]{0,4}$)/.exec(document.text.slice(Math.max(0, span.start - 8), span.start))?.[0];

/** The words by which the comment that names a fence's file says that the code is only supposed. */
function supposedLabelOf(chapter: Chapter, block: number): string | undefined {
  const [label] = passagesIn(chapter, block);
  return label?.role === 'comment' && label.mentions[0]?.type === 'file' ? imaginingIn(label) : undefined;
}

/** Whether the sentence, its lead-in, a fence's label or a heading over it sets a task, makes a proposal or imagines something. */
export function exerciseAt(chapter: Chapter, place: Place, words?: Stretch): Attribution | undefined {
  const passage = passageAt(chapter, place);
  const own =
    passage && passage.role !== 'label' && passage.role !== 'comment' ? imaginingIn(passage, words) : undefined;
  const said = own ?? futureBefore(chapter.document.text.slice(Math.max(0, place.span.start - 100), place.span.start));
  if (said) return exercise(said, 'sentence');
  const leadIns = leadInsOf(chapter, place.block).flatMap((block) => passagesIn(chapter, block).slice(-1));
  const [opening] = passage?.role === 'sentence' ? passagesIn(chapter, place.block) : [];
  const cue =
    (opening && (taskLabelOf(opening) ?? openBoxBefore(chapter, opening))) ??
    supposedLabelOf(chapter, place.block) ??
    leadIns.map((each) => imaginingIn(each) ?? taskLabelOf(each)).find(Boolean) ??
    sectionsAround(chapter, place.block)
      .map((section, at) => cueInHeading(chapter, section, at === 0))
      .find(Boolean) ??
    draftStatusOf(chapter);
  return cue ? exercise(cue, 'surroundings') : undefined;
}

/** A project's plan names what it will add beside what is there, even on the day that it is written. */
export function unbuiltPlanOf(context: Context): Attribution | undefined {
  const cue = signsOf(context)?.undone;
  return cue === undefined ? undefined : exercise(cue, 'surroundings');
}

/** A page whose main part is a solution may tell of code that is yet to be written. Advice on many faults has one under each. */
export function solutionOver(chapter: Chapter, { block }: Place): Note | undefined {
  const main = sectionsAround(chapter, block).find(({ level }) => level <= 2)?.heading;
  const cue = main === undefined ? undefined : solutionInHeading(blockAt(chapter, main).prose.text);
  return cue ? aboutExercise({ cue }) : undefined;
}

const fencesBy = (namesOf: (block: CodeBlock) => string[]) =>
  memoByObject(({ document }: Chapter) => {
    const fences = new Map<string, number[]>();
    for (const [index, block] of document.blocks.entries()) {
      for (const name of block.type === 'code' ? new Set(namesOf(block)) : []) addUnder(fences, name, index);
    }
    return fences;
  });

const fencesDefining = fencesBy(definedIn);
const fencesDeclaring = fencesBy(declaredIn);

/** Whether a fence is given as the source's own code: it or its lead-in cites a file, and sets no task. */
async function quotesSource({ chapter, source }: Context, block: number): Promise<boolean> {
  if (exerciseAt(chapter, { block, span: blockAt(chapter, block).span })) return false;
  const passages = [block, ...leadInsOf(chapter, block).slice(0, 1)].flatMap((each) =>
    passagesIn(chapter, each).slice(0, 8),
  );
  const anchors = await anchorsOf(chapter)(source.head).ofEach(passages);
  return anchors.flat().some(({ file, name }) => file && !name);
}

/** Whether a name that the source lacks belongs to the course: to its code files, or to a fence of this chapter. */
export async function courseNameAt(context: Context, name: string): Promise<Attribution | undefined> {
  const [path] = context.course.insideSource ? [] : await context.course.filesWith(name);
  if (path) return { about: 'course', reach: 'word', why: aboutCourseCode({ name, path }) };
  const fences = fencesDefining(context.chapter).get(name)?.slice(0, MOST_FENCES) ?? [];
  if (fences.length === 0) return undefined;
  // What an example only assigns may be a keyword or a key of the source's, and a quote's own faults are found in the quote.
  const isExample = (await Promise.all(fences.map((block) => quotesSource(context, block)))).includes(false);
  const reach = isExample && fencesDeclaring(context.chapter).has(name) ? 'word' : 'surroundings';
  return { about: 'course', reach, why: aboutChapterCode({ name }) };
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
    ? { about: 'course', reach: 'word', why: aboutCourseCode({ ...own[0] }) }
    : undefined;
}
