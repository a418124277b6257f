import type { ChangeClaim, Subject } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Outcome } from '../../src/model/rule.js';
import { defineRule } from '../../src/model/rule.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { datedSubjects } from '../../src/resolve/versions/presence.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { judgeArrival, judgeEntry } from './arrival.js';
import type { Case } from './case.js';
import { judgeDeparture, judgeRenaming } from './departure.js';
import { besideNewName } from './messages.js';

const MOST_SUBJECTS = 12;

/** A link's words that are not set as code name a product, which the code may spell in any way. */
const isLinkedProduct = ({ chapter }: Context, claim: ChangeClaim, { code, from, to }: Subject): boolean =>
  !code &&
  !!passageAt(chapter, claim)?.prose.marks.some((mark) => mark.type === 'link' && mark.from <= from && to <= mark.to);

const unlessOld = (outcome?: Outcome): Outcome | undefined =>
  outcome?.status === 'contradicted' && outcome.problem.id === 'already-there'
    ? { status: 'unverified', reason: besideNewName(), evidence: outcome.evidence }
    : outcome;

export default defineRule({
  id: 'wrong-release',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['added', 'since', 'removed', 'renamed'], async (claim, window) => {
      const { change, aim, renamedTo, within } = claim;
      // Of a sentence that only names things, nothing can be refuted but a name that came with a later release.
      if (aim === 'loose' && !claim.entry) return [];
      const outcomes: (Outcome | undefined)[] = [];
      const cases: Case[] = [];
      for (const subject of datedSubjects(claim).slice(0, change === 'renamed' ? 1 : MOST_SUBJECTS)) {
        if (isLinkedProduct(context, claim, subject)) continue;
        const owner =
          (subject.type === 'name' && subject.parts.at(-2)) ||
          (within?.type === 'name' ? within.parts.at(-1) : undefined);
        const each = { context, claim, window, sought: { subject, owner } };
        cases.push(each);
        if (change === 'renamed') outcomes.push(renamedTo && (await judgeRenaming(each, renamedTo)));
        else outcomes.push(await (change === 'removed' ? judgeDeparture : judgeArrival)(each));
      }
      // An entry may name old code beside what is new, as in "a new `Codec`, `ZipCodec`".
      if (isChangelog(context.chapter) && outcomes.some((each) => each?.status === 'supported'))
        return outcomes.map(unlessOld);
      return aim === 'loose' && change === 'added' && !outcomes.some(Boolean) ? [await judgeEntry(cases)] : outcomes;
    }),
});
