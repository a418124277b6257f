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
const oldEntries = new WeakMap<StatementJudgement, StatementJudgement>();

/** All that a judgement stands for. Which of several counts depends on the source, so all are kept until it is judged anew. */
export const entriesFor = (judgement: StatementJudgement): readonly StatementJudgement[] =>
  rivalsOf.get(judgement) ?? [judgement];

/** A rival from another chapter is saved at its old place, as it would otherwise pass for one that was given here. */
export const asSaved = (entry: StatementJudgement): StatementJudgement => oldEntries.get(entry) ?? entry;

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
  const originOf = (each: StatementJudgement) => (moved.get(each) ?? each).doc;
  const mayCount = (each: StatementJudgement) =>
    isError(each) || !moved.has(each) || holding.filter(isError).every((error) => originOf(error) === originOf(each));
  const counting = {
    ...(weakestFirst(holding.length > 0 ? holding.filter(mayCount) : all).at(-1) as StatementJudgement),
  };
  rivalsOf.set(counting, all);
  if (new Set(all.map(originOf)).size > 1) for (const each of all) oldEntries.set(each, moved.get(each) ?? each);
  return counting;
}
