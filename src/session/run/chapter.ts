import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { rules } from '../../../rules/index.js';
import { unclosedFences } from '../../document/unclosed-fences.js';
import type { Chapter } from '../../model/chapter.js';
import { CLAIM_KINDS, type ClaimKind } from '../../model/claim.js';
import type { Note } from '../../model/message.js';
import type { Limit, Result } from '../../model/report.js';
import type { Match, Rule } from '../../model/rule.js';
import type { CheckedStatement } from '../../model/statement.js';
import { contextsOf } from '../context.js';
import { fenceUnclosed } from '../messages.js';
import type { Session } from '../session.js';
import { applyRules, type Ruling } from './apply-rules.js';
import { ChapterText } from './chapter-text.js';
import { toLimits } from './limits.js';
import { toResult } from './result.js';
import { checkStatements, type PlacedResult } from './statements.js';
import { suppress } from './suppress.js';

/** While one claim waits for git or a parse, the others go on. */
const CASES_AT_ONCE = 6;
const CASES_PER_TURN = 25;

export interface ChapterJob {
  session: Session;
  kinds?: readonly ClaimKind[];
}

export interface CheckedChapter {
  results: Result[];
  statements: CheckedStatement[];
  limits: Limit[];
}

/** A claim, and the rules to ask about it. */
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

function casesOf(chapter: Chapter, kinds?: readonly ClaimKind[]): Case[] {
  const sharing = new Map(
    CLAIM_KINDS.map((kind) => [kind, rules.filter((rule) => !rule.match && rule.kinds.includes(kind))]),
  );
  return [
    ...chapter.claims.map((claim) => ({ claim, rules: sharing.get(claim.kind) ?? [], name: claim.kind })),
    ...rules.flatMap((rule) => rule.match?.(chapter).map((claim) => ({ claim, rules: [rule], name: rule.id })) ?? []),
  ].filter(({ claim }) => kinds?.includes(claim.kind) ?? true);
}

/** With `idPath`, its results and statements get the ids that they had when it lay there. */
export async function checkChapter(
  chapter: Chapter,
  { session, kinds }: ChapterJob,
  idPath = chapter.path,
): Promise<CheckedChapter> {
  const severities = session.config.rules ?? {};
  const wording = { text: new ChapterText({ ...chapter, path: idPath }), language: session.lang };
  const notes: Note[] = unclosedFences(chapter.document).map((span) =>
    fenceUnclosed({ place: `${chapter.path}:${wording.text.range(span).line}` }),
  );
  const contextAt = await contextsOf(session, chapter, (note) => notes.push(note));
  const limit = pLimit(CASES_AT_ONCE);
  const cases = await Promise.all(
    casesOf(chapter, kinds).map((each, count) =>
      limit(async () => {
        // Only between turns of the event loop can a newer edit arrive and end this check.
        if (session.signal && count % CASES_PER_TURN < CASES_AT_ONCE) await setImmediate();
        session.signal?.throwIfAborted();
        const context = contextAt(each.claim);
        return { each, context, rulings: await applyRules(each.claim, context, each.rules, severities) };
      }),
    ),
  );
  const placed: PlacedResult[] = [];
  for (const { each, context, rulings } of cases) {
    const { claim } = each;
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
    // Claims end in no fixed order.
    limits: toLimits(notes, session).sort((a, b) => (a.message < b.message ? -1 : 1)),
  };
}
