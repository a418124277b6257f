import type { BranchStep, LoopStep } from '../../src/model/facts/outlines.js';
import { type FlowStep, routineName } from '../../src/model/flow.js';
import type { Problem } from '../../src/model/message.js';
import { defineRule } from '../../src/model/rule.js';
import { pointerToStep } from '../../src/resolve/flow/evidence.js';
import { evidenceFor, findingAt, findingsOf } from '../common/diagrams/finding.js';
import { type BoundDiagram, bindDiagram, whyBound } from '../common/diagrams/index.js';
import { diagramBranchEnds } from '../common/diagrams/messages.js';
import { type Omission, omissionsIn } from '../common/diagrams/omissions.js';
import { omissionFinding } from '../common/diagrams/omitted.js';
import { stepsOf } from '../common/diagrams/precedence.js';
import { diagramOmitsGiveUp } from './messages.js';
import { type EndlessRetry, endlessRetriesIn } from './retries.js';

function problemOf({ routine, step }: FlowStep<BranchStep | LoopStep>, limit: string): Problem {
  return diagramOmitsGiveUp({ routine: routineName(routine), limit, condition: step.condition.text });
}

const ofBranch = (bound: BoundDiagram, omission: Omission) =>
  omissionFinding(bound, omission, problemOf(omission.guard.branch, omission.gate.name));

function ofLoop(bound: BoundDiagram, { drawing, loop, limit, attempt }: EndlessRetry) {
  const from = attempt.node ?? bound.diagram.edges[attempt.edge ?? -1]?.from ?? '';
  return findingAt(bound, [attempt], {
    certainty: bound.named.has(loop.routine) ? 'exact' : 'lexical',
    part: limit,
    problem: problemOf(loop, limit),
    binding: whyBound(drawing),
    evidence: [
      pointerToStep(bound.snapshot, loop),
      ...stepsOf(drawing, attempt)
        .slice(0, 1)
        .flatMap((at) => evidenceFor(bound, attempt, at)),
    ],
    marks: { missing: [{ from, condition: limit, outcome: diagramBranchEnds({ ending: 'give-up' }) }] },
  });
}

export default defineRule({
  id: 'diagram-omitted-give-up',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    const branches = omissionsIn(bound).filter(({ gate }) => gate.kind === 'retries');
    const loops = endlessRetriesIn(bound).filter(({ limit }) => branches.every(({ gate }) => gate.name !== limit));
    return [
      ...(await findingsOf(branches, (omission) => ofBranch(bound, omission))),
      ...(await findingsOf(loops, (retry) => ofLoop(bound, retry))),
    ];
  },
});
