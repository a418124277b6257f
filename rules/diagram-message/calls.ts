import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Routine } from '../../src/model/flow.js';
import { bareName } from '../../src/model/flow.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Call, Reach } from '../../src/resolve/flow/reach.js';
import { calleeOf, mayRun, reachOf } from '../../src/resolve/flow/reach.js';
import { resolveCall } from '../../src/resolve/flow/resolve.js';
import { bodiesOf } from '../../src/resolve/flow/routines.js';
import { conventionsOf, isCallOperator } from '../../src/source/languages/conventions.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import type { Message, Participant } from '../common/diagrams/participants.js';
import {
  isCodeOf,
  isFunction,
  membersNamed,
  messagesIn,
  participantOf,
  receiverOf,
} from '../common/diagrams/participants.js';
import { shareStem, stemsOf } from '../common/terms.js';

/** A message that names a call, between two participants that are code. */
type Addressed = Message & { method: string; receiver: Participant; sender: Participant };

/** What the code of its two participants makes of a message. */
export type JudgedMessage = Addressed &
  (
    | { verdict: 'made'; made: Call }
    /** The receiver lacks the method, or has it and the sender never calls it. `instead` are the calls that it does make. */
    | { verdict: 'no-method' | 'not-called'; instead: Call[] }
    /** It is made only within an earlier call, whose reply is already drawn. */
    | { verdict: 'within'; outer: Routine; inner: Call }
  );

const DEPTH = 3;
const MOST_USES = 20;
const THIN_LINES = 25;

/** The calls among some that go to a participant's own code, one for each method. */
async function callsTo({ snapshot }: BoundDiagram, calls: readonly Call[], receiver: Participant): Promise<Call[]> {
  const found = new Map<string, Call>();
  for (const call of calls) {
    const name = calleeOf(call);
    const mayBeOwn = isFunction(receiver)
      ? name === bareName(receiver.declaration.name)
      : membersNamed(receiver, name).length > 0;
    if (!mayBeOwn || found.has(name)) continue;
    if ((await resolveCall(snapshot, call.routine, call.step)).some((target) => isCodeOf(receiver, target)))
      found.set(name, call);
  }
  return [...found.values()];
}

/** Whether a class surely has no such method: not by inheritance, in a subclass, or as a function beside it. */
async function lacksMethod({ snapshot }: BoundDiagram, receiver: Participant, method: string): Promise<boolean> {
  const { declaration, members } = receiver;
  if (isFunction(receiver) || membersNamed(receiver, method).length > 0) return false;
  // A server, or an object that can be called, takes a message under any name.
  if (wordsOf(declaration.name).at(-1) === 'server' || members.some(({ name }) => isCallOperator(name))) return false;
  // A tool's or a request's name stands only in strings.
  const uses = await snapshot.occurrences(method, { limit: MOST_USES, withTests: false });
  if (!uses.some((use) => use.in === 'code') || (await snapshot.members(declaration, { named: method })).open)
    return false;
  const family = [declaration.path, ...(await snapshot.filesExtending(declaration.name))];
  return !(await snapshot.filesDeclaring(method)).some((path) => family.includes(path));
}

/** The function that the sender's last message called, when its reply is drawn before this message. */
async function finishedCallBefore(bound: BoundDiagram, { element, from }: Message, own: Reach): Promise<Routine[]> {
  const before = messagesIn(bound).findLast(
    (each) => each.from === from && each.element.span.start < element.span.start,
  );
  const between = bound.diagram.edges.slice(before?.element.edge, element.edge);
  if (!before?.method || !between.some((edge) => edge.dashed && edge.from === before.to && edge.to === from)) return [];
  const call = own.calls.find(({ step }) => step.callee.at(-1) === before.method);
  return call ? resolveCall(bound.snapshot, call.routine, call.step) : [];
}

async function judgeCall(bound: BoundDiagram, message: Addressed): Promise<JudgedMessage | undefined> {
  const { snapshot } = bound;
  const { method, receiver, sender } = message;
  const starts = await bodiesOf(snapshot, [sender.declaration, ...sender.members]);
  const inOwnFile = (path: string) => path === sender.declaration.path;
  const inFile = await reachOf(snapshot, starts, DEPTH, inOwnFile);
  // What a receiver in the same file goes on to call is not the sender's doing.
  const isSent = ({ routine }: Call) => isCodeOf(sender, routine) || !isCodeOf(receiver, routine);
  const own = { ...inFile, calls: inFile.calls.filter(isSent) };
  const named = own.calls.filter((call) => calleeOf(call) === bareName(method));
  const [made] = await callsTo(bound, named, receiver);
  if (made) {
    const [outer] = await finishedCallBefore(bound, message, own);
    const inside =
      outer && outer.outline.name !== method ? (await reachOf(snapshot, [outer], DEPTH, inOwnFile)).routines : [];
    const isWithin = outer && named.every(({ routine }) => inside.includes(routine));
    return isWithin ? { ...message, verdict: 'within', outer, inner: made } : { ...message, verdict: 'made', made };
  }
  const isLacking = await lacksMethod(bound, receiver, method);
  // A sender's own function is often drawn towards what it works on.
  const isForIt = ({ step: { callee } }: Call) =>
    callee.length === 1 ||
    callee.at(-2) === 'this' ||
    shareStem(stemsOf(callee.at(-2) ?? ''), stemsOf(receiver.declaration.name));
  const mayBeRight = isLacking
    ? membersNamed(sender, method).length > 0 || named.some(isForIt)
    : !membersNamed(receiver, method).some(({ parameters }) => parameters) || named.some(isForIt);
  // Without a call of its own to the receiver, the sender may reach it through a queue, an event or another process.
  const instead = mayBeRight ? [] : await callsTo(bound, own.calls, receiver);
  const builds = own.calls.some((call) => calleeOf(call) === receiver.declaration.name);
  if (isLacking && !mayBeRight && (builds || instead.length > 0)) return { ...message, verdict: 'no-method', instead };
  if (instead.length === 0) return undefined;
  // What the sender does call may be a thin wrapper of the method that is drawn.
  const wrappers = (await Promise.all(instead.map(({ routine, step }) => resolveCall(snapshot, routine, step)))).flat();
  const isThin = ({ outline }: Routine) => outline.endLine - outline.line <= THIN_LINES;
  const wrapped = await reachOf(snapshot, wrappers.filter(isThin), 0);
  if (wrapped.calls.some((call) => calleeOf(call) === bareName(method))) return undefined;
  const isMeant = (target: Routine) =>
    isCodeOf(receiver, target) || isCodeOf(sender, target) || !target.outline.className;
  const far = await reachOf(snapshot, starts, DEPTH, (path) => inOwnFile(path) || path !== receiver.declaration.path);
  const outside = {
    ...far,
    calls: far.calls.filter(({ routine }) => !isCodeOf(receiver, routine)),
    routines: far.routines.filter((routine) => !isCodeOf(receiver, routine)),
  };
  return (await mayRun(snapshot, outside, method, isMeant))
    ? undefined
    : { ...message, verdict: 'not-called', instead };
}

/** Whether what stands before a call's last dot, if anything, is a word for the receiver. */
function isForReceiver({ call }: Message, { declaration }: Participant): boolean {
  const qualifier = wordsOf(call?.parts.at(-2) ?? '');
  return qualifier.length === 0 || qualifier.some((word) => wordsOf(declaration.name).includes(word));
}

async function judge(bound: BoundDiagram, message: Message): Promise<JudgedMessage | undefined> {
  const { method, from, to } = message;
  const sender = method && from !== to ? await participantOf(bound, from) : undefined;
  const receiver = sender && (await receiverOf(bound, message));
  if (!method || !sender || !receiver || !isForReceiver(message, receiver)) return undefined;
  // To call a class is to build it, or to send it as a message.
  if (/^[A-Z]/.test(method) && !conventionsOf(receiver.declaration.path).capitalExports) return undefined;
  return judgeCall(bound, { ...message, method, receiver, sender });
}

export const judgedMessagesIn = memoByObject(async (bound: BoundDiagram): Promise<JudgedMessage[]> => {
  const judged: JudgedMessage[] = [];
  for (const message of messagesIn(bound)) {
    const found = await judge(bound, message);
    if (found) judged.push(found);
  }
  return judged;
});
