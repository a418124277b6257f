import type { Element } from '../../src/model/claims/diagrams.js';
import type { FlowStep } from '../../src/model/flow.js';
import { isStep } from '../../src/model/flow.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Guard } from '../../src/resolve/flow/position.js';
import { guardsOf, isTaken, orderOf } from '../../src/resolve/flow/position.js';
import { isConstructorName } from '../../src/source/languages/conventions.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { type Entry, type Machine, machineOf, stateIn } from './machine.js';

export type Transition = { element: Element; from: string; to: string; machine: Machine; entries: Entry[] } & (
  | { verdict: 'allowed' }
  /** Every entry of `to` is behind a test of the state that `from` fails. */
  | { verdict: 'guarded'; guards: Guard[] }
  /** `from` is reached on a condition that stays true, and `to` only while it is false. */
  | { verdict: 'final'; latch: Guard; field: string }
);

const STATE_TEST = /^(?:[\w$]{1,60}\.){0,3}#?(\w{1,60}) (===?|!==?|is not|is) (.{1,130})$/;
const LATCH_TEST = /^(?:this|self)\.(#?\w{1,60})(?: (?:===?|is) (null|undefined|None|true|True))?$/;

/** Whether a guard lets a step run in a state. Undefined when it does not turn on the state field alone. */
function admits(guard: Guard, { field }: Machine, state: string): boolean | undefined {
  const { condition, form } = guard.branch.step;
  if (form === 'switch') {
    const cases = guard.arm.block?.matches.map(stateIn) ?? [];
    const isOnField = condition.text.split('.').at(-1) === field && !guard.leaves && cases.length > 0;
    return isOnField ? cases.includes(state) : undefined;
  }
  const [isAny, isAll] = [/ (?:\|\||or) /, / (?:&&|and) /];
  if (isAny.test(condition.text) && isAll.test(condition.text)) return undefined;
  const truths = condition.text.split(/ (?:\|\||or|&&|and) /).map((part) => {
    const [, name, operator = '', value = ''] = STATE_TEST.exec(part) ?? [];
    const tested = name === field ? stateIn(value) : undefined;
    return tested === undefined ? undefined : (tested === state) !== /!|not/.test(operator);
  });
  const deciding = isAny.test(condition.text);
  if (truths.includes(deciding)) return deciding === isTaken(guard);
  return truths.includes(undefined) ? undefined : deciding !== isTaken(guard);
}

const readsState = ({ branch }: Guard, { field }: Machine): boolean =>
  branch.step.condition.text.split(/\W+/).includes(field);

const guardsAt = ({ flow, at }: Entry): Guard[] => guardsOf(flow, at);

/** Whether a test reads the state of another object than the one whose state a step sets. */
function testsAnother({ branch }: Guard, { at: { step } }: Entry, { field }: Machine): boolean {
  const target = step.type === 'assign' && step.target.length > 1 ? step.target.join('.') : undefined;
  const reads = branch.step.condition.reads.filter((read) => read.endsWith(`.${field}`));
  return target !== undefined && reads.length > 0 && reads.every((read) => read.replace(/^self\./, 'this.') !== target);
}

/** A test and its step, with a wait or another change of state between them, no longer speak of the same state. */
function isStillTrue({ branch }: Guard, { flow, at }: Entry, { field }: Machine): boolean {
  const changes = (each: FlowStep) =>
    isStep(each, 'await') ||
    (isStep(each, 'call') &&
      (each.step.awaited || (each.step.callee[0] === 'this' && each.step.callee.length === 2))) ||
    (isStep(each, 'assign') && each.step.target.at(-1) === field);
  return !flow.steps.slice(branch.index, at.index).some((each) => changes(each) && orderOf(each, at) === 'before');
}

/** The field behind a condition that stays true once it is: outside the constructor it is only ever given that value. */
function latchedField({ branch }: Guard, { flows }: Machine): string | undefined {
  const [, field, value = 'true'] = LATCH_TEST.exec(branch.step.condition.text) ?? [];
  const assignments = flows.flatMap(({ steps }) => steps.filter((at) => isStep(at, 'assign')));
  const own = assignments.filter(({ step }) => step.target.at(-1) === field);
  const sets = ({ step }: (typeof own)[number]) => step.value.toLowerCase() === value.toLowerCase();
  return own.some(sets) && own.every((at) => sets(at) || isConstructorName(at.routine.outline.name))
    ? field
    : undefined;
}

function latchBetween(
  machine: Machine,
  sources: Entry[],
  targets: Entry[],
): { latch: Guard; field: string } | undefined {
  const [source, other] = sources;
  const latch = source && !other ? guardsAt(source).find((guard) => !guard.leaves && isTaken(guard)) : undefined;
  const field = latch && latchedField(latch, machine);
  const isBarred = (entry: Entry) => guardsAt(entry).some((guard) => guard.branch === latch?.branch && !isTaken(guard));
  return field && targets.every(isBarred) ? { latch, field } : undefined;
}

function judge(machine: Machine, element: Element, from: string, to: string): Transition | undefined {
  const [source, target] = [machine.states.get(from), machine.states.get(to)];
  const all = machine.entries.get(target ?? '') ?? [];
  const entries = all.filter(({ at }) => !isConstructorName(at.routine.outline.name));
  if (!source || source === target || entries.length === 0) return undefined;
  const drawn = { element, from, to, machine, entries };
  const latched = latchBetween(machine, machine.entries.get(source) ?? [], entries);
  if (latched) return { ...drawn, verdict: 'final', ...latched };
  const tests = entries.map((entry) =>
    guardsAt(entry).filter((guard) => isStillTrue(guard, entry, machine) && !testsAnother(guard, entry, machine)),
  );
  const barring = tests.map((guards) => guards.find((guard) => admits(guard, machine, source) === false));
  if (barring.every((guard) => guard !== undefined)) {
    return machine.computed ? undefined : { ...drawn, verdict: 'guarded', guards: barring };
  }
  const isAdmitted = tests.some((guards) => {
    const answers = guards.filter((guard) => readsState(guard, machine)).map((guard) => admits(guard, machine, source));
    return answers.length > 0 && answers.every(Boolean);
  });
  return isAdmitted ? { ...drawn, verdict: 'allowed' } : undefined;
}

/** The transitions of a state diagram that the state field's assignments decide. */
export const transitionsIn = memoByObject(async (bound: BoundDiagram): Promise<Transition[]> => {
  const machine = await machineOf(bound);
  return bound.claim.elements.flatMap((element) => {
    const edge = bound.diagram.edges[element.edge ?? -1];
    return (machine && edge && judge(machine, element, edge.from, edge.to)) || [];
  });
});
