import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Label } from '../../../src/model/claims/diagrams.js';
import { type Flow, type FlowStep, isStep, type Routine } from '../../../src/model/flow.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import { isIncidental } from '../../../src/resolve/flow/calls.js';
import { COMMON_STEMS, isVerb, stemOf, stemsOf } from '../terms.js';
import { vocabularyOf } from './vocabulary.js';

/** A flow's steps by their names, and by the stems of what they do. */
export const stepIndexOf = memoByObject((flow: Flow) => {
  const index = { byName: new Map<string, FlowStep[]>(), byStem: new Map<string, FlowStep[]>() };
  for (const at of flow.steps) {
    const { names, main } = vocabularyOf(at.step);
    for (const name of new Set(names)) remembered(index.byName, name, () => []).push(at);
    // A timer is how code waits, which diagrams do draw.
    for (const stem of isIncidental(at) && !names.includes('setTimeout') ? [] : main)
      remembered(index.byStem, stem, () => []).push(at);
  }
  return index;
});

export const ownerStems = memoByObject(({ outline, path }: Routine): string[] =>
  stemsOf([outline.className, ...outline.owners, path.split('/').at(-1)].join(' ')),
);

/** Whether a call goes to something that these words describe. */
export function goesTo(at: FlowStep, stems: readonly string[]): boolean {
  if (!isStep(at, 'call') || stems.length === 0) return false;
  const receiver = [...stemsOf(at.step.callee.slice(0, -1).join(' ')), ...at.targets.flatMap(ownerStems)];
  return stems.some((stem) => receiver.includes(stem));
}

const isRareVerb = (stem: string): boolean => isVerb(stem) && !COMMON_STEMS.has(stem);

/** Whether a call is surely no method of a list or a string: it resolves, stands alone, is on `this`, or has a telling name. */
export const isOwnCall = (at: FlowStep): boolean =>
  isStep(at, 'call') &&
  (at.targets.length > 0 ||
    at.step.callee.length === 1 ||
    ((at.step.callee[0] === 'this' || isRareVerb(stemOf(at.step.callee.at(-1) ?? ''))) && !isIncidental(at)) ||
    isDistinctive(at.step.callee.at(-1) ?? ''));

export const builds = (at: FlowStep): boolean =>
  isStep(at, 'call') && (at.step.constructs || /^[A-Z]/.test(at.step.callee.at(-1) ?? ''));

export const stemsIn = (label: Label | undefined): string[] => label?.terms.flatMap(({ stems }) => stems) ?? [];

export const inOrder = (steps: Iterable<FlowStep>): FlowStep[] => [...new Set(steps)].sort((a, b) => a.index - b.index);
