import { sourceChooser } from '../bind/which-source.js';
import type { Chapter } from '../model/chapter.js';
import type { Claim, ClaimKind } from '../model/claim.js';
import type { Context } from '../model/context.js';
import type { Note } from '../model/message.js';
import type { Limit, Result } from '../model/report.js';
import type { Rule } from '../model/rule.js';
import type { Source } from '../model/source.js';
import type { CourseTree } from '../project/course.js';
import type { Project } from '../project/project.js';
import { sayIn } from '../report/wording/index.js';
import { ChapterText } from './chapter-text.js';
import { judge, type Ruling } from './judge.js';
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

export async function checkChapter(
  chapter: Chapter,
  { project, course, rules, kinds }: ChapterJob,
): Promise<CheckedChapter> {
  const severities = project.config.rules ?? {};
  const outsideNames = project.config.outsideNames ?? [];
  const wording = { text: new ChapterText(chapter), language: project.lang };
  const notes: Note[] = [];
  const limit = (note: Note) => notes.push(note);
  const contexts = new Map<Source, Context>();
  for (const source of project.sources) {
    contexts.set(source, { chapter, source, course: await course.open(source), outsideNames, limit });
  }
  const usual = project.sources.find((source) => source.covers(chapter.path));
  const sourceOf = sourceChooser(chapter, project.sources, usual);

  const results: Result[] = [];
  for (const claim of chapter.claims.filter(({ kind }) => kinds?.includes(kind) ?? true)) {
    const source = sourceOf(claim);
    const context = contexts.get(source) as Context;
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
  distinctLimits(notes.map((note) => ({ code: note.id, message: sayIn(lang)(note) })));

export const distinctLimits = (limits: readonly Limit[]): Limit[] => [
  ...new Map(limits.map((limit) => [limit.message, limit])).values(),
];
