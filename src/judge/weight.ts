import type { StatementJudgement } from '../model/judgement.js';

/** A merge may leave two judgements for one statement. A person's then wins, else a contradiction. */
const weightOf = ({ by, status, second }: StatementJudgement): number =>
  (by.kind === 'person' ? 4 : 0) + (status === 'contradicted' ? 2 : 0) + (second ? 1 : 0);

export const weakestFirst = (judgements: readonly StatementJudgement[]): StatementJudgement[] =>
  judgements.toSorted((a, b) => weightOf(a) - weightOf(b));
