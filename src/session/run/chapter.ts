import { setImmediate } from 'node:timers/promises';
import type { Chapter } from '../../model/chapter.js';
import { CLAIM_KINDS, type ClaimKind } from '../../model/claim.js';
import type { Note } from '../../model/message.js';
import type { Limit, Result } from '../../model/report.js';
import type { Match, Rule } from '../../model/rule.js';
import type { CheckedStatement } from '../../model/statement.js';
import { contextsOf } from '../context.js';
import type { Session } from '../session.js';
import { applyRules, type Ruling } from './apply-rules.js';
import { ChapterText } from './chapter-text.js';
import { toResult } from './result.js';
import { checkStatements, type PlacedResult } from './statements.js';
import { suppress } from './suppress.js';

const CASES_PER_TURN = 25;

export interface ChapterJob {
  session: Session;
  rules: readonly Rule[];
  kinds?: readonly ClaimKind[];
}

export interface CheckedChapter {
  results: Result[];
  statements: CheckedStatement[];
  limits: Limit[];
}

/** A claim, the rules to ask about it, and the context of the source that it is about. */
interface Case {
  claim: Match;
  rules: readonly Rule[];
  /** What tells its id from those of other claims on the same words. */
  name: string;
}

/** A claim's first result takes the claim's id; a result about one part of a fence or diagram takes that part's. */
function idsFor({ claim, name }: Case, rulings: readonly Ruling[], text: ChapterText): string[] {
  const spare = [text.nextId(claim, name)];
  return rulings.map(({ rule, outcome: { part, span = claim.span } }) => {
    return (part === undefined && spare.pop()) || text.nextId({ ...claim, span }, rule, part ?? '');
  });
}

function casesOf(chapter: Chapter, { rules, kinds }: ChapterJob): Case[] {
  const sharing = new Map(
    CLAIM_KINDS.map((kind) => [kind, rules.filter((rule) => !rule.match && rule.kinds.includes(kind))]),
  );
  return [
    ...chapter.claims.map((claim) => ({ claim, rules: sharing.get(claim.kind) ?? [], name: claim.kind })),
    ...rules.flatMap((rule) => rule.match?.(chapter).map((claim) => ({ claim, rules: [rule], name: rule.id })) ?? []),
  ].filter(({ claim }) => kinds?.includes(claim.kind) ?? true);
}

/**
 * Judges a chapter as it was before an edit, for no result: the new text asks the source nearly the same questions,
 * and then finds the answers loaded. What fails here fails again there.
 */
export async function rehearse(earlier: Chapter, job: ChapterJob, signal: AbortSignal): Promise<void> {
  const contextAt = await contextsOf(job.session, earlier);
  for (const { claim, rules } of casesOf(earlier, job)) {
    await setImmediate();
    if (signal.aborted) return;
    await applyRules(claim, contextAt(claim), rules, {});
  }
}

export async function checkChapter(chapter: Chapter, job: ChapterJob): Promise<CheckedChapter> {
  const { session, rules, kinds } = job;
  const severities = session.config.rules ?? {};
  const wording = { text: new ChapterText(chapter), language: session.lang };
  const notes: Note[] = [];
  const contextAt = await contextsOf(session, chapter, (note) => notes.push(note));
  const placed: PlacedResult[] = [];
  for (const [count, each] of casesOf(chapter, job).entries()) {
    // Only between turns of the event loop can a newer edit arrive and end this check.
    if (session.signal && count % CASES_PER_TURN === 0) await setImmediate(undefined, { signal: session.signal });
    const { claim } = each;
    const context = contextAt(claim);
    const rulings = await applyRules(claim, context, each.rules, severities);
    const ids = idsFor(each, rulings, wording.text);
    for (const [index, ruling] of rulings.entries()) {
      const { outcome } = ruling;
      const result = await toResult(ids[index] as string, claim, ruling, context, wording);
      placed.push({
        result: session.sources.length > 1 ? { ...result, source: context.source.label } : result,
        span: outcome.span ?? claim.span,
        provesStatement: outcome.status === 'supported' && Boolean(outcome.provesStatement) && !outcome.unchecked,
      });
    }
  }
  const results = placed.map(({ result }) => result);
  return {
    results: suppress(results, chapter, { rules, severities, everyKind: !kinds }, wording).sort(
      (a, b) => a.doc.line - b.doc.line || a.doc.column - b.doc.column,
    ),
    statements: checkStatements(chapter, placed, wording.text),
    limits: toLimits(notes, session),
  };
}

export const toLimits = (notes: readonly Note[], { lang }: Session): Limit[] =>
  distinctLimits(notes.map((note) => ({ code: note.id, message: note[lang] })));

export const distinctLimits = (limits: readonly Limit[]): Limit[] => [
  ...new Map(limits.map((limit) => [limit.message, limit])).values(),
];
