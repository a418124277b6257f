import type { BehaviourClaim, CallAssertion } from '../../src/model/claims/behaviour.js';
import { type Flow, type FlowStep, isStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { isOpaque } from '../../src/resolve/flow/calls.js';
import { pathTo, pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { flowOf } from '../../src/resolve/flow/link.js';
import { chainTo } from '../../src/resolve/flow/position.js';
import { leavesSource, mayRun, reachOf, usersOf } from '../../src/resolve/flow/reach.js';
import { conventionsOf, isConstructorName, isWrapped } from '../../src/source/languages/conventions.js';
import type { Actor } from '../common/behaviour/actors.js';
import { search } from '../common/behaviour/actors.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { callFound, callFrequencyUnclear, callNotSeen } from '../common/behaviour/messages.js';
import { hasReceiver, stepsFor } from '../common/behaviour/steps.js';
import { callAbsent, callArguments, callDenied, callMissing, callNotAwaited, callsNotFollowed } from './messages.js';

const DEPTH = 3;

export default defineRule({
  id: 'wrong-call',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says } = claim;
    if (says.type !== 'call') return undefined;
    return judgeBehaviour(context, claim, {
      async test(actor, { snapshot }) {
        const { flow, found } = await search(snapshot, actor, (each) => stepsFor(each, says)[0]);
        if (says.frequency === 'never' && actor.by !== 'pin')
          return found
            ? denied(snapshot, flow, says, found, isOutright(claim, actor, flow))
            : absent(snapshot, flow, says);
        if (!found) return missing(snapshot, flow, says);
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
    return flow.steps.some(({ step }) => step.type === 'await') ||
      found.depth > 0 ||
      found.within ||
      !flow.routine.outline.async
      ? { status: 'unverified', reason: callNotSeen(names), evidence }
      : { status: 'contradicted', certainty: 'lexical', problem: callNotAwaited(names), evidence };
  }
  const through = chainTo(found).length > 0 ? routineName(found.routine) : undefined;
  const left = stepsFor(flow, says).some((at) => takesAsWritten(at, says)) ? {} : { unchecked: callArguments() };
  return { status: 'supported', message: callFound({ ...names, through }), evidence, ...left };
}

const unspaced = (text: string): string => text.replace(/\s/g, '').replaceAll('"', "'");

/** Whether the arguments that the text writes out, if any, are the first ones of a call. */
const takesAsWritten = ({ step }: FlowStep, { target }: CallAssertion): boolean =>
  (target.call ?? []).every(
    (written, index) =>
      /^(?:\.{3}|…|)$/.test(written) ||
      (step.type === 'call' && unspaced(written) === unspaced(step.arguments[index] ?? '')),
  );

const isWaitedFor = ({ step }: FlowStep): boolean => step.type !== 'call' || step.awaited || step.returned === true;

/** Other functions' steps for a target. A name that nothing calls is a module, an object or a role. */
async function stepsElsewhere(snapshot: Snapshot, says: CallAssertion): Promise<FlowStep[]> {
  const users = (await usersOf(snapshot, says.target.parts.at(-1) ?? '')) ?? [];
  const flows = await Promise.all(users.map((user) => flowOf(snapshot, user, 0)));
  return flows.flatMap((flow) => stepsFor(flow, says).slice(0, 1));
}

/** Whether a function may run a name, or something that does: an override, a getter, or a function that it passes on. */
async function mayReach(snapshot: Snapshot, { routine }: Flow, word: string, users: FlowStep[]): Promise<boolean> {
  const reach = await reachOf(snapshot, [routine], DEPTH);
  const callers = users.map((at) => at.routine.outline).filter(({ role }) => role === 'method' || role === 'function');
  for (const name of [word, ...callers.map((caller) => caller.name).filter((each) => !isConstructorName(each))])
    if (await mayRun(snapshot, reach, name)) return true;
  return false;
}

/** Whether a flow shows all of the source's code that its function can run. */
async function isClosed(snapshot: Snapshot, { routine, steps, truncated }: Flow): Promise<boolean> {
  if ([routine, ...steps.flatMap(({ targets }) => targets)].some(({ outline }) => isWrapped(outline))) return false;
  for (const at of steps)
    if (isStep(at, 'register') || (isOpaque(at) && !(await leavesSource(snapshot, at)))) return false;
  return !truncated;
}

/** A list gives a function's own steps, so an item of it is missing even when some calls cannot be followed. */
async function missing(snapshot: Snapshot, flow: Flow, says: CallAssertion): Promise<Verdict> {
  const names = namesOf(flow, says);
  const word = says.target.parts.at(-1) ?? '';
  const closed = await isClosed(snapshot, flow);
  // To "call" a class is to use it somehow.
  const isClass = /^[A-Z]/.test(word) && !conventionsOf(flow.routine.path).capitalExports;
  const users = (closed || says.verb === 'runs') && !isClass ? await stepsElsewhere(snapshot, says) : [];
  const [elsewhere] = users;
  if (!elsewhere || (await mayReach(snapshot, flow, word, users)))
    return { status: 'unverified', reason: callNotSeen(names) };
  return {
    status: 'contradicted',
    certainty: closed ? 'exact' : 'lexical',
    problem: callMissing({ ...names, elsewhere: routineName(elsewhere.routine) }),
    evidence: [pointerToRoutine(snapshot, flow.routine), pointerToStep(snapshot, elsewhere)],
  };
}

/** Whether a denial has no condition, and is not of a factory whose handler makes the call. */
const isOutright = ({ condition, partial }: BehaviourClaim, { routine }: Actor, flow: Flow): boolean =>
  !condition && !partial && flow.routine === routine;

/** That a call is not seen bears a denial out only as far as the function's calls can be followed. */
async function absent(snapshot: Snapshot, flow: Flow, says: CallAssertion): Promise<Verdict> {
  const names = namesOf(flow, says);
  const evidence = [pointerToRoutine(snapshot, flow.routine)];
  if (await mayReach(snapshot, flow, says.target.parts.at(-1) ?? '', await stepsElsewhere(snapshot, says)))
    return { status: 'unverified', reason: callNotSeen(names), evidence };
  const left = (await isClosed(snapshot, flow)) ? {} : { unchecked: callsNotFollowed() };
  return { status: 'supported', message: callAbsent(names), evidence, ...left };
}

function denied(snapshot: Snapshot, flow: Flow, says: CallAssertion, found: FlowStep, outright: boolean): Verdict {
  const names = namesOf(flow, says);
  if (says.verb === 'awaits' && !stepsFor(flow, says).some(isWaitedFor)) {
    const evidence = [pointerToRoutine(snapshot, flow.routine)];
    return { status: 'supported', message: callAbsent(names), evidence };
  }
  const evidence = pathTo(snapshot, found);
  // Another type may have a method of the same name.
  const receiver = says.target.parts.at(-2);
  const isMeant = !receiver || !isStep(found, 'call') || found.step.event || hasReceiver(found, receiver);
  return outright && isMeant && found.depth === 0
    ? { status: 'contradicted', certainty: 'exact', problem: callDenied(names), evidence }
    : { status: 'unverified', reason: callFrequencyUnclear(names), evidence };
}
