import { routineName } from '../../src/model/flow.js';
import { pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import { diagramRule } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramReplyNeverReturned, diagramReplyOfOtherType } from './messages.js';
import { emptyRepliesIn } from './replies.js';
import { foreignRepliesIn } from './types.js';

const MOST_SHOWN = 6;

export default diagramRule('diagram-reply', async (bound) => {
  const empty = await emptyRepliesIn(bound);
  const foreign = (await foreignRepliesIn(bound)).filter(({ reply }) => !empty.some((each) => each.reply === reply));
  const ofEmpty = await findingsOf(empty, ({ reply, routines, binding, certainty }) =>
    findingAt(bound, [reply], {
      certainty,
      problem: diagramReplyNeverReturned({ routine: routineName(routines[0]), reply: reply.text }),
      binding,
      evidence: routines.map((routine) => pointerToRoutine(bound.snapshot, routine)),
      marks: { edges: edgesAmong([reply]) },
    }),
  );
  const ofForeign = await findingsOf(foreign, ({ reply, type, routines, calls }) =>
    findingAt(bound, [reply], {
      certainty: 'lexical',
      problem: diagramReplyOfOtherType({ type: type.name, routines: routines.slice(0, MOST_SHOWN).map(routineName) }),
      binding: diagramParticipantBound({ participant: type.name, path: type.path }),
      evidence: [
        ...calls.slice(0, MOST_SHOWN).map((call) => pointerToStep(bound.snapshot, call)),
        ...routines.slice(0, MOST_SHOWN).map((routine) => pointerToRoutine(bound.snapshot, routine)),
      ],
      marks: { edges: edgesAmong([reply]) },
    }),
  );
  return [...ofEmpty, ...ofForeign];
});
