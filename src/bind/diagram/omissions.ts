import { stemsOf } from '../../claims/diagrams/terms.js';
import type { Element, Label } from '../../model/claims/diagrams.js';
import type { BranchStep } from '../../model/facts/outlines.js';
import { type FlowStep, isStep } from '../../model/flow.js';
import { memoByObject, remembered } from '../../model/memo.js';
import { type Guard, guardsOf, loopsAround } from '../flow/position.js';
import { type Gate, gateOf } from './gates.js';
import type { BoundDiagram } from './index.js';
import { holds, isAction, stepsOf } from './precedence.js';
import type { Tie } from './tie.js';
import { COMMON_STEMS } from './vocabulary.js';
import { neighboursOf, walk } from './walk.js';

/** A branch on a setting or a limit that decides whether drawn steps run, and that is not drawn itself. */
export interface Omission {
  tie: Tie;
  guard: Guard;
  gate: Gate;
  /** The elements that lie behind it, in the code's order. */
  behind: [Element, ...Element[]];
}

const MOST_STEPS = 8;
/** How many elements before a guarded one may hold the fork that stands for its guard. */
const FORK_REACH = 8;

/** Each branch that stands before every step of some element, with those elements. */
function guardedElements(tie: Tie): Map<FlowStep<BranchStep>, Pick<Omission, 'guard' | 'behind'>> {
  const guarded = new Map<FlowStep<BranchStep>, { guard: Guard; behind: Element[] }>();
  const start = (element: Element) => stepsOf(tie, element)[0]?.index ?? 0;
  const actions = [...tie.matches.keys()].filter(
    (element) => isAction(tie, element) && stepsOf(tie, element).length <= MOST_STEPS,
  );
  for (const element of actions.sort((a, b) => start(a) - start(b))) {
    const [first = [], ...others] = stepsOf(tie, element).map((at) => guardsOf(tie.flow, at));
    for (const guard of first.filter(({ arm }) => others.every((guards) => guards.some((each) => each.arm === arm)))) {
      remembered(guarded, guard.branch, () => ({ guard, behind: [] })).behind.push(element);
    }
  }
  return guarded as ReturnType<typeof guardedElements>;
}

/** Whether a label speaks of the setting, or of anything else that the condition reads. */
function isWorded({ claim }: BoundDiagram, { gate, guard, behind }: Omission): boolean {
  const labels: Label[] = [...claim.elements.filter(({ piece }) => piece === behind[0].piece), ...claim.remarks];
  if (gate.kind !== 'switch' && labels.some(({ cues }) => cues.includes('bounded'))) return true;
  const lastParts = (reads: string[]) => stemsOf(reads.map((read) => read.split('.').at(-1)).join(' '));
  const own = lastParts([gate.name]);
  const telling = [...own, ...lastParts(guard.branch.step.condition.reads)].filter((stem) => !COMMON_STEMS.has(stem));
  const isTest = (label: Label) => !behind.includes(label as Element) || (label as Element).role !== 'node';
  return labels.some((label) => {
    const stems = label.terms.flatMap((term) => term.stems);
    return own.every((stem) => stems.includes(stem)) || (isTest(label) && telling.some((stem) => stems.includes(stem)));
  });
}

/** Whether the way that the setting may take instead is drawn: by its steps, or by a fork that nothing else explains. */
function hasOtherWay({ claim }: BoundDiagram, { tie, guard, behind }: Omission): boolean {
  const isOtherArm = (at: FlowStep) => at === guard.branch || holds(guard.branch, at);
  const isOther = (element: Element) =>
    !behind.includes(element) && stepsOf(tie, element).length > 0 && stepsOf(tie, element).every(isOtherArm);
  if ([...tie.matches.keys()].some(isOther)) return true;
  const isEarlier = (element: Element) =>
    isAction(tie, element) && stepsOf(tie, element).some((at) => at.index < guard.branch.index);
  const before = walk(claim, behind[0], 'previous', (element) => !isEarlier(element)).filter(
    ({ via }) => via.length < FORK_REACH,
  );
  const isExplained = (element: Element) =>
    stepsOf(tie, element).some((at) => isStep(at, 'branch') || tie.matches.get(element)?.named);
  return before.some(({ element: fork, via }) => {
    const others = neighboursOf(claim, fork, 'next').filter((next) => next !== (via.at(-1) ?? behind[0]));
    return !isExplained(fork) || fork.role !== 'decision' ? others.some((other) => !isExplained(other)) : false;
  });
}

/** One word in common with a step deep in a helper does not show that the diagram draws that helper. */
function isDrawnInDetail({ named }: BoundDiagram, { tie, guard, gate, behind }: Omission): boolean {
  if (gate.kind !== 'switch' && !behind.some(({ cycle }) => cycle !== undefined)) return false;
  const [loop] = loopsAround(guard.branch);
  const drawsItsLoop = behind.filter((element) => element.cycle !== undefined && stepsOf(tie, element).every((at) => loopsAround(at)[0] === loop));
  if (gate.kind === 'limit' && drawsItsLoop.length < 2) return false;
  const isFirm = behind.length > 1 || tie.matches.get(behind[0])?.named === true;
  return isFirm || named.has(guard.branch.routine);
}

export const omissionsIn = memoByObject((bound: BoundDiagram): Omission[] => {
  const { claim, ties } = bound;
  const found = ties.flatMap((tie) =>
    [...guardedElements(tie).values()].flatMap(({ guard, behind }) => {
      const gate = gateOf(tie.flow, guard);
      return gate ? [{ tie, guard, gate, behind }] : [];
    }),
  );
  const isWaived = ({ gate }: Omission) =>
    claim.waivers.some(({ setting }) => `.${gate.name}`.endsWith(`.${setting}`) || setting.endsWith(`.${gate.name}`));
  const isDrawn = (omission: Omission) => isWorded(bound, omission) || hasOtherWay(bound, omission);
  const excused = new Set(found.filter((each) => isWaived(each) || isDrawn(each)).map(({ gate }) => gate.name));
  const omitted = found.filter((each) => !excused.has(each.gate.name) && isDrawnInDetail(bound, each));
  return claim.partial
    ? []
    : [...new Map(omitted.toReversed().map((each) => [each.gate.name, each])).values()].reverse();
});
