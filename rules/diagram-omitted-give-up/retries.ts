import type { Element } from '../../src/model/claims/diagrams.js';
import type { LoopStep } from '../../src/model/facts/outlines.js';
import type { FlowStep } from '../../src/model/flow.js';
import { loopsAround } from '../../src/resolve/flow/position.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import { retryLimitOf } from '../common/diagrams/gates.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { isWaived } from '../common/diagrams/omissions.js';
import { actionsOf, stepsOf } from '../common/diagrams/precedence.js';
import { neighboursOf } from '../common/diagrams/walk.js';

/** A loop whose own condition counts attempts, drawn as a cycle that only success leaves. */
export interface EndlessRetry {
  drawing: Drawing;
  loop: FlowStep<LoopStep>;
  limit: string;
  attempt: Element;
}

function drawsGivingUp({ claim }: BoundDiagram, { cycle, piece }: Element): boolean {
  const labels = [...claim.elements.filter((element) => element.piece === piece), ...claim.remarks];
  const exits = claim.elements
    .filter((element) => element.cycle === cycle)
    .flatMap((element) => neighboursOf(claim, element, 'next'))
    .filter((element) => element.cycle !== cycle);
  return (
    exits.length > 1 ||
    exits.some(({ cues }) => cues.includes('failure')) ||
    labels.some(({ cues }) => cues.includes('bounded'))
  );
}

export function endlessRetriesIn(bound: BoundDiagram): EndlessRetry[] {
  const found = new Map<string, EndlessRetry>();
  for (const drawing of bound.claim.partial || bound.diagram.type === 'sequence' ? [] : bound.leading) {
    for (const attempt of actionsOf(drawing).filter(({ cycle }) => cycle !== undefined)) {
      const [loop, ...others] = stepsOf(drawing, attempt).flatMap((at) => loopsAround(at)[0] ?? []);
      const limit = loop && others.every((other) => other === loop) && retryLimitOf(loop.step.condition);
      if (!limit || found.has(limit) || isWaived(bound.claim, limit) || drawsGivingUp(bound, attempt)) continue;
      found.set(limit, { drawing, loop, limit, attempt });
    }
  }
  return [...found.values()];
}
