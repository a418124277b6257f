import type { Problem } from '../../../src/model/message.js';
import type { Contradicted } from '../../../src/model/rule.js';
import { isTaken } from '../../../src/resolve/flow/conditions.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { evidenceFor, findingAt } from './finding.js';
import { type BoundDiagram, whyBound } from './index.js';
import { diagramBranchEnds, diagramBranchOmitted } from './messages.js';
import type { Omission } from './omissions.js';
import { stepsOf, strengthOf } from './precedence.js';
import { nearest } from './walk.js';

/** A name, or words that cover a step's whole name and more. */
const SURE_STRENGTH = 1.5;

/** The node or participant from which the missing branch would leave. */
function forkingPoint({ claim, diagram }: BoundDiagram, { behind: [first] }: Omission): string {
  if (first.role === 'message') return diagram.edges[first.edge ?? -1]?.from ?? '';
  const before = nearest(claim, first, 'previous', ({ node }) => node !== undefined).map(({ element }) => element);
  return (before.find(({ text }) => text) ?? before[0] ?? first).node ?? '';
}

/** An omitted branch is an error when the author names or cites the function that holds it. */
export function omissionFinding(bound: BoundDiagram, omission: Omission, problem: Problem): Promise<Contradicted[]> {
  const { drawing, guard, gate, behind } = omission;
  const { step, routine } = guard.branch;
  const [first] = behind;
  const ending = gate.kind === 'retries' ? 'give-up' : (guard.leaves ?? 'fork');
  const condition = isTaken(guard) ? `not (${step.condition.text})` : step.condition.text;
  // The other arm of a fork may lead to a helper's step as well.
  const isStepOfArm = strengthOf(drawing, first) >= SURE_STRENGTH && stepsOf(drawing, first)[0]?.routine === routine;
  const lines = { path: routine.path, line: step.line, endLine: guard.leaves ? step.endLine : step.line };
  return findingAt(bound, [first], {
    certainty: bound.named.has(routine) && gate.kind !== 'limit' && (guard.leaves || isStepOfArm) ? 'exact' : 'lexical',
    part: gate.name,
    problem,
    binding: whyBound(drawing),
    evidence: [
      pointerTo(bound.snapshot, lines, diagramBranchOmitted()),
      ...stepsOf(drawing, first)
        .slice(0, 1)
        .flatMap((at) => evidenceFor(bound, first, at)),
    ],
    marks: {
      missing: [
        {
          from: forkingPoint(bound, omission),
          before: first.edge,
          condition,
          outcome: diagramBranchEnds({ ending }),
        },
      ],
    },
  });
}
