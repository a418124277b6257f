import { findingAt, findingsOf } from '../src/bind/diagram/finding.js';
import { bindDiagram, whyTied } from '../src/bind/diagram/index.js';
import { emptyRepliesIn } from '../src/bind/diagram/replies.js';
import { edgesAmong } from '../src/bind/diagram/walk.js';
import { pointerToRoutine } from '../src/bind/flow/evidence.js';
import { routineName } from '../src/model/flow.js';
import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'diagram-reply',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return findingsOf(await emptyRepliesIn(bound), ({ tie, reply, routines }) =>
      findingAt(bound, [reply], {
        severity: 'error',
        problem: { id: 'diagram-reply-never-returned', routine: routineName(routines[0]), reply: reply.text },
        binding: whyTied(tie),
        evidence: routines.map((routine) => pointerToRoutine(bound.snapshot, routine)),
        marks: { edges: edgesAmong([reply]) },
      }),
    );
  },
});
