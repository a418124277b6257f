import type { BehaviourClaim, CallAssertion } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, isStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { pathTo } from '../../src/resolve/flow/evidence.js';
import type { Guard } from '../../src/resolve/flow/position.js';
import { blocksAround, guardsOf } from '../../src/resolve/flow/position.js';
import { settingReadBy } from '../../src/resolve/flow/settings.js';
import { returnsAnError } from '../../src/source/languages/conventions.js';
import { search } from '../common/behaviour/actors.js';
import { sharedWords } from '../common/behaviour/failures.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { callFound, callFrequencyUnclear } from '../common/behaviour/messages.js';
import { stepsFor } from '../common/behaviour/steps.js';
import { callNotAlways, callOnOpposite, callUnconditional } from './messages.js';
import { agreesInSense } from './sense.js';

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
  const failsInstead = ({ leaves, arm }: Guard) =>
    leaves === 'throw' || (leaves && arm.block?.steps.some(returnsAnError));
  const guards = guardsOf(flow, found).filter((guard) => !failsInstead(guard));
  // An author may fairly pass over a test for a missing value or for work already done, but not over a setting.
  const onSetting = guards.find(({ branch }) => settingReadBy(branch.step.condition, branch.routine));
  const bypass = (onSetting ?? guards[0])?.branch;
  const evidence = [...(bypass ? pathTo(snapshot, bypass) : []), ...pathTo(snapshot, found)];
  const isOptionalCall = (at: FlowStep) => isStep(at, 'call') && at.step.optional;
  const mayBeSkipped =
    isOptionalCall(found) ||
    blocksAround(found).some(
      ({ owner, block }) =>
        isOptionalCall(owner) || isStep(owner, 'loop') || isStep(owner, 'callback') || block?.role === 'catch',
    );
  if (!bypass && !mayBeSkipped)
    return {
      status: 'supported',
      message: callFound({ ...namesOf(it), frequency: 'always' }),
      evidence,
      conditionHolds: true,
    };
  if (!bypass || claim.condition || claim.partial || stepsFor(flow, says).length > 1)
    return { status: 'unverified', reason: callFrequencyUnclear(namesOf(it)), evidence };
  const problem = callNotAlways({ ...namesOf(it), guard: bypass.step.condition.text });
  return { status: 'contradicted', certainty: onSetting ? 'exact' : 'lexical', problem, evidence };
}

function onlyWhen(it: Case): Verdict {
  const { snapshot, flow, claim, says, found } = it;
  const steps = stepsFor(flow, says);
  const fitting = steps.map((at) =>
    guardsOf(flow, at).find(({ branch }) => sharedWords(claim.condition, branch.step.condition.text) > 0),
  );
  const evidence = [...(fitting[0] ? pathTo(snapshot, fitting[0].branch) : []), ...pathTo(snapshot, found)];
  const senses = steps.map((at) =>
    guardsOf(flow, at)
      .map((guard) => agreesInSense(guard, claim.condition))
      .filter((each) => each !== undefined),
  );
  if (steps.length === 1 && found.depth === 0 && senses[0]?.includes(false) && !senses[0].includes(true))
    return { status: 'contradicted', certainty: 'exact', problem: callOnOpposite(namesOf(it)), evidence };
  if (fitting.every(Boolean)) {
    return {
      status: 'supported',
      message: callFound({ ...namesOf(it), frequency: 'only-when' }),
      evidence,
      conditionHolds: senses.every((each) => each.includes(true)),
    };
  }
  const isUnconditional = found.depth === 0 && !found.within && guardsOf(flow, found).length === 0;
  // Its callers, or the function that it calls, may be where the condition is tested.
  return isUnconditional
    ? { status: 'contradicted', certainty: 'lexical', problem: callUnconditional(namesOf(it)), evidence }
    : { status: 'unverified', reason: callFrequencyUnclear(namesOf(it)), evidence };
}
