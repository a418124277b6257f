import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import { bareName, type Routine } from '../../../src/model/flow.js';
import type { Snapshot } from '../../../src/model/source.js';
import { type Call, calleeOf, callsIn, mayRun, reachOf, usersOf } from '../../../src/resolve/flow/reach.js';
import { resolveCall } from '../../../src/resolve/flow/resolve.js';
import { routinesIn } from '../../../src/resolve/flow/routines.js';
import { isSidePath } from '../../../src/source/file-kinds.js';

/** A drawing may leave out this many calls between two that it shows. */
export const FAR = 4;

/** A call of some functions in the product. A class that calls its own method may be answering a queue or a request. */
async function outsideCallOf(snapshot: Snapshot, name: string, callees: readonly Routine[]): Promise<Call | undefined> {
  const isOnlyOne = (await snapshot.filesDeclaring(name)).length === 1;
  for (const user of (await usersOf(snapshot, name)) ?? []) {
    const isInside = callees.some(({ path, outline }) => path === user.path && outline.className);
    const calls = isInside || isSidePath(user.path) ? [] : await callsIn(snapshot, user);
    for (const call of calls.filter((each) => calleeOf(each) === bareName(name))) {
      const targets = await resolveCall(snapshot, user, call.step);
      if (targets.length === 0 ? isOnlyOne : targets.some((target) => callees.includes(target))) return call;
    }
  }
  return undefined;
}

/**
 * Who really calls a function that some files are said to call, when those never spell its name and nothing that they
 * run may call it. `starts` narrows what they run to some of their functions.
 */
export async function realCallOf(
  snapshot: Snapshot,
  callees: readonly Routine[],
  files: readonly string[],
  starts?: readonly Routine[],
): Promise<Call | undefined> {
  const name = callees[0]?.outline.name ?? '';
  if (!isDistinctive(name)) return undefined;
  for (const path of files) if (await snapshot.holds(path, name)) return undefined;
  const call = await outsideCallOf(snapshot, name, callees);
  const own = call && (starts ?? (await Promise.all(files.map((path) => routinesIn(snapshot, path)))).flat());
  return own?.length && !(await mayRun(snapshot, await reachOf(snapshot, own, FAR), name)) ? call : undefined;
}
