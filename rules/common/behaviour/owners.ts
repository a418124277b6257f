import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { NameMention } from '../../../src/model/claims/names.js';
import { type Flow, type FlowStep, isStep, type Routine, routineName } from '../../../src/model/flow.js';
import { linesOverlap } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { declarationsAnywhere, resolveName } from '../../../src/resolve/candidates.js';
import { pathTo, pointerToRoutine } from '../../../src/resolve/flow/evidence.js';
import { type Call, definitionsOf, mayRun, reachOf } from '../../../src/resolve/flow/reach.js';
import { bodiesOf } from '../../../src/resolve/flow/routines.js';
import { overridesNothing } from '../../../src/resolve/names/owners.js';
import { canProve } from '../../../src/resolve/policy.js';
import { isSelf } from '../../../src/source/comparing.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { type Actor, search } from './actors.js';
import type { Verdict } from './judge.js';
import { callOfAnother, callOwnerUnproved } from './messages.js';
import { hasReceiver, stepsNamed } from './steps.js';

const DEPTH = 3;

async function isOwnAlone(snapshot: Snapshot, { path, outline }: Routine): Promise<boolean> {
  const all = await snapshot.declarations(outline.name, { paths: [path] });
  const method = all.find((each) => each.kind === 'method' && linesOverlap(each, outline));
  return method !== undefined && overridesNothing(snapshot, method);
}

/** Whether a call is made on what another call of its statement gives, and that is declared to be of a type. */
async function isOnResultOf(snapshot: Snapshot, { steps }: Flow, call: Call, type: string): Promise<boolean> {
  if (call.step.callee.at(-2) !== '') return false;
  const isInner = (at: FlowStep): at is Call =>
    isStep(at, 'call') && at.within === call.within && at.index < call.index && at.step.line === call.step.line;
  const givers = await Promise.all(steps.filter(isInner).map((at) => definitionsOf(snapshot, at)));
  return givers.flat().some(({ outline }) => outline.returns?.split(/\W+/).includes(type));
}

/**
 * What is to be said of `Owner.method`, when a function only calls some method of that name. Undefined when the call is
 * shown to be the owner's.
 */
export async function doubtOfOwner(lookup: Lookup, actor: Actor, name: NameMention): Promise<Verdict | undefined> {
  const { context, place, snapshot } = lookup;
  const [method = '', owner] = name.parts.toReversed();
  if (!owner || isSelf(owner)) return undefined;
  const stepsIn = ({ steps }: Flow) => stepsNamed(steps, name);
  const isCall = (at: FlowStep): at is Call => isStep(at, 'call') && at.step.callee.at(-1) === method;
  const { flow, found } = await search(snapshot, actor, (each) =>
    stepsIn(each).find((at) => !isCall(at) || hasReceiver(at, owner)),
  );
  const [first] = stepsIn(flow).filter(isCall);
  if (found || !first) return undefined;

  const candidates = (await resolveName(context, place, name, snapshot)).filter(({ certainty }) => canProve(certainty));
  const meant = await bodiesOf(
    snapshot,
    candidates.map(({ declaration }) => declaration),
  );
  const isMeant = (target: Routine) => meant.includes(target);
  // A call that cannot be followed is still that of the only method with so telling a name.
  const isOnlyOne =
    meant.length > 0 &&
    isDistinctive(method) &&
    (await declarationsAnywhere(snapshot, method, 1, (path) => !isSidePath(path))).length === 1;
  for (const call of stepsIn(flow).filter(isCall)) {
    const targets = await definitionsOf(snapshot, call);
    if (
      targets.length > 0
        ? targets.some(isMeant)
        : isOnlyOne || (meant.length > 0 && (await isOnResultOf(snapshot, flow, call, owner)))
    )
      return undefined;
  }

  const names = { routine: routineName(actor.routine), target: name.written };
  const evidence = pathTo(snapshot, first);
  const [real, other] = await definitionsOf(snapshot, first);
  const areApart = async (all: Routine[]) =>
    (await Promise.all(all.map((each) => isOwnAlone(snapshot, each)))).every(Boolean);
  const isRefuted =
    real &&
    !other &&
    meant.length > 0 &&
    candidates[0]?.certainty === 'exact' &&
    (await areApart([real, ...meant])) &&
    !(await mayRun(snapshot, await reachOf(snapshot, [actor.routine], DEPTH), method, isMeant));
  if (!isRefuted) return { status: 'unverified', reason: callOwnerUnproved(names), evidence };
  return {
    status: 'contradicted',
    certainty: 'lexical',
    problem: callOfAnother({ ...names, real: routineName(real) }),
    evidence: [...evidence, pointerToRoutine(snapshot, real)],
  };
}
