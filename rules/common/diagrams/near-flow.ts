import type { Flow, Routine } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { folderOf } from '../../../src/resolve/files/path-index.js';
import { isIncidental } from '../../../src/resolve/flow/calls.js';
import { type Follows, flowOf } from '../../../src/resolve/flow/link.js';

const DEPTH = 2;

const namesIn = memoByObject(({ functions }: Routine['file']) => new Set(functions.map(({ name }) => name)));

const followsInFile: Follows = ({ step: { callee }, routine }) =>
  callee.length === (callee[0] === 'this' ? 2 : 1) && namesIn(routine.file).has(callee.at(-1) ?? '');

const followsInFolder = memoByObject(
  (snapshot: Snapshot): Follows =>
    async (at) => {
      const { callee } = at.step;
      if (isIncidental(at) || callee.length > (callee[0] === 'this' ? 3 : 2)) return false;
      const folder = folderOf(at.routine.path);
      return (await snapshot.filesDeclaring(callee.at(-1) ?? '')).some((path) => folderOf(path) === folder);
    },
);

/** A function's flow with only the helpers of its own file inlined, which costs no further parse. */
export const fileFlowOf = (snapshot: Snapshot, routine: Routine): Promise<Flow> =>
  flowOf(snapshot, routine, DEPTH, followsInFile);

/** With the helpers of its own folder. A diagram seldom draws the inside of one from further away as part of its caller. */
export const nearFlowOf = (snapshot: Snapshot, routine: Routine): Promise<Flow> =>
  flowOf(snapshot, routine, DEPTH, followsInFolder(snapshot));
