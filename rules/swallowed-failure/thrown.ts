import type { Proviso, ThrowAssertion } from '../../src/model/claims/behaviour.js';
import type { NameMention } from '../../src/model/claims/names.js';
import type { CallStep, ThrowStep } from '../../src/model/facts/outlines.js';
import type { Flow, FlowBlock, FlowStep } from '../../src/model/flow.js';
import { isStep } from '../../src/model/flow.js';
import type { Snapshot } from '../../src/model/source.js';
import { isLogging } from '../../src/resolve/flow/calls.js';
import { catches, fateOfFailure, neverReturns } from '../../src/resolve/flow/failure.js';
import { flatten } from '../../src/resolve/flow/link.js';
import { blocksAround, chainTo, orderOf } from '../../src/resolve/flow/position.js';
import {
  absorbs,
  failingCalls,
  fitOf,
  handlersIn,
  isWhatFails,
  sharedWords,
  unguardedCalls,
} from '../common/behaviour/failures.js';

/** What a flow shows of a failure that is said to reach the caller. */
export type Throwing =
  /** A `throw`, or the failing call, that nothing catches. `followed` when it was reached from the call that fails. */
  | { is: 'thrown'; at: FlowStep; followed?: boolean }
  | { is: 'swallowed'; handler: FlowBlock; at?: FlowStep }
  /** In the case described, `at` logs and nothing throws. */
  | { is: 'logged'; at: FlowStep }
  | { is: 'other-error'; throws: FlowStep<ThrowStep>[] }
  | { is: 'unknown'; at?: FlowStep };

interface Question {
  flow: Flow;
  says: ThrowAssertion;
  condition?: Proviso;
  /** The `throw`s that may reach the caller, the likeliest to be meant first. */
  escaping: FlowStep[];
}

const isAbsorbed = (at: FlowStep): boolean => fateOfFailure(at).end === 'absorbed';

/** A promise's `reject` in one of the function's own callbacks reaches its caller too. */
const mayEscape = (at: FlowStep): boolean =>
  !isAbsorbed(at) && (at.depth === 0 || fateOfFailure(at).end !== 'detached');

/** Tries each way of knowing which failure the text means, the surest first. */
export function throwingIn(flow: Flow, says: ThrowAssertion, condition?: Proviso): Throwing {
  const escaping = flow.steps
    .filter((at) => (isStep(at, 'throw') || (neverReturns(at) && at.blocks.length === 0)) && mayEscape(at))
    .sort((a, b) => fitOf(condition, b) - fitOf(condition, a) || a.depth - b.depth);
  const question = { flow, says, condition, escaping };
  const found = byError(question) ?? byWords(question) ?? byFailingCall(question) ?? byHandler(question);
  // Most functions throw something, which shows nothing about a case that the text describes.
  const isGeneral = !says.again && !says.error && (!condition?.terms.length || isWhatFails(flow.routine, condition));
  // Beside a handler that carries on, a helper's `throw` need not be the failure that is meant.
  const swallows = handlersIn(flow).some(absorbs);
  const any = isGeneral ? escaping.find(({ depth }) => depth === 0 || !swallows) : undefined;
  return found ?? (any ? { is: 'thrown', at: any } : { is: 'unknown', at: unguardedCalls(flow)[0] });
}

/** A named error is thrown, by its class or its code. Or the flow shows every failure, and each is of another class. */
function byError({ flow, says, escaping }: Question): Throwing | undefined {
  if (!says.error || escaping.length === 0) return undefined;
  const error = errorNameOf(says.error);
  const throws = escaping.filter((at) => isStep(at, 'throw'));
  const at = throws.find(({ step }) => step.names.includes(error));
  if (at) return { is: 'thrown', at };
  const [unguarded] = unguardedCalls(flow);
  const areAllKnown = !unguarded && throws.length === escaping.length && throws.every(({ step }) => step.error);
  return areAllKnown && /[a-z]./.test(error) && !/^(?:Error|Exception)$/.test(error)
    ? { is: 'other-error', throws }
    : { is: 'unknown', at: unguarded };
}

/** The `throw` whose tests or message share the condition's words, unless a branch that only logs shares more. */
function byWords({ flow, condition, escaping }: Question): Throwing | undefined {
  const [best] = escaping;
  const words = best ? fitOf(condition, best) : 0;
  const later = (at: FlowStep) => [...escaping, ...unguardedCalls(flow)].some((each) => orderOf(at, each) === 'before');
  const log = flow.steps.find(
    (at) =>
      at.depth === 0 &&
      isLogging(at) &&
      at.within?.owner.step.type === 'branch' &&
      fitOf(condition, at) > Math.max(words, 1) &&
      !later(at),
  );
  if (log) return { is: 'logged', at: log };
  if (!best || words === 0) return undefined;
  // Among all the `throw`s of the helpers, some one shares a word by chance.
  if (best.depth > 0 && (condition?.failure || words < Math.min(2, condition?.terms.length ?? 0))) return undefined;
  // The one shared word may only be the name of the call that fails, whose own fate says more.
  return words === 1 && failingCalls(flow, condition).some(isAbsorbed) ? undefined : { is: 'thrown', at: best };
}

/** What becomes of the failure of the calls that the text says fail. */
function byFailingCall({ flow, says, condition, escaping }: Question): Throwing | undefined {
  const failing = failingCalls(flow, condition);
  const [first] = failing;
  if (!first) return undefined;
  const chain = [first, ...chainTo(first)].map(({ routine }) => routine);
  const own = escaping.filter(({ routine }) => chain.includes(routine));
  const handler = fateOfFailure(first).handlers.at(-1)?.block;
  // A handler may keep the error, or a result may be tested, for a `throw` further on.
  if (handler && failing.every(isAbsorbed) && !own.some(({ index }) => index > first.index))
    return { is: 'swallowed', handler, at: first };
  if (failing.some(isAbsorbed)) return says.again ? undefined : { is: 'unknown', at: first };
  const isNamed = ({ step }: FlowStep<CallStep>) => sharedWords(condition, step.callee.at(-1) ?? '') > 0;
  const canThrow = (at: FlowStep<CallStep>) =>
    condition?.thrown || at.blocks.length !== 1 || escaping.some((each) => chainTo(each).includes(at));
  const leaving = failing.find((at) => isNamed(at) && canThrow(at) && fateOfFailure(at).end === 'escapes');
  const at = says.error ? undefined : (leaving ?? own[0]);
  return at ? { is: 'thrown', at, followed: true } : { is: 'unknown', at: first };
}

/** A failure that is said to be thrown again is, by a handler, or else every handler of the function carries on. */
function byHandler({ flow, says, escaping }: Question): Throwing | undefined {
  if (!says.again) return undefined;
  const rethrow = escaping.find((at) => blocksAround(at).some(({ block }) => block?.role === 'catch'));
  if (rethrow) return { is: 'thrown', at: rethrow };
  const own = handlersIn(flow).filter(({ owner }) => owner.depth === 0);
  const [handler] =
    own.every(absorbs) &&
    own.some(({ block }) => block && catches(block) === 'yes') &&
    !escaping.some(({ depth }) => depth === 0)
      ? own
      : [];
  return handler && { is: 'swallowed', handler };
}

/** Whether a class of the source extends the named error, or some class that may. */
export async function mayExtend(snapshot: Snapshot, { step }: FlowStep<ThrowStep>, error: string): Promise<boolean> {
  for (const { supertypes = [] } of await snapshot.declarations(step.error ?? ''))
    for (const type of supertypes) if (type === error || (await snapshot.filesDeclaring(type)).length > 0) return true;
  return false;
}

/** Where a swallowed failure is logged: in its handler, or by the test that follows it. */
export function logAfter({ steps, owner }: FlowBlock): FlowStep | undefined {
  const next = owner.within?.steps.filter(({ index }) => index > owner.index).slice(0, 2) ?? [];
  const tests = next.filter((at) => isStep(at, 'branch'));
  return flatten([...steps, ...tests]).find((at) => at.depth === owner.depth && isLogging(at));
}

/** An error's code when it is written as `Failure('CODE')`, else its class. */
const errorNameOf = ({ parts, call }: NameMention): string =>
  /^['"]([A-Z][A-Z\d_]{3,60})['"]$/.exec(call?.[0] ?? '')?.[1] ?? parts.at(-1) ?? '';
