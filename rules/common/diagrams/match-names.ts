import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Element, Label, LabelName } from '../../../src/model/claims/diagrams.js';
import { bareName, type Flow, type FlowStep, isStep, type Routine } from '../../../src/model/flow.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import { stepText } from '../../../src/resolve/flow/text.js';
import { isVerb, stemsOf } from '../terms.js';
import { builds, goesTo, inOrder, isOwnCall, ownerStems, stemsIn, stepIndexOf } from './step-index.js';

/** The participants between which a message goes. One that is sent to oneself has no receiver. */
export interface Parties {
  sender?: Label;
  receiver?: Label;
}

interface NamedSteps {
  steps: FlowStep[];
  whole?: boolean;
  acts: boolean;
}

/** So much of a statement tells it from the others. */
const TELLING_LENGTH = 40;
const STATEMENT = /^(?:if|for|while|switch|return|yield|throw|raise) | [-+|?]{0,2}= /;

const textKey = (text: string): string => text.replace(/\s+/g, ' ').slice(0, TELLING_LENGTH);

const stepsByText = memoByObject(({ steps }: Flow) => {
  const index = new Map<string, FlowStep[]>();
  for (const at of steps) remembered(index, textKey(stepText(at.step, at.routine.path)), () => []).push(at);
  return index;
});

/** A label that is a statement of the code, such as `count += 1`, stands for that and not for the calls in it. */
export function matchByText(flow: Flow, { text }: Element): NamedSteps | undefined {
  if (!STATEMENT.test(text)) return undefined;
  const index = stepsByText(flow);
  const start = text.endsWith('…') ? textKey(text.slice(0, -1)) : undefined;
  const steps = start
    ? [...index].flatMap(([key, each]) => (key.startsWith(start) ? each : []))
    : index.get(textKey(text));
  return steps?.length ? { steps: inOrder(steps), acts: true } : undefined;
}

const narrowed = (steps: FlowStep[], keeps: (at: FlowStep) => boolean): FlowStep[] =>
  steps.some(keeps) ? steps.filter(keeps) : steps;

function stepsCalled(flow: Flow, { parts, shape, subject }: LabelName, { role }: Element): FlowStep[] {
  const last = parts.at(-1) ?? '';
  const all = stepIndexOf(flow).byName.get(bareName(last)) ?? [];
  const wantsAction = role === 'node' || role === 'message' || shape === 'call';
  const steps = all.filter((at) => isStep(at, 'call') || isStep(at, 'throw') || !wantsAction);
  const exact =
    last === bareName(last) ? steps : narrowed(steps, (at) => isStep(at, 'call') && at.step.callee.at(-1) === last);
  const possible = exact.filter((at) => !subject || !isStep(at, 'call') || (at.step.event ?? subject) === subject);
  return subject ? narrowed(possible, (at) => isStep(at, 'call') && at.step.event === subject) : possible;
}

/** The steps that a name means. A common name such as `create` means only those whose receiver fits. */
function stepsNamedBy(flow: Flow, name: LabelName, element: Element, receiver: Label | undefined): FlowStep[] {
  const last = name.parts.at(-1) ?? '';
  const steps = stepsCalled(flow, name, element);
  if (isDistinctive(last) || /[/:-]/.test(last)) return steps;
  const written = stemsOf(name.parts.slice(0, -1).join(' '));
  if (written.length > 0) return steps.filter((at) => goesTo(at, written) || !isStep(at, 'call'));
  const isReceived = steps.some((at) => goesTo(at, stemsIn(receiver)));
  if (name.written === element.text && /^[a-z]/.test(last) && steps.some(isOwnCall)) return steps;
  if (name.shape === 'word') return isReceived && name === element.names[0] ? steps : [];
  return isReceived || steps.some(isOwnCall) || name.subject ? steps : [];
}

/** The steps that emit an event which a label names, perhaps with a space for its separator. */
function eventsNamedBy(flow: Flow, { names }: Element): FlowStep[] {
  const pairs = names
    .slice(1)
    .flatMap(({ written }, at) => [...'/.:'].map((mark) => names[at]?.written + mark + written));
  const spellings = [...names.filter(({ shape }) => shape !== 'word').map(({ written }) => written), ...pairs];
  return spellings.flatMap((event) =>
    (stepIndexOf(flow).byName.get(event) ?? []).filter((at) => isStep(at, 'call') && at.step.event === event),
  );
}

function isNameOf({ parts, shape }: LabelName, routine: Routine): boolean {
  const last = parts.at(-1) ?? '';
  if (shape === 'word' || bareName(last) !== bareName(routine.outline.name)) return false;
  const written = stemsOf(parts.slice(0, -1).join(' '));
  if (written.length === 0) return last === routine.outline.name || !last.startsWith('_');
  return isDistinctive(last) || written.some((stem) => ownerStems(routine).includes(stem));
}

export const namesRoutine = ({ names }: Label, routine: Routine): boolean =>
  names.some((name) => isNameOf(name, routine));

const isOfClass = (participant: Label | undefined, { outline }: Routine): boolean =>
  participant?.names.some(({ written }) => written === outline.className) === true;

const isCodeOf = (participant: Label | undefined, routine: Routine): boolean =>
  participant !== undefined && (namesRoutine(participant, routine) || isOfClass(participant, routine));

/** A class's name alone is a component or a value, and an error's an outcome; a field's is a test only in a decision. */
function isDone({ role, text, terms, cues }: Element, at: FlowStep): boolean {
  if (isStep(at, 'throw')) return false;
  if (!isStep(at, 'call')) return role === 'decision';
  const hasVerb =
    cues.includes('returns') ||
    cues.includes('emits') ||
    terms.some(({ stems, aside }) => !aside && stems.some(isVerb));
  return !builds(at) || role === 'message' || (hasVerb && !/^\w+$/.test(text));
}

/** The steps that a label's names mean, and whether it names the flow's function itself. */
export function matchByName(flow: Flow, element: Element, { sender, receiver }: Parties): NamedSteps | undefined {
  // What a class sends to another participant is that one's method, though it has one of the same name itself.
  const isOutgoing = receiver !== undefined && isOfClass(sender, flow.routine) && !isOfClass(receiver, flow.routine);
  const whole = !isOutgoing && namesRoutine(element, flow.routine);
  const byName = element.names.flatMap((name) => stepsNamedBy(flow, name, element, receiver));
  const events = eventsNamedBy(flow, element);
  // Beside an event, a word such as `send` only says how it is sent.
  const isCarrier = (at: FlowStep) =>
    events.length > 0 && isStep(at, 'call') && !isDistinctive(at.step.callee.at(-1) ?? '');
  const all = narrowed(inOrder([...events, ...byName.filter((at) => !isCarrier(at))]), (at) =>
    isCodeOf(sender, at.routine),
  );
  const steps = whole && element.names.length === 1 ? all.filter(({ targets }) => targets.includes(flow.routine)) : all;
  return whole || steps.length > 0
    ? { steps, whole, acts: whole || steps.some((at) => isDone(element, at)) }
    : undefined;
}
