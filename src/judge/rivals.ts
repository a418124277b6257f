// A merge or a move may leave several judgements on one statement.
import type { StatementJudgement } from '../model/judgement.js';
import type { Session } from '../session/session.js';
import { recheckCode } from './holds.js';

/** A person's word weighs most, and then a contradiction. */
const weightOf = ({ by, status, second }: StatementJudgement): number =>
  (by.kind === 'person' ? 4 : 0) + (status === 'contradicted' ? 2 : 0) + (second ? 1 : 0);

export const weakestFirst = (judgements: readonly StatementJudgement[]): StatementJudgement[] =>
  judgements.toSorted((a, b) => weightOf(a) - weightOf(b));

const rivalsOf = new WeakMap<StatementJudgement, readonly StatementJudgement[]>();

/** What to save for a judgement. Which of several counts depends on the source, so all are kept until it is judged anew. */
export const entriesFor = (judgement: StatementJudgement): readonly StatementJudgement[] =>
  rivalsOf.get(judgement) ?? [judgement];

/**
 * The one that counts, for a statement that now has `context`. One that has lapsed never displaces one that holds, and
 * one that `moved` in from another chapter never clears an error that was judged here.
 */
export async function settle(
  session: Session,
  all: readonly StatementJudgement[],
  context: string | undefined,
  moved: ReadonlyMap<StatementJudgement, StatementJudgement>,
): Promise<StatementJudgement> {
  const holding: StatementJudgement[] = [];
  for (const each of all)
    if (each.context === context && 'judgement' in (await recheckCode(session, each))) holding.push(each);
  const isError = ({ status }: StatementJudgement) => status === 'contradicted';
  const hasError = holding.some((each) => isError(each) && !moved.has(each));
  const rivals = holding.filter((each) => !hasError || isError(each) || !moved.has(each));
  const counting = { ...(weakestFirst(rivals.length > 0 ? rivals : all).at(-1) as StatementJudgement) };
  // One that moved in is saved at its old place, as it would otherwise pass for one that was given here.
  const isMixed = all.some((each) => !moved.has(each));
  rivalsOf.set(counting, isMixed ? all.map((each) => moved.get(each) ?? each) : all);
  return counting;
}
