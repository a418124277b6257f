import type { ThrowStatement } from '../../src/model/claims/behaviour.js';
import { isStep } from '../../src/model/flow.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Actor } from '../../src/resolve/flow/actors.js';
import { errorNameOf } from '../common/behaviour/failures.js';
import { flowFor } from '../common/behaviour/reach.js';
import { lineageOf } from './ancestry.js';

/** Whether what a failure is said to become may be returned: it is no exception class, or the function builds one. */
export async function mayBeReturned(snapshot: Snapshot, actor: Actor, says: ThrowStatement): Promise<boolean> {
  if (!says.converts || !says.error) return false;
  const name = errorNameOf(says.error);
  const root = (await lineageOf(snapshot, name)).at(-1) ?? name;
  if (!/(?:Error|Exception)$/.test(root)) return true;
  const { steps } = await flowFor(snapshot, actor);
  return steps.some((at) => isStep(at, 'call') && at.step.callee.includes(name));
}
