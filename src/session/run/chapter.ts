import { setImmediate } from 'node:timers/promises';
import type { Chapter } from '../../model/chapter.js';
import type { Claim, ClaimKind } from '../../model/claim.js';
import type { Context } from '../../model/context.js';
import type { Note } from '../../model/message.js';
import type { Limit, Result } from '../../model/report.js';
import type { Rule } from '../../model/rule.js';
import type { Source } from '../../model/source.js';
import { sourceChooser } from '../../resolve/which-source.js';
import type { CourseTree } from '../course.js';
import type { Project } from '../project.js';
import { judge, type Ruling } from './apply-rules.js';
import { ChapterText } from './chapter-text.js';
import { toResult } from './result.js';
import { suppress } from './suppress.js';

export interface ChapterJob {
  project: Project;
  course: CourseTree;
  rules: readonly Rule[];
  kinds?: readonly ClaimKind[];
}

export interface CheckedChapter {
  results: Result[];
  limits: Limit[];
}

/** A claim's first result takes the claim's id; a finding about one part of a fence or diagram takes that part's. */
function idsFor(claim: Claim, rulings: readonly Ruling[], text: ChapterText): string[] {
  const spare = [text.nextId(claim, claim.kind)];
  return rulings.map(({ rule, outcome }) => {
    const part = outcome.status === 'contradicted' ? outcome.part : undefined;
    const own = () => text.nextId({ ...claim, span: outcome.span ?? claim.span }, rule, part ?? '');
    return (part === undefined && spare.pop()) || own();
  });
}

/** Each claim to judge, in the context of the source that it is about. */
async function casesOf(chapter: Chapter, { project, course, kinds }: ChapterJob, limit: Context['limit']) {
  const outsideNames = project.config.outsideNames ?? [];
  const contexts = new Map<Source, Context>();
  for (const source of project.sources) {
    contexts.set(source, { chapter, source, course: await course.open(source), outsideNames, limit });
  }
  const usual = project.sources.find((source) => source.covers(chapter.path));
  const sourceOf = sourceChooser(chapter, project.sources, usual);
  return chapter.claims
    .filter(({ kind }) => kinds?.includes(kind) ?? true)
    .map((claim) => {
      const source = sourceOf(claim);
      return { claim, source, context: contexts.get(source) as Context };
    });
}

/**
 * Judges a chapter as it was before an edit, for no result: the new text asks the source nearly the same questions,
 * and then finds the answers loaded. What fails here fails again there.
 */
export async function rehearse(earlier: Chapter, job: ChapterJob, signal: AbortSignal): Promise<void> {
  for (const { claim, context } of await casesOf(earlier, job, () => {})) {
    await setImmediate();
    if (signal.aborted) return;
    await judge(claim, context, job.rules, {});
  }
}

export async function checkChapter(chapter: Chapter, job: ChapterJob): Promise<CheckedChapter> {
  const { project, rules, kinds } = job;
  const severities = project.config.rules ?? {};
  const wording = { text: new ChapterText(chapter), language: project.lang };
  const notes: Note[] = [];
  const results: Result[] = [];
  for (const { claim, source, context } of await casesOf(chapter, job, (note) => notes.push(note))) {
    const rulings = await judge(claim, context, rules, severities);
    const ids = idsFor(claim, rulings, wording.text);
    for (const [index, ruling] of rulings.entries()) {
      const result = await toResult(ids[index] as string, claim, ruling, context, wording);
      results.push(project.sources.length > 1 ? { ...result, source: source.label } : result);
    }
  }
  return {
    results: suppress(results, chapter, { rules, severities, everyKind: !kinds }, wording).sort(
      (a, b) => a.doc.line - b.doc.line || a.doc.column - b.doc.column,
    ),
    limits: toLimits(notes, project),
  };
}

export const toLimits = (notes: readonly Note[], { lang }: Project): Limit[] =>
  distinctLimits(notes.map((note) => ({ code: note.id, message: note[lang] })));

export const distinctLimits = (limits: readonly Limit[]): Limit[] => [
  ...new Map(limits.map((limit) => [limit.message, limit])).values(),
];
