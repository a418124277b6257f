import type { Step } from '../../rules/common/versions/code-change.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { LineRange } from '../model/position.js';
import { changesAmong, pairRenames, unitsIn } from '../resolve/versions/declaration-changes.js';
import { pathAfter } from './follow.js';

/** A declaration that kept its body under a new name, with its lines at both ends. */
export interface Rename {
  from: string;
  to: string;
  path: string;
  base: LineRange;
  head: LineRange;
}

const known = memoByObject((_step: Step) => new Map<string, Promise<Rename[]>>());

/** The renames within one file of the earlier snapshot. */
export function renamesIn(step: Step, from: string): Promise<Rename[]> {
  return remembered(known(step), from, async () => {
    const path = await pathAfter(step, from);
    if (path === undefined) return [];
    const changes = changesAmong(await unitsIn(step.before, from), await unitsIn(step.after, path));
    pairRenames(changes);
    return changes.flatMap(({ difference: { name, oldName, base, head } }) =>
      oldName && base && head ? { from: oldName, to: name, path, base, head } : [],
    );
  });
}
