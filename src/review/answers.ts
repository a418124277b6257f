import { judgementsFile } from '../judge/file.js';
import { holding, isConfirmed, recheck } from '../judge/holds.js';
import { judgedResult } from '../judge/result.js';
import { entriesFor } from '../judge/rivals.js';
import { subjectsOf } from '../judge/subject.js';
import type { JudgementStore, StatementJudgement } from '../model/judgement.js';
import type { Evidence } from '../model/report.js';
import type { Judgement, Round, RoundAnswer, RoundStatement } from '../model/round.js';
import { ChapterText } from '../session/run/chapter-text.js';
import type { Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { changeOpenRound, type ReviewOptions, readRound, refuseOtherRound } from './current.js';

interface Shown {
  answer: RoundAnswer;
  evidence: Evidence[];
}

/** Those of the answers that hold, by statement, each with its quotes where they stand now. */
async function verified(session: Session, { chapters }: Run, answers: readonly RoundAnswer[]) {
  const byStatement = new Map(answers.map((answer) => [answer.statement, answer]));
  const shown = new Map<string, Shown>();
  for (const chapter of chapters.filter(({ statements }) => statements.some(({ id }) => byStatement.has(id)))) {
    let text: ChapterText | undefined;
    for (const subject of await subjectsOf(session, chapter)) {
      const answer = byStatement.get(subject.id);
      const held = answer && (await recheck(session, subject, answer));
      if (!answer || !held || 'change' in held) continue;
      text ??= new ChapterText(subject.chapter);
      const result = await judgedResult(session, subject, held, { text, language: session.lang });
      shown.set(subject.id, { answer, evidence: result?.evidence ?? [] });
    }
  }
  return shown;
}

function withObjection(statement: RoundStatement, shown: Shown | undefined): RoundStatement {
  if (shown?.answer.status !== 'contradicted' || statement.objection?.confirmed) return statement;
  const { answer, evidence } = shown;
  const objection = { why: answer.why, by: answer.by.name, confirmed: isConfirmed(answer), evidence };
  return { ...statement, objection };
}

/** The judgement that an answer amounts to, once it has all the readings that it needs. */
function judgementOf({ answer, evidence }: Shown, { reviewer }: Round): Judgement | undefined {
  const { statement: id, status, why, fix, by, round, adopted } = answer;
  if (status === 'undecided' || (status !== 'supported' && !isConfirmed(answer))) return undefined;
  return {
    id,
    status: status === 'no-claim' ? 'out-of-scope' : status,
    why,
    evidence,
    reviewer: by.reviewer ?? reviewer,
    round,
    by: { kind: by.kind, name: by.name, confirmedBy: answer.second?.by.name },
    answer: adopted ? 'adopted' : 'given',
    fix,
  };
}

/** The round with those of the answers that hold, and with the judgements that follow from them. */
export async function withAnswers(
  session: Session,
  run: Run,
  round: Round,
  answers: readonly RoundAnswer[],
): Promise<Round> {
  const shown = await verified(session, run, answers);
  const statements = (round.statements ?? []).map((each) => withObjection(each, shown.get(each.id)));
  const kept = round.judgements.filter(({ id, answer }) => !(answer && shown.has(id)));
  const judged = new Set(kept.map(({ id }) => id));
  const unclosed = new Set(round.earlier.flatMap(({ id, state }) => (state === 'fixed' ? [] : id)));
  const judgements = statements.flatMap(({ id, objection }) => {
    const own = shown.get(id);
    const judgement = own && !judged.has(id) && judgementOf(own, round);
    // An answer that was given without knowing of a finding does not clear it.
    const clearsUnseen = judgement && judgement.status !== 'contradicted' && (objection || unclosed.has(id));
    return judgement && !clearsUnseen ? judgement : [];
  });
  const others = (round.answers ?? []).filter(({ statement }) => !shown.has(statement));
  const taken = [...shown.values()].map(({ answer }) => answer);
  return { ...round, statements, answers: [...others, ...taken], judgements: [...kept, ...judgements] };
}

/** Lets `check` use a reviewer's answers too. Only a contradiction replaces another reader's answer that still holds. */
function shareWithProject(session: Session, { chapters }: Run, answers: readonly RoundAnswer[]): Promise<void> {
  const byStatement = new Map(answers.map((answer) => [answer.statement, answer]));
  return judgementsFile(session).update(async (kept) => {
    const rivals = kept.filter(({ statement, by, status }) => {
      const answer = byStatement.get(statement);
      const isObjection = answer?.status === 'contradicted' && status !== 'contradicted' && by.kind !== 'person';
      return answer && answer.by.reviewer !== by.reviewer && !isObjection;
    });
    for (const { statement } of await holding(session, chapters, rivals)) byStatement.delete(statement);
    return [...kept.filter(({ statement }) => !byStatement.has(statement)), ...byStatement.values()];
  });
}

/** Removes a reviewer's answer from the judgements file once the reviewer has judged the opposite. */
export function takeBack(session: Session, { id, status, reviewer }: Judgement): Promise<void> {
  const isRetracted = (each: StatementJudgement) =>
    each.statement === id &&
    each.by.reviewer === reviewer &&
    (each.status === 'contradicted') !== (status === 'contradicted');
  return judgementsFile(session).update(async (kept) => kept.flatMap(entriesFor).filter((each) => !isRetracted(each)));
}

/** The open round as the place where `judge`'s answers are kept. It holds none that its reviewer did not ask for. */
export function answerStore(session: Session, run: Run, begun: Round, options: ReviewOptions): JudgementStore {
  const own = { ...options, name: begun.review };
  const signed = ({ adopted: _adopted, ...answer }: StatementJudgement & { adopted?: true }): RoundAnswer => ({
    ...answer,
    by: { ...answer.by, reviewer: begun.reviewer },
    round: begun.round,
  });
  return {
    read: async () => (await readRound(own)).answers ?? [],
    async update(change) {
      await changeOpenRound(own, async (round) => {
        refuseOtherRound(begun, round);
        const before = new Set<StatementJudgement>(round.answers);
        const changed = (await change([...before])).filter((each) => !before.has(each)).map(signed);
        await shareWithProject(session, run, changed);
        return withAnswers(session, run, round, changed);
      });
    },
  };
}
