import type { Certainty } from '../../src/model/binding.js';
import type { Element, LabelName } from '../../src/model/claims/diagrams.js';
import { stepsWithin } from '../../src/model/facts/outlines.js';
import { bareName, type Routine } from '../../src/model/flow.js';
import type { Note } from '../../src/model/message.js';
import { cuesOf } from '../../src/phrases/diagrams.js';
import { endingOf } from '../../src/resolve/flow/position.js';
import { calleeOf, callsIn, reachOf } from '../../src/resolve/flow/reach.js';
import { resolveCall } from '../../src/resolve/flow/resolve.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import { type BoundDiagram, whyBound } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { calleesOf, wordingOf } from '../common/diagrams/participants.js';
import { isNamed, stepsOf } from '../common/diagrams/precedence.js';
import { type Arrival, walk } from '../common/diagrams/walk.js';

/** A reply that names a value, after a call of functions that return none. */
export interface EmptyReply {
  reply: Element;
  binding: Note;
  certainty: Certainty;
  routines: [Routine, ...Routine[]];
}

const NO_VALUE = /^(?:None|null|undefined|void(?: 0)?)$/;

function returnsNothing({ outline }: Routine): boolean {
  const isTypedEmpty = outline.returns === undefined || /^(?:None|void|Promise<void>)$/.test(outline.returns);
  const gives = [...stepsWithin(outline.steps)].some(
    (step) => step.type === 'return' && step.value && !NO_VALUE.test(step.value),
  );
  const isStub = outline.empty || endingOf(outline.steps) === 'throw';
  return isTypedEmpty && !gives && !outline.generator && !isStub && outline.decorators.length === 0;
}

/** The value that a reply consists of: a code name, or after the word "returns" one or two words. */
function valueIn(reply: Element): LabelName | undefined {
  const [, returns, value = ''] = /^(returns? |返回 ?)?((?:\w+ )?[\w.]+)$/i.exec(wordingOf(reply)) ?? [];
  const name = reply.names.at(-1);
  if (!name || !value.endsWith(name.written) || NO_VALUE.test(value)) return undefined;
  if (/(?:Error|Exception)$|^[A-Z_]+$/.test(name.written)) return undefined;
  if (name.shape === 'code') return returns || value === name.written ? name : undefined;
  const isOutcome = cuesOf(name.written).some((cue) => cue === 'success' || cue === 'failure');
  return returns && !isOutcome ? name : undefined;
}

/** The message that a reply answers, which is the last one that came the other way, and what is drawn between them. */
function questionOf({ claim, diagram }: BoundDiagram, reply: Element): Arrival | undefined {
  const edgeOf = ({ edge }: Element) => diagram.edges[edge ?? -1];
  const { from, to } = edgeOf(reply) ?? {};
  const last = walk(claim, reply, 'previous').find(({ element }) =>
    [edgeOf(element)?.from, edgeOf(element)?.to].includes(to),
  );
  return last?.element.role === 'message' && edgeOf(last.element)?.to === from ? last : undefined;
}

const callsNamedBy = ({ names }: Element): string[] =>
  names.flatMap(({ shape, parts }) => (shape === 'call' ? parts.slice(-1) : []));

/** The functions that a message runs: its receiver's, and those of the step that it stands for in a drawn function. */
async function answerersOf(bound: BoundDiagram, question: Element, drawing?: Drawing): Promise<Routine[]> {
  const to = bound.diagram.edges[question.edge ?? -1]?.to ?? '';
  const callees = await Promise.all(callsNamedBy(question).map((name) => calleesOf(bound, to, name)));
  const steps = drawing ? stepsOf(drawing, question) : [];
  const targets = await Promise.all(steps.map((at) => resolveCall(bound.snapshot, at.routine, at.step)));
  const drawn = drawing?.matches.get(question)?.whole ? [drawing.flow.routine] : targets.flat();
  return [...new Set([...(callees.every(({ length }) => length > 0) ? callees.flat() : []), ...drawn])];
}

/** After a block, or a call that the functions do not make, a reply may as well answer the whole of that work. */
async function isOwnWork({ snapshot }: BoundDiagram, routines: Routine[], between: Element[]): Promise<boolean> {
  const made = (await reachOf(snapshot, routines, 0)).calls.map(calleeOf);
  const isMade = (name: string) => made.includes(bareName(name));
  return between.every((each) => each.role !== 'block' && callsNamedBy(each).every(isMade));
}

async function emptyReplyOf(bound: BoundDiagram, reply: Element): Promise<EmptyReply | undefined> {
  const { snapshot } = bound;
  const named = valueIn(reply);
  const { element: question, via = [] } = (named && questionOf(bound, reply)) ?? {};
  if (!named || !question) return undefined;
  const { written: value, shape } = named;
  const drawing = bound.drawings.find((each) => isNamed(each, question));
  const routines = await answerersOf(bound, question, drawing);
  const [first, ...others] = routines;
  if (!first || !routines.every(returnsNothing) || !(await isOwnWork(bound, routines, via))) return undefined;
  // A plain word is a value only when the code has one of that name.
  if (
    shape === 'word' &&
    !(await snapshot.occurrences(value, { paths: [first.path] })).some((use) => use.in === 'code')
  )
    return undefined;
  // The message may mean the namesake to which a private wrapper hands on the call.
  const { name } = first.outline;
  if (
    !question.text.includes(name) &&
    (await snapshot.filesDeclaring(bareName(name))).some((path) => path !== first.path)
  )
    return undefined;
  const handedOn = (await callsIn(snapshot, first)).filter((call) => calleeOf(call) === bareName(name));
  const wrapped = (await Promise.all(handedOn.map((call) => resolveCall(snapshot, first, call.step)))).flat();
  // A dashed arrow may also stand for something that the function sends or builds, or that its neighbour returns.
  const isSent = [...stepsWithin(first.outline.steps)].some(
    (step) => step.type === 'call' && [step.event, ...step.callee].includes(value),
  );
  if (
    isSent ||
    !wrapped.every(returnsNothing) ||
    first.file.functions.some(({ returns }) => returns?.split(/\W+/).includes(value))
  )
    return undefined;
  const participant = first.outline.className ?? name;
  const binding = drawing ? whyBound(drawing) : diagramParticipantBound({ participant, path: first.path });
  const certainty = drawing && shape === 'code' ? 'exact' : 'lexical';
  return { reply, binding, certainty, routines: [first, ...new Set([...others, ...wrapped])] };
}

export async function emptyRepliesIn(bound: BoundDiagram): Promise<EmptyReply[]> {
  const replies = bound.claim.elements.filter(({ role }) => role === 'reply');
  const found = await Promise.all(replies.map((reply) => emptyReplyOf(bound, reply)));
  return found.filter((each) => each !== undefined);
}
