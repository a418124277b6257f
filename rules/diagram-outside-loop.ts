import { drawnStep, evidenceFor, findingAt, findingsOf } from '../src/bind/diagram/finding.js';
import { bindDiagram, whyTied } from '../src/bind/diagram/index.js';
import { straysIn } from '../src/bind/diagram/loops.js';
import { edgesAmong } from '../src/bind/diagram/walk.js';
import { pointerToStep } from '../src/bind/flow/evidence.js';
import { routineName } from '../src/model/flow.js';
import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'diagram-outside-loop',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return findingsOf(straysIn(bound), ({ tie, element, step, loop }) =>
      findingAt(bound, [element], {
        severity: tie.matches.get(element)?.named ? 'error' : 'warning',
        problem: { id: 'diagram-outside-loop', routine: routineName(loop.routine), step: drawnStep(element, step) },
        binding: whyTied(tie),
        evidence: [pointerToStep(bound.snapshot, loop), ...evidenceFor(bound, element, step)],
        marks: { nodes: element.node === undefined ? [] : [element.node], edges: edgesAmong([element]) },
      }),
    );
  },
});
