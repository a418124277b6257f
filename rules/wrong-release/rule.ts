import { defineRule, type Outcome } from '../../src/model/rule.js';
import { datedSubjects, soughtIn } from '../../src/resolve/versions/presence.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { judgeArrival } from './arrival.js';
import type { Case } from './case.js';
import { judgeDeparture } from './departure.js';

const MOST_SUBJECTS = 12;

/** The new name must come in this step. The old one may stay on as an alias, so it need only have been there. */
async function judgeRenaming(each: Case): Promise<Outcome[]> {
  const { claim } = each;
  const departure = await judgeDeparture(each);
  if (!claim.renamedTo) return [departure];
  const arrival = await judgeArrival({ ...each, sought: soughtIn(claim, claim.renamedTo) });
  const keptAsAlias = departure.status === 'contradicted' && departure.problem.id === 'still-there';
  if (arrival.status === 'supported') return keptAsAlias ? [arrival] : [arrival, departure];
  // A name that other code already had can still be this code's new one.
  if (departure.status === 'supported' && arrival.status === 'contradicted' && arrival.problem.id === 'already-there')
    return [departure];
  return [arrival];
}

export default defineRule({
  id: 'wrong-release',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['added', 'since', 'removed', 'renamed'], async (claim, window) => {
      const outcomes: Outcome[] = [];
      for (const subject of datedSubjects(claim).slice(0, claim.change === 'renamed' ? 1 : MOST_SUBJECTS)) {
        const each = { context, claim, window, sought: soughtIn(claim, subject) };
        if (claim.change === 'renamed') outcomes.push(...(await judgeRenaming(each)));
        else outcomes.push(await (claim.change === 'removed' ? judgeDeparture(each) : judgeArrival(each)));
      }
      return outcomes;
    }),
});
