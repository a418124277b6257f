import { judgementsFile } from '../judge/file.js';
import { type Judging, openJudging } from '../judge/judging.js';
import type { Question } from '../judge/question.js';
import type { Judged, JudgeSettings } from '../judge/run.js';
import { InputError } from '../model/errors.js';
import type { Judge, StatementJudgement } from '../model/judgement.js';
import type { Round, RoundAnswer, RoundStatement } from '../model/round.js';
import { judgementsById } from '../model/round-state.js';
import { pathMatcher } from '../session/chapters.js';
import type { Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { answerStore, withAnswers } from './answers.js';
import { isAuthorOf } from './chapters.js';
import { changeOpenRound, type ReviewOptions, readOpenRound, readRound } from './current.js';
import { checkAsReviewed, withRoundSession } from './session.js';

export type AskOptions = ReviewOptions & Omit<JudgeSettings, 'docs' | 'changed' | 'reopened' | 'by'>;

export interface AdoptOptions extends ReviewOptions {
  /** Only the judgements of the reader with this name. */
  by?: string;
}

function refuseWithoutStatements({ statements }: Round): void {
  if (statements) return;
  throw new InputError('this round began with an earlier release and lists no statements; run review start --restart');
}

function unjudgedStatements(round: Round): RoundStatement[] {
  refuseWithoutStatements(round);
  const judged = judgementsById(round);
  return round.statements?.filter(({ id }) => !judged.has(id)) ?? [];
}

const chaptersOf = (statements: readonly RoundStatement[]): string[] => [
  ...new Set(statements.map(({ doc }) => doc.path)),
];

const allChapters = ({ chapters }: Round): string[] => chapters.map(({ path }) => path);

/** Runs `judge`'s reader on the open round's statements. Judgements in the project's file count for nothing here. */
export async function askInRound(options: AskOptions = {}): Promise<Omit<Judged, 'report'> & { round: Round }> {
  const round = await readOpenRound(options);
  refuseWithoutStatements(round);
  const { runJudge } = await import('../judge/run.js');
  const { report: _report, ...judged } = await withRoundSession(options, round, async (session) => {
    const run = await checkAsReviewed(session, round, allChapters(round));
    return runJudge(session, options, { run, store: answerStore(session, run, round, options) });
  });
  return { ...judged, round: await readRound({ ...options, name: round.review }) };
}

/** Judges the chapters that hold these statements, into the round. */
export function withJudging<T>(
  options: ReviewOptions,
  round: Round,
  statements: readonly string[],
  use: (judging: Judging, session: Session, run: Run) => Promise<T>,
): Promise<T> {
  const paths = (round.statements ?? []).flatMap(({ id, doc }) => (statements.includes(id) ? doc.path : []));
  if (paths.length === 0)
    throw new InputError(
      `round ${round.round} of "${round.review}" has none of these statements; give their whole ids`,
    );
  return withRoundSession(options, round, async (session) => {
    const run = await checkAsReviewed(session, round, paths);
    return use(openJudging(session, run, { store: answerStore(session, run, round, options) }), session, run);
  });
}

/** The first prompt that is due in the round, or in those of its chapters that `docs` match. */
export function nextQuestion(options: ReviewOptions, round: Round, docs: readonly string[] = ['.']) {
  const matches = (path: string) => docs.includes(path) || pathMatcher(docs)(path);
  if (!allChapters(round).some(matches)) throw new InputError(`no chapter of the round matches ${docs.join(', ')}`);
  return withRoundSession(options, round, async (session): Promise<Question | undefined> => {
    for (const path of chaptersOf(unjudgedStatements(round)).filter(matches)) {
      const run = await checkAsReviewed(session, round, [path]);
      const [question] = await openJudging(session, run, { store: answerStore(session, run, round, options) }).due();
      if (question) return question;
    }
    return undefined;
  });
}

/** An answer with no mark may be about older text, so it is adopted only if it is a contradiction. */
const isUndated = ({ unmarked, status }: StatementJudgement) => unmarked && status !== 'contradicted';

/**
 * Makes the project's judgements the reviewer's own, but for any that an author of the chapter gave or ran. `unmarked`
 * counts those that were left out for having no mark.
 */
export async function adoptJudgements(
  options: AdoptOptions = {},
): Promise<{ round: Round; adopted: number; unmarked: number }> {
  let adopted = 0;
  let unmarked = 0;
  const changed = await changeOpenRound(options, (round) =>
    withRoundSession(options, round, async (session) => {
      const unjudged = unjudgedStatements(round);
      const wanted = new Set(unjudged.map(({ id }) => id));
      for (const { statement } of round.answers ?? []) wanted.delete(statement);
      const authors = new Map(round.chapters.map(({ path, authors }) => [path, { aliases: authors }]));
      const isAuthor = ({ name, reviewer = name }: Judge, doc: string) =>
        [name, reviewer].some((person) => isAuthorOf(person, authors.get(doc) ?? { aliases: [] }));
      const mayAdopt = ({ statement, status, doc, by, second }: StatementJudgement) =>
        wanted.has(statement) &&
        status !== 'undecided' &&
        by.name === (options.by ?? by.name) &&
        ![by, second?.by ?? by].some((judge) => isAuthor(judge, doc));
      const offered = (await judgementsFile(session).read()).filter(mayAdopt);
      unmarked = offered.filter(isUndated).length;
      const signed = (each: StatementJudgement): RoundAnswer => ({
        ...each,
        by: { ...each.by, reviewer: round.reviewer },
        round: round.round,
        adopted: true,
      });
      const answers = offered.filter((each) => !isUndated(each)).map(signed);
      if (answers.length === 0) return round;
      const run = await checkAsReviewed(session, round, chaptersOf(unjudged));
      const after = await withAnswers(session, run, round, answers);
      adopted = (after.answers?.length ?? 0) - (round.answers?.length ?? 0);
      return after;
    }),
  );
  return { round: changed, adopted, unmarked };
}
