import type { Element } from '../../src/model/claims/diagrams.js';
import type { FlowStep } from '../../src/model/flow.js';
import { orderOf } from '../../src/resolve/flow/position.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import { areLevel, holds, MOST_STEPS } from '../common/diagrams/precedence.js';

/** A step, or the start of the flow's function. */
type Point = FlowStep | 'start';

function pointsOf({ matches }: Drawing, element: Element): Point[] {
  const { steps = [], whole } = matches.get(element) ?? {};
  return whole ? ['start', ...steps] : steps;
}

function follows(later: Point, earlier: Point, loosely: boolean): boolean {
  if (later === 'start' || earlier === 'start') return loosely || later !== 'start';
  return orderOf(earlier, later) === 'before'
    ? loosely || !areLevel(later, earlier)
    : loosely && (holds(later, earlier) || areLevel(earlier, later));
}

/**
 * One point for each element, such that one pass through the flow meets them in the given order.
 * `loosely` also admits steps that may fairly be drawn either way round.
 */
export function runThrough(drawing: Drawing, elements: readonly Element[], loosely: boolean): Point[] | undefined {
  let runs: Point[][] = [[]];
  for (const element of elements) {
    const points = pointsOf(drawing, element);
    runs = (loosely ? points : points.slice(0, MOST_STEPS)).flatMap((point) => {
      const run = runs.findLast((each) => each.length === 0 || follows(point, each.at(-1) as Point, loosely));
      return run ? [[...run, point]] : [];
    });
  }
  return runs[0];
}
