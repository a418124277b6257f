import type { Certainty } from '../../../src/model/binding.js';
import type { Element } from '../../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../../src/model/flow.js';
import { linesOverlap } from '../../../src/model/position.js';
import { blocksAround, isDeferred, orderOf } from '../../../src/resolve/flow/position.js';
import type { Drawing } from './drawings.js';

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

export const stepsOf = ({ matches }: Drawing, element: Element): FlowStep[] => matches.get(element)?.steps ?? [];

/**
 * How the steps of two elements lie in one pass through a flow: `before` when some of the first's come before some
 * of the second's, and `after` only when no reading of the labels allows the first to come first.
 */
export function precedence(
  drawing: Drawing,
  first: Element,
  second: Element,
): 'before' | 'after' | 'level' | undefined {
  const [a, b] = [drawing.matches.get(first), drawing.matches.get(second)];
  if (!a || !b) return undefined;
  if (a.whole) return b.steps.length > 0 ? 'before' : 'level';
  if (a.steps.length > MOST_STEPS || b.steps.length > MOST_STEPS) return undefined;
  const pairs = a.steps.flatMap((x) => b.steps.map((y) => [x, y] as const));
  if (pairs.some(([x, y]) => orderOf(x, y) === 'before')) return 'before';
  if (b.whole || pairs.some(([x, y]) => holds(y, x) || areLevel(x, y))) return 'level';
  return pairs.some(([x, y]) => orderOf(x, y) === 'after') ? 'after' : undefined;
}

export const isAction = ({ matches }: Drawing, element: Element): boolean => matches.get(element)?.acts === true;

export const shareSteps = (drawing: Drawing, a: Element, b: Element): boolean =>
  stepsOf(drawing, a).some((at) => stepsOf(drawing, b).includes(at));

export const actionsOf = (drawing: Drawing): Element[] =>
  [...drawing.matches.keys()].filter((element) => isAction(drawing, element));

/** The elements that name a step of the flow. */
export const namedStepsOf = (drawing: Drawing): Element[] =>
  [...drawing.matches].flatMap(([element, { named, acts, whole }]) => (named && acts && !whole ? element : []));

export const strengthOf = ({ matches }: Drawing, element: Element): number => matches.get(element)?.strength ?? 0;

/** Shared words single out a step only in a function that the author points to, or that other labels name the steps of. */
export function certaintyOf(drawing: Drawing, element: Element): Certainty {
  const match = drawing.matches.get(element);
  if (match?.named) return match.inferred ? 'scoped' : 'exact';
  return match && (drawing.basis !== 'labels' || namedStepsOf(drawing).length >= 2) ? 'scoped' : 'lexical';
}
