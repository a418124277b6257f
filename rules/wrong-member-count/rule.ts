import type { CountClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { isScript } from '../../src/source/conventions.js';
import { quantityHolds } from '../common/values/compare.js';
import { countAgrees, countDiffers, countOfSeveral, countOfSome, countUncertain, countUnread } from './messages.js';
import { tallyOf } from './tally.js';

const MOST_CANDIDATES = 6;

async function judge(claim: CountClaim, context: Context, snapshot: Snapshot): Promise<Outcome | undefined> {
  const { name, stated, counted, partial, titled } = claim;
  const differing = [];
  for (const { declaration: of, why } of (await resolveName(context, claim, name, snapshot)).slice(
    0,
    MOST_CANDIDATES,
  )) {
    const tally = await tallyOf(snapshot, of, counted);
    if (!tally) continue;
    const shown = { binding: why, evidence: [pointerTo(snapshot, of)] };
    const count = [tally.members.length, ...tally.alternatives].find((each) => quantityHolds(stated, each));
    if (count !== undefined) {
      const all = tally.members.length;
      const isOfSome = partial || count !== all || (tally.open && stated.hedge !== '>' && stated.hedge !== '≥');
      const unchecked = differing[0]
        ? countOfSeveral({ name: of.name })
        : isOfSome
          ? countOfSome({ name: of.name, counted, count: all })
          : undefined;
      return { status: 'supported', message: countAgrees({ name: of.name, counted, count }), unchecked, ...shown };
    }
    differing.push({ ...tally, of, shown });
  }
  if (!differing[0]) return titled ? undefined : { status: 'unverified', reason: countUnread({ name: name.written }) };

  const { of, members, shown } = differing[0];
  const mayBeMore = stated.value > members.length && differing.some(({ open }) => open);
  // Which of a class's members count is a matter of taste, and a plain word may name anything.
  const isArguable = counted === 'methods' || (of.kind === 'class' && isScript(of.path)) || !/[A-Z_]/.test(of.name);
  if (partial || stated.hedge || mayBeMore || isArguable || members.includes('…'))
    return {
      status: 'unverified',
      reason: countUncertain({ name: of.name, counted, count: members.length }),
      ...shown,
    };
  const problem = countDiffers({ name: of.name, counted, stated: String(stated.value), members });
  return { status: 'contradicted', severity: severityOf(titled ? 'lexical' : 'scoped'), problem, ...shown };
}

export default defineRule({
  id: 'wrong-member-count',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'count') return undefined;
    return judgedInSource(context, claim, (snapshot) => judge(claim, context, snapshot));
  },
});
