import type { Element, LabelName } from '../../src/model/claims/diagrams.js';
import { type FunctionOutline, stepsWithin } from '../../src/model/facts/outlines.js';
import { type FlowStep, isStep } from '../../src/model/flow.js';
import { blocksAround, chainTo, loopsAround } from '../../src/resolve/flow/position.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { outsideLoopsIn } from '../common/diagrams/loops.js';
import { namesRoutine } from '../common/diagrams/match-names.js';
import {
  actionsOf,
  holds,
  isAction,
  MOST_STEPS,
  precedence,
  shareSteps,
  stepsOf,
  strengthOf,
} from '../common/diagrams/precedence.js';
import { isOwnCall } from '../common/diagrams/step-index.js';
import { nearest, walk } from '../common/diagrams/walk.js';
import { runThrough } from './runs.js';

/** Two elements that are drawn one after the other. */
interface Pair {
  drawing: Drawing;
  first: Element;
  second: Element;
  via: Element[];
}

/** A pair whose steps run in the other order. */
export interface Reversal extends Pair {
  /** The steps of `first` and `second`. */
  steps: [FlowStep, FlowStep];
  /** Whether both labels name their steps, and no reading of them gives the drawn order. */
  proven: boolean;
}

/** Across more labels than this, a diagram may well have gone on to another story. */
const MOST_BETWEEN = 4;
const LEAST_STRENGTH = 0.75;
const FIRM_STRENGTH = 1.3;
const NEARLY = 0.8;

const isNamed = (drawing: Drawing, element: Element): boolean => drawing.matches.get(element)?.named === true;

/** A label that is a call, an event or a bare name, and does not just mention one. */
function isSpeltOut(drawing: Drawing, element: Element): boolean {
  const leads = ({ shape, written }: LabelName) =>
    shape === 'call' || written.includes('/') || element.text.replace(/^[\d. ]+/, '').startsWith(written);
  const emits = stepsOf(drawing, element).some((at) => isStep(at, 'call') && at.step.event);
  return isNamed(drawing, element) && !drawing.matches.get(element)?.inferred && (emits || element.names.some(leads));
}

const senderOf = ({ diagram }: BoundDiagram, { role, edge }: Element): string | undefined =>
  role === 'message' ? diagram.edges[edge ?? -1]?.from : undefined;

/** The next steps on either side. What another participant sends may happen within a call, out of the flow's sight. */
function peersOf(bound: BoundDiagram, drawing: Drawing, element: Element, way: 'next' | 'previous', most = Infinity) {
  return nearest(
    bound.claim,
    element,
    way,
    (other) =>
      isAction(drawing, other) &&
      stepsOf(drawing, other).length <= most &&
      senderOf(bound, other) === senderOf(bound, element),
  );
}

/** A named step that runs in several places fits on either side of its neighbours, and would hide their order. */
function peersPastRepeats(bound: BoundDiagram, drawing: Drawing, first: Element) {
  const [step, other] = stepsOf(drawing, first);
  if (!step || other || loopsAround(step).length > 0) return [];
  return peersOf(bound, drawing, first, 'next', 1).filter(({ element, via }) => {
    const passed = via.filter((each) => isAction(drawing, each));
    return passed.length > 0 && [first, ...passed, element].every((each) => isNamed(drawing, each));
  });
}

/** Whether the way from one element to the other says "and then", and both are matched firmly enough to be blamed. */
function isOrdered({ diagram }: BoundDiagram, { drawing, first, second, via }: Pair): boolean {
  const isAside = ({ role, cues }: Element) =>
    role === 'edge' && (cues.includes('relates') || cues.includes('repeats'));
  const isBackEdge = ({ cycle, previous }: Element) =>
    cycle !== undefined && cycle === first.cycle && previous.length > 1;
  const between = via.filter(({ text, role }) => text && role !== 'edge' && role !== 'reply');
  if (between.length > MOST_BETWEEN || via.some(isAside) || [...via, second].some(isBackEdge)) return false;
  // The box that a diagram starts from is often what sets the function off.
  if (first.previous.length === 0 && drawing.basis === 'labels' && !isNamed(drawing, first)) return false;
  // What is returned is an outcome, whatever words it shares with a step.
  if ([first, second].some((each) => each.cues.includes('returns') && !isNamed(drawing, each))) return false;
  // A state's name tells of no one step.
  if (diagram.type === 'state' && !(isNamed(drawing, first) && isNamed(drawing, second))) return false;
  const strengths = [strengthOf(drawing, first), strengthOf(drawing, second)];
  // Among the many steps of helpers, some will share a word with any label.
  const reach = (each: Element) => (drawing.basis === 'labels' && strengthOf(drawing, each) < FIRM_STRENGTH ? 0 : 1);
  const isPlaced = [first, second].every(
    (each) =>
      stepsOf(drawing, each).length <= MOST_STEPS &&
      (isNamed(drawing, each) || stepsOf(drawing, each).some((at) => at.depth <= reach(each) && isOwnCall(at))),
  );
  return isPlaced && Math.min(...strengths) >= LEAST_STRENGTH && Math.max(...strengths) >= FIRM_STRENGTH;
}

/** Whether a loop holds two steps within the innermost function that holds both. Its callers' loops are another story. */
function shareOwnLoop(a: FlowStep, b: FlowStep): boolean {
  const aroundB = blocksAround(b);
  const innermost = blocksAround(a).find(
    (block) => aroundB.includes(block) && (block.target || isStep(block.owner, 'loop')),
  );
  return innermost !== undefined && !innermost.target;
}

/** Whether the arrow may go on to another pass: of a loop, or of the function, when a step is drawn for two runs. */
function mayRestart({ claim }: BoundDiagram, { drawing, first, second }: Pair): 'loop' | 'rerun' | undefined {
  // A sequence's loop leads back to messages that are written earlier, and those are not further on.
  const isBeyond = (element: Element, way: 'next' | 'previous') => (other: Element) =>
    element.role !== 'message' || other.span.start > element.span.start === (way === 'next');
  const isDrawnAgain = (element: Element, way: 'next' | 'previous') =>
    walk(claim, element, way, isBeyond(element, way)).some(
      ({ element: other }) =>
        isAction(drawing, other) &&
        strengthOf(drawing, other) >= strengthOf(drawing, element) * NEARLY &&
        shareSteps(drawing, element, other),
    );
  if (isDrawnAgain(second, 'previous') || isDrawnAgain(first, 'next')) return 'rerun';
  const sharesLoop = stepsOf(drawing, first).some((a) => stepsOf(drawing, second).some((b) => shareOwnLoop(a, b)));
  return sharesLoop || (first.cycle !== undefined && first.cycle === second.cycle) ? 'loop' : undefined;
}

/** The steps before and after a pair with which it is read: the fewest that show it to lie within one pass. */
function framesOf(bound: BoundDiagram, pair: Pair): [before: Element[], after: Element[]][] {
  const { drawing, first, second } = pair;
  const sole = (element: Element, way: 'next' | 'previous') => {
    const peers = peersOf(bound, drawing, element, way).map((arrival) => arrival.element);
    return peers.length === 1 && peers[0] !== first && peers[0] !== second ? peers : [];
  };
  const [before, after] = [sole(first, 'previous'), sole(second, 'next')];
  const least = { none: 0, loop: 1, rerun: 2 }[mayRestart(bound, pair) ?? 'none'];
  const frames: [Element[], Element[]][] = [
    [[], []],
    [before, []],
    [[], after],
    [before, after],
  ];
  return frames.filter((frame) => frame.flat().length >= least);
}

/** Whether the drawn order holds in a function that the diagram may as well mean. */
function holdsSomewhere({ considered }: BoundDiagram, drawing: Drawing, elements: Element[]): boolean {
  const fits = (other: Drawing) =>
    elements.every((each) => strengthOf(other, each) >= strengthOf(drawing, each) * NEARLY);
  // The function that the author points to gives way only to one that explains more.
  const rivals = (other: Drawing) =>
    drawing.basis === 'labels' || other.basis !== 'labels' || other.matches.size > drawing.matches.size;
  // Where neighbours have placed a step, a drawing that takes in the same steps only offers again what was passed over.
  const isPlaced = elements.some((each) => drawing.matches.get(each)?.inferred);
  const hasStepOf = (other: Drawing, element: Element) =>
    stepsOf(other, element).some(({ step }) => stepsOf(drawing, element).some((at) => at.step === step));
  const repeats = (other: Drawing) => isPlaced && other !== drawing && elements.every((each) => hasStepOf(other, each));
  return considered.some(
    (other) => rivals(other) && !repeats(other) && fits(other) && runThrough(other, elements, true),
  );
}

/** Whether one of two steps stands in a function that leads to the other. Between two helpers, a namesake is likelier. */
function areAkin(a: FlowStep, b: FlowStep): boolean {
  const leadsTo = (from: FlowStep, to: FlowStep) =>
    [to, ...chainTo(to)].some(({ routine }) => routine === from.routine);
  return leadsTo(a, b) || leadsTo(b, a);
}

/** Whether a label may mean a function of the same file that leads to the flow's own, and not the step of that name. */
function mayNameCaller({ flow: { routine } }: Drawing, element: Element): boolean {
  const leadsHere = ({ steps }: FunctionOutline) =>
    [...stepsWithin(steps)].some((step) => step.type === 'call' && step.callee.at(-1) === routine.outline.name);
  return routine.file.functions.some((outline) => namesRoutine(element, { ...routine, outline }) && leadsHere(outline));
}

function reversalOf(bound: BoundDiagram, pair: Pair): Reversal | undefined {
  const { drawing, first, second } = pair;
  if (!isOrdered(bound, pair) || mayNameCaller(drawing, first) || !runThrough(drawing, [second, first], false))
    return undefined;
  const isNever = precedence(drawing, first, second) === 'after' && !holdsSomewhere(bound, drawing, [first, second]);
  for (const [before, after] of framesOf(bound, pair)) {
    const drawn = [...before, first, second, ...after];
    // Where the pair alone could be right, only names are sure enough to say which of its steps are meant.
    if (!isNever && (!drawn.every((each) => isNamed(drawing, each)) || holdsSomewhere(bound, drawing, drawn))) continue;
    const [earlier, later] =
      runThrough(drawing, [...before, second, first, ...after], false)?.slice(before.length) ?? [];
    if (!earlier || !later || later === 'start') continue;
    // A step may be drawn before the call that holds it: as a part before the whole, or as returning to it.
    if (earlier === 'start' || holds(earlier, later)) continue;
    const isSure =
      isNever && isSpeltOut(drawing, first) && isSpeltOut(drawing, second) && (after.length > 0 || before.length === 0);
    return { ...pair, steps: [later, earlier], proven: isSure && areAkin(later, earlier) };
  }
  return undefined;
}

/** The neighbouring steps that a diagram draws the wrong way round. Each element is in one at most. */
export function reversalsIn(bound: BoundDiagram): Reversal[] {
  const pairs = bound.drawings.flatMap((drawing) =>
    actionsOf(drawing).flatMap((first) =>
      [...peersOf(bound, drawing, first, 'next'), ...peersPastRepeats(bound, drawing, first)].map(
        ({ element, via }) => ({
          drawing,
          first,
          second: element,
          via,
        }),
      ),
    ),
  );
  const reversals = pairs.flatMap((pair) => reversalOf(bound, pair) ?? []);
  // A step that is drawn outside its loop is out of order too, and has that finding already.
  const blamed = new Set(outsideLoopsIn(bound).map(({ element }) => element));
  return reversals
    .sort((a, b) => Number(b.proven) - Number(a.proven))
    .filter(({ first, second }) => {
      if (blamed.has(first) || blamed.has(second)) return false;
      blamed.add(first).add(second);
      return true;
    });
}
