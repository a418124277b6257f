import { stemsOf } from '../../claims/diagrams/terms.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { Element, Label, LabelName, Term } from '../../model/claims/diagrams.js';
import { type Flow, type FlowStep, isStep, type Routine } from '../../model/flow.js';
import { memoByObject, remembered } from '../../model/memo.js';
import { COMMON_STEMS, keyOf, vocabularyOf } from './vocabulary.js';

/** The steps of a flow that one element of a diagram may stand for. */
export interface Match {
  /** In the flow's order. */
  steps: FlowStep[];
  /** Set when it stands for the flow's function as a whole. */
  whole?: boolean;
  /** Whether the label names them, and does not just share words with them. */
  named: boolean;
  /** About the number of telling words that they share. */
  strength: number;
}

const NAMED_STRENGTH = 3;
const LEAST_STRENGTH = 0.6;
/** A step stays possible while it fits nearly as well as the best. */
const NEARLY = 0.7;
const COMMON_WEIGHT = 0.35;
const SIDE_WEIGHT = 0.5;

const indexOf = memoByObject((flow: Flow) => {
  const index = { byName: new Map<string, FlowStep[]>(), byStem: new Map<string, FlowStep[]>() };
  for (const at of flow.steps) {
    const { names, main } = vocabularyOf(at.step);
    for (const name of new Set(names)) remembered(index.byName, name, () => []).push(at);
    for (const stem of main) remembered(index.byStem, stem, () => []).push(at);
  }
  return index;
});

const ownerStems = ({ outline, path }: Routine): string[] =>
  stemsOf([outline.className, ...outline.owners, path.split('/').at(-1)].join(' '));

/** Whether a call goes to something that these words describe. */
function goesTo(at: FlowStep, stems: readonly string[]): boolean {
  if (!isStep(at, 'call')) return false;
  const receiver = [...stemsOf(at.step.callee.slice(0, -1).join(' ')), ...at.targets.flatMap(ownerStems)];
  return stems.some((stem) => receiver.includes(stem));
}

const stemsIn = (label: Label | undefined): string[] => label?.terms.flatMap(({ stems }) => stems) ?? [];

/** The steps that a name means. A common name such as `create` means only those whose receiver fits. */
function stepsNamedBy(flow: Flow, name: LabelName, element: Element, receiver: Label | undefined): FlowStep[] {
  const last = name.parts.at(-1) ?? '';
  const all = indexOf(flow).byName.get(keyOf(last)) ?? [];
  const actions = all.filter((at) => isStep(at, 'call') || isStep(at, 'throw'));
  const tests = element.role === 'node' || element.role === 'message' || name.shape === 'call' ? actions : all;
  const written = stemsOf(name.parts.slice(0, -1).join(' '));
  const fitting = tests.filter((at) => goesTo(at, written.length > 0 ? written : stemsIn(receiver)));
  if (isDistinctive(last) || /[/:]/.test(last) || (name.shape === 'word' && last.includes('-'))) return tests;
  if (fitting.length > 0 && (written.length > 0 || name.shape === 'call' || name === element.names[0])) {
    return written.length > 0 ? fitting : tests;
  }
  if (name.shape === 'word') return [];
  return written.length > 0
    ? tests.filter((at) => !isStep(at, 'call'))
    : tests.filter(isOwnCall).length > 0
      ? tests
      : [];
}

/** A call of the source's own function, or of one that stands alone, and so no method of a list or a string. */
const isOwnCall = (at: FlowStep): boolean =>
  isStep(at, 'call') && (at.targets.length > 0 || at.step.callee.length === 1);

function isNameOf({ parts, shape }: LabelName, routine: Routine): boolean {
  const last = parts.at(-1) ?? '';
  if (shape === 'word' || keyOf(last) !== keyOf(routine.outline.name)) return false;
  const written = stemsOf(parts.slice(0, -1).join(' '));
  return written.length === 0 || isDistinctive(last) || written.some((stem) => ownerStems(routine).includes(stem));
}

export const namesRoutine = ({ names }: Label, routine: Routine): boolean =>
  names.some((name) => isNameOf(name, routine));

const weightOf = (stem: string): number => (COMMON_STEMS.has(stem) ? COMMON_WEIGHT : 1);

/** How well some words describe a step: by the words they share, and by how much of its name that is. */
export function fitOf(terms: readonly Term[], at: FlowStep): number {
  const { main, side } = vocabularyOf(at.step);
  const covered = new Set<string>();
  let weight = 0;
  for (const { stems } of terms) {
    const inMain = stems.find((stem) => main.includes(stem) && !covered.has(stem));
    const inSide = stems.find((stem) => side.includes(stem) && !main.includes(stem));
    if (inMain) covered.add(inMain);
    weight += inMain ? weightOf(inMain) : inSide ? weightOf(inSide) * SIDE_WEIGHT : 0;
  }
  return covered.size === 0 ? 0 : weight * (0.5 + (0.5 * covered.size) / main.length);
}

function matchByWords(flow: Flow, element: Element, receiver: Label | undefined): Match | undefined {
  const isTest = element.role !== 'node' && element.role !== 'message';
  const found = new Set(stemsIn(element).flatMap((stem) => indexOf(flow).byStem.get(stem) ?? []));
  const telling = stemsIn(receiver).filter((stem) => !COMMON_STEMS.has(stem));
  const scored = [...found].map((at) => {
    const isOtherKind = !isTest && (isStep(at, 'branch') || isStep(at, 'loop'));
    return { at, fit: fitOf(element.terms, at) * (isOtherKind ? 0.75 : 1) * (goesTo(at, telling) ? 1.5 : 1) };
  });
  const strength = scored.reduce((best, { fit }) => Math.max(best, fit), 0);
  if (strength < LEAST_STRENGTH) return undefined;
  const steps = scored.filter(({ fit }) => fit >= strength * NEARLY).map(({ at }) => at);
  return {
    steps: steps.sort((a, b) => a.index - b.index),
    named: false,
    strength: Math.min(strength, NAMED_STRENGTH - 0.5),
  };
}

/** What an element stands for in a flow. `receiver` is the participant that a message goes to. */
export function matchElement(flow: Flow, element: Element, receiver?: Label): Match | undefined {
  const whole = namesRoutine(element, flow.routine);
  const named = new Set(element.names.flatMap((name) => stepsNamedBy(flow, name, element, receiver)));
  if (whole || named.size > 0)
    return { steps: [...named].sort((a, b) => a.index - b.index), whole, named: true, strength: NAMED_STRENGTH };
  // It is about a function or an event that this flow does not reach.
  const namesAnother = element.names.some(
    ({ shape, written }) => shape === 'call' || /^[a-z-]+\/[a-z-]+$/.test(written),
  );
  return namesAnother || element.role === 'reply' ? undefined : matchByWords(flow, element, receiver);
}
