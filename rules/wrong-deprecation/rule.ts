import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { severityOf } from '../../src/resolve/policy.js';
import { firstRelease } from '../../src/resolve/versions/presence.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { counterparts } from '../common/versions/code-change.js';
import { type Dated, ifMisplaced } from '../common/versions/home.js';
import { changeNamesNoCode } from '../common/versions/messages.js';
import { type Target, targetsOf } from '../common/versions/targets.js';
import { judgeChange } from '../common/versions/verdicts.js';
import { deprecationOf } from './deprecation.js';
import { deprecatedAtOtherTime, deprecatedThen, noDeprecationMark } from './messages.js';

async function judge(dated: Dated, { name, span, pieces }: Target): Promise<Outcome | undefined> {
  const { context, window } = dated;
  const { before, after, label } = window;
  const { head, history } = context.source;
  const declarations = pieces.flatMap(({ declaration }) => declaration ?? []);
  const markAt = async (snapshot: Snapshot) =>
    deprecationOf(
      snapshot,
      (await Promise.all(declarations.map((each) => counterparts(snapshot, each.path, each)))).flat(),
    );
  const [was, now] = [before && (await markAt(before)), await markAt(after)];
  const mark = was ?? now ?? (await markAt(head));
  // A deprecation may be announced in the docs alone.
  if (!mark) return { status: 'unverified', reason: noDeprecationMark({ name }) };
  if (now && !before) return { status: 'unverified', reason: gapOf(context, window), evidence: [now] };
  if (now && !was)
    return { status: 'supported', message: deprecatedThen({ name, after: refOf(after) }), evidence: [now] };
  const time = await history.timeOf(mark.commit);
  const releases = window.line.filter((release) => release.time <= time);
  const first = await firstRelease(context, releases, async (snapshot) => (await markAt(snapshot)) !== undefined);
  const problem = deprecatedAtOtherTime({
    name,
    label,
    earlier: was !== undefined,
    release: first?.label,
  });
  return ifMisplaced(dated, declarations[0]?.name ?? name, first, {
    status: 'contradicted',
    severity: severityOf('exact', { arguable: !was }),
    problem,
    span,
    evidence: [was, now].some(Boolean) ? [was, now].filter((each) => !!each) : [mark],
  });
}

export default defineRule({
  id: 'wrong-deprecation',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['deprecated'], async (claim, window) => {
      const targets = claim.aim === 'exact' ? await targetsOf(context, claim, window.after) : [];
      if (targets.length === 0) return [{ status: 'unverified', reason: changeNamesNoCode() }];
      return Promise.all(targets.map((target) => judge({ context, claim, window }, target)));
    }),
});
