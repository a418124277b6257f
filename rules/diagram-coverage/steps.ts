import type { Element } from '../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../src/model/flow.js';
import { holdsLine } from '../../src/model/position.js';
import { guardsOf, loopsAround } from '../../src/resolve/flow/position.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { isCodeOf, participantOf } from '../common/diagrams/participants.js';
import { isDrawnTwice, isNamed, precedence, stepsOf } from '../common/diagrams/precedence.js';
import { nearest, neighboursOf } from '../common/diagrams/walk.js';

/** The labels of an edge whose steps the code takes as drawn. */
export interface TakenEdge {
  drawing: Drawing;
  elements: Element[];
  /** Whether they always run so, in the function that the text means. For an arrow, that is all that it says. */
  whole: boolean;
}

/** Whether the second can follow the first: in one pass, or in the next pass of a loop that is drawn as a cycle. */
function canFollow(drawing: Drawing, first: Element, second: Element): boolean {
  if (precedence(drawing, first, second) === 'before') return true;
  const loopsOf = (element: Element) => stepsOf(drawing, element).flatMap(loopsAround);
  const isOnCycle = first.cycle !== undefined && first.cycle === second.cycle;
  return isOnCycle && loopsOf(first).some((loop) => loopsOf(second).includes(loop));
}

/** Whether two labels are nothing but the names of calls, and the second always runs once the first has. */
function alwaysFollows(drawing: Drawing, from: Element, to: Element): boolean {
  const [first, second] = [from, to].map((element) => {
    const [step, other] = stepsOf(drawing, element);
    const isOnlyName = isNamed(drawing, element) && /^\w+(?:\(\))?$/.test(element.text);
    return isOnlyName && !other && !isDrawnTwice(drawing, element) ? step : undefined;
  });
  if (!first || !second || first.within !== second.within || first.index > second.index) return false;
  // Two arguments of one call, as of `Promise.all`, may run side by side.
  const holdsBoth = (at: FlowStep) =>
    isStep(at, 'call') &&
    at.within === first.within &&
    [first, second].every(({ step }) => holdsLine(at.step, step.line)) &&
    at.index > second.index;
  if (drawing.flow.steps.some(holdsBoth)) return false;
  return guardsOf(drawing.flow, second).every(({ branch }) => branch.index < first.index);
}

/** What one function does proves nothing of another that the text says is drawn. */
const isMeant = ({ considered }: BoundDiagram, drawing: Drawing): boolean =>
  drawing.basis !== 'labels' || considered.every(({ basis }) => basis === 'labels');

function takenArrow(bound: BoundDiagram, drawing: Drawing, edge: Element): TakenEdge | undefined {
  const { claim } = bound;
  const [[from], [to]] = [neighboursOf(claim, edge, 'previous'), neighboursOf(claim, edge, 'next')];
  // Which way a test sends the work is all that such an arrow says, and an order does not show it.
  if (!from || !to || edge.cues.includes('yes') || edge.cues.includes('no') || !canFollow(drawing, from, to))
    return undefined;
  return {
    drawing,
    elements: [from, to],
    whole: isMeant(bound, drawing) && !edge.text && edge.cues.length === 0 && alwaysFollows(drawing, from, to),
  };
}

/** A message is taken as drawn when its sender's code has the step, in order with every step beside it. */
async function takenMessage(bound: BoundDiagram, drawing: Drawing, element: Element): Promise<TakenEdge | undefined> {
  const around = (way: 'next' | 'previous') =>
    nearest(bound.claim, element, way, (other) => drawing.matches.has(other));
  const pairs = [
    ...around('previous').map((before) => [before.element, element] as const),
    ...around('next').map((after) => [element, after.element] as const),
  ];
  const isReversed = ([a, b]: (typeof pairs)[number]) =>
    !canFollow(drawing, a, b) && precedence(drawing, a, b) === 'after';
  if (!pairs.some(([a, b]) => canFollow(drawing, a, b)) || pairs.some(isReversed)) return undefined;
  const sender = await participantOf(bound, bound.diagram.edges[element.edge ?? -1]?.from ?? '');
  const isSent = stepsOf(drawing, element).some(({ routine }) =>
    sender ? isCodeOf(sender, routine) : routine.path === drawing.flow.routine.path,
  );
  const alwaysRuns = (at: FlowStep) => guardsOf(drawing.flow, at).every(({ leaves }) => leaves === 'throw');
  const whole = isMeant(bound, drawing) && stepsOf(drawing, element).every(alwaysRuns);
  return isSent ? { drawing, elements: [element], whole } : undefined;
}

/** How the drawn functions bear out an arrow or a message, if they do. */
export async function takenEdge(bound: BoundDiagram, element: Element): Promise<TakenEdge | undefined> {
  for (const drawing of element.role === 'reply' ? [] : bound.drawings) {
    const taken = await (element.role === 'edge' ? takenArrow : takenMessage)(bound, drawing, element);
    if (taken) return taken;
  }
  return undefined;
}
