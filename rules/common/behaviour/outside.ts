import type { CallStep } from '../../../src/model/facts/outlines.js';
import type { FlowStep } from '../../../src/model/flow.js';
import type { Snapshot } from '../../../src/model/source.js';
import { variableIn } from '../../../src/resolve/flow/settings.js';

/** Whether a call goes to the platform or to a package that is not the source's, so that it cannot run the source's code. */
export async function leavesSource(snapshot: Snapshot, { step, routine }: FlowStep<CallStep>): Promise<boolean> {
  const [head] = step.callee;
  if (!head || head === 'this' || head === 'super' || variableIn(routine, step.callee)) return false;
  const facts = await snapshot.analyse('facts', routine.path);
  const from = facts?.imports.find(({ names }) => names.some(({ local }) => local === head));
  if (from) return !from.specifier.startsWith('.') && !(await snapshot.resolveImport(routine.path, from.specifier));
  return (await snapshot.filesDeclaring(head)).length === 0;
}
