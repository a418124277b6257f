import type { BehaviourClaim, CallAssertion } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, isStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { pathTo } from '../../src/resolve/flow/evidence.js';
import { guardsOf } from '../../src/resolve/flow/position.js';
import { settingReadBy } from '../../src/resolve/flow/settings.js';
import { sharedWords } from '../common/behaviour/failures.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { callFound, callFrequencyUnclear } from '../common/behaviour/messages.js';
import { bypassOf, search, stepsFor } from '../common/behaviour/reach.js';
import { callNotAlways, callUnconditional } from './messages.js';

export default defineRule({
  id: 'wrong-condition',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says } = claim;
    if (says.type !== 'call' || (says.frequency !== 'always' && says.frequency !== 'only-when')) return undefined;
    return judgeBehaviour(context, claim, {
      async test(actor, { snapshot }) {
        const { flow, found } = await search(snapshot, actor, (each) => stepsFor(each, says)[0]);
        if (!found) return undefined;
        return (says.frequency === 'always' ? always : onlyWhen)({ snapshot, flow, claim, says, found });
      },
    });
  },
});

interface Case {
  snapshot: Snapshot;
  flow: Flow;
  claim: BehaviourClaim;
  says: CallAssertion;
  found: FlowStep;
}

const namesOf = ({ flow, says }: Case) => ({
  routine: routineName(flow.routine),
  verb: says.verb,
  target: says.target.written,
});

function always(it: Case): Verdict {
  const { snapshot, flow, claim, says, found } = it;
  const bypass = bypassOf(flow, stepsFor(flow, says));
  const evidence = [...(bypass ? pathTo(snapshot, bypass) : []), ...pathTo(snapshot, found)];
  if (!bypass)
    return {
      status: 'supported',
      message: callFound({ ...namesOf(it), frequency: 'always' }),
      evidence,
      conditionHolds: true,
    };
  if (claim.condition || !isStep(bypass, 'branch')) {
    return { status: 'unverified', reason: callFrequencyUnclear({ ...namesOf(it) }), evidence };
  }
  // An author may fairly pass over a test for a missing value or for work already done, but not over a setting.
  const certainty = settingReadBy(bypass.step.condition, bypass.routine) ? 'exact' : 'lexical';
  const problem = callNotAlways({ ...namesOf(it), guard: bypass.step.condition.text });
  return { status: 'contradicted', certainty, problem, evidence };
}

function onlyWhen(it: Case): Verdict {
  const { snapshot, flow, claim, says, found } = it;
  const steps = stepsFor(flow, says);
  const fitting = steps.map((at) =>
    guardsOf(flow, at).find(({ branch }) => sharedWords(claim.condition, branch.step.condition.text) > 0),
  );
  const evidence = [...(fitting[0] ? pathTo(snapshot, fitting[0].branch) : []), ...pathTo(snapshot, found)];
  if (fitting.every(Boolean)) {
    return {
      status: 'supported',
      message: callFound({ ...namesOf(it), frequency: 'only-when' }),
      evidence,
      conditionHolds: true,
    };
  }
  const isUnconditional = found.depth === 0 && !found.within && guardsOf(flow, found).length === 0;
  // Its callers, or the function that it calls, may be where the condition is tested.
  return isUnconditional
    ? { status: 'contradicted', certainty: 'lexical', problem: callUnconditional({ ...namesOf(it) }), evidence }
    : { status: 'unverified', reason: callFrequencyUnclear({ ...namesOf(it) }), evidence };
}
