import type { DiagramClaim, Element, Label } from '../../../src/model/claims/diagrams.js';
import type { BranchStep } from '../../../src/model/facts/outlines.js';
import { type FlowStep, isStep } from '../../../src/model/flow.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import { blocksAround, type Guard, guardsOf, loopsAround } from '../../../src/resolve/flow/position.js';
import { COMMON_STEMS, stemsOf } from '../terms.js';
import type { Drawing } from './drawings.js';
import { type Gate, gateOf } from './gates.js';
import type { BoundDiagram } from './index.js';
import { actionsOf, holds, isAction, namedStepsOf, stepsOf, strengthOf } from './precedence.js';
import { neighboursOf, walk } from './walk.js';

/** A branch on a setting or a limit that decides whether drawn steps run, and that is not drawn itself. */
export interface Omission {
  drawing: Drawing;
  guard: Guard;
  gate: Gate;
  /** The elements that lie behind it, in the code's order. */
  behind: [Element, ...Element[]];
}

const MOST_STEPS = 8;
/** How many elements before a guarded one may hold the fork that stands for its guard. */
const FORK_REACH = 8;
const RETRY_STEMS = stemsOf('retry reconnect backoff');

/** Each branch that stands before every step of some element, with those elements. */
function guardedElements(drawing: Drawing): Map<FlowStep<BranchStep>, Pick<Omission, 'guard' | 'behind'>> {
  const guarded = new Map<FlowStep<BranchStep>, { guard: Guard; behind: Element[] }>();
  const start = (element: Element) => stepsOf(drawing, element)[0]?.index ?? 0;
  const actions = actionsOf(drawing).filter((element) => stepsOf(drawing, element).length <= MOST_STEPS);
  for (const element of actions.sort((a, b) => start(a) - start(b))) {
    const [first = [], ...others] = stepsOf(drawing, element).map((at) => guardsOf(drawing.flow, at));
    for (const guard of first.filter(({ arm }) =>
      others.every((guards) => guards.some((each) => each.arm.block === arm.block)),
    )) {
      remembered(guarded, guard.branch, () => ({ guard, behind: [] })).behind.push(element);
    }
  }
  return guarded as ReturnType<typeof guardedElements>;
}

/** Whether a label speaks of the setting, or of anything else that the condition reads. */
function isWorded({ claim }: BoundDiagram, { gate, guard, behind }: Omission): boolean {
  const labels: Label[] = [...claim.elements.filter(({ piece }) => piece === behind[0].piece), ...claim.remarks];
  if (gate.kind !== 'switch') return labels.some(({ cues }) => cues.includes('bounded'));
  const lastParts = (reads: string[]) => stemsOf(reads.map((read) => read.split('.').at(-1)).join(' '));
  const own = lastParts([gate.name]);
  const telling = [...own, ...lastParts(guard.branch.step.condition.reads)].filter((stem) => !COMMON_STEMS.has(stem));
  const isTest = (label: Label) => !behind.includes(label as Element) || (label as Element).role !== 'node';
  return labels.some((label) => {
    const stems = label.terms.flatMap((term) => term.stems);
    if (isTest(label)) return own.every((stem) => stems.includes(stem)) || telling.some((stem) => stems.includes(stem));
    // A switch is often named after the function that it turns on, and to draw that call is not to draw the switch.
    const called = stemsOf(label.names.flatMap(({ shape, written }) => (shape === 'call' ? written : [])).join(' '));
    return own.every((stem) => stems.includes(stem)) && !own.every((stem) => called.includes(stem));
  });
}

/** Whether the way that the setting may take instead is drawn: by its steps, or by a fork that nothing else explains. */
function hasOtherWay({ claim }: BoundDiagram, { drawing, guard, behind }: Omission): boolean {
  const isOtherArm = (at: FlowStep) =>
    at === guard.branch || (holds(guard.branch, at) && (guard.leaves || !blocksAround(at).includes(guard.arm)));
  const isOther = (element: Element) =>
    !behind.includes(element) && stepsOf(drawing, element).length > 0 && stepsOf(drawing, element).every(isOtherArm);
  if ([...drawing.matches.keys()].some(isOther)) return true;
  const isEarlier = (element: Element) =>
    isAction(drawing, element) && stepsOf(drawing, element).some((at) => at.index < guard.branch.index);
  const before = walk(claim, behind[0], 'previous', (element) => !isEarlier(element)).filter(
    ({ via }) => via.length < FORK_REACH,
  );
  const isExplained = (element: Element) =>
    element.cues.includes('success') ||
    stepsOf(drawing, element).some((at) => isStep(at, 'branch') || drawing.matches.get(element)?.named);
  const leadsToLaterExit = (edge: Element) =>
    neighboursOf(claim, edge, 'next').some(
      (end) =>
        end.next.length === 0 &&
        drawing.matches.get(end)?.named &&
        stepsOf(drawing, end).every((at) => at.index > guard.branch.index && !isOtherArm(at)),
    );
  return before.some(({ element: fork, via }) => {
    const others = neighboursOf(claim, fork, 'next').filter((next) => next !== (via.at(-1) ?? behind[0]));
    // A decision that lists several tests may stand for more than the one that it is matched with.
    const isSpent = fork.role === 'decision' && isExplained(fork) && !fork.cues.includes('lists');
    return !isSpent && others.some((other) => !isExplained(other) && !leadsToLaterExit(other));
  });
}

/** Whether the diagram draws the loop that a limit ends, with its exits. A sequence's `loop` shows none. */
function drawsLoopOf({ diagram }: BoundDiagram, { drawing, guard, behind }: Omission): boolean {
  const [loop] = loopsAround(guard.branch);
  const isOnIt = (element: Element) =>
    element.cycle !== undefined &&
    drawing.matches.get(element)?.named &&
    stepsOf(drawing, element).some((at) => at.depth === guard.branch.depth && loopsAround(at)[0] === loop);
  return diagram.type !== 'sequence' && behind.filter(isOnIt).length >= 2;
}

/** A word or two in common with the steps of some helper do not show that the diagram draws that helper. */
function isDrawnInDetail(bound: BoundDiagram, omission: Omission): boolean {
  const { drawing, guard, gate, behind } = omission;
  if (gate.kind === 'limit') return drawsLoopOf(bound, omission);
  // One shared word may as well mean a step outside an optional arm.
  if (!guard.leaves && behind.every((element) => strengthOf(drawing, element) < 1)) return false;
  if (bound.named.has(guard.branch.routine)) return true;
  if (drawing.basis === 'labels' && namedStepsOf(drawing).length === 0) return false;
  if (gate.kind === 'retries' && behind.every(({ cycle }) => cycle === undefined)) return false;
  const isOwnStep = (element: Element) =>
    stepsOf(drawing, element).some(({ routine }) => routine === guard.branch.routine);
  const own = behind.filter(isOwnStep);
  return (
    own.some((element) => drawing.matches.get(element)?.named) || own.length >= (drawing.basis === 'labels' ? 2 : 1)
  );
}

/** A waiver may give a setting with more of its owners than the code does, or with fewer. */
export const isWaived = ({ waivers }: DiagramClaim, name: string): boolean =>
  waivers.some(({ setting }) => `.${name}`.endsWith(`.${setting}`) || setting.endsWith(`.${name}`));

const gatesIn = (drawing: Drawing): Omission[] =>
  [...guardedElements(drawing).values()].flatMap(({ guard, behind }) => {
    const gate = gateOf(drawing.flow, guard);
    return gate ? [{ drawing, guard, gate, behind }] : [];
  });

/** Labels too plain to match still draw the retries of a function that the author points to, if they form a cycle that says so. */
function gatesOfRetryCycle({ claim, considered, drawings }: BoundDiagram): Omission[] {
  const retried = claim.elements.filter(
    ({ cycle, terms }) =>
      cycle !== undefined && terms.some(({ stems }) => stems.some((stem) => RETRY_STEMS.includes(stem))),
  );
  return considered
    .filter((drawing) => drawing.basis !== 'labels' && !drawings.includes(drawing) && retried.length > 0)
    .flatMap(gatesIn)
    .filter(({ gate, behind }) => gate.kind === 'retries' && retried.some(({ cycle }) => cycle === behind[0].cycle));
}

export const omissionsIn = memoByObject((bound: BoundDiagram): Omission[] => {
  const { claim, drawings } = bound;
  const found = [...drawings.flatMap(gatesIn), ...gatesOfRetryCycle(bound)];
  const isDrawn = (omission: Omission) => isWorded(bound, omission) || hasOtherWay(bound, omission);
  const accountedFor = new Set(
    found.filter((each) => isWaived(claim, each.gate.name) || isDrawn(each)).map(({ gate }) => gate.name),
  );
  const omitted = found.filter((each) => !accountedFor.has(each.gate.name) && isDrawnInDetail(bound, each));
  return claim.partial
    ? []
    : [...new Map(omitted.toReversed().map((each) => [each.gate.name, each])).values()].reverse();
});
