import type { OrderAssertion } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { pathTo } from '../../src/resolve/flow/evidence.js';
import { blocksAround, loopsAround, orderOf } from '../../src/resolve/flow/position.js';
import { search } from '../common/behaviour/actors.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { callNotSeen } from '../common/behaviour/messages.js';
import { stepsNamed } from '../common/behaviour/steps.js';
import { callsInOrder, callsReversed, orderUnclear } from './messages.js';

export default defineRule({
  id: 'wrong-call-order',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says } = claim;
    if (says.type !== 'order') return undefined;
    return judgeBehaviour(context, claim, {
      async test(actor, { snapshot }) {
        const { flow, found } = await search(snapshot, actor, (each) => stepsOfEach(each, says));
        if (found) return compare(snapshot, flow, says, found);
        const target = says.steps.find((name) => stepsNamed(flow.steps, name).length === 0)?.written ?? '';
        return { status: 'unverified', reason: callNotSeen({ routine: routineName(actor.routine), target }) };
      },
    });
  },
});

/** For each name, the steps that it means, when all are found. */
function stepsOfEach(flow: Flow, { steps: names }: OrderAssertion): FlowStep[][] | undefined {
  const found = names.map((name) => stepsNamed(flow.steps, name));
  return found.every((steps) => steps.length > 0) ? found : undefined;
}

function compare(snapshot: Snapshot, flow: Flow, says: OrderAssertion, found: FlowStep[][]): Verdict {
  const routine = routineName(flow.routine);
  const names = says.steps.map(({ written }) => written);
  const path: FlowStep[] = [];
  let reached: FlowStep[] = [];
  for (const [index, steps] of found.entries()) {
    const earlier = found[index - 1];
    // The whole chain must hold, and a name that is called twice may fit each pair but not both.
    reached = steps.filter((at) => !earlier || reached.some((before) => orderOf(before, at) === 'before'));
    const [next] = reached;
    if (next) {
      path.push(next);
      continue;
    }
    const pairs = (earlier ?? []).flatMap((before) => steps.map((at) => [before, at] as const));
    const together = pairs.filter(([before, at]) => orderOf(before, at) !== 'exclusive');
    const evidence = (together[0] ?? pairs[0] ?? []).toReversed().flatMap((at) => pathTo(snapshot, at));
    // In a loop, the step that is written later also comes before the next pass.
    const isCyclic = pairs.some(([before, at]) => loopsAround(before).some((loop) => loopsAround(at).includes(loop)));
    // A helper's own first step comes before the rest of the helper's work.
    const isNested = pairs.some(([before, at]) => blocksAround(before).some(({ owner }) => owner === at));
    if (
      isCyclic ||
      isNested ||
      together.length === 0 ||
      together.some(([before, at]) => orderOf(before, at) !== 'after')
    ) {
      return { status: 'unverified', reason: orderUnclear({ routine }), evidence };
    }
    const [second = '', first = ''] = names.slice(index - 1);
    const problem = callsReversed({ routine, first, second });
    return { status: 'contradicted', certainty: 'exact', problem, evidence };
  }
  const evidence = path.flatMap((at) => pathTo(snapshot, at));
  return { status: 'supported', message: callsInOrder({ routine, steps: names }), evidence };
}
