import type { Element } from '../../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../../src/model/flow.js';
import { linesOverlap } from '../../../src/model/position.js';
import { blocksAround, isDeferred, orderOf } from '../../../src/resolve/flow/position.js';
import type { Tie } from './tie.js';

/** An element that may be any of more steps has no place in the order. */
export const MOST_STEPS = 12;

export const holds = (outer: FlowStep, inner: FlowStep): boolean =>
  blocksAround(inner).some(({ owner }) => owner === outer);

/** Whether two steps may be drawn in either order: they are one, share a statement, or the first is put off. */
export function areLevel(a: FlowStep, b: FlowStep): boolean {
  if (a === b) return true;
  const beside = (at: FlowStep) =>
    [at, ...blocksAround(at).map(({ owner }) => owner)].filter(
      (each) => isStep(each, 'call') || isStep(each, 'callback') || each === at,
    );
  const inOneStatement = (x: FlowStep, y: FlowStep) => x !== y && x.within === y.within && linesOverlap(x.step, y.step);
  if (beside(a).some((x) => beside(b).some((y) => inOneStatement(x, y)))) return true;
  return a.index < b.index && blocksAround(a).some((block) => isDeferred(block) && !blocksAround(b).includes(block));
}

export const stepsOf = ({ matches }: Tie, element: Element): FlowStep[] => matches.get(element)?.steps ?? [];

/**
 * How the steps of two elements lie in one pass through a flow: `before` when some of the first's come before some
 * of the second's, and `after` only when no reading of the labels allows the first to come first.
 */
export function precedence(tie: Tie, first: Element, second: Element): 'before' | 'after' | 'level' | undefined {
  const [a, b] = [tie.matches.get(first), tie.matches.get(second)];
  if (!a || !b) return undefined;
  if (a.whole) return b.steps.length > 0 ? 'before' : 'level';
  if (a.steps.length > MOST_STEPS || b.steps.length > MOST_STEPS) return undefined;
  const pairs = a.steps.flatMap((x) => b.steps.map((y) => [x, y] as const));
  if (pairs.some(([x, y]) => orderOf(x, y) === 'before')) return 'before';
  if (b.whole || pairs.some(([x, y]) => holds(y, x) || areLevel(x, y))) return 'level';
  return pairs.some(([x, y]) => orderOf(x, y) === 'after') ? 'after' : undefined;
}

export const isAction = ({ matches }: Tie, element: Element): boolean => matches.get(element)?.acts === true;

export const shareSteps = (tie: Tie, a: Element, b: Element): boolean =>
  stepsOf(tie, a).some((at) => stepsOf(tie, b).includes(at));

export const actionsOf = (tie: Tie): Element[] => [...tie.matches.keys()].filter((element) => isAction(tie, element));

/** The elements that name a step of the flow. */
export const namedStepsOf = (tie: Tie): Element[] =>
  [...tie.matches].flatMap(([element, { named, acts, whole }]) => (named && acts && !whole ? element : []));

export const strengthOf = ({ matches }: Tie, element: Element): number => matches.get(element)?.strength ?? 0;
