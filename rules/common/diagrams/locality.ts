import type { DiagramClaim, Element } from '../../../src/model/claims/diagrams.js';
import type { FlowStep } from '../../../src/model/flow.js';
import type { Match } from './match.js';
import { nearest } from './walk.js';

type Matches = ReadonlyMap<Element, Match>;

/** The step of the one nearest element that names a single place in the code. */
function anchorOf(
  claim: DiagramClaim,
  matches: Matches,
  element: Element,
  way: 'next' | 'previous',
): FlowStep | undefined {
  const isAnchor = (other: Element) => {
    const { named, acts, steps = [] } = matches.get(other) ?? {};
    return Boolean(named && acts) && steps.length > 0 && steps.every(({ step }) => step.line === steps[0]?.step.line);
  };
  const [anchor, other] = nearest(claim, element, way, isAnchor);
  return anchor && !other && anchor.element.cycle === element.cycle ? matches.get(anchor.element)?.steps[0] : undefined;
}

function stepsNear(claim: DiagramClaim, matches: Matches, element: Element, steps: FlowStep[]): FlowStep[] {
  const before = anchorOf(claim, matches, element, 'previous');
  const after = before && anchorOf(claim, matches, element, 'next');
  if (!before || !after || before.index >= after.index) return steps;
  const between = steps.filter(({ index }) => before.index < index && index < after.index);
  const beside = steps.filter(({ routine }) => routine === before.routine && routine === after.routine);
  return [between, beside].find(({ length }) => length > 0) ?? steps;
}

/** A name that the code calls in several places means the place between its neighbours, or else in their function. */
export function localised(claim: DiagramClaim, matches: Matches): Map<Element, Match> {
  return new Map(
    [...matches].map(([element, match]) => {
      const steps =
        match.named && match.steps.length > 1 ? stepsNear(claim, matches, element, match.steps) : match.steps;
      return [element, steps.length < match.steps.length ? { ...match, steps, inferred: true } : match];
    }),
  );
}
