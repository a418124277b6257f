import type { Element } from '../../../src/model/claims/diagrams.js';
import { type FlowStep, isStep } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import { blocksAround, endingOf, loopsAround } from '../../../src/resolve/flow/position.js';
import type { BoundDiagram } from './index.js';
import { diagramEdgesUnchecked } from './messages.js';
import { isAction, precedence, stepsOf, strengthOf } from './precedence.js';
import type { Tie } from './tie.js';
import { nearest, neighboursOf } from './walk.js';

/** Whether the second can follow the first: in one pass, or in the next pass of a loop that is drawn as a cycle. */
function canFollow(tie: Tie, first: Element, second: Element): boolean {
  if (precedence(tie, first, second) === 'before') return true;
  const loopsOf = (element: Element) => stepsOf(tie, element).flatMap(loopsAround);
  const isOnCycle = first.cycle !== undefined && first.cycle === second.cycle;
  return isOnCycle && loopsOf(first).some((loop) => loopsOf(second).includes(loop));
}

/** Whether an arrow goes from a decision to an end, and the test that the decision stands for can leave. */
function leavesAsDrawn(tie: Tie, from: Element, to: Element): boolean {
  const leaves = ({ step }: FlowStep) => step.type === 'branch' && step.blocks.some(({ steps }) => endingOf(steps));
  return (
    from.role === 'decision' && to.next.length === 0 && strengthOf(tie, from) >= 1 && stepsOf(tie, from).some(leaves)
  );
}

/** Whether an arrow's label is the `case` in which the step at its head runs. */
function namesCaseOf(tie: Tie, { names }: Element, to: Element): boolean {
  const cases = stepsOf(tie, to)
    .flatMap(blocksAround)
    .flatMap(({ block }) => block?.matches ?? []);
  const words = new Set(cases.map((each) => each.replace(/['"]/g, '').split('.').at(-1)));
  return isAction(tie, to) && names.some(({ parts }) => words.has(parts.at(-1)));
}

/** Whether the code bears out an arrow: two of its tail, label and head come in that order, or its label is a test. */
function bearsOutEdge({ claim }: BoundDiagram, tie: Tie, edge: Element): boolean {
  const [from, to] = [...neighboursOf(claim, edge, 'previous'), ...neighboursOf(claim, edge, 'next')] as [
    Element,
    Element,
  ];
  // Where the author points to the function, a test may be told in other words.
  const isTold = tie.matches.get(edge)?.named || (tie.basis !== 'labels' && strengthOf(tie, edge) >= 1);
  const isTest = isTold && stepsOf(tie, edge).some((at) => isStep(at, 'branch'));
  const isFirm = (element: Element) =>
    isAction(tie, element) ||
    tie.matches.get(element)?.named ||
    (element.role !== 'node' && strengthOf(tie, element) >= 1);
  const pairs = [
    [from, to],
    [from, edge],
    [edge, to],
  ] as const;
  return (
    isTest ||
    namesCaseOf(tie, edge, to) ||
    leavesAsDrawn(tie, from, to) ||
    pairs.some((pair) => pair.every(isFirm) && canFollow(tie, pair[0], pair[1]))
  );
}

/** Whether an arrow's label is a step that comes after the tied one before it, or before the one after it. */
function bearsOutMessage({ claim }: BoundDiagram, tie: Tie, message: Element): boolean {
  const around = (way: 'next' | 'previous') => nearest(claim, message, way, (other) => isAction(tie, other));
  return (
    around('previous').some(({ element }) => canFollow(tie, element, message)) ||
    around('next').some(({ element }) => canFollow(tie, message, element))
  );
}

/** The edges and messages that the tied functions bear out. */
export const confirmedEdges = memoByObject((bound: BoundDiagram): Element[] =>
  bound.claim.elements.filter((element) =>
    bound.ties.some((tie) =>
      element.role === 'edge'
        ? bearsOutEdge(bound, tie, element) || (isAction(tie, element) && bearsOutMessage(bound, tie, element))
        : element.role === 'message' && isAction(tie, element) && bearsOutMessage(bound, tie, element),
    ),
  ),
);

export const edgeCount = ({ diagram }: BoundDiagram): number =>
  diagram.edges.filter(({ invisible }) => !invisible).length;

/** How many edges were checked, when that is not all. `others` are those that were checked in another way. */
export function uncheckedIn(bound: BoundDiagram, others: readonly number[] = []): Note | undefined {
  const checked = new Set([...confirmedEdges(bound).map(({ edge }) => edge), ...others]).size;
  const { waivers } = bound.claim;
  const edges = edgeCount(bound);
  return checked < edges || waivers.length > 0 ? diagramEdgesUnchecked({ checked, edges, waivers }) : undefined;
}
