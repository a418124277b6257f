import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import { drawnStep, evidenceFor, findingAt, findingsOf } from '../common/diagrams/finding.js';
import { bindDiagram, whyBound } from '../common/diagrams/index.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramSkipsStep } from './messages.js';
import { bypassesIn } from './skips.js';

export default defineRule({
  id: 'diagram-skipped-step',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return findingsOf(bypassesIn(bound), ({ drawing, skipped, reached, via, steps }) =>
      findingAt(bound, [reached, skipped], {
        certainty: 'lexical',
        problem: diagramSkipsStep({
          routine: routineName(steps[0].routine),
          skipped: drawnStep(skipped, steps[0]),
          reached: drawnStep(reached, steps[1]),
        }),
        binding: whyBound(drawing),
        evidence: [...evidenceFor(bound, skipped, steps[0]), ...evidenceFor(bound, reached, steps[1])],
        marks: { edges: edgesAmong([...via, reached]) },
      }),
    );
  },
});
