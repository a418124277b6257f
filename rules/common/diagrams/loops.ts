import type { Element } from '../../../src/model/claims/diagrams.js';
import { stepsWithin } from '../../../src/model/facts/outlines.js';
import type { FlowStep } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import { loopsAround } from '../../../src/resolve/flow/position.js';
import type { Drawing } from './drawings.js';
import type { BoundDiagram } from './index.js';
import { actionsOf, holds, isAction, precedence, shareSteps, stepsOf } from './precedence.js';
import { vocabularyOf } from './vocabulary.js';
import { walk } from './walk.js';

/** An element that is drawn once, beside a loop whose every pass holds its step. */
export interface OutsideLoop {
  drawing: Drawing;
  element: Element;
  step: FlowStep;
  loop: FlowStep;
}

const LEAST_STRENGTH = 1.2;

/** Whether a function of the same file that the flow does not reach, such as its caller, has a step of the same name. */
function isDoneElsewhere({ flow }: Drawing, at: FlowStep): boolean {
  const name = vocabularyOf(at.step).names.at(-1) ?? '';
  const reached = new Set(flow.steps.map(({ routine }) => routine.outline));
  const callsRoot = (names: string[]) => names.includes(flow.routine.outline.name.replace(/^_+/, ''));
  return flow.routine.file.functions.some((outline) => {
    const names = reached.has(outline)
      ? []
      : [...stepsWithin(outline.steps)].flatMap((step) => vocabularyOf(step).names);
    return names.includes(name) && callsRoot(names);
  });
}

function outsideLoopOf({ claim }: BoundDiagram, drawing: Drawing, element: Element): OutsideLoop | undefined {
  const match = drawing.matches.get(element);
  const [step] = match?.steps ?? [];
  if (!match || !step || match.whole || match.strength < LEAST_STRENGTH || element.cycle !== undefined)
    return undefined;
  const loop = loopsAround(step).find(
    (each) => each.routine === step.routine && match.steps.every((at) => holds(each, at)),
  );
  if (!loop || element.cues.includes('repeats') || isDoneElsewhere(drawing, step)) return undefined;
  const inLoop = (way: 'next' | 'previous') =>
    walk(claim, element, way)
      .map((arrival) => arrival.element)
      .filter((other) => other.cycle !== undefined && isAction(drawing, other))
      .filter((other) => stepsOf(drawing, other).some((at) => holds(loop, at)));
  const [later, earlier] = [inLoop('next'), inLoop('previous')];
  const drawn = [...later, ...earlier];
  // The drawn cycle may be a loop further in.
  const isThatLoop =
    drawn.filter((other) => stepsOf(drawing, other).every((at) => loopsAround(at)[0] === loop)).length >= 2;
  if (!isThatLoop || drawn.some((other) => shareSteps(drawing, element, other))) return undefined;
  // The first step of a pass may fairly be drawn before the loop, and the last after it.
  const isMidway =
    later.some((other) => precedence(drawing, element, other) === 'after') ||
    (earlier.some((other) => precedence(drawing, other, element) === 'after') &&
      earlier.every((other) => other.role === 'message'));
  return isMidway ? { drawing, element, step, loop } : undefined;
}

export const outsideLoopsIn = memoByObject((bound: BoundDiagram): OutsideLoop[] =>
  bound.leading.flatMap((drawing) =>
    actionsOf(drawing).flatMap((element) => outsideLoopOf(bound, drawing, element) ?? []),
  ),
);
