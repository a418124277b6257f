import type { OrderStatement } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, routineName } from '../../src/model/flow.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { actorsNamed } from '../../src/resolve/flow/actors.js';
import { stepsNamed } from '../../src/resolve/flow/calls.js';
import { pathTo } from '../../src/resolve/flow/evidence.js';
import { loopsAround, orderOf } from '../../src/resolve/flow/position.js';
import { judgeBehaviour } from '../common/behaviour/judge.js';
import { callFound, callNotSeen } from '../common/behaviour/messages.js';
import { searchWithHandlers } from '../common/behaviour/reach.js';
import { callsInOrder, callsReversed, orderUnclear } from './messages.js';

export default defineRule({
  id: 'wrong-call-order',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says } = claim;
    if (says.type !== 'order') return undefined;
    const [first] = says.steps;
    return judgeBehaviour(context, claim, {
      quiet: says.arrows || claim.subject?.tie !== 'stated',
      // `a → b → c` may be a chain of calls that begins in `a`.
      implied: async (site) => {
        const actors =
          says.arrows && first && /^_*[a-z]/.test(first.parts.at(-1) ?? '')
            ? await actorsNamed(site, { name: first, tie: 'carried' })
            : [];
        return actors.filter(({ tie }) => tie !== 'loose').map((actor) => ({ ...actor, tie: 'loose' }));
      },
      async test(actor, { snapshot }) {
        const { flow, found } = await searchWithHandlers(snapshot, actor, (each) => stepsOfEach(each, says));
        if (found) return compare(snapshot, flow, says, found);
        const target = says.steps.find((name) => stepsNamed(flow.steps, name).length === 0)?.written ?? '';
        return { status: 'unverified', reason: callNotSeen({ routine: routineName(actor.routine), target }) };
      },
    });
  },
});

/** For each name, the steps that it means, when all are found. A chain may begin with the function itself. */
function stepsOfEach(flow: Flow, { steps: names, arrows }: OrderStatement): FlowStep[][] | undefined {
  const beginsHere = arrows && names[0]?.parts.at(-1) === flow.routine.outline.name;
  const found = names.slice(beginsHere ? 1 : 0).map((name) => stepsNamed(flow.steps, name));
  const isLoneString = found.length === 1 && names[1]?.form !== 'identifier';
  return !isLoneString && found.every((steps) => steps.length > 0) ? found : undefined;
}

function compare(snapshot: Snapshot, flow: Flow, says: OrderStatement, found: FlowStep[][]): Outcome {
  const routine = routineName(flow.routine);
  const names = says.steps.map(({ written }) => written);
  const path: FlowStep[] = [];
  for (const [index, steps] of found.entries()) {
    const earlier = found[index - 1];
    const next = steps.find((at) => !earlier || earlier.some((before) => orderOf(before, at) === 'before'));
    if (next) {
      path.push(next);
      continue;
    }
    const pairs = (earlier ?? []).flatMap((before) => steps.map((at) => [before, at] as const));
    const together = pairs.filter(([before, at]) => orderOf(before, at) !== 'exclusive');
    const evidence = (together[0] ?? pairs[0] ?? []).toReversed().flatMap((at) => pathTo(snapshot, at));
    if (together.length === 0 || together.some(([before, at]) => orderOf(before, at) !== 'after')) {
      return { status: 'unverified', reason: orderUnclear({ routine }), evidence };
    }
    // In a loop, the step that is written later also comes before the next pass.
    const isCyclic = together.every(([before, at]) =>
      loopsAround(before).some((loop) => loopsAround(at).includes(loop)),
    );
    const [second = '', first = ''] = names.slice(names.length - found.length + index - 1);
    const problem = callsReversed({ routine, first, second });
    return { status: 'contradicted', severity: isCyclic || says.arrows ? 'warning' : 'error', problem, evidence };
  }
  const evidence = path.flatMap((at) => pathTo(snapshot, at));
  const [, target = ''] = names;
  if (path.length === 1)
    return { status: 'supported', message: callFound({ routine, verb: 'calls', target }), evidence };
  return { status: 'supported', message: callsInOrder({ routine, steps: names }), evidence };
}
