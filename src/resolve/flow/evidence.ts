import { type FlowBlock, type FlowStep, isStep, type Routine, routineName } from '../../model/flow.js';
import type { Pointer } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { isLogging } from './calls.js';
import { handlingOf } from './failure.js';
import { flatten } from './link.js';
import { hopCall, hopFunction, hopGuard, hopHandler, hopStep } from './messages.js';
import { blocksAround } from './position.js';
import { stepText } from './text.js';

/** Enough of a long statement to know it by. */
const MOST_LINES = 3;

export function pointerToRoutine({ commit }: Snapshot, routine: Routine): Pointer {
  const { line, endLine } = routine.outline;
  return { commit, path: routine.path, line, endLine, note: hopFunction({ routine: routineName(routine) }) };
}

export function pointerToStep({ commit }: Snapshot, at: FlowStep, target?: Routine): Pointer {
  const { line, endLine } = at.step;
  const routine = routineName(at.routine);
  const lines = { commit, path: at.routine.path, line, endLine: Math.min(endLine, line + MOST_LINES - 1) };
  if (target) return { ...lines, note: hopCall({ routine, callee: routineName(target) }) };
  if (isStep(at, 'branch')) return { ...lines, note: hopGuard({ routine, guard: at.step.condition.text }) };
  return { ...lines, note: hopStep({ routine, step: stepText(at.step, at.routine.path) }) };
}

export function pointerToHandler({ commit }: Snapshot, handler: FlowBlock): Pointer {
  const { line, endLine } = handler.block ?? handler.owner.step;
  const { routine } = handler.owner;
  const logs = flatten(handler.steps).some(isLogging);
  const note = hopHandler({ routine: routineName(routine), handling: handlingOf(handler), logs });
  return { commit, path: routine.path, line, endLine, note };
}

/** The calls that lead from the flow's function to the one that holds a step. */
export function hopsTo(snapshot: Snapshot, at: FlowStep): Pointer[] {
  const inlined = blocksAround(at).filter(({ target }) => target);
  return inlined.toReversed().map(({ owner, target }) => pointerToStep(snapshot, owner, target));
}

/** The path from the flow's function to a step, hop by hop. */
export const pathTo = (snapshot: Snapshot, at: FlowStep): Pointer[] => [
  ...hopsTo(snapshot, at),
  pointerToStep(snapshot, at),
];
