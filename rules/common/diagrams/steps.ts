import { isDistinctive, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Element, Label, LabelName } from '../../../src/model/claims/diagrams.js';
import type { Flow, Routine } from '../../../src/model/flow.js';
import { bareName, isStep } from '../../../src/model/flow.js';
import { addUnder } from '../../../src/model/lists.js';
import { memoByObject } from '../../../src/model/memo.js';
import { isIncidental, isLogging } from '../../../src/resolve/flow/calls.js';
import type { Call } from '../../../src/resolve/flow/reach.js';
import { calleeOf } from '../../../src/resolve/flow/reach.js';
import { conventionsOf } from '../../../src/source/languages/conventions.js';
import { shareStem, stemsOf } from '../terms.js';

/** The steps of a flow that one element of a diagram stands for. */
export interface Match {
  /** In the flow's order. */
  steps: Call[];
  /** Set when it stands for the flow's function as a whole. */
  whole?: boolean;
  /** `words` spell most of a call's name. A `word` is only a part of it, as a state's name often is. */
  by: 'name' | 'words' | 'word';
}

/** The participants between which a message goes. One that is sent to oneself has no receiver. */
export interface Parties {
  sender?: Label;
  receiver?: Label;
}

const EVENT_LIKE = /^[\w-]{1,40}(?:[./:][\w-]{1,40}){1,4}$/;

/** The event of a call, or a first string that is shaped like one. */
const eventOf = ({ step }: Call): string | undefined =>
  step.event ?? step.strings.slice(0, 1).find((text) => /^[\w-]+\/[\w-]+$/.test(text));

const wordsOfCall = (at: Call): string[] => stemsOf(at.step.event ?? calleeOf(at));

/** A flow's calls by their names and events, and by the words of those. Logging is everywhere, so it is left out. */
const indexOf = memoByObject(({ steps }: Flow) => {
  const [byName, byStem] = [new Map<string | undefined, Call[]>(), new Map<string, Call[]>()];
  for (const at of steps.filter((each) => isStep(each, 'call')).filter((each) => !isLogging(each))) {
    for (const name of new Set([calleeOf(at), eventOf(at)])) addUnder(byName, name, at);
    // A timer is how code waits, which diagrams do draw.
    const isDrawable = !isIncidental(at) || calleeOf(at) === 'setTimeout';
    for (const stem of isDrawable ? wordsOfCall(at) : []) addUnder(byStem, stem, at);
  }
  return { byName, byStem };
});

const stemsIn = (label: Label | undefined): string[] => label?.terms.flatMap(({ stems }) => stems) ?? [];

/** Whether a call goes to something that these words describe. */
export function goesTo({ step, routine, targets }: Call, stems: readonly string[]): boolean {
  const classes = [...targets, ...(step.callee.at(-2) === 'this' ? [routine] : [])].map(
    ({ outline }) => outline.className,
  );
  return shareStem(stems, stemsOf([...step.callee.slice(0, -1), ...classes].join(' ')));
}

/** Whether the label's qualifier, or else the message's receiver, describes what a call goes to. */
export function isAddressed(at: Call, { names }: Label, receiver: Label | undefined): boolean {
  const owner = names.find(({ parts }) => parts.length > 1 && bareName(parts.at(-1) ?? '') === calleeOf(at));
  return goesTo(at, owner ? stemsOf(owner.parts.slice(0, -1).join(' ')) : stemsIn(receiver));
}

/** Whether a call is of a function or of the caller's own method, and not of another object's. */
export const isOwnCall = (at: Call): boolean =>
  at.targets.length > 0 || (at.step.callee.length === (at.step.callee[0] === 'this' ? 2 : 1) && !isIncidental(at));

const builds = (at: Call): boolean =>
  at.step.constructs || (/^[A-Z]/.test(calleeOf(at)) && !conventionsOf(at.routine.path).capitalExports);

/** The calls that one name means. A plain word such as `create` means only those whose receiver fits. */
function callsNamed(flow: Flow, name: LabelName, element: Element, receiver: Label | undefined): Call[] {
  const last = name.parts.at(-1) ?? '';
  const all = indexOf(flow).byName.get(bareName(last));
  if (!all) return [];
  const spelt = all.filter(({ step }) => step.callee.at(-1) === last);
  const calls = (last !== bareName(last) && spelt.length > 0 ? spelt : all).filter(
    ({ step }) => !name.subject || (step.event ?? step.strings[0] ?? name.subject) === name.subject,
  );
  if (isDistinctive(last) || /[/:-]/.test(last)) {
    // A class's name alone is a component or a value, and no step.
    const isDone = element.role === 'message' || element.cues.includes('returns') || element.cues.includes('emits');
    return isDone ? calls : calls.filter((at) => (!builds(at) && at.step.event !== last) || /[/:]/.test(last));
  }
  const isBare = name.parts.length === 1 && (name.shape === 'call' || name.written === element.text);
  if (name.shape === 'word' && name !== element.names[0]) return [];
  return calls.filter((at) => !builds(at) && (isAddressed(at, element, receiver) || (isBare && isOwnCall(at))));
}

/** The events that a label may name, perhaps with a space for their separator. */
const eventsIn = memoByObject(({ names }: Element): string[] => {
  const pairs = names
    .slice(1)
    .flatMap(({ written }, at) => [...'/.:'].map((mark) => names[at]?.written + mark + written));
  return [...names.map(({ written }) => written), ...pairs].filter((each) => EVENT_LIKE.test(each));
});

/** A quick test of whether a flow shares anything with some labels. Of a large file's functions, few do. */
export function touching(labels: readonly Element[]): (flow: Flow) => boolean {
  const lastParts = labels.flatMap(({ names }) => names.map(({ parts }) => parts.at(-1) ?? ''));
  const names = new Set<string | undefined>([...lastParts, ...lastParts.map(bareName), ...labels.flatMap(eventsIn)]);
  const stems = new Set(labels.filter(isInWords).flatMap(stemsIn));
  return (flow) => {
    const { byName, byStem } = indexOf(flow);
    return (
      names.has(bareName(flow.routine.outline.name)) ||
      [...byName.keys()].some((name) => names.has(name)) ||
      [...byStem.keys()].some((stem) => stems.has(stem))
    );
  };
}

/** The words of an edge or a decision are a condition, and a label with code in it is about that code. */
const isInWords = ({ role, names }: Element): boolean =>
  (role === 'node' || role === 'message') && names.every(({ shape }) => shape === 'word');

/** The calls whose names a label puts in plain words. */
function matchByWords(flow: Flow, element: Element, receiver: Label | undefined): Match | undefined {
  const stems = stemsIn(element);
  const calls = inOrder(stems.flatMap((stem) => indexOf(flow).byStem.get(stem) ?? [])).filter((at) => !builds(at));
  const fitOf = (at: Call) => {
    const words = wordsOfCall(at);
    const shared = words.filter((word) => stems.includes(word)).length + Number(goesTo(at, stemsIn(receiver)));
    const isEnough = shared > 1 ? shared * 2 > words.length : words.length === 1 && isOwnCall(at);
    // A name opens with its verb, and to load a thing is not to validate it.
    return isEnough && stems.includes(stemsOf(wordsOf(at.step.event ?? calleeOf(at))[0] ?? '')[0] ?? '') ? shared : 0;
  };
  const best = Math.max(0, ...calls.map(fitOf));
  if (best > 0) return { steps: calls.filter((at) => fitOf(at) === best), by: 'words' };
  return element.terms.length === 1 && calls.length > 0 ? { steps: calls, by: 'word' } : undefined;
}

const inOrder = (steps: Call[]): Call[] => [...new Set(steps)].sort((a, b) => a.index - b.index);

export function namesRoutine({ names }: Label, { outline }: Routine): boolean {
  return names.some(({ parts, shape }) => {
    const [last = '', owner] = parts.toReversed();
    if (shape === 'word' || ![outline.name, bareName(outline.name)].includes(last)) return false;
    return !owner || shareStem(stemsOf(owner), stemsOf(outline.owners.join(' ')));
  });
}

/** What an element stands for in a flow. */
export function matchElement(flow: Flow, element: Element, { sender, receiver }: Parties): Match | undefined {
  const isOwnClass = (party?: Label) => party?.names.some(({ written }) => written === flow.routine.outline.className);
  // What a class sends to another participant is that one's method, though it has one of the same name itself.
  const isOutgoing = receiver && isOwnClass(sender) && !isOwnClass(receiver);
  if (!isOutgoing && namesRoutine(element, flow.routine)) return { steps: [], whole: true, by: 'name' };
  const events = eventsIn(element).flatMap((event) => indexOf(flow).byName.get(event) ?? []);
  // A call's arguments are no steps.
  const names =
    element.names[0]?.shape === 'call' ? element.names.filter(({ shape }) => shape === 'call') : element.names;
  const named = events.length > 0 ? events : names.flatMap((name) => callsNamed(flow, name, element, receiver));
  if (named.length > 0) return { steps: inOrder(named), by: 'name' };
  return isInWords(element) ? matchByWords(flow, element, receiver) : undefined;
}
