import type { Element } from '../../src/model/claims/diagrams.js';
import type { FlowStep } from '../../src/model/flow.js';
import { blocksAround, endingOf, guardsOf, loopsAround } from '../../src/resolve/flow/position.js';
import { canProve } from '../../src/resolve/policy.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { isCodeOf, messagesIn, participantOf } from '../common/diagrams/participants.js';
import { certaintyOf, isAction, precedence, stepsOf, strengthOf } from '../common/diagrams/precedence.js';
import { nearest, neighboursOf } from '../common/diagrams/walk.js';

/** The labels of an edge, each with the step that the code takes as drawn. */
export interface TakenEdge {
  drawing: Drawing;
  steps: (readonly [Element, FlowStep])[];
  /** Whether that is all that the edge says. */
  whole: boolean;
}

/** Whether the second can follow the first: in one pass, or in the next pass of a loop that is drawn as a cycle. */
function canFollow(drawing: Drawing, first: Element, second: Element): boolean {
  if (precedence(drawing, first, second) === 'before') return true;
  const loopsOf = (element: Element) => stepsOf(drawing, element).flatMap(loopsAround);
  const isOnCycle = first.cycle !== undefined && first.cycle === second.cycle;
  return isOnCycle && loopsOf(first).some((loop) => loopsOf(second).includes(loop));
}

const isSure = (drawing: Drawing, element: Element): boolean =>
  canProve(certaintyOf(drawing, element)) &&
  (isAction(drawing, element) || strengthOf(drawing, element) >= (element.role === 'node' ? 3 : 1));

/** Whether an arrow goes from a decision to an end, and the test that the decision stands for can leave. */
function leavesAsDrawn(drawing: Drawing, from: Element, to: Element): boolean {
  const leaves = ({ step }: FlowStep) => step.type === 'branch' && step.blocks.some(({ steps }) => endingOf(steps));
  return (
    from.role === 'decision' && to.next.length === 0 && isSure(drawing, from) && stepsOf(drawing, from).some(leaves)
  );
}

/** Whether an arrow's label is the `case` in which the step at its head runs. */
function namesCaseOf(drawing: Drawing, { names }: Element, to: Element): boolean {
  const cases = stepsOf(drawing, to)
    .flatMap(blocksAround)
    .flatMap(({ block }) => block?.matches ?? []);
  const words = new Set(cases.map((each) => each.replace(/['"]/g, '').split('.').at(-1)));
  return isAction(drawing, to) && names.some(({ parts }) => words.has(parts.at(-1)));
}

/** Whether two labels are nothing but the names of calls, and the second always runs once the first has. */
function alwaysFollows(drawing: Drawing, from: Element, to: Element): boolean {
  const [first, second] = [from, to].map((element) => {
    const { named, inferred, steps = [] } = drawing.matches.get(element) ?? {};
    return named && !inferred && steps.length === 1 && /^\w+(?:\(\))?$/.test(element.text) ? steps[0] : undefined;
  });
  if (!first || !second || first.within !== second.within || first.index > second.index) return false;
  return guardsOf(drawing.flow, second).every(({ branch }) => branch.index < first.index);
}

function takenArrow({ claim }: BoundDiagram, drawing: Drawing, edge: Element): TakenEdge | undefined {
  const [from] = neighboursOf(claim, edge, 'previous');
  const [to] = neighboursOf(claim, edge, 'next');
  // Which way a test sends the work is all that such an arrow says, and an order does not show it.
  if (!from || !to || edge.cues.includes('yes') || edge.cues.includes('no')) return undefined;
  const withStep = (each: Element) =>
    stepsOf(drawing, each)
      .slice(0, 1)
      .map((at) => [each, at] as const);
  const taken = (...elements: Element[]) => ({ drawing, steps: elements.flatMap(withStep), whole: false });
  if (namesCaseOf(drawing, edge, to)) return taken(to);
  if (leavesAsDrawn(drawing, from, to)) return taken(from);
  const pairs = [
    [from, to],
    [from, edge],
    [edge, to],
  ] as const;
  const pair = pairs.find(([a, b]) => isSure(drawing, a) && isSure(drawing, b) && canFollow(drawing, a, b));
  return pair && { ...taken(...pair), whole: !edge.text && edge.cues.length === 0 && alwaysFollows(drawing, from, to) };
}

/** The step of a message that lies in its sender's code or, when the sender is no code, in no other participant's. */
async function sendersStep(bound: BoundDiagram, drawing: Drawing, element: Element): Promise<FlowStep | undefined> {
  const steps = stepsOf(drawing, element);
  const from = messagesIn(bound).find((message) => message.element === element)?.from;
  if (from === undefined) return steps[0];
  const sender = await participantOf(bound, from);
  if (sender) return steps.find(({ routine }) => isCodeOf(sender, routine));
  const others = await Promise.all(bound.diagram.nodes.map(({ id }) => participantOf(bound, id)));
  return steps.find(({ routine }) => !others.some((other) => other && isCodeOf(other, routine)));
}

/** A label that is a step itself is taken as drawn when it fits beside one neighbour and is against neither. */
async function takenStep(bound: BoundDiagram, drawing: Drawing, element: Element): Promise<TakenEdge | undefined> {
  const { claim } = bound;
  if (!isAction(drawing, element) || !isSure(drawing, element)) return undefined;
  const around = (way: 'next' | 'previous') =>
    nearest(claim, element, way, (other) => isAction(drawing, other)).map((arrival) => arrival.element);
  const pairs = [
    ...around('previous').map((before) => [before, element] as const),
    ...around('next').map((after) => [element, after] as const),
  ];
  const isReversed = ([a, b]: (typeof pairs)[number]) =>
    !canFollow(drawing, a, b) && precedence(drawing, a, b) === 'after';
  const fits = pairs.some(([a, b]) => canFollow(drawing, a, b)) && !pairs.some(isReversed);
  const step = fits && (await sendersStep(bound, drawing, element));
  return step ? { drawing, steps: [[element, step]], whole: false } : undefined;
}

/** How the drawn functions bear out an arrow or a message, if they do. */
export async function takenEdge(bound: BoundDiagram, element: Element): Promise<TakenEdge | undefined> {
  // An arrow to the end says that nothing more happens, which no order shows.
  const ends = element.role === 'edge' && neighboursOf(bound.claim, element, 'next').every(({ text }) => !text);
  for (const drawing of element.role === 'reply' || ends ? [] : bound.drawings) {
    const taken =
      (element.role === 'edge' && takenArrow(bound, drawing, element)) || (await takenStep(bound, drawing, element));
    if (taken) return taken;
  }
  return undefined;
}
