import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import { drawnStep, evidenceFor, findingAt, findingsOf } from '../common/diagrams/finding.js';
import { bindDiagram, whyBound } from '../common/diagrams/index.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramOrder } from './messages.js';
import { reversalsIn } from './order.js';

export default defineRule({
  id: 'diagram-order',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return findingsOf(reversalsIn(bound), ({ drawing, first, second, via, steps, proven }) =>
      findingAt(bound, [second, first], {
        certainty: proven ? 'exact' : 'lexical',
        problem: diagramOrder({
          routine: routineName(drawing.flow.routine),
          drawnFirst: drawnStep(first, steps[0]),
          drawnSecond: drawnStep(second, steps[1]),
        }),
        binding: whyBound(drawing),
        evidence: [...evidenceFor(bound, second, steps[1]), ...evidenceFor(bound, first, steps[0])],
        marks: { edges: edgesAmong(first.role === 'message' ? [first, second] : [first, ...via, second]) },
      }),
    );
  },
});
