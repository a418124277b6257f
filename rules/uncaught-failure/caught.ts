import type { BehaviourClaim, CatchAssertion, Proviso } from '../../src/model/claims/behaviour.js';
import type { ThrowStep } from '../../src/model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep } from '../../src/model/flow.js';
import { linesOverlap } from '../../src/model/position.js';
import { isLogging } from '../../src/resolve/flow/calls.js';
import { catches, fateOfFailure, handlingOf } from '../../src/resolve/flow/failure.js';
import { flatten } from '../../src/resolve/flow/link.js';
import { blocksAround } from '../../src/resolve/flow/position.js';
import type { Citation } from '../common/behaviour/citations.js';
import { absorbs, failingCalls, fitOf, handlersIn, sharedWords, unguardedCalls } from '../common/behaviour/failures.js';

/** What a flow shows of a failure that is said to be caught, or not to be thrown. */
export type Catching =
  /** `matched` when the handler is surely that of the failure which the text names. */
  | { is: 'handled'; handler?: FlowBlock; matched?: boolean }
  | { is: 'rethrown'; handler: FlowBlock }
  /** `certain` unless the text may mean another case than this `throw`'s. */
  | { is: 'thrown'; at: FlowStep<ThrowStep>; certain: boolean }
  /** `at` is the failing call. */
  | { is: 'uncaught'; at?: FlowStep }
  /** `elsewhere` when a handler other than the cited one does catch it. */
  | { is: 'other-type'; handlers: FlowBlock[]; elsewhere: boolean }
  | { is: 'unknown' };

export function catchingIn(
  flow: Flow,
  says: CatchAssertion,
  { condition, partial }: BehaviourClaim,
  cited: Citation[],
): Catching {
  const { how } = says;
  const error = says.error?.parts.at(-1);
  const failing = failingCalls(flow, condition);
  const isDenial = how === 'never-throws' || how === 'does-not-throw';
  if (isDenial && !condition && !error && (how === 'never-throws' || !partial))
    return neverThrowing(flow, how === 'never-throws');
  const guarded = how === 'catches' || how === 'swallows' ? undefined : byGuard(flow, condition);
  if (guarded) return guarded;
  // A handler says nothing of a case that is no failure.
  if (how !== 'catches' && !error && condition && !condition.failure) return { is: 'unknown' };
  // A helper's handler does not stop a failure that begins outside that helper.
  const isBeside = (handler: FlowBlock) =>
    handler.owner.depth > 0 && failing.length > 0 && failing.every((at) => at.depth === 0 && at.blocks.length === 0);
  const all = handlersIn(flow).filter((handler) => !isBeside(handler));
  const met = failing.flatMap((at) => fateOfFailure(at, error).handlers.map(({ block }) => block));
  if (all.length === 0 && (how === 'catches' || how === 'swallows' || failing.length > 0)) {
    return isDenial && !failing.some((at) => at.blocks.length === 0 && at.step.awaited)
      ? { is: 'unknown' }
      : { is: 'uncaught', at: failing[0] };
  }
  const at = how === 'swallows' || how === 'logs' ? thrownLater(flow, met, condition) : undefined;
  if (at) return { is: 'thrown', at, certain: false };
  const mismatch = error && how === 'catches' ? otherType(all, error, cited) : undefined;
  if (mismatch) return mismatch;
  // A failure that gets as far as the function's own handler was not stopped by a helper's.
  const own = met.filter(({ owner }) => owner.depth === 0);
  // A handler of one class of error says nothing of failures in general.
  const general = own.filter(({ block }) => block && catches(block, error) === 'yes');
  const handlers = ([general, own, met].find(({ length }) => length > 0) ?? all).filter(
    (handler) => !error || takes(handler, error),
  );
  const handler = handlers.find((each) => actsAsSaid(each, how));
  if (handler) return { is: 'handled', handler, matched: met.length > 0 || (condition?.failure && all.length === 1) };
  const [first] = handlers;
  const allRethrow = handlers.every((each) => handlingOf(each) === 'rethrows');
  return first && allRethrow && (met.length > 0 || !isDenial) ? { is: 'rethrown', handler: first } : { is: 'unknown' };
}

/** The function's own `throw` in the case that a condition describes. */
function byGuard(flow: Flow, condition?: Proviso): Catching | undefined {
  const own = flow.steps.filter(({ depth }) => depth === 0).sort((a, b) => fitOf(condition, b) - fitOf(condition, a));
  const at = own.filter((each) => isStep(each, 'throw')).find((each) => fateOfFailure(each).end === 'escapes');
  const words = at ? fitOf(condition, at) : 0;
  const isRival = (other: FlowStep) =>
    (isStep(other, 'return') || (isLogging(other) && other.within !== at?.within)) && fitOf(condition, other) >= words;
  if (!at || words === 0 || own.some(isRival) || blocksAround(at).some(({ block }) => block?.role === 'catch'))
    return undefined;
  return { is: 'thrown', at, certain: words > 1 && words === condition?.terms.length };
}

/** A `throw` of the very failure that a silent handler has kept, as after `Promise.allSettled`. */
function thrownLater({ steps }: Flow, met: FlowBlock[], condition?: Proviso): FlowStep<ThrowStep> | undefined {
  const [handler] = met;
  if (!handler || met.some((each) => flatten(each.steps).some(isLogging))) return undefined;
  return steps
    .filter((at) => isStep(at, 'throw'))
    .find((at) => at.depth === 0 && at.index > handler.owner.index && sharedWords(condition, at.step.value) > 0);
}

/** A plain "does not throw" may be said of one case only, so it is less `certain` than "never". */
function neverThrowing(flow: Flow, certain: boolean): Catching {
  const throws = flow.steps.filter((at) => isStep(at, 'throw'));
  const at = throws.find((each) => each.depth === 0 && fateOfFailure(each).end === 'escapes');
  if (at) return { is: 'thrown', at, certain };
  const isSafe = throws.every((each) => fateOfFailure(each).end === 'absorbed') && unguardedCalls(flow).length === 0;
  return isSafe ? { is: 'handled', handler: handlersIn(flow)[0] } : { is: 'unknown' };
}

const takes = ({ block }: FlowBlock, error: string): boolean => block !== undefined && catches(block, error) === 'yes';

function actsAsSaid(handler: FlowBlock, how: CatchAssertion['how']): boolean {
  const steps = flatten(handler.steps);
  return how === 'catches' || (absorbs(handler) && (how !== 'logs' || steps.some(isLogging)));
}

/** The handlers that the text means, when by the language's own classes none of them can catch the error. */
function otherType(all: FlowBlock[], error: string, cited: Citation[]): Catching | undefined {
  const own = all.filter(({ owner }) => owner.depth === 0);
  const pointedAt = own.find(
    ({ block, owner }) =>
      block && cited.some((lines) => lines.path === owner.routine.path && linesOverlap(lines, block)),
  );
  const lets = ({ block }: FlowBlock) => block !== undefined && catches(block, error) === 'no';
  const meant = pointedAt ? own.filter(({ owner }) => owner === pointedAt.owner) : all;
  if (own.length === 0 || !meant.every(lets)) return undefined;
  return { is: 'other-type', handlers: pointedAt ? [pointedAt] : own, elsewhere: !all.every(lets) };
}
