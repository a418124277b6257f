import type { Certainty, Lookup } from '../../../src/model/binding.js';
import type { BehaviourClaim } from '../../../src/model/claims/behaviour.js';
import type { Context } from '../../../src/model/context.js';
import { routineName } from '../../../src/model/flow.js';
import type { Outcome, Supported, Unverified } from '../../../src/model/rule.js';
import type { Located } from '../../../src/model/source.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { pointerToRoutine } from '../../../src/resolve/flow/evidence.js';
import { flowOf } from '../../../src/resolve/flow/link.js';
import { flowText } from '../../../src/resolve/flow/text.js';
import { contradiction, type Finding } from '../../../src/resolve/policy.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { languageOf } from '../../../src/source/file-kinds.js';
import { conventionsOf } from '../../../src/source/languages/conventions.js';
import type { Actor } from './actors.js';
import { actorsNamed } from './actors.js';
import { actorsPinned } from './citations.js';
import { behaviourErrorsAreValues, behaviourOf, behaviourPart, behaviourUnbound, behaviourUnsure } from './messages.js';
import { doubtOfOwner } from './owners.js';

/** `conditionHolds` when a confirmation covers the claim's condition too. `certainty` is how surely the code refutes it. */
export type Verdict =
  | (Supported & { conditionHolds?: boolean })
  | Unverified
  | (Finding & { status: 'contradicted'; certainty: Certainty });

/** How a rule holds a claim against one function. */
export interface BehaviourTest {
  /** Undefined when the function has nothing to do with the claim. */
  test(actor: Actor, lookup: Lookup): Promise<Verdict | undefined>;
  /** Finds the functions that a claim is about when no subject names one. */
  implied?(lookup: Lookup): Promise<Actor[]>;
  /** Set when the words may be no claim of behaviour at all. Only the functions that it accepts are read, for a finding. */
  onlyRefutes?(declaration: Located): boolean;
  /** Set when `test` goes by `throw`s and handlers, which some languages do not have. */
  followsExceptions?: boolean;
}

/** How sure it is that the text means a function. What an author's pin names for a whole section refutes nothing. */
const CERTAINTIES: Record<Actor['by'], Certainty | undefined> = {
  subject: 'exact',
  implementation: 'exact',
  earlier: 'lexical',
  citation: 'lexical',
  factory: 'lexical',
  pin: undefined,
};

async function actorsOf(lookup: Lookup, claim: BehaviourClaim, rule: BehaviourTest): Promise<Actor[]> {
  const named = claim.subject ? await actorsNamed(lookup, claim.subject, rule.onlyRefutes) : [];
  const found = named.length > 0 ? named : ((await rule.implied?.(lookup)) ?? []);
  return found.length > 0 || rule.onlyRefutes ? found : actorsPinned(lookup);
}

/** The rules find a call by its last word, which does not prove whose method it is. */
async function doubtOfOwners(lookup: Lookup, actor: Actor, { says }: BehaviourClaim): Promise<Verdict | undefined> {
  if (says.type === 'call') return says.frequency === 'never' ? undefined : doubtOfOwner(lookup, actor, says.target);
  for (const name of says.type === 'order' ? says.steps : []) {
    const doubt = await doubtOfOwner(lookup, actor, name);
    if (doubt) return doubt;
  }
  return undefined;
}

/** Holds a claim against each function that it is about. One may bear it out, but it takes all of them to refute it. */
export async function judgeBehaviour(
  context: Context,
  claim: BehaviourClaim,
  rule: BehaviourTest,
): Promise<Outcome | undefined> {
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return rule.onlyRefutes ? undefined : { status: 'unverified', reason: why };
  const lookup = { context, place: claim, snapshot };
  const actors = await actorsOf(lookup, claim, rule);
  const name = !rule.onlyRefutes && claim.subject?.stated && claim.subject.name.written;
  if (actors.length === 0 && !name) return undefined;
  const whose = await attribute(context, claim);
  // A denial is read by the claim itself.
  const isOwn = whose.about === 'source' || whose.about === 'negation';
  if (!isOwn && (whose.reach !== 'surroundings' || actors.length === 0)) return undefined;
  const verdicts: [Actor, Verdict][] = [];
  for (const actor of actors) {
    const isBeyond = rule.followsExceptions && conventionsOf(actor.routine.path).returnsErrors;
    const tested = isBeyond ? errorsAreValues(lookup, actor) : await rule.test(actor, lookup);
    const verdict = (tested?.status === 'supported' && (await doubtOfOwners(lookup, actor, claim))) || tested;
    if (verdict?.status === 'supported') return confirmed(actor, verdict, claim);
    if (verdict) verdicts.push([actor, verdict]);
  }
  const [actor, verdict] = verdicts[0] ?? [];
  if (!actor || !verdict)
    return name && actors.length === 0 ? { status: 'unverified', reason: behaviourUnbound({ name }) } : undefined;
  const shown = { binding: bindingOf(actor), detail: flowText(await flowOf(snapshot, actor.routine, 0)) };
  const isRefuted = isOwn && verdicts.filter(([, { status }]) => status === 'contradicted').length === actors.length;
  const ofActor = CERTAINTIES[actor.by];
  if (isRefuted && ofActor && verdict.status === 'contradicted') {
    const { certainty, ...finding } = verdict;
    return contradiction({ ...shown, ...finding }, ofActor === 'exact' ? certainty : ofActor, {});
  }
  if (rule.onlyRefutes) return undefined;
  const unsure =
    verdict.status === 'unverified' ? verdict.reason : behaviourUnsure({ routine: routineName(actor.routine) });
  const evidence = verdict.evidence ?? [pointerToRoutine(snapshot, actor.routine)];
  return { status: 'unverified', reason: isOwn ? unsure : whose.why, evidence, ...shown };
}

const bindingOf = ({ routine, by }: Actor) => behaviourOf({ routine: routineName(routine), path: routine.path, by });

function confirmed(
  actor: Actor,
  verdict: Extract<Verdict, Supported>,
  { condition, partial, narrowed }: BehaviourClaim,
): Outcome {
  const { conditionHolds, ...outcome } = verdict;
  const left = conditionHolds ? undefined : condition?.text;
  const rest = partial || narrowed === true;
  const unchecked = left || rest ? behaviourPart({ condition: left, rest }) : undefined;
  return { unchecked, ...outcome, binding: bindingOf(actor) };
}

function errorsAreValues({ context }: Lookup, { routine }: Actor): Unverified {
  const reason = behaviourErrorsAreValues({ language: `.${languageOf(routine.path)}` });
  context.limit(reason);
  return { status: 'unverified', reason };
}
