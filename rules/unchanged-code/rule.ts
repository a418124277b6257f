import type { ChangeClaim } from '../../src/model/claims/versions.js';
import { rankOfChange } from '../../src/model/difference.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { qualifiedName } from '../../src/resolve/versions/declaration-changes.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { isDataFile } from '../../src/source/conventions.js';
import { type CodeChange, changedHelper, changeInTarget, type Step } from '../common/versions/code-change.js';
import type { Helper } from '../common/versions/helpers.js';
import { type Dated, unlessCited } from '../common/versions/home.js';
import {
  changeNamesNoCode,
  changeUnreadable,
  codeChanged,
  helperChanged,
  restOfChange,
} from '../common/versions/messages.js';
import { leftOut, type Piece, type Target, targetsOf } from '../common/versions/targets.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { usesChangedImport } from './changed-imports.js';
import { changedUser } from './changed-users.js';
import { changeMayLieElsewhere, codeDidNotChange, codeIsNew, fixNotJudged, packageChanged } from './messages.js';

/** A helper further off than this may have changed for any other of its callers. */
const NEAR = 2;

const isCode = ({ declaration }: Piece): boolean => !declaration || declaration.hasBody === true;
const runs = ({ pieces }: Target): boolean =>
  pieces.some((piece) => isCode(piece) || piece.declaration?.kind === 'class');
/** A fix that names a file of settings is more often to the code that reads it. */
const isData = ({ pieces }: Target): boolean =>
  pieces.every(({ path, declaration }) => !declaration && isDataFile(path));
const endsOf = ({ before, after }: Step, { name }: Target) => ({ name, before: refOf(before), after: refOf(after) });

const uncheckedOf = ({ change, manner }: ChangeClaim) =>
  change === 'fixed' ? fixNotJudged() : manner && restOfChange();

/** What the code's own change says for the claim. Undefined when it is not enough. */
function byOwnChange(
  claim: ChangeClaim,
  step: Step,
  target: Target,
  { change, evidence }: CodeChange,
): Outcome | undefined {
  const ends = endsOf(step, target);
  const fixed = claim.change === 'fixed';
  const least = claim.aspect ?? (!fixed ? 'text' : runs(target) ? 'behaviour' : 'types');
  if (!change || rankOfChange(change) < rankOfChange(least)) return undefined;
  // That something in a package changed says nothing of the part that the sentence describes.
  return claim.aim !== 'exact' && target.pieces.some(({ folder }) => folder)
    ? { status: 'unverified', reason: packageChanged({ ...ends }), evidence }
    : {
        status: 'supported',
        message: codeChanged({ ...ends, change }),
        unchecked: uncheckedOf(claim),
        evidence,
      };
}

function byHelper(claim: ChangeClaim, step: Step, target: Target, helper: Helper & CodeChange): Outcome {
  const note = helperChanged({ ...endsOf(step, target), helper: qualifiedName(helper.declaration) });
  return helper.sure && helper.depth <= NEAR && !helper.unmatched
    ? { status: 'supported', message: note, unchecked: uncheckedOf(claim), evidence: helper.evidence }
    : { status: 'unverified', reason: note, evidence: helper.evidence };
}

/** What a file does may change with its imports, but then the file itself has not changed. */
const isOfText = ({ change, aim, aspect }: ChangeClaim, { pieces }: Target): boolean =>
  change === 'changed' && aim === 'exact' && !aspect && pieces.every(({ declaration }) => !declaration);

async function judge(dated: Dated, step: Step, target: Target): Promise<Outcome> {
  const { context, claim, window } = dated;
  const { name, span } = target;
  const own = await changeInTarget(step, target);
  const { change, evidence } = own;
  if (own.unmatched === 'unreadable') return { status: 'unverified', reason: changeUnreadable({ name }), evidence };
  // Code that the earlier version lacks may be what mended other code, but had nothing to be fixed or changed itself.
  if (own.unmatched === 'new' && claim.aim === 'exact')
    return { status: 'unverified', reason: codeIsNew(endsOf(step, target)), evidence };
  const outcome = byOwnChange(claim, step, target, own);
  if (outcome) return outcome;
  const helper = isOfText(claim, target) ? undefined : await changedHelper(step, target);
  if (helper) return byHelper(claim, step, target, helper);
  // "Fixed `a` being skipped" may be a fix to what uses it; so may any fix to a field or a setting.
  const exact = claim.aim === 'exact';
  const user = exact && runs(target) ? undefined : await changedUser(step, target);
  const fixed = claim.change === 'fixed';
  // An entry that describes a change names the place where users meet it, which may only pass on what other code does.
  // Words before its clause, such as a component's name, may mean a namesake.
  const isDescribed = !runs(target) || !exact || claim.saysMore || claim.clause.from > 0;
  const isLogged = isChangelog(context.chapter);
  const isSymptom = (isLogged && isDescribed) || (fixed && isData(target));
  // What is fixed in a function's docs may lie in no code at all.
  const mayLieElsewhere = user || claim.aspect === 'comments' || isSymptom || (!exact && !runs(target));
  if (mayLieElsewhere || (await usesChangedImport(step, target))) {
    return {
      status: 'unverified',
      reason: changeMayLieElsewhere({ ...endsOf(step, target) }),
      evidence: user ? [user] : evidence,
    };
  }
  const isSlight = change === 'types' || (change !== undefined && !fixed && !claim.aspect);
  const problem = codeDidNotChange({ ...endsOf(step, target), label: window.label, fixed, change });
  // That no change was found does not show where a changelog's entry belongs instead.
  const severity = severityOf('exact', { arguable: isSlight || isLogged });
  return unlessCited(dated, { status: 'contradicted', severity, problem, span, evidence });
}

export default defineRule({
  id: 'unchanged-code',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['fixed', 'changed'], async (claim, window) => {
      const { before, after } = window;
      const targets = await targetsOf(context, claim, after);
      if (claim.values || (targets.length === 0 && claim.change !== 'fixed')) return [];
      if (!before) return [{ status: 'unverified', reason: gapOf(context, window) }];
      if (targets.length === 0) return [{ status: 'unverified', reason: changeNamesNoCode() }];
      const outcomes: (Outcome | undefined)[] = [];
      for (const target of targets)
        outcomes.push(await judge({ context, claim, window }, { source: context.source, before, after }, target));
      return [...outcomes, leftOut(claim, targets)];
    }),
});
