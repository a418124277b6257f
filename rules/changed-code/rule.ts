import type { ChangeClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import { rankOfChange } from '../../src/model/difference.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { qualifiedName } from '../../src/resolve/versions/declaration-changes.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf, type Window } from '../../src/resolve/versions/window.js';
import { changedHelper, changeInPiece, type Step } from '../common/versions/code-change.js';
import { changeUnreadable, codeChanged, helperChanged } from '../common/versions/messages.js';
import { leftOut, type Target, targetsOf } from '../common/versions/targets.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { codeDidChange, codeSame, onlyLogicSame } from './messages.js';

/** How much a change of comments or wording counts against the claim. "The file did not change" is about its text. */
function severityOfRewording({ likeness }: ChangeClaim, { pieces }: Target, { wide }: Window) {
  const isOfFile = !likeness && pieces.every(({ declaration, folder }) => !declaration && !folder);
  if (likeness !== 'bytes' && likeness !== 'text' && !isOfFile) return undefined;
  return severityOf('exact', { arguable: likeness !== 'bytes' || wide });
}

async function judge(
  { chapter }: Context,
  claim: ChangeClaim,
  step: Step,
  window: Window,
  target: Target,
): Promise<Outcome | undefined> {
  const { name, span, pieces } = target;
  const { likeness } = claim;
  const ends = { name, before: refOf(step.before), after: refOf(step.after) };
  const changes = await Promise.all(pieces.map((piece) => changeInPiece(step, piece)));
  // Of several that the name may mean, the claim holds if it does for one.
  const [least] = changes.sort((a, b) => rankOfChange(a.change) - rankOfChange(b.change));
  if (!least) return undefined;
  const { change, unmatched, evidence } = least;
  if (unmatched === 'unreadable') return { status: 'unverified', reason: changeUnreadable({ name }), evidence };
  // "Its signature is unchanged" is about a part of the code, and a changelog's entry about a part of the release.
  const isOfPart = claim.aim !== 'exact' || likeness === 'partly' || isChangelog(chapter);
  const isOfCode = change === 'behaviour' || change === 'types';
  if (isOfCode && (isOfPart || (change === 'types' && likeness === 'logic')))
    return { status: 'unverified', reason: codeChanged({ ...ends, change }), evidence };
  const severity = isOfCode
    ? severityOf('exact', { arguable: (change === 'types' && likeness !== 'bytes') || window.wide })
    : !isOfPart && severityOfRewording(claim, target, window);
  if (change && severity) {
    const problem = codeDidChange({ ...ends, change, isNew: unmatched === 'new' });
    return { status: 'contradicted', severity, problem, span, evidence };
  }
  const helper = pieces.some(({ declaration }) => declaration) ? await changedHelper(step, target) : undefined;
  // A folder is compared without its tests and prose.
  const isLoose = change ? likeness !== 'logic' : likeness === 'bytes' && pieces.some(({ folder }) => folder);
  const unchecked = helper?.sure
    ? helperChanged({ ...ends, helper: qualifiedName(helper.declaration) })
    : isLoose
      ? onlyLogicSame()
      : undefined;
  return { status: 'supported', message: codeSame({ ...ends, change }), unchecked, evidence };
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
      const step = { source: context.source, before, after };
      const outcomes = await Promise.all(targets.map((target) => judge(context, claim, step, window, target)));
      return [...outcomes, leftOut(claim, targets)];
    }),
});
