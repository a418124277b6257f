import { rankOfChange } from '../../src/model/difference.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { qualifiedName } from '../../src/resolve/versions/declaration-changes.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf, type Window } from '../../src/resolve/versions/window.js';
import { changedHelper, changeInPiece, type Step } from '../common/versions/code-change.js';
import { changeUnreadable, codeChanged, helperChanged } from '../common/versions/messages.js';
import { type Target, targetsOf } from '../common/versions/targets.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { codeDidChange, codeSame } from './messages.js';

async function judge(isOfPart: boolean, step: Step, window: Window, target: Target): Promise<Outcome | undefined> {
  const { name, span, pieces } = target;
  const ends = { name, before: refOf(step.before), after: refOf(step.after) };
  const changes = await Promise.all(pieces.map((piece) => changeInPiece(step, piece)));
  // Of several that the name may mean, the claim holds if it does for one.
  const [least] = changes.sort((a, b) => rankOfChange(a.change) - rankOfChange(b.change));
  if (!least) return undefined;
  const { change, unmatched, evidence } = least;
  if (unmatched === 'unreadable') return { status: 'unverified', reason: changeUnreadable({ name }), evidence };
  if (change !== 'behaviour' && change !== 'types') {
    const helper = pieces.some(({ declaration }) => declaration) ? await changedHelper(step, target) : undefined;
    const unchecked = helper?.sure ? helperChanged({ ...ends, helper: qualifiedName(helper.declaration) }) : undefined;
    return { status: 'supported', message: codeSame({ ...ends, change }), unchecked, evidence };
  }
  if (isOfPart) return { status: 'unverified', reason: codeChanged({ ...ends, change }), evidence };
  return {
    status: 'contradicted',
    severity: severityOf('exact', { arguable: change === 'types' || window.wide }),
    problem: codeDidChange({ ...ends, change, isNew: unmatched === 'new' }),
    span,
    evidence,
  };
}

export default defineRule({
  id: 'changed-code',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['unchanged'], async (claim, window) => {
      const { before, after } = window;
      const targets = await targetsOf(context, claim, after);
      if (targets.length === 0) return [];
      if (!before) return [{ status: 'unverified', reason: gapOf(context, window) }];
      // "Its signature is unchanged" is about a part of the code, and a changelog's entry about a part of the release.
      const isOfPart = claim.aim !== 'exact' || isChangelog(context.chapter);
      return Promise.all(
        targets.map((target) => judge(isOfPart, { source: context.source, before, after }, window, target)),
      );
    }),
});
