import { changedUser } from '../src/bind/versions/changed-users.js';
import { changedHelper, changeInTarget, type Step } from '../src/bind/versions/code-change.js';
import { qualifiedName } from '../src/bind/versions/declaration-changes.js';
import { refOf } from '../src/bind/versions/releases.js';
import { type Target, targetsOf } from '../src/bind/versions/targets.js';
import { judgeChange } from '../src/bind/versions/verdicts.js';
import { gapOf } from '../src/bind/versions/window.js';
import type { ChangeClaim } from '../src/model/claims/versions.js';
import { rankOfChange } from '../src/model/difference.js';
import { defineRule, type Outcome } from '../src/model/rule.js';

/** A helper further off than this may have changed for any other of its callers. */
const NEAR = 2;

async function judge(claim: ChangeClaim, step: Step, label: string, target: Target): Promise<Outcome> {
  const { name, span, pieces } = target;
  const ends = { name, before: refOf(step.before), after: refOf(step.after) };
  const { change, unmatched, evidence } = await changeInTarget(step, target);
  if (unmatched === 'unreadable') return { status: 'unverified', reason: { id: 'change-unreadable', name }, evidence };
  const fixed = claim.change === 'fixed';
  const unchecked = fixed ? ({ id: 'fix-not-judged' } as const) : undefined;
  const enough = rankOfChange(change) >= rankOfChange(claim.aspect ?? (fixed ? 'behaviour' : 'text'));
  const runs = pieces.some(({ declaration }) => !declaration || declaration.hasBody || declaration.kind === 'class');
  if (change && (enough || (change === 'types' && !runs))) {
    // That something in a package changed says nothing of the part that the sentence describes.
    if (claim.aim !== 'exact' && pieces.some(({ folder }) => folder))
      return { status: 'unverified', reason: { id: 'package-changed', ...ends }, evidence };
    return { status: 'supported', message: { id: 'code-changed', ...ends, change }, unchecked, evidence };
  }
  const helper = await changedHelper(step, target);
  if (helper) {
    const note = { id: 'helper-changed', ...ends, helper: qualifiedName(helper.declaration) } as const;
    const near = helper.sure && helper.depth <= NEAR && !helper.unmatched;
    return near
      ? { status: 'supported', message: note, unchecked, evidence: helper.evidence }
      : { status: 'unverified', reason: note, evidence: helper.evidence };
  }
  // "Fixed `a` being skipped" may be a fix to what uses it; so may any fix to a field or a setting.
  const user = claim.aim === 'exact' && runs ? undefined : await changedUser(step, target);
  const calledOrFile = pieces.some(({ declaration }) => !declaration || declaration.hasBody);
  if ((user && !calledOrFile) || (!runs && claim.aim !== 'exact')) {
    return {
      status: 'unverified',
      reason: { id: 'change-may-lie-elsewhere', ...ends },
      evidence: user ? [user] : evidence,
    };
  }
  const plainWord = claim.aim !== 'exact' && /^[a-z]+$/.test(name);
  const severity = user || plainWord || change === 'types' || (change && !fixed) ? 'warning' : 'error';
  return {
    status: 'contradicted',
    severity,
    problem: { id: 'code-did-not-change', ...ends, label, fixed, change },
    span,
    evidence,
  };
}

export default defineRule({
  id: 'unchanged-code',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['fixed', 'changed'], async (claim, window) => {
      const { before, after, label } = window;
      const targets = await targetsOf(context, claim, after);
      if (claim.values || (targets.length === 0 && claim.change !== 'fixed')) return [];
      if (!before) return [{ status: 'unverified', reason: gapOf(context, window) }];
      if (targets.length === 0) return [{ status: 'unverified', reason: { id: 'change-names-no-code' } }];
      const outcomes: Outcome[] = [];
      for (const target of targets)
        outcomes.push(await judge(claim, { source: context.source, before, after }, label, target));
      return outcomes;
    }),
});
