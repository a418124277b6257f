import type { ThrowStatement } from '../../model/claims/behaviour.js';
import { isStep } from '../../model/flow.js';
import type { Snapshot } from '../../model/source.js';
import type { Actor } from './actors.js';
import { lineageOf } from './ancestry.js';
import { errorNameOf } from './failures.js';
import { flowFor } from './reach.js';

/** Whether what a failure is said to become may be returned: it is no exception class, or the function builds one. */
export async function mayBeReturned(snapshot: Snapshot, actor: Actor, says: ThrowStatement): Promise<boolean> {
  if (!says.converts || !says.error) return false;
  const name = errorNameOf(says.error);
  const root = (await lineageOf(snapshot, name)).at(-1) ?? name;
  if (!/(?:Error|Exception)$/.test(root)) return true;
  const { steps } = await flowFor(snapshot, actor);
  return steps.some((at) => isStep(at, 'call') && at.step.callee.includes(name));
}
