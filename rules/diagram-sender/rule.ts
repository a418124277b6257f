import { routineName } from '../../src/model/flow.js';
import type { Note } from '../../src/model/message.js';
import type { Pointer } from '../../src/model/rule.js';
import { nameOf } from '../../src/resolve/files/path-index.js';
import { pointerToStep } from '../../src/resolve/flow/evidence.js';
import { lineShowing } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import { type BoundDiagram, diagramRule } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { shareStem, stemsOf } from '../common/terms.js';
import { type ForeignCall, foreignCallsIn } from './calls.js';
import { diagramCallOfAnother, diagramEventOfAnother, diagramReceiverUnknown } from './messages.js';
import { type ForeignEvent, foreignEventsIn, type Home, type UnknownReceiver, unknownReceiversIn } from './senders.js';

const MOST_SHOWN = 3;

const whyBound = ({ name, files }: Home): Note =>
  diagramParticipantBound({
    participant: name,
    path: files[0],
  });

async function pointerToName({ snapshot }: BoundDiagram, path: string, name: string): Promise<Pointer> {
  const line = (await lineShowing(snapshot, path, name)) ?? 1;
  return pointerTo(snapshot, { path, line, endLine: line });
}

const pointerToHome = (bound: BoundDiagram, { name, files }: Home) => pointerToName(bound, files[0], name);

async function ofEvent(bound: BoundDiagram, { message, sender, event, emitter }: ForeignEvent) {
  const { path } = emitter;
  return findingAt(bound, [message], {
    certainty: 'lexical',
    problem: diagramEventOfAnother({ sender: sender.name, event, path }),
    binding: whyBound(sender),
    evidence: [pointerTo(bound.snapshot, emitter), await pointerToHome(bound, sender)],
    marks: { edges: edgesAmong([message]) },
  });
}

async function ofCall(bound: BoundDiagram, { message, sender, method, real }: ForeignCall) {
  return findingAt(bound, [message], {
    certainty: 'lexical',
    problem: diagramCallOfAnother({ sender: sender.name, method, real: routineName(real.routine) }),
    binding: whyBound(sender),
    evidence: [pointerToStep(bound.snapshot, real), await pointerToHome(bound, sender)],
    marks: { edges: edgesAmong([message]) },
  });
}

async function ofReceiver(bound: BoundDiagram, { message, sender, receiver }: UnknownReceiver) {
  // The sender's files that are named after the message's words likely show what it does instead.
  const stems = message.terms.flatMap((term) => term.stems);
  const instead = sender.files.filter((path) => shareStem(stems, stemsOf(nameOf(path)))).slice(0, MOST_SHOWN);
  return findingAt(bound, [message], {
    certainty: 'lexical',
    problem: diagramReceiverUnknown({ sender: sender.name, receiver: receiver.name }),
    binding: whyBound(sender),
    evidence: await Promise.all([
      ...instead.map((path) => pointerTo(bound.snapshot, { path, line: 1, endLine: 1 })),
      ...[sender, receiver].map((home) => pointerToHome(bound, home)),
    ]),
    marks: { edges: edgesAmong([message]) },
  });
}

export default diagramRule('diagram-sender', async (bound) => {
  return [
    ...(await findingsOf(await foreignEventsIn(bound), (fault) => ofEvent(bound, fault))),
    ...(await findingsOf(await foreignCallsIn(bound), (fault) => ofCall(bound, fault))),
    ...(await findingsOf(await unknownReceiversIn(bound), (fault) => ofReceiver(bound, fault))),
  ];
});
