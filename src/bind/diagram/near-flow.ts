import type { CallStep } from '../../model/facts/outlines.js';
import type { Flow, FlowStep, Routine } from '../../model/flow.js';
import { memoByObject } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { folderOf } from '../files/path-index.js';
import { isIncidental } from '../flow/calls.js';
import { flowOf } from '../flow/link.js';

const followsNear = memoByObject((snapshot: Snapshot) => async (at: FlowStep<CallStep>): Promise<boolean> => {
  const { callee } = at.step;
  if (isIncidental(at) || callee.length > (callee[0] === 'this' ? 3 : 2)) return false;
  const folder = folderOf(at.routine.path);
  return (await snapshot.filesDeclaring(callee.at(-1) ?? '')).some((path) => folderOf(path) === folder);
});

/**
 * A function's flow with only the helpers of its own folder inlined. A diagram seldom draws the inside of a helper
 * from further away as part of its caller, and each would cost a parse.
 */
export const nearFlowOf = (snapshot: Snapshot, routine: Routine): Promise<Flow> =>
  flowOf(snapshot, routine, 2, followsNear(snapshot));
