import type { Lookup } from '../../../src/model/binding.js';
import type { Proviso } from '../../../src/model/claims/behaviour.js';
import type { CallStep } from '../../../src/model/facts/outlines.js';
import { type Flow, type FlowBlock, type FlowStep, isStep, type Routine } from '../../../src/model/flow.js';
import { isLogging, isOpaque } from '../../../src/resolve/flow/calls.js';
import { fateOfFailure, handlingOf } from '../../../src/resolve/flow/failure.js';
import { flatten } from '../../../src/resolve/flow/link.js';
import { blocksAround, chainTo } from '../../../src/resolve/flow/position.js';
import { routinesIn, routinesWithin } from '../../../src/resolve/flow/routines.js';
import { scopesAround } from '../../../src/resolve/scope.js';
import { stemsOf } from '../terms.js';
import type { Actor } from './actors.js';

/** How many of a condition's words some code shares. */
export function sharedWords(condition: Proviso | undefined, code: string): number {
  const stems = stemsOf(code);
  return condition?.terms.filter((term) => term.stems.some((stem) => stems.includes(stem))).length ?? 0;
}

/** How well a step, with the tests around it, fits a condition. */
export function fitOf(condition: Proviso | undefined, at: FlowStep): number {
  const tests = blocksAround(at).flatMap(({ owner }) => (isStep(owner, 'branch') ? [owner.step.condition.text] : []));
  const own = isStep(at, 'throw') ? [at.step.value] : isStep(at, 'call') ? at.step.arguments : [];
  return sharedWords(condition, [...tests, ...own].join(' '));
}

/** Whether a function is itself what is said to fail, as `close` is in "a failed close". */
export const isWhatFails = ({ outline }: Routine, condition?: Proviso): boolean =>
  condition?.failure === true && sharedWords(condition, outline.name) > 0;

/**
 * The calls that a condition says fail. Where one leads to another, the innermost is where the failure begins, unless
 * the condition grants that the outer one throws, or that has several implementations.
 */
export function failingCalls({ routine, steps }: Flow, condition?: Proviso): FlowStep<CallStep>[] {
  if (!condition?.failure) return [];
  const sharing = steps
    .filter((at) => isStep(at, 'call'))
    .filter((at) => !isLogging(at) && !at.step.constructs && sharedWords(condition, at.step.callee.at(-1) ?? '') > 0);
  // `connect` is what "the connection fails" means, sooner than `countConnections`.
  const exact = sharing.filter(({ step }) => stemsOf(step.callee.at(-1) ?? '').length === 1);
  const written = new Set(condition.text.match(/\w+/g));
  const spelt = sharing.filter(({ step }) => written.has(step.callee.at(-1) ?? ''));
  // A call that the text spells out is not another that shares a word with it.
  const called = /(\w{1,80})\(/.exec(condition.text)?.[1];
  if (called && called !== routine.outline.name && spelt.length === 0) return [];
  const named = ([spelt, exact].find(({ length }) => length > 0) ?? sharing).filter(
    (at) => at.depth === 0 || fateOfFailure(at).end !== 'detached',
  );
  const ends = named.filter((at) => condition.thrown || at.targets.length > 1);
  const kept = named.filter((at) => !chainTo(at).some((outer) => ends.includes(outer)));
  const outer = new Set(kept.flatMap(chainTo));
  const innermost = kept.filter((at) => !outer.has(at) && (ends.includes(at) || canFail(at)));
  if (innermost.length === 0 && isWhatFails(routine, condition)) return riskyCalls(steps);
  return innermost.flatMap((at) => {
    const inside = ends.includes(at) ? [] : riskyCalls(flatten([at]).slice(1));
    return inside.length > 0 ? inside : [at];
  });
}

/** Where an operation can fail: at the outside calls that it waits for, or that it guards. */
function riskyCalls(steps: readonly FlowStep[]): FlowStep<CallStep>[] {
  const isGuarded = ({ within }: FlowStep) => within?.block?.role === 'body' && isStep(within.owner, 'try');
  return steps.filter(isOpaque).filter((at) => at.step.awaited || at.step.returned || isGuarded(at));
}

function canFail(at: FlowStep): boolean {
  return isStep(at, 'throw') || isOpaque(at) || at.blocks.some(({ steps }) => steps.some(canFail));
}

/** The handlers of a flow, those of its own function first. */
export function handlersIn({ steps }: Flow): FlowBlock[] {
  return steps
    .flatMap(({ blocks }) => blocks.filter(({ block }) => block?.role === 'catch'))
    .sort((a, b) => a.owner.depth - b.owner.depth);
}

export const absorbs = (handler: FlowBlock): boolean => handlingOf(handler) === 'absorbs';

/** The calls that cannot be followed and whose failure nothing would catch. A logger is trusted not to fail. */
export function unguardedCalls({ steps }: Flow): FlowStep<CallStep>[] {
  return steps
    .filter(isOpaque)
    .filter((at) => ['escapes', 'mixed'].includes(fateOfFailure(at).end) && !chainTo(at).some(isLogging));
}

/** A longer condition tells a story, in which any word might happen to be a function's name. */
const MOST_TERMS = 3;

/**
 * For "a failed close rejects", which names no code: the `close` of the class, the factory or the file that the
 * paragraph or section is about.
 */
export async function implementationsInScope(
  { context, place, snapshot }: Lookup,
  condition?: Proviso,
): Promise<Actor[]> {
  if (!condition?.failure || condition.terms.length === 0 || condition.terms.length > MOST_TERMS) return [];
  const isIt = (routine: Routine) =>
    /^(?!constructor)_?[a-z]+$/.test(routine.outline.name) && isWhatFails(routine, condition);
  for await (const scope of scopesAround(context, place, snapshot)) {
    if (scope.level === 'chapter' || scope.level === 'folder') break;
    const named = await Promise.all((await scope.declarations()).map((each) => routinesWithin(snapshot, each)));
    const inFile =
      scope.files.length === 1 && named.length === 0 ? await routinesIn(snapshot, scope.files[0] as string) : [];
    const found = [...new Set([...named.flat(), ...inFile])].filter(isIt);
    if (found.length > 0) return found.length > 1 ? [] : found.map((routine) => ({ routine, by: 'implementation' }));
  }
  return [];
}
