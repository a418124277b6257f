import type { BehaviourClaim, Proviso, ThrowAssertion } from '../../src/model/claims/behaviour.js';
import type { CallStep, ThrowStep } from '../../src/model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep } from '../../src/model/flow.js';
import { linesOverlap } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import { isLogging, isOpaque } from '../../src/resolve/flow/calls.js';
import { fateOfFailure, neverReturns } from '../../src/resolve/flow/failure.js';
import { blocksAround, chainTo, endingOf, orderOf } from '../../src/resolve/flow/position.js';
import { leavesSource } from '../../src/resolve/flow/reach.js';
import { type Citation, isAmong } from '../common/behaviour/citations.js';
import {
  absorbs,
  errorNameOf,
  failingCalls,
  fitOf,
  handlersIn,
  isWhatFails,
  mayBeMeant,
  sharedWords,
  throwsError,
  unguardedCalls,
} from '../common/behaviour/failures.js';
import { lineageOf } from './ancestry.js';

/** What shows that a `throw` is the one that the text means: its error, its lines or several words; one word; nothing. */
export type Fit = 'strong' | 'weak' | 'none';

/** What a flow shows of a failure that is said to reach the caller. */
export type Throwing =
  /** A `throw`, or the failing call, that nothing catches. `followed` when it was reached from the call that fails. */
  | { is: 'thrown'; at: FlowStep; fit: Fit; followed?: boolean }
  /** `certain` unless some other call could still fail. */
  | { is: 'swallowed'; handler: FlowBlock; at?: FlowStep; certain: boolean }
  /** Nothing throws in the case described. `at` logs instead. */
  | { is: 'silent'; at?: FlowStep; certain: boolean }
  /** `open` are the calls that cannot be followed, and might throw something else. */
  | { is: 'other-error'; throws: FlowStep<ThrowStep>[]; open: FlowStep<CallStep>[] }
  | { is: 'unknown'; at?: FlowStep<CallStep> };

interface Question {
  flow: Flow;
  says: ThrowAssertion;
  condition?: Proviso;
  cited: Citation[];
  /** The `throw`s that may reach the caller, the likeliest to be meant first. */
  escaping: FlowStep[];
}

const isAbsorbed = (at: FlowStep): boolean => fateOfFailure(at).end === 'absorbed';

/** A promise's `reject` in one of the function's own callbacks reaches its caller too. */
const mayEscape = (at: FlowStep): boolean =>
  !isAbsorbed(at) && (at.depth === 0 || fateOfFailure(at).end !== 'detached');

/** A call named for throwing. What it throws is not known, so any handler around it may be the one for that. */
const isThrowingCall = (at: FlowStep): boolean =>
  neverReturns(at) &&
  at.blocks.length === 0 &&
  fateOfFailure(at).handlers.every(({ handling }) => handling !== 'absorbs');

/** Tries each way of knowing which failure the text means, the surest first. */
export function throwingIn(
  flow: Flow,
  says: ThrowAssertion,
  { condition, partial }: Partial<BehaviourClaim>,
  cited: Citation[] = [],
): Throwing {
  const isCited = (at: FlowStep) => Number(isAmong(cited, at));
  const escaping = flow.steps
    .filter((at) => (isStep(at, 'throw') || isThrowingCall(at)) && mayEscape(at))
    .sort((a, b) => isCited(b) - isCited(a) || fitOf(condition, b) - fitOf(condition, a) || a.depth - b.depth);
  const question = { flow, says, condition, cited, escaping };
  return (
    // A sentence that says more may go on to tell how the `throw` is caught.
    (partial ? undefined : byCaughtThrow(question)) ??
    byErrorKept(question) ??
    byError(question) ??
    byWords(question) ??
    byFailingCall(question) ??
    byAwaitedWork(question) ??
    byLog(question) ??
    byHandler(question) ??
    byAnyThrow(question)
  );
}

/** The `throw` that the text describes is there, but the function's own handler ends it. */
function byCaughtThrow({ flow, condition, escaping }: Question): Throwing | undefined {
  const [at] = flow.steps
    .filter((each) => each.depth === 0 && isStep(each, 'throw'))
    .sort((a, b) => fitOf(condition, b) - fitOf(condition, a));
  const fit = at ? fitOf(condition, at) : 0;
  const handler = at && isAbsorbed(at) ? fateOfFailure(at).handlers.at(-1)?.block : undefined;
  if (!handler || fit < 2 || escaping.some((each) => each.depth === 0 || fitOf(condition, each) >= fit))
    return undefined;
  return { is: 'swallowed', handler, at, certain: true };
}

/** The function names the error only to catch it, or to return it as a value. */
function byErrorKept({ flow, says, escaping }: Question): Throwing | undefined {
  const error = says.error && errorNameOf(says.error);
  const mayBeIt = (at: FlowStep) => !isStep(at, 'throw') || !at.step.error || throwsError(flow, at, error ?? '');
  if (!error || /^(?:Error|Exception)$/.test(error) || escaping.some(mayBeIt)) return undefined;
  const own = flow.steps.filter(({ depth }) => depth === 0);
  const returned = own.filter((at) => isStep(at, 'return'));
  const built = own.filter((at) => isStep(at, 'call') && at.step.callee.at(-1) === error);
  const isReturned = (at: FlowStep) => returned.some(({ step }) => linesOverlap(step, at.step));
  const certain = !unguardedCalls(flow).some(({ step }) => step.awaited);
  if (built.length > 0) return built.every(isReturned) ? { is: 'silent', certain } : undefined;
  const handler = handlersIn(flow).find(
    ({ owner, block }) => owner.depth === 0 && block?.matches.some((type) => type.split('.').at(-1) === error),
  );
  return handler && absorbs(handler) ? { is: 'swallowed', handler, certain } : undefined;
}

function byError({ flow, says, condition, escaping }: Question): Throwing | undefined {
  if (!says.error || escaping.length === 0) return undefined;
  const error = errorNameOf(says.error);
  const throws = escaping.filter((at) => isStep(at, 'throw'));
  const at = throws.find((each) => throwsError(flow, each, error));
  if (at) return { is: 'thrown', at, fit: 'strong' };
  const unguarded = unguardedCalls(flow);
  const isClass = /[a-z]/.test(error) && error !== 'Error' && error !== 'Exception';
  const areAllKnown = throws.length === escaping.length && throws.every(({ step }) => step.error);
  const [best] = throws;
  if (isClass && best?.step.error && best.depth === 0 && fitOf(condition, best) > 1)
    return { is: 'other-error', throws: [best], open: [] };
  if (isClass && areAllKnown) return { is: 'other-error', throws, open: unguarded };
  return { is: 'unknown', at: unguarded[0] };
}

function byWords(question: Question): Throwing | undefined {
  const {
    condition,
    cited,
    escaping: [best],
  } = question;
  if (!best) return undefined;
  if (isAmong(cited, best)) return { is: 'thrown', at: best, fit: 'strong' };
  const words = fitOf(condition, best);
  const log = logInstead(question);
  if (words === 0 || (best.depth > 0 && condition?.failure) || (log && fitOf(condition, log) > words)) return undefined;
  // The one shared word may only be the name of the call that fails, whose own fate says more.
  if (words === 1 && failingCalls(question.flow, condition).some(isAbsorbed)) return undefined;
  return { is: 'thrown', at: best, fit: words > 1 ? 'strong' : 'weak' };
}

/** What becomes of the failure of the calls that the text says fail. */
function byFailingCall({ flow, says, condition, escaping }: Question): Throwing | undefined {
  const failing = failingCalls(flow, condition);
  const [first] = failing;
  if (!first) return undefined;
  const chain = [first, ...chainTo(first)].map(({ routine }) => routine);
  const own = escaping.filter(({ routine }) => chain.includes(routine));
  // A handler may keep the error, or a result may be tested, for a `throw` further on.
  const later = own.find(({ index, step }) => index > first.index && (step.type !== 'throw' || step.value !== ''));
  const isNamed = ({ step }: FlowStep<CallStep>) => sharedWords(condition, step.callee.at(-1) ?? '') > 0;
  const swallowed = failing.filter(isAbsorbed);
  const handler = fateOfFailure(first).handlers.at(-1)?.block;
  if (swallowed.length === failing.length && handler && !later) {
    return { is: 'swallowed', handler, at: first, certain: isNamed(first) || own.length === 0 };
  }
  if (swallowed.length > 0)
    return later ? { is: 'thrown', at: later, fit: 'none' } : says.again ? undefined : { is: 'unknown', at: first };
  const canThrow = (at: FlowStep<CallStep>) =>
    condition?.thrown || at.blocks.length !== 1 || escaping.some((each) => chainTo(each).includes(at));
  const leaving = failing.find((at) => isNamed(at) && canThrow(at) && fateOfFailure(at).end === 'escapes');
  const at = says.error ? undefined : (leaving ?? later ?? own[0]);
  return at ? { is: 'thrown', at, fit: 'weak', followed: true } : { is: 'unknown', at: first };
}

/** What becomes of the failure of work that was started elsewhere, and that the function awaits by its name. */
function byAwaitedWork({ flow, condition, escaping }: Question): Throwing | undefined {
  const named = flow.steps.filter(
    (at) => isStep(at, 'await') && at.depth === 0 && sharedWords(condition, at.step.reads.join(' ')) > 1,
  );
  const [at] = named;
  const handler = at && fateOfFailure(at).handlers.at(-1)?.block;
  if (!condition?.failure || !handler || !named.every(isAbsorbed)) return undefined;
  return { is: 'swallowed', handler, at, certain: escaping.every(({ index }) => index < at.index) };
}

/** The arm of a branch that logs in the case described, where no `throw` follows. */
function logInstead({ flow, condition, escaping }: Question): FlowStep | undefined {
  return flow.steps
    .filter(
      (at) => at.depth === 0 && isLogging(at) && at.within?.owner.step.type === 'branch' && fitOf(condition, at) > 0,
    )
    .filter((at) => !escaping.some((each) => orderOf(at, each) === 'before'))
    .sort((a, b) => fitOf(condition, b) - fitOf(condition, a))[0];
}

function byLog(question: Question): Throwing | undefined {
  const { flow, condition, escaping } = question;
  const at = logInstead(question);
  const after = at
    ? unguardedCalls(flow).filter((call) => orderOf(at, call) === 'before' && mayBeMeant(call, condition))
    : [];
  if (!at || after.some(isWaitedFor)) return undefined;
  return { is: 'silent', at, certain: after.length === 0 && (escaping.length === 0 || fitOf(condition, at) > 1) };
}

const isWaitedFor = ({ step }: FlowStep<CallStep>): boolean => step.awaited || step.returned === true;

/** For a failure that no call's name points to, what the function's own handlers do. */
function byHandler({ flow, says: { again }, condition, escaping }: Question): Throwing | undefined {
  const rethrow = escaping.find((at) => blocksAround(at).some(({ block }) => block?.role === 'catch'));
  if (again && rethrow) return { is: 'thrown', at: rethrow, fit: 'weak' };
  if (escaping.some(({ depth }) => depth === 0 || !again) || !(again || condition?.failure)) return undefined;
  const unguarded = unguardedCalls(flow).filter((at) => mayBeMeant(at, condition));
  const waited = unguarded.find(isWaitedFor);
  const fit = ({ steps }: FlowBlock) => Math.max(0, ...steps.map((at) => fitOf(condition, at)));
  const own = handlersIn(flow).filter(({ owner }) => owner.depth === 0 || isWhatFails(flow.routine, condition));
  const [handler] = own.filter(absorbs).sort((a, b) => fit(b) - fit(a));
  if (handler && (again || !waited))
    return {
      is: 'swallowed',
      handler,
      certain: !unguarded.some((at) => !again || (at.depth === 0 && isWaitedFor(at))),
    };
  return again && own.length === 0 && waited ? { is: 'thrown', at: waited, fit: 'none' } : undefined;
}

function byAnyThrow({ flow, says, condition, escaping: [best] }: Question): Throwing {
  if (best && !says.again) {
    const isAllItDoes = endingOf(flow.routine.outline.steps) === 'throw';
    return { is: 'thrown', at: best, fit: isAllItDoes || isWhatFails(flow.routine, condition) ? 'weak' : 'none' };
  }
  const unguarded = unguardedCalls(flow);
  // Work that is not awaited where it starts may be awaited, or returned, further on.
  const mayFail = flow.steps.some((at) => (isStep(at, 'throw') || isOpaque(at)) && !isAbsorbed(at));
  if (mayFail) return { is: 'unknown', at: unguarded.find(isWaitedFor) ?? unguarded[0] };
  const handler = handlersIn(flow).find((each) => each.owner.depth === 0 && absorbs(each));
  if (handler) return { is: 'swallowed', handler, certain: true };
  // With no call and no `throw`, the language's own operations may still raise.
  return { is: 'silent', certain: false };
}

/**
 * A subclass of the named error bears a claim out. And another class refutes it only when no call could throw the named
 * one: an outside package cannot throw the source's own.
 */
export async function byAncestry(snapshot: Snapshot, found: Throwing, says: ThrowAssertion): Promise<Throwing> {
  if (found.is !== 'other-error' || !says.error) return found;
  const error = errorNameOf(says.error);
  for (const at of found.throws) {
    if ((await lineageOf(snapshot, at.step.error ?? '')).includes(error)) return { is: 'thrown', at, fit: 'strong' };
  }
  const isOwn = (await lineageOf(snapshot, error)).length > 0;
  for (const at of found.open) {
    if (!isOwn || (isWaitedFor(at) && !(await leavesSource(snapshot, at))) || at.targets.length > 0 || at.depth > 1)
      return { is: 'unknown', at };
  }
  return found;
}
