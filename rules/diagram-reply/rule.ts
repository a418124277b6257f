import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import { pointerToRoutine } from '../../src/resolve/flow/evidence.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import { bindDiagram, whyBound } from '../common/diagrams/index.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramReplyNeverReturned } from './messages.js';
import { emptyRepliesIn } from './replies.js';

export default defineRule({
  id: 'diagram-reply',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return findingsOf(await emptyRepliesIn(bound), ({ drawing, reply, routines }) =>
      findingAt(bound, [reply], {
        certainty: 'exact',
        problem: diagramReplyNeverReturned({ routine: routineName(routines[0]), reply: reply.text }),
        binding: whyBound(drawing),
        evidence: routines.map((routine) => pointerToRoutine(bound.snapshot, routine)),
        marks: { edges: edgesAmong([reply]) },
      }),
    );
  },
});
