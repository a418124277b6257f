import type { ChoicesClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { judgedInSource, severityOf } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { evidenceOf } from '../common/values/evidence.js';
import { choiceLeftOut, choicesAgree, choicesUnread, choiceUnknown } from './messages.js';
import { judgeSampled } from './sampled.js';
import { hasLostValue, unionsFor } from './unions.js';

async function judge(claim: ChoicesClaim, context: Context, snapshot: Snapshot): Promise<Outcome | undefined> {
  const [union] = await unionsFor(context, claim, snapshot);
  // A list that has little in common with a union is of something else.
  const mostUnknown = claim.listed.length / (claim.direct ? 2 : 3);
  const isOfOther =
    union?.isAmongNamesakes && union.unknown.length > 0 && !(await hasLostValue(context, union, snapshot));
  if (!union || isOfOther || union.unknown.length > (union.open ? 0 : mostUnknown)) {
    const name = claim.names[0]?.written;
    return claim.direct && name ? { status: 'unverified', reason: choicesUnread({ name }) } : undefined;
  }
  const { name, members, unknown, missing } = union;
  const shown = { binding: union.why, evidence: evidenceOf(snapshot, union.facts) };
  if (unknown.length > 0) {
    const severity = severityOf(claim.tabulated ? 'lexical' : 'scoped');
    return { status: 'contradicted', severity, problem: choiceUnknown({ name, unknown, members }), ...shown };
  }
  if (missing.length > 0 && claim.complete && !union.isAmongNamesakes) {
    const severity = severityOf('scoped', { arguable: true });
    return { status: 'contradicted', severity, problem: choiceLeftOut({ name, missing }), ...shown };
  }
  return { status: 'supported', message: choicesAgree({ name }), ...shown };
}

export default defineRule({
  id: 'wrong-choices',
  kinds: ['value', 'symbol'],
  async check(claim, context) {
    if (claim.kind === 'symbol') {
      const { snapshot } = claim.setting ? await bindSnapshot(context, claim) : {};
      return snapshot && judgeSampled({ context, place: claim, snapshot }, claim);
    }
    if (claim.about !== 'choices') return undefined;
    return judgedInSource(context, claim, (snapshot) => judge(claim, context, snapshot));
  },
});
