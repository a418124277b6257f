import type { Element } from '../../model/claims/diagrams.js';
import type { FlowStep } from '../../model/flow.js';
import { loopsAround, orderOf } from '../flow/position.js';
import type { BoundDiagram } from './index.js';
import { isAction, precedence, shareSteps, stepsOf } from './precedence.js';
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

function isReversed(bound: BoundDiagram, tie: Tie, first: Element, second: Element, via: Element[]): boolean {
  const { claim, considered } = bound;
  if (precedence(tie, first, second) !== 'after') return false;
  if ([first, second].some((element) => (tie.matches.get(element)?.strength ?? 0) < LEAST_STRENGTH)) return false;
  if (via.filter(({ text, role }) => text && role !== 'edge' && role !== 'reply').length > MOST_BETWEEN) return false;
  if (via.some(({ role, cues }) => role === 'edge' && (cues.includes('relates') || cues.includes('repeats'))))
    return false;
  const hasFirmMatch = (other: Tie, element: Element) =>
    (other.matches.get(element)?.strength ?? 0) >= (tie.matches.get(element)?.strength ?? 0) * 0.8;
  const agrees = (other: Tie) =>
    hasFirmMatch(other, first) && hasFirmMatch(other, second) && precedence(other, first, second) === 'before';
  if (considered.some(agrees)) return false;
  // A step that is drawn twice is drawn for two runs.
  const drawnAgain = (element: Element, from: Element, way: 'next' | 'previous') =>
    walk(claim, from, way).some(
      (other) => other.element !== element && isAction(tie, other.element) && shareSteps(tie, element, other.element),
    );
  if (drawnAgain(second, first, 'previous') || drawnAgain(first, second, 'next')) return false;
  const isJoinOnCycle = [...via, second].some(({ cycle, previous }) => cycle !== undefined && previous.length > 1);
  if (isJoinOnCycle && first.cycle === second.cycle) return false;
  return !mayRestart(tie, first, second) || staysInOnePass(bound, tie, first, second);
}

function reversalOf(tie: Tie, first: Element, second: Element, via: Element[]): Reversal {
  const pairs = stepsOf(tie, first).flatMap((a) => stepsOf(tie, second).map((b): Reversal['steps'] => [a, b]));
  const steps = pairs.find(([a, b]) => orderOf(a, b) === 'after') as Reversal['steps'];
  const named = [first, second].every((element) => tie.matches.get(element)?.named);
  return { tie, first, second, via, steps, named };
}

const senderOf = ({ diagram }: BoundDiagram, { role, edge }: Element): string | undefined =>
  role === 'message' ? diagram.edges[edge ?? -1]?.from : undefined;

/** The neighbouring steps that a diagram draws the wrong way round. Each element is in one at most. */
export function reversalsIn(bound: BoundDiagram): Reversal[] {
  const reversals: Reversal[] = [];
  const used = new Set<Element>();
  for (const tie of bound.ties) {
    for (const first of [...tie.matches.keys()].filter((element) => isAction(tie, element))) {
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
