import type { Note } from '../../src/model/message.js';
import { defineRule, type Pointer } from '../../src/model/rule.js';
import { lineShowing } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import { type BoundDiagram, bindDiagram } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { edgesAmong } from '../common/diagrams/walk.js';
import { diagramEventOfAnother, diagramReceiverUnknown } from './messages.js';
import {
  closestCallsOf,
  type ForeignEvent,
  foreignEventsIn,
  type Home,
  type UnknownReceiver,
  unknownReceiversIn,
} from './senders.js';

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
  const { path } = emitter.routine;
  return findingAt(bound, [message], {
    certainty: 'lexical',
    problem: diagramEventOfAnother({ sender: sender.name, event, path }),
    binding: whyBound(sender),
    evidence: [pointerTo(bound.snapshot, { ...emitter, path }), await pointerToHome(bound, sender)],
    marks: { edges: edgesAmong([message]) },
  });
}

async function ofReceiver(bound: BoundDiagram, { message, sender, receiver }: UnknownReceiver) {
  const calls = await closestCallsOf(bound.snapshot, sender, message);
  const instead = await Promise.all(calls.map(({ path, name }) => pointerToName(bound, path, name)));
  return findingAt(bound, [message], {
    certainty: 'lexical',
    problem: diagramReceiverUnknown({ sender: sender.name, receiver: receiver.name }),
    binding: whyBound(sender),
    evidence: [...instead, await pointerToHome(bound, receiver)],
    marks: { edges: edgesAmong([message]) },
  });
}

export default defineRule({
  id: 'diagram-sender',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    return [
      ...(await findingsOf(await foreignEventsIn(bound), (fault) => ofEvent(bound, fault))),
      ...(await findingsOf(await unknownReceiversIn(bound), (fault) => ofReceiver(bound, fault))),
    ];
  },
});
