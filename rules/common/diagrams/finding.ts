import type { Element } from '../../../src/model/claims/diagrams.js';
import type { FlowStep } from '../../../src/model/flow.js';
import type { Contradicted, DiagramMarks, Pointer } from '../../../src/model/rule.js';
import { pathTo } from '../../../src/resolve/flow/evidence.js';
import { stepText } from '../../../src/resolve/flow/text.js';
import { areAboutSource, type BoundDiagram } from './index.js';
import type { DrawnStep } from './messages.js';
import { diagramStepDrawn } from './messages.js';

export const drawnStep = ({ text }: Element, { step, routine }: FlowStep): DrawnStep => ({
  label: text,
  code: stepText(step, routine.path),
});

/** The calls that lead to a step, and the step with the label that stands for it. */
export function evidenceFor({ snapshot }: BoundDiagram, { text }: Element, at: FlowStep): Pointer[] {
  const path = pathTo(snapshot, at);
  return path.map((hop) => (hop === path.at(-1) ? { ...hop, note: diagramStepDrawn({ label: text }) } : hop));
}

/** A diagram that Mermaid refuses gives no picture. */
export const drawable = ({ diagram }: BoundDiagram, marks?: DiagramMarks): DiagramMarks | undefined =>
  diagram.error ? undefined : marks;

/** A finding at the first of some elements. None when one of them stands in another product's part of the diagram. */
export async function findingAt(
  bound: BoundDiagram,
  elements: readonly [Element, ...Element[]],
  finding: Omit<Contradicted, 'status'>,
): Promise<Contradicted[]> {
  if (!(await areAboutSource(bound, ...elements))) return [];
  const part = elements.map(({ text }) => text).join(' > ');
  return [
    {
      status: 'contradicted',
      span: elements[0].span,
      part,
      ...finding,
      marks: drawable(bound, finding.marks),
    },
  ];
}

/** All that a rule finds in a diagram, given what it makes of each fault. */
export async function findingsOf<Fault>(
  faults: readonly Fault[],
  judge: (fault: Fault) => Promise<Contradicted[]>,
): Promise<Contradicted[]> {
  return (await Promise.all(faults.map(judge))).flat();
}
