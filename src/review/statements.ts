import { applyJudgements } from '../judge/apply.js';
import { contextOf } from '../judge/context.js';
import { subjectsOf } from '../judge/subject.js';
import type { RoundStatement } from '../model/round.js';
import { blockingFindings } from '../model/round-state.js';
import type { Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { clip } from '../text/slices.js';

const LONGEST_QUOTE = 1200;
const LONGEST_HEADING = 80;

/** What the rules left to a reader, and what the project's judgements hold to be false. */
export async function statementsToSettle(session: Session, run: Run): Promise<RoundStatement[]> {
  const { results, strict } = (await applyJudgements(session, run)).report;
  const judgedFalse = new Map(blockingFindings(results, strict).map((result) => [result.id, result]));
  const chapters = await Promise.all(run.chapters.map((chapter) => subjectsOf(session, chapter)));
  return chapters.flatMap((subjects) => {
    let section = '';
    return subjects.flatMap((subject) => {
      const { id, role, doc, text, state, results } = subject;
      if (role === 'heading') section = clip(text.replace(/^#+\s*/, ''), LONGEST_HEADING);
      const found = judgedFalse.get(id);
      if (!found && state !== 'open' && state !== 'contradicted') return [];
      const objection = found && {
        why: found.message,
        by: found.judgedBy ?? '',
        confirmed: true,
        evidence: found.evidence,
      };
      return { id, doc, quote: clip(text, LONGEST_QUOTE), section, context: contextOf(subject), results, objection };
    });
  });
}
