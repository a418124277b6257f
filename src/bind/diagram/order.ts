import type { Element } from '../../model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../model/flow.js';
import { loopsAround, orderOf } from '../flow/position.js';
import type { BoundDiagram } from './index.js';
import { straysIn } from './loops.js';
import { actionsOf, isAction, precedence, shareSteps, stepsOf, strengthOf } from './precedence.js';
import type { Tie } from './tie.js';
import { nearest, walk } from './walk.js';

/** Two elements that are drawn in one order, and whose steps run in the other. */
export interface Reversal {
  tie: Tie;
  first: Element;
  second: Element;
  via: Element[];
  /** The steps of `first` and `second`. */
  steps: [FlowStep, FlowStep];
  /** Whether both labels name their steps. */
  named: boolean;
}

/** Across more labels than this, a diagram may well have gone on to another story. */
const MOST_BETWEEN = 4;
const LEAST_STRENGTH = 0.75;
const FIRM_STRENGTH = 1.3;
const NEARLY = 0.8;

/** Whether the arrow may go back for another pass: in a loop of the code, or in one that the diagram draws. */
function mayRestart(tie: Tie, first: Element, second: Element): boolean {
  const loops = new Set(stepsOf(tie, first).flatMap(loopsAround));
  const sharesLoop = stepsOf(tie, second).some((at) => loopsAround(at).some((loop) => loops.has(loop)));
  return sharesLoop || (first.cycle !== undefined && first.cycle === second.cycle);
}

/** Whether the elements on either side show that the diagram stays in one pass. */
function staysInOnePass({ claim }: BoundDiagram, tie: Tie, first: Element, second: Element): boolean {
  const around = (element: Element, way: 'next' | 'previous') =>
    nearest(claim, element, way, (other) => isAction(tie, other)).map((arrival) => arrival.element);
  const isBefore = (a: Element, b: Element) => precedence(tie, a, b) === 'before' && precedence(tie, b, a) === 'after';
  const later = around(second, 'next');
  return (
    around(first, 'previous').some((earlier) => isBefore(earlier, second)) ||
    (later.length > 0 && later.every((each) => isBefore(first, each)))
  );
}

/** Whether both labels are tied firmly enough to blame the diagram. A state's name tells of no one step. */
function areFirm({ diagram }: BoundDiagram, tie: Tie, pair: Element[]): boolean {
  const strengths = pair.map((element) => strengthOf(tie, element));
  if (diagram.type === 'state' && !pair.every((element) => tie.matches.get(element)?.named)) return false;
  return Math.min(...strengths) >= LEAST_STRENGTH && Math.max(...strengths) >= FIRM_STRENGTH;
}

/** Whether the way from one element to another says "and then". */
function saysThen(via: Element[]): boolean {
  const edges = via.filter(({ role }) => role === 'edge');
  const steps = via.filter(({ text, role }) => text && role !== 'edge' && role !== 'reply');
  return (
    steps.length <= MOST_BETWEEN && !edges.some(({ cues }) => cues.includes('relates') || cues.includes('repeats'))
  );
}

/** Whether another function fits both labels about as well, and has them in the drawn order. */
function holdsElsewhere({ considered }: BoundDiagram, tie: Tie, first: Element, second: Element): boolean {
  const fits = (other: Tie) =>
    [first, second].every((each) => strengthOf(other, each) >= strengthOf(tie, each) * NEARLY);
  return considered.some((other) => fits(other) && precedence(other, first, second) === 'before');
}

/** Whether a step is also drawn further on in some direction, and so for two runs. */
function isDrawnAgain({ claim }: BoundDiagram, tie: Tie, element: Element, way: 'next' | 'previous'): boolean {
  const isTwin = (other: Element) =>
    isAction(tie, other) &&
    strengthOf(tie, other) >= strengthOf(tie, element) * NEARLY &&
    shareSteps(tie, element, other);
  return walk(claim, element, way).some((arrival) => isTwin(arrival.element));
}

function isReversed(bound: BoundDiagram, tie: Tie, first: Element, second: Element, via: Element[]): boolean {
  if (precedence(tie, first, second) !== 'after' || !areFirm(bound, tie, [first, second]) || !saysThen(via))
    return false;
  if (holdsElsewhere(bound, tie, first, second)) return false;
  if (isDrawnAgain(bound, tie, second, 'previous') || isDrawnAgain(bound, tie, first, 'next')) return false;
  const isBackEdge = [...via, second].some(
    ({ cycle, previous }) => cycle !== undefined && cycle === first.cycle && previous.length > 1,
  );
  return !isBackEdge && (!mayRestart(tie, first, second) || staysInOnePass(bound, tie, first, second));
}

function reversalOf(tie: Tie, first: Element, second: Element, via: Element[]): Reversal {
  const pairs = stepsOf(tie, first).flatMap((a) => stepsOf(tie, second).map((b): Reversal['steps'] => [a, b]));
  const reversed = pairs.filter(([a, b]) => orderOf(a, b) === 'after');
  const steps = (reversed.find((pair) => pair.every((at) => isStep(at, 'call'))) ?? reversed[0]) as Reversal['steps'];
  const named = [first, second].every((element) => tie.matches.get(element)?.named);
  return { tie, first, second, via, steps, named };
}

const senderOf = ({ diagram }: BoundDiagram, { role, edge }: Element): string | undefined =>
  role === 'message' ? diagram.edges[edge ?? -1]?.from : undefined;

/** The neighbouring steps that a diagram draws the wrong way round. Each element is in one at most. */
export function reversalsIn(bound: BoundDiagram): Reversal[] {
  const reversals: Reversal[] = [];
  // A step that is drawn outside its loop is out of order too, and has that finding already.
  const used = new Set(straysIn(bound).map(({ element }) => element));
  for (const tie of bound.ties) {
    for (const first of actionsOf(tie)) {
      // What another participant sends may happen within the call, out of the flow's sight.
      const isPeer = (other: Element) => isAction(tie, other) && senderOf(bound, other) === senderOf(bound, first);
      for (const { element: second, via } of nearest(bound.claim, first, 'next', isPeer)) {
        if (used.has(first) || used.has(second) || !isReversed(bound, tie, first, second, via)) continue;
        reversals.push(reversalOf(tie, first, second, via));
        used.add(first).add(second);
      }
    }
  }
  return reversals;
}
