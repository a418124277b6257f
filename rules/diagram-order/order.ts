import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Element } from '../../src/model/claims/diagrams.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { blocksAround, isDeferred, loopsAround } from '../../src/resolve/flow/position.js';
import type { Call } from '../../src/resolve/flow/reach.js';
import { calleeOf, mayRun, reachOf } from '../../src/resolve/flow/reach.js';
import { resolveCall } from '../../src/resolve/flow/resolve.js';
import { bodiesOf, routinesInside } from '../../src/resolve/flow/routines.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { isDrawnTwice, isNamed, precedence, stepsOf } from '../common/diagrams/precedence.js';
import type { Arrival } from '../common/diagrams/walk.js';
import { nearest } from '../common/diagrams/walk.js';
import { outsideLoopsIn } from '../diagram-outside-loop/loops.js';

/** Two elements that are drawn one after the other, and whose steps run in the other order. */
export interface Reversal {
  drawing: Drawing;
  first: Element;
  second: Element;
  via: Element[];
}

/** Across more labels than this, a diagram may well have gone on to another story. */
const MOST_BETWEEN = 4;
const LEAST_LABELS = 4;
const MOST_NAMESAKES = 3;
const DEPTH = 3;

const senderOf = ({ diagram }: BoundDiagram, { role, edge }: Element): string | undefined =>
  role === 'message' ? diagram.edges[edge ?? -1]?.from : undefined;

/** The steps that are drawn next. What another participant sends may happen within a call, out of the flow's sight. */
const stepsAfter = (bound: BoundDiagram, drawing: Drawing, element: Element): Arrival[] =>
  nearest(
    bound.claim,
    element,
    'next',
    (other) => drawing.matches.has(other) && senderOf(bound, other) === senderOf(bound, element),
  );

/** Whether the way from one element to the other says "and then", within one pass. */
function meansThen({ first, second, via }: Reversal): boolean {
  const isAside = ({ role, cues }: Element) =>
    role === 'edge' && (cues.includes('relates') || cues.includes('repeats'));
  const isBackEdge = ({ cycle, previous, span }: Element) =>
    cycle !== undefined && cycle === first.cycle && (previous.length > 1 || span.start < first.span.start);
  const between = via.filter(({ text, role }) => text && role !== 'edge' && role !== 'reply');
  return between.length <= MOST_BETWEEN && !via.some(isAside) && ![...via, second].some(isBackEdge);
}

/** Whether the sender answers its caller between the two, or is called anew, so that they belong to two requests. */
function areTwoRequests(bound: BoundDiagram, { first, via }: Reversal): boolean {
  const sender = senderOf(bound, first);
  const edges = [first, ...via].flatMap(({ edge }) => bound.diagram.edges[edge ?? -1] ?? []);
  // A participant that has just been called may call back.
  const isCalled = (id: string) => edges.some(({ to }) => to === id);
  return edges.some(({ from, to, dashed }) => (dashed ? from === sender : to === sender && !isCalled(from)));
}

/** In a loop the second step also follows the first, a pass later. Then only the step after both shows one pass. */
function isOnePass(bound: BoundDiagram, { drawing, first, second }: Reversal): boolean {
  const loopsOf = (element: Element) => stepsOf(drawing, element).flatMap(loopsAround);
  if (!loopsOf(first).some((loop) => loopsOf(second).includes(loop))) return true;
  const next = stepsAfter(bound, drawing, second).map(({ element }) => element);
  return (
    next.length > 0 &&
    [first, second, ...next].every((each) => isNamed(drawing, each)) &&
    next.every((each) => precedence(drawing, first, each) === 'before')
  );
}

const isOnSelf = ({ callee }: Call['step']): boolean => callee.length === 2 && /^(?:this|self)$/.test(callee[0] ?? '');

/** Whether one of two steps may also run where the flow does not show it: within the other, or in a callback. */
async function mayRunUnseen(
  { snapshot }: BoundDiagram,
  drawing: Drawing,
  element: Element,
  other: Element,
): Promise<boolean> {
  const [call] = stepsOf(drawing, element) as [Call];
  const around = new Set([drawing.flow.routine, ...stepsOf(drawing, other).map(({ routine }) => routine)]);
  const inner = (await Promise.all([...around].map((routine) => routinesInside(snapshot, routine)))).flat();
  const starts = inner.filter((routine) => !drawing.flow.steps.some((at) => at.routine === routine));
  for (const { step, routine } of stepsOf(drawing, other).filter((at) => !at.step.event)) {
    const namesakes = await declarationsAnywhere(snapshot, step.callee.at(-1) ?? '', MOST_NAMESAKES);
    const bodies = [...(await resolveCall(snapshot, routine, step)), ...(await bodiesOf(snapshot, namesakes))];
    // A method that is inherited from a dependency may call any other of its object.
    if (bodies.length === 0 && isOnSelf(step) && isOnSelf(call.step)) return true;
    starts.push(...bodies);
  }
  return mayRun(snapshot, await reachOf(snapshot, starts, DEPTH), call.step.event ?? calleeOf(call));
}

function isReversed(bound: BoundDiagram, pair: Reversal): boolean {
  const { drawing, first, second } = pair;
  const isPlaced = (each: Element) => drawing.matches.get(each)?.by !== 'word' && !isDrawnTwice(drawing, each);
  // Some step of a helper, or of a function that fits few labels, will share words with any label.
  const isSure = (each: Element) =>
    isNamed(drawing, each) ||
    (drawing.matches.size >= LEAST_LABELS &&
      stepsOf(drawing, each).some((at) => at.depth === 0 && isDistinctive(calleeOf(at))));
  // Two plain methods alone, such as a read and a write, fit many a function.
  const isPlain = (each: Element) =>
    stepsOf(drawing, each).every((at) => at.step.callee.length > 1 && !isDistinctive(calleeOf(at)));
  const isChance = drawing.basis === 'labels' && [...drawing.matches.keys()].every(isPlain);
  // Work that is put off may be drawn where it is written.
  const isWrittenBelow = (at: Call) =>
    stepsOf(drawing, second).every(({ routine, step }) => routine.path === at.routine.path && step.line < at.step.line);
  const isPutOff = stepsOf(drawing, first).some((at) => blocksAround(at).some(isDeferred) && !isWrittenBelow(at));
  return (
    precedence(drawing, first, second) === 'after' &&
    [first, second].every((each) => isPlaced(each) && isSure(each)) &&
    !isPutOff &&
    !areTwoRequests(bound, pair) &&
    !isChance &&
    meansThen(pair) &&
    isOnePass(bound, pair) &&
    !bound.considered.some((other) => precedence(other, first, second) === 'before')
  );
}

/** The neighbouring steps that a diagram draws the wrong way round. Each element is in one at most. */
export async function reversalsIn(bound: BoundDiagram): Promise<Reversal[]> {
  const pairs = bound.drawings.flatMap((drawing) =>
    [...drawing.matches.keys()].flatMap((first) =>
      stepsAfter(bound, drawing, first).map(({ element, via }) => ({ drawing, first, second: element, via })),
    ),
  );
  // A step that is drawn outside its loop is out of order too, and has that finding already.
  const blamed = new Set(outsideLoopsIn(bound).map(({ element }) => element));
  // With no two steps in the code's order, the arrows may as well mean "needs".
  const isInTime =
    bound.diagram.type === 'sequence' ||
    pairs.some(({ drawing, first, second }) => precedence(drawing, first, second) === 'before');
  const reversals: Reversal[] = [];
  for (const pair of isInTime ? pairs.filter((each) => isReversed(bound, each)) : []) {
    const { drawing, first, second } = pair;
    if (blamed.has(first) || blamed.has(second)) continue;
    if ((await mayRunUnseen(bound, drawing, first, second)) || (await mayRunUnseen(bound, drawing, second, first)))
      continue;
    blamed.add(first).add(second);
    reversals.push(pair);
  }
  return reversals;
}
