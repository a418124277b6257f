import type { CountClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { isScript } from '../../src/source/conventions.js';
import { fittingCount, talliesFor } from '../common/values/members.js';
import { countAgrees, countDiffers, countUncertain, countUnread } from './messages.js';

async function judge(claim: CountClaim, context: Context, snapshot: Snapshot): Promise<Outcome | undefined> {
  const { stated, counted, direct, partial } = claim;
  const tallies = await talliesFor(context, claim, snapshot);
  const [tally] = tallies;
  const count = tally && fittingCount(tally, stated);
  if (tally && count !== undefined) {
    const message = countAgrees({ name: tally.of.name, counted, count });
    return { status: 'supported', message, binding: tally.why, evidence: [pointerTo(snapshot, tally.of)] };
  }
  if (!direct && (partial || !tally)) return undefined;
  if (!tally) return { status: 'unverified', reason: countUnread({ name: claim.names[0]?.written ?? '' }) };

  const { of, members, alternatives, why } = tally;
  const shown = { binding: why, evidence: [pointerTo(snapshot, of)] };
  const tooMany = stated.value > Math.min(members.length, ...alternatives);
  if (tooMany ? tallies.some(({ open }) => open) && stated.value > members.length : partial) {
    const reason = countUncertain({ name: of.name, counted, count: members.length });
    return { status: 'unverified', reason, ...shown };
  }
  // Which of a class's members count is a matter of taste.
  const arguable = partial || counted === 'methods' || (of.kind === 'class' && isScript(of.path));
  const certainty = direct && /[A-Z_]/.test(of.name) ? 'scoped' : 'lexical';
  const problem = countDiffers({ name: of.name, counted, stated: stated.written, members });
  return { status: 'contradicted', severity: severityOf(certainty, { arguable }), problem, ...shown };
}

export default defineRule({
  id: 'wrong-member-count',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'count') return undefined;
    return judgedInSource(context, claim, (snapshot) => judge(claim, context, snapshot));
  },
});
