import type { Element } from '../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../src/model/flow.js';
import { blocksAround, orderOf } from '../../src/resolve/flow/position.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { holds, isAction, namedStepsOf, precedence, shareSteps, stepsOf } from '../common/diagrams/precedence.js';
import { nearest, walk } from '../common/diagrams/walk.js';

/** A way through a diagram that goes round a step which the code always takes. */
export interface Bypass {
  drawing: Drawing;
  skipped: Element;
  reached: Element;
  /** From the fork to `reached`. */
  via: Element[];
  /** The steps of `skipped` and `reached`. */
  steps: [FlowStep, FlowStep];
}

/** Whether no way leads to `later` but through `earlier`. */
function dominates(earlier: FlowStep, later: FlowStep): boolean {
  const aroundLater = blocksAround(later);
  const isSure = blocksAround(earlier).every((block) => aroundLater.includes(block));
  return isSure && !holds(earlier, later) && orderOf(earlier, later) === 'before';
}

function bypassOf({ claim }: BoundDiagram, drawing: Drawing, skipped: Element): Bypass | undefined {
  const steps = stepsOf(drawing, skipped).filter((at) => isStep(at, 'call'));
  const mayStandForIt = (element: Element) =>
    shareSteps(drawing, element, skipped) ||
    drawing.matches.get(element)?.whole ||
    stepsOf(drawing, element).some((at) => steps.some((step) => holds(at, step) || holds(step, at)));
  const isBeyond = (element: Element) =>
    drawing.matches.get(element)?.named === true &&
    isAction(drawing, element) &&
    stepsOf(drawing, element).length > 0 &&
    stepsOf(drawing, element).every((at) => steps.some((step) => dominates(step, at)));
  const isOrdinary = (element: Element) =>
    !mayStandForIt(element) &&
    !element.cues.includes('failure') &&
    !(element.role === 'edge' && element.cues.includes('relates'));
  const forks = walk(claim, skipped, 'previous', isOrdinary).filter(({ element }) => element.next.length > 1);
  // A step that is drawn twice, or that has several places in the code, may be passed on the other way too.
  if (
    steps.length !== 1 ||
    [...drawing.matches].some(([other, { named }]) => named && other !== skipped && shareSteps(drawing, other, skipped))
  )
    return undefined;
  for (const { element: fork, via: toSkipped } of forks.slice(0, 2)) {
    const earlier = [{ element: fork }, ...nearest(claim, fork, 'previous', (other) => isAction(drawing, other))];
    if (!isOrdinary(fork) || !earlier.some(({ element }) => precedence(drawing, element, skipped) === 'before'))
      continue;
    const found = walk(claim, fork, 'next', (element) => isOrdinary(element) && !toSkipped.includes(element)).find(
      ({ element, via }) => isBeyond(element) && isOrdinary(element) && via.some(({ text }) => text),
    );
    const beyond = found && stepsOf(drawing, found.element).at(-1);
    const step = beyond && steps.find((at) => dominates(at, beyond));
    if (step) return { drawing, skipped, reached: found.element, via: found.via, steps: [step, beyond] };
  }
  return undefined;
}

export function bypassesIn(bound: BoundDiagram): Bypass[] {
  // A sequence's blocks are drawn too loosely for this.
  const bypasses = (bound.diagram.type === 'sequence' ? [] : bound.leading).flatMap((drawing) =>
    namedStepsOf(drawing).flatMap((element) => bypassOf(bound, drawing, element) ?? []),
  );
  return [...new Map(bypasses.map((bypass) => [bypass.via[0], bypass])).values()];
}
