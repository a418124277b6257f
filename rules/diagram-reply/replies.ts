import type { Element } from '../../src/model/claims/diagrams.js';
import { stepsWithin } from '../../src/model/facts/outlines.js';
import { bareName, type Flow, isStep, type Routine } from '../../src/model/flow.js';
import type { Drawing } from '../common/diagrams/drawings.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { namesRoutine } from '../common/diagrams/match-names.js';
import { nearFlowOf } from '../common/diagrams/near-flow.js';
import { stepsOf } from '../common/diagrams/precedence.js';
import { vocabularyOf } from '../common/diagrams/vocabulary.js';
import { walk } from '../common/diagrams/walk.js';

/** A reply that names a value, after a call of functions that return none. */
export interface EmptyReply {
  drawing: Drawing;
  reply: Element;
  routines: [Routine, ...Routine[]];
}

const NO_VALUE = /^(?:None|null|undefined|void 0)$/;

function returnsNothing({ outline }: Routine): boolean {
  const isTypedEmpty = outline.returns === undefined || /^(?:None|void|Promise<void>)$/.test(outline.returns);
  const gives = [...stepsWithin(outline.steps)].some(
    (step) => step.type === 'return' && step.value && !NO_VALUE.test(step.value),
  );
  return isTypedEmpty && !gives && !outline.generator && !outline.empty && outline.decorators.length === 0;
}

/** The value that a reply consists of: one name, with at most the word "returns" before it. */
function valueIn({ text, names }: Element): string | undefined {
  const [name, other] = names.filter(({ written }) => !/^returns?$/i.test(written));
  if (!name || other || name.shape !== 'code' || /(?:Error|Exception)$/.test(name.written)) return undefined;
  return /^[\d.\s]*(?:returns?|返回)?\s*$/i.test(text.replace(name.written, '')) ? name.written : undefined;
}

/** The message that a reply answers: the last one that came the other way. */
function questionOf({ claim, diagram }: BoundDiagram, reply: Element): Element | undefined {
  const edgeOf = ({ edge }: Element) => diagram.edges[edge ?? -1];
  const { from, to } = edgeOf(reply) ?? {};
  const last = walk(claim, reply, 'previous').find(({ element }) =>
    [edgeOf(element)?.from, edgeOf(element)?.to].includes(to),
  );
  // After further calls or a block, it may as well answer the whole of that work.
  const isDirect = last?.via.every(
    ({ role, names }) => role !== 'block' && names.every(({ shape }) => shape !== 'call'),
  );
  return isDirect && last?.element.role === 'message' && edgeOf(last.element)?.to === from ? last.element : undefined;
}

/** Whether a function sends or builds something of this name, which a dashed arrow may also stand for. */
const mentions = ({ steps }: Flow, name: string): boolean =>
  steps.some(
    (at) => (isStep(at, 'call') || isStep(at, 'throw')) && vocabularyOf(at.step).names.includes(bareName(name)),
  );

async function emptyReplyOf(bound: BoundDiagram, reply: Element): Promise<EmptyReply | undefined> {
  const value = valueIn(reply);
  const question = value && questionOf(bound, reply);
  const drawing = question && bound.drawings.find(({ matches }) => matches.get(question)?.named);
  if (!value || !question || !drawing) return undefined;
  const whole = drawing.matches.get(question)?.whole ? [drawing.flow.routine] : [];
  const called = [...whole, ...stepsOf(drawing, question).flatMap(({ targets }) => targets)];
  const [first, ...others] = new Set(called.filter((routine) => namesRoutine(question, routine)));
  if (!first || first.file.functions.some(({ returns }) => returns?.split(/\W+/).includes(value))) return undefined;
  const flow = await nearFlowOf(bound.snapshot, first);
  // The message may mean the namesake to which a private wrapper hands on the call.
  const wrapped = flow.body
    .flatMap(({ targets }) => targets)
    .filter(({ outline }) => bareName(outline.name) === bareName(first.outline.name));
  if (![...called, ...wrapped].every(returnsNothing) || mentions(flow, value)) return undefined;
  return { drawing, reply, routines: [first, ...new Set([...others, ...wrapped])] };
}

export async function emptyRepliesIn(bound: BoundDiagram): Promise<EmptyReply[]> {
  const replies = bound.drawings.length > 0 ? bound.claim.elements.filter(({ role }) => role === 'reply') : [];
  const found = await Promise.all(replies.map((reply) => emptyReplyOf(bound, reply)));
  return found.filter((each) => each !== undefined);
}
