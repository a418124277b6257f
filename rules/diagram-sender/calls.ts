import type { Element } from '../../src/model/claims/diagrams.js';
import type { Call } from '../../src/resolve/flow/reach.js';
import { realCallOf } from '../common/diagrams/callers.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { calleesOf, type Message, messagesIn, participantOf } from '../common/diagrams/participants.js';
import { judgedMessagesIn } from '../diagram-message/calls.js';
import { type Home, homeOf } from './senders.js';

/** A message that names a call which only other code makes. */
export interface ForeignCall {
  message: Element;
  sender: Home;
  method: string;
  real: Call;
}

async function foreignCallOf(bound: BoundDiagram, { element, from, to, method }: Message): Promise<ForeignCall[]> {
  const { snapshot } = bound;
  if (!method || from === to || (await judgedMessagesIn(bound)).some((each) => each.element === element)) return [];
  const sender = await homeOf(bound, from);
  const { declaration, members = [] } = (await participantOf(bound, from)) ?? {};
  // Any code may stand behind an interface or a function's type.
  if (!sender || (declaration && declaration.kind !== 'class' && !declaration.hasBody)) return [];
  const callees = await calleesOf(bound, to, method);
  if (callees.length === 0) return [];
  const family = [...sender.files, ...members.map(({ path }) => path), ...(await snapshot.filesExtending(sender.name))];
  const real = await realCallOf(snapshot, callees, [...new Set(family)]);
  return real ? [{ message: element, sender, method, real }] : [];
}

export const foreignCallsIn = async (bound: BoundDiagram): Promise<ForeignCall[]> =>
  (await Promise.all(messagesIn(bound).map((message) => foreignCallOf(bound, message)))).flat();
