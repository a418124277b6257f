import type { DiagramClaim, Element } from '../../../src/model/claims/diagrams.js';
import { stepsWithin } from '../../../src/model/facts/outlines.js';
import type { FlowStep } from '../../../src/model/flow.js';
import { linesOverlap } from '../../../src/model/position.js';
import { blocksAround, isDeferred, isKept, orderOf } from '../../../src/resolve/flow/position.js';
import type { Call } from '../../../src/resolve/flow/reach.js';
import type { Drawing } from './drawings.js';
import type { Arrival } from './walk.js';
import { nearest } from './walk.js';

/** An element that may be any of more steps has no place in the order. */
const MOST_STEPS = 12;

export const holds = (outer: FlowStep, inner: FlowStep): boolean =>
  blocksAround(inner).some(({ owner }) => owner === outer);

/** Whether two steps may be drawn in either order: one holds the other, they share a statement, or one is put off. */
function areLevel(a: FlowStep, b: FlowStep): boolean {
  const inOneStatement = (x: FlowStep, y: FlowStep) => x !== y && x.within === y.within && linesOverlap(x.step, y.step);
  const statementsOf = (at: FlowStep) =>
    [at, ...blocksAround(at).map(({ owner }) => owner)].filter(
      ({ step }) => step.type === 'call' || step.type === 'callback',
    );
  if (a === b || holds(b, a) || statementsOf(a).some((x) => statementsOf(b).some((y) => inOneStatement(x, y))))
    return true;
  const apart = blocksAround(a).filter((block) => !blocksAround(b).includes(block));
  return a.index < b.index && apart.some((block) => isDeferred(block) || isKept(block));
}

export const stepsOf = ({ matches }: Drawing, element: Element): Call[] => matches.get(element)?.steps ?? [];

/**
 * How the steps of two elements lie in one pass through a flow: `before` when some of the first's come before some
 * of the second's, and `after` only when no reading of the labels allows the first to come first.
 */
export function precedence(drawing: Drawing, first: Element, second: Element): 'before' | 'after' | undefined {
  const [a, b] = [stepsOf(drawing, first), stepsOf(drawing, second)];
  if (drawing.matches.get(first)?.whole) return b.length > 0 ? 'before' : undefined;
  const pairs = a.length > MOST_STEPS || b.length > MOST_STEPS ? [] : a.flatMap((x) => b.map((y) => [x, y] as const));
  if (pairs.some(([x, y]) => orderOf(x, y) === 'before')) return 'before';
  return !pairs.some(([x, y]) => areLevel(x, y)) && pairs.some(([x, y]) => orderOf(x, y) === 'after')
    ? 'after'
    : undefined;
}

export const isNamed = ({ matches }: Drawing, element: Element): boolean => matches.get(element)?.by === 'name';

/** Whether another label stands for one of an element's steps too, as when two runs of a function are drawn. */
export const isDrawnTwice = (drawing: Drawing, element: Element): boolean =>
  [...drawing.matches].some(
    ([other, { steps, by }]) =>
      other !== element &&
      (by === 'name' || !isNamed(drawing, element)) &&
      by !== 'word' &&
      steps.some((at) => stepsOf(drawing, element).includes(at)),
  );

/** The elements that name a step of the flow. */
export const namedStepsOf = (drawing: Drawing): Element[] =>
  [...drawing.matches].flatMap(([element, { by, whole }]) => (by === 'name' && !whole ? element : []));

/** The nearest element on each way from one that stands for a step. */
export const stepsBeside = (
  claim: DiagramClaim,
  drawing: Drawing,
  element: Element,
  way: 'next' | 'previous',
): Arrival[] => nearest(claim, element, way, (other) => drawing.matches.has(other));

/** Whether a step is the only call of its kind in its file. */
export const isOnlyCall = ({ step, routine }: Call): boolean =>
  routine.file.functions
    .flatMap(({ steps }) => [...stepsWithin(steps)])
    .every(
      (each) =>
        each === step || each.type !== 'call' || each.callee.at(-1) !== step.callee.at(-1) || each.event !== step.event,
    );
