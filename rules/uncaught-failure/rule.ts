import type { BehaviourClaim, CatchAssertion } from '../../src/model/claims/behaviour.js';
import type { Flow, FlowBlock } from '../../src/model/flow.js';
import { isStep, routineName } from '../../src/model/flow.js';
import { linesOverlap } from '../../src/model/position.js';
import type { Pointer } from '../../src/model/rule.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { isLogging } from '../../src/resolve/flow/calls.js';
import { hopsTo, pathTo, pointerToHandler, pointerToRoutine } from '../../src/resolve/flow/evidence.js';
import { catches, fateOfFailure, handlingOf } from '../../src/resolve/flow/failure.js';
import { flatten } from '../../src/resolve/flow/link.js';
import { stepText } from '../../src/resolve/flow/text.js';
import { isWrapped } from '../../src/source/languages/conventions.js';
import { deepFlowOf } from '../common/behaviour/actors.js';
import type { Citation } from '../common/behaviour/citations.js';
import { actorsCited, citationsBeside } from '../common/behaviour/citations.js';
import {
  absorbs,
  failingCalls,
  handlersIn,
  implementationsInScope,
  unguardedCalls,
} from '../common/behaviour/failures.js';
import type { Verdict } from '../common/behaviour/judge.js';
import { judgeBehaviour } from '../common/behaviour/judge.js';
import { failureUnclear } from '../common/behaviour/messages.js';
import { failureHandled, failureRethrown, failureThrown, failureTypeUncaught, failureUncaught } from './messages.js';

interface Case {
  snapshot: Snapshot;
  flow: Flow;
  claim: BehaviourClaim;
  says: CatchAssertion;
}

export default defineRule({
  id: 'uncaught-failure',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says, condition } = claim;
    if (says.type !== 'catch') return undefined;
    return judgeBehaviour(context, claim, {
      followsExceptions: true,
      async implied(lookup) {
        if (claim.subject || says.how === 'never-throws') return [];
        return says.error ? actorsCited(lookup) : implementationsInScope(lookup, condition);
      },
      async test(actor, lookup) {
        const each = { snapshot: lookup.snapshot, flow: await deepFlowOf(lookup.snapshot, actor), claim, says };
        const verdict =
          says.how === 'never-throws'
            ? neverThrowing(each)
            : (otherType(each, await citationsBeside(lookup)) ?? handling(each));
        return verdict ?? { status: 'unverified', reason: failureUnclear({ routine: routineName(actor.routine) }) };
      },
    });
  },
});

function handled({ snapshot, flow, says }: Case, handler?: FlowBlock, conditionHolds?: boolean): Verdict {
  const message = failureHandled({ routine: routineName(flow.routine), how: says.how, error: says.error?.written });
  const evidence = handler ? pathToHandler(snapshot, handler) : [pointerToRoutine(snapshot, flow.routine)];
  return { status: 'supported', message, evidence, conditionHolds };
}

const pathToHandler = (snapshot: Snapshot, handler: FlowBlock): Pointer[] => [
  ...hopsTo(snapshot, handler.owner),
  pointerToHandler(snapshot, handler),
];

/** A sentence that says more may deny the `throw` in one case only. */
function neverThrowing(each: Case): Verdict | undefined {
  const { snapshot, flow, claim } = each;
  const throws = flow.steps.filter((at) => isStep(at, 'throw'));
  const at = throws.find((one) => one.depth === 0 && fateOfFailure(one).end === 'escapes');
  if (at && !claim.condition && !claim.partial && !isWrapped(flow.routine.outline)) {
    const problem = failureThrown({ routine: routineName(flow.routine), thrown: stepText(at.step, at.routine.path) });
    return { status: 'contradicted', certainty: 'exact', problem, evidence: pathTo(snapshot, at) };
  }
  const isSafe = throws.every((one) => fateOfFailure(one).end === 'absorbed') && unguardedCalls(flow).length === 0;
  return isSafe ? handled(each, handlersIn(flow)[0]) : undefined;
}

/** The cited handler, or else every handler, lets the named error through by the language's own classes. */
function otherType({ snapshot, flow, says }: Case, cited: Citation[]): Verdict | undefined {
  const error = says.error?.parts.at(-1);
  const all = handlersIn(flow);
  const own = all.filter(({ owner }) => owner.depth === 0);
  const pointedAt = own.find(
    ({ block }) => block && cited.some((lines) => lines.path === flow.routine.path && linesOverlap(lines, block)),
  );
  const lets = ({ block }: FlowBlock) => block !== undefined && catches(block, error) === 'no';
  if (
    !error ||
    own.length === 0 ||
    !(pointedAt ? own.filter(({ owner }) => owner === pointedAt.owner) : all).every(lets)
  )
    return undefined;
  const handlers = pointedAt ? [pointedAt] : own;
  const caught = [...new Set(handlers.flatMap(({ block }) => block?.matches ?? []))];
  return {
    status: 'contradicted',
    certainty: all.every(lets) ? 'exact' : 'lexical',
    problem: failureTypeUncaught({ routine: routineName(flow.routine), error, caught }),
    evidence: handlers.map((handler) => pointerToHandler(snapshot, handler)),
  };
}

function handling(each: Case): Verdict | undefined {
  const {
    snapshot,
    flow,
    says,
    claim: { condition },
  } = each;
  const routine = routineName(flow.routine);
  const { how } = says;
  const error = says.error?.parts.at(-1);
  // A handler says nothing of a case that is no failure.
  if (how !== 'catches' && !error && condition && !condition.failure) return undefined;
  const all = handlersIn(flow);
  // A decorator, or a function that this one builds, may do the catching.
  const isPlain =
    !isWrapped(flow.routine.outline) && !flow.steps.some((at) => isStep(at, 'register') || isStep(at, 'callback'));
  if (all.length === 0 && how === 'catches' && isPlain) {
    const evidence = [pointerToRoutine(snapshot, flow.routine)];
    return { status: 'contradicted', certainty: 'lexical', problem: failureUncaught({ routine }), evidence };
  }
  const calls = failingCalls(flow, condition);
  const failing =
    calls.length > 0 ? calls : flow.steps.filter((at) => error && isStep(at, 'throw') && at.step.error === error);
  const met = failing.flatMap((at) => fateOfFailure(at, error).handlers.map(({ block }) => block));
  // A handler that the failure does not meet proves nothing of it.
  const handlers = (failing.length > 0 ? met : all).filter(
    ({ block }) => !error || (block && catches(block, error) === 'yes'),
  );
  const actsAsSaid = (handler: FlowBlock) =>
    how === 'catches' || (absorbs(handler) && (how !== 'logs' || flatten(handler.steps).some(isLogging)));
  // With nothing to tell which failure is meant, one handler of the function that acts otherwise leaves it open.
  const isMixed = failing.length === 0 && handlers.some((one) => one.owner.depth === 0 && !actsAsSaid(one));
  const handler = isMixed ? undefined : handlers.find(actsAsSaid);
  // A handler of some classes of error lets the others through.
  const isSettled = how === 'catches' || failing.every((at) => fateOfFailure(at, error).end === 'absorbed');
  if (handler) return handled(each, handler, calls.length > 0 ? isSettled : condition?.failure && all.length === 1);
  const [first] = handlers;
  const isRethrown = (calls.length > 0 ? met : all).every((one) => handlingOf(one) === 'rethrows');
  if (first?.owner.depth !== 0 || how !== 'swallows' || !isPlain || !isRethrown) return undefined;
  return {
    status: 'contradicted',
    certainty: 'exact',
    problem: failureRethrown({ routine }),
    evidence: pathToHandler(snapshot, first),
  };
}
