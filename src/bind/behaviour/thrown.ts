import type { Proviso, ThrowStatement } from '../../model/claims/behaviour.js';
import type { CallStep, ThrowStep } from '../../model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep } from '../../model/flow.js';
import { isLogging } from '../flow/calls.js';
import { fateOfFailure, neverReturns } from '../flow/failure.js';
import { blocksAround, chainTo } from '../flow/position.js';
import {
  absorbs,
  failingCalls,
  fitOf,
  handlersIn,
  isWhatFails,
  sharedWords,
  throwsError,
  unguardedCalls,
} from './failures.js';
import { type Citation, isAmong } from './nearby.js';

/** What a flow shows of a failure that is said to reach the caller. */
export type Throwing =
  /** A `throw`, or the failing call, that nothing catches. `fits` when it is the very one that the text describes. */
  | { is: 'thrown'; at: FlowStep; fits: boolean }
  /** `certain` unless some other call could still fail. */
  | { is: 'swallowed'; handler: FlowBlock; at?: FlowStep; certain: boolean }
  /** Nothing throws. `at` logs instead. */
  | { is: 'silent'; at?: FlowStep; certain: boolean }
  | { is: 'other-error'; throws: FlowStep<ThrowStep>[] }
  | { is: 'unknown'; at?: FlowStep<CallStep> };

/** A promise's `reject` in a callback reaches the caller too, so only what is absorbed is left out. */
const mayEscape = (at: FlowStep): boolean => fateOfFailure(at).end !== 'absorbed';

export function throwingIn(flow: Flow, says: ThrowStatement, condition?: Proviso, cited: Citation[] = []): Throwing {
  const throws = flow.steps.filter((at) => isStep(at, 'throw') || (neverReturns(at) && at.blocks.length === 0));
  const isCited = (at: FlowStep) => Number(isAmong(cited, at));
  const escaping = throws
    .filter(mayEscape)
    .sort((a, b) => isCited(b) - isCited(a) || fitOf(condition, b) - fitOf(condition, a) || a.depth - b.depth);
  const error = says.error?.parts.at(-1);
  if (error && escaping.length > 0) return namedError(flow, escaping, error);
  const [best] = escaping;
  const fits = best && fitOf(condition, best) > 0 && (best.depth === 0 || !condition?.failure);
  if (best && (fits || isCited(best))) return { is: 'thrown', at: best, fits: true };
  const failing = failingCalls(flow, condition);
  const fate = error ? undefined : fateOf(failing, escaping, condition);
  if (fate) return fate;
  const inHandler = escaping.find((at) => blocksAround(at).some(({ block }) => block?.role === 'catch'));
  if (says.again && inHandler) return { is: 'thrown', at: inHandler, fits: true };
  if (!best || (says.again && escaping.every(({ depth }) => depth > 0)))
    return withoutThrow(flow, says, condition, best);
  if (says.again || failing.length > 0) return { is: 'unknown', at: failing[0] };

  return { is: 'thrown', at: best, fits: isWhatFails(flow.routine, condition) };
}

function namedError(flow: Flow, escaping: FlowStep[], error: string): Throwing {
  const throws = escaping.filter((at) => isStep(at, 'throw'));
  const at = throws.find((each) => throwsError(flow, each, error));
  if (at) return { is: 'thrown', at, fits: true };
  const [unguarded] = unguardedCalls(flow);
  const areAllKnown = !unguarded && /[a-z]/.test(error) && error !== 'Error' && throws.every(({ step }) => step.error);
  return areAllKnown ? { is: 'other-error', throws } : { is: 'unknown', at: unguarded };
}

/** What becomes of the failure of the calls that the text says fail. */
function fateOf(failing: FlowStep<CallStep>[], escaping: FlowStep[], condition?: Proviso): Throwing | undefined {
  const [first] = failing;
  if (!first) return undefined;
  const chain = [first, ...chainTo(first)].map(({ routine }) => routine);
  const own = escaping.filter(({ routine }) => chain.includes(routine));
  // A handler may keep the error, or a result may be tested, for a `throw` further on.
  const later = own.find(({ index }) => index > first.index);
  const isNamed = ({ step }: FlowStep<CallStep>) => sharedWords(condition, step.callee.at(-1) ?? '') > 0;
  const swallowed = failing.filter((at) => !mayEscape(at));
  const handler = fateOfFailure(first).handlers.at(-1)?.block;
  if (swallowed.length === failing.length && handler && !later) {
    return { is: 'swallowed', handler, at: first, certain: isNamed(first) || own.length === 0 };
  }
  if (swallowed.length > 0) return later && { is: 'thrown', at: later, fits: false };
  const open = failing.filter((at) => fateOfFailure(at).end === 'escapes');
  const isGranted = (at: FlowStep) => condition?.thrown || at.blocks.length !== 1;
  const leaving = open
    .filter(isNamed)
    .find((at) => isGranted(at) || escaping.some((each) => chainTo(each).includes(at)));
  const at = leaving ?? later ?? own[0];
  return at ? { is: 'thrown', at, fits: true } : { is: 'unknown', at: first };
}

function withoutThrow(flow: Flow, { again }: ThrowStatement, condition?: Proviso, inHelper?: FlowStep): Throwing {
  const unguarded = unguardedCalls(flow);
  const waited = unguarded.find(({ step }) => step.awaited || step.returned);
  const isOwn = (handler: FlowBlock) => handler.owner.depth === 0 || isWhatFails(flow.routine, condition);
  const fit = ({ steps }: FlowBlock) => Math.max(0, ...steps.map((at) => fitOf(condition, at)));
  const [handler] = handlersIn(flow)
    .filter((each) => isOwn(each) && absorbs(each))
    .sort((a, b) => fit(b) - fit(a));
  if (handler && (again || condition?.failure) && (again || !waited)) {
    return { is: 'swallowed', handler, certain: again ? !waited : unguarded.length === 0 };
  }
  if (inHelper) return { is: 'thrown', at: inHelper, fits: false };
  const logged = flow.steps.find((at) => at.depth === 0 && isLogging(at) && fitOf(condition, at) > 0);
  if (logged && !waited) return { is: 'silent', at: logged, certain: unguarded.length === 0 };
  // With no call and no `throw`, the language's own operations may still raise.
  return unguarded.length > 0 ? { is: 'unknown', at: waited ?? unguarded[0] } : { is: 'silent', certain: false };
}
