import type { BehaviourClaim, CallAssertion } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Actor } from '../../src/resolve/flow/actors.js';
import { pathTo, pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { chainTo } from '../../src/resolve/flow/position.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { callFound, callFrequencyUnclear, callNotSeen } from '../common/behaviour/messages.js';
import { absenceOf, isGuess, searchWithHandlers, stepsFor } from '../common/behaviour/reach.js';
import { callAbsent, callDenied, callMissing, callNotAwaited } from './messages.js';

export default defineRule({
  id: 'wrong-call',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says } = claim;
    if (says.type !== 'call') return undefined;
    return judgeBehaviour(context, claim, {
      subjectOnly: says.frequency === 'never',
      async test(actor, { snapshot }) {
        const { flow, found } = await searchWithHandlers(snapshot, actor, (each) => stepsFor(each, says)[0]);
        if (says.frequency === 'never') return denied(snapshot, flow, says, found, isOutright(claim, actor, flow));
        if (!found) return missing(snapshot, actor, flow, says);
        // Whether it is made always, or only when the text says, is for `wrong-condition`.
        return says.frequency ? undefined : present(snapshot, flow, says, found);
      },
    });
  },
});

const namesOf = ({ routine }: Flow, { verb, target }: CallAssertion) => ({
  routine: routineName(routine),
  verb,
  target: target.written,
});

function present(snapshot: Snapshot, flow: Flow, says: CallAssertion, found: FlowStep): Verdict {
  const evidence = pathTo(snapshot, found);
  const names = namesOf(flow, says);
  if (says.verb === 'awaits' && !stepsFor(flow, says).some(isWaitedFor)) {
    // A promise that is kept may be awaited later, under another name.
    return flow.steps.some(({ step }) => step.type === 'await')
      ? { status: 'unverified', reason: callNotSeen({ ...names }), evidence }
      : { status: 'contradicted', certainty: 'lexical', problem: callNotAwaited({ ...names }), evidence };
  }
  const through = chainTo(found).length > 0 ? routineName(found.routine) : undefined;
  return { status: 'supported', message: callFound({ ...names, through }), evidence };
}

const isWaitedFor = ({ step }: FlowStep): boolean => step.type !== 'call' || step.awaited || step.returned === true;

async function missing(snapshot: Snapshot, actor: Actor, flow: Flow, says: CallAssertion): Promise<Verdict> {
  const names = namesOf(flow, says);
  const absence = isGuess(actor) ? undefined : await absenceOf(snapshot, flow, says);
  const { proven, elsewhere } = absence ?? {};
  if (!proven && !elsewhere) return { status: 'unverified', reason: callNotSeen({ ...names }) };
  return {
    status: 'contradicted',
    certainty: proven ? 'exact' : 'lexical',
    problem: callMissing({ ...names, elsewhere: elsewhere && routineName(elsewhere.routine) }),
    evidence: [pointerToRoutine(snapshot, flow.routine), ...(elsewhere ? [pointerToStep(snapshot, elsewhere)] : [])],
  };
}

/** Whether a denial has no condition, and is not of a factory whose handler makes the call. */
const isOutright = ({ condition, partial }: BehaviourClaim, { routine }: Actor, flow: Flow): boolean =>
  !condition && !partial && flow.routine === routine;

function denied(
  snapshot: Snapshot,
  flow: Flow,
  says: CallAssertion,
  found: FlowStep | undefined,
  outright: boolean,
): Verdict {
  const names = namesOf(flow, says);
  if (!found || (says.verb === 'awaits' && !stepsFor(flow, says).some(isWaitedFor))) {
    const evidence = [pointerToRoutine(snapshot, flow.routine)];
    return { status: 'supported', message: callAbsent({ ...names }), evidence };
  }
  const evidence = pathTo(snapshot, found);
  return outright && found.depth === 0
    ? { status: 'contradicted', certainty: 'exact', problem: callDenied({ ...names }), evidence }
    : { status: 'unverified', reason: callFrequencyUnclear({ ...names }), evidence };
}
