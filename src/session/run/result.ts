import type { Context } from '../../model/context.js';
import type { Language } from '../../model/message.js';
import type { Result } from '../../model/report.js';
import type { Contradicted, Match, Outcome, Pointer } from '../../model/rule.js';
import { markDiagram } from '../../report/mark-diagram.js';
import { clip } from '../../text/slices.js';
import type { Ruling } from './apply-rules.js';
import type { ChapterText } from './chapter-text.js';
import { showEvidence } from './evidence.js';

const EXCERPT_LINES: Record<Outcome['status'], number> = { contradicted: 16, unverified: 8, supported: 3 };
const MOST_EVIDENCE = 16;
const LONGEST_QUOTE = 1200;

export interface Wording {
  text: ChapterText;
  language: Language;
}

const isSame = (a: Pointer, b: Pointer): boolean =>
  a.line === b.line &&
  a.endLine === b.endLine &&
  a.path === b.path &&
  a.commit === b.commit &&
  a.note?.en === b.note?.en;

function findingFields(claim: Match, outcome: Contradicted, { chapter }: Context, { text, language }: Wording) {
  const { start } = outcome.span ?? claim.span;
  const block = chapter.document.blocks[claim.block];
  return {
    ...outcome.problem[language],
    docLine: text.lines({ start, end: start }),
    edits: outcome.edits?.map((edit) => ({ ...text.range(edit.span), text: edit.text })),
    picture: outcome.marks && block?.type === 'diagram' ? markDiagram(block, outcome.marks, language) : undefined,
  };
}

function wordsOf(claim: Match, outcome: Outcome, context: Context, wording: Wording) {
  if (outcome.status === 'contradicted') return findingFields(claim, outcome, context, wording);
  const message = (outcome.status === 'supported' ? outcome.message : outcome.reason)[wording.language];
  return { message, reason: outcome.status === 'unverified' ? message : undefined };
}

function withoutUnset(result: Result): Result {
  const set: Partial<Record<keyof Result, unknown>> = {};
  for (const field of Object.keys(result) as (keyof Result)[])
    if (result[field] !== undefined) set[field] = result[field];
  return set as Result;
}

/** Turns a rule's data into the report's words, positions and excerpts. */
export async function toResult(
  id: string,
  claim: Match,
  { rule, outcome }: Ruling,
  context: Context,
  wording: Wording,
): Promise<Result> {
  const { language } = wording;
  const span = outcome.span ?? claim.span;
  const pointers = (outcome.evidence ?? [])
    .slice(0, MOST_EVIDENCE)
    .filter((pointer, index, all) => all.findIndex((each) => isSame(each, pointer)) === index);
  const result: Result = {
    id,
    rule,
    kind: claim.kind,
    status: outcome.status,
    severity: outcome.status === 'contradicted' ? outcome.severity : undefined,
    doc: { path: context.chapter.path, ...wording.text.range(span) },
    quote: clip(wording.text.quote({ ...claim, span }), LONGEST_QUOTE),
    ...wordsOf(claim, outcome, context, wording),
    binding: outcome.binding?.[language],
    unchecked: outcome.unchecked?.[language],
    detail: outcome.detail,
    evidence: await Promise.all(
      pointers.map((pointer) => showEvidence(context.source, pointer, EXCERPT_LINES[outcome.status], language)),
    ),
  };
  return withoutUnset(result);
}
