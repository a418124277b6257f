import type { Lookup } from '../../../src/model/binding.js';
import type { BehaviourClaim } from '../../../src/model/claims/behaviour.js';
import type { Context } from '../../../src/model/context.js';
import { routineName } from '../../../src/model/flow.js';
import type { Outcome } from '../../../src/model/rule.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { type Actor, actorsNamed, handlersOf } from '../../../src/resolve/flow/actors.js';
import { pointerToRoutine } from '../../../src/resolve/flow/evidence.js';
import { returnsErrors } from '../../../src/resolve/flow/failure.js';
import { flowOf } from '../../../src/resolve/flow/link.js';
import { behaviourOf } from '../../../src/resolve/flow/messages.js';
import { flowText } from '../../../src/resolve/flow/text.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { languageOf } from '../../../src/source/file-kinds.js';
import { behaviourErrorsAreValues, behaviourLooselyTied, behaviourPart, behaviourUntied } from './messages.js';
import { actorsNearby, holdersOf } from './nearby.js';

/** `conditionHolds` when a confirmation covers the claim's condition too. */
export type Verdict = Outcome & { conditionHolds?: boolean };

/** How a rule holds a claim against one function. */
export interface Trial {
  /** Undefined when the function has nothing to do with the claim. */
  test(actor: Actor, site: Lookup): Promise<Verdict | undefined>;
  /** Finds the functions that a claim with no subject is surely about. */
  implied?(site: Lookup): Promise<Actor[]>;
  /** Set for a denial, which any unrelated function would bear out. */
  subjectOnly?: boolean;
  /** Set when the words may be no claim of behaviour at all: only a confirmation or a finding is reported. */
  quiet?: boolean;
  /** Set when `test` goes by `throw`s and handlers, which some languages do not have. */
  followsExceptions?: boolean;
}

interface Tried {
  actor: Actor;
  outcome: Verdict;
}

/**
 * Holds a claim against each function that it may be about. It is supported when one bears it out, and contradicted
 * only when every function that its subject may mean refutes it.
 */
export async function judgeBehaviour(
  context: Context,
  claim: BehaviourClaim,
  trial: Trial,
): Promise<Outcome | undefined> {
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return trial.quiet ? undefined : { status: 'unverified', reason: why };
  const site = { context, place: claim, snapshot };
  if (trial.quiet && !claim.subject && (await holdersOf(snapshot, claim))?.size === 0) return undefined;
  const whose = await attribute(context, claim);
  const isOwn = whose.about === 'source' || whose.about === 'negation';
  if (!isOwn && whose.reach !== 'surroundings') return undefined;

  const named = claim.subject ? await actorsNamed(site, claim.subject) : ((await trial.implied?.(site)) ?? []);
  const tried: Tried[] = [];
  for await (const actor of actorsInTurn(site, claim, named, trial)) {
    const isBeyond = trial.followsExceptions && returnsErrors(actor.routine.path);
    const outcome = isBeyond ? errorsAreValues(site, actor) : await trial.test(actor, site);
    if (outcome?.status === 'supported') return confirmed({ actor, outcome }, claim);
    // A function that is merely mentioned some way off is no help to a reader.
    if (outcome && actor.by !== 'nearby') tried.push({ actor, outcome });
  }
  if (!isOwn) return trial.quiet || tried.length === 0 ? undefined : { status: 'unverified', reason: whose.why };
  const refuted = tried.filter(
    ({ actor, outcome }) => named.includes(actor) && actor.tie !== 'loose' && outcome.status === 'contradicted',
  );
  if (refuted[0] && refuted.length === named.length) return finding(refuted[0], site);
  if (trial.quiet) return undefined;
  if (tried[0]) return undecided(tried[0], site);
  return named.length === 0 ? untied(claim) : undefined;
}

async function* actorsInTurn(site: Lookup, claim: BehaviourClaim, named: Actor[], trial: Trial): AsyncGenerator<Actor> {
  yield* named;
  if (trial.subjectOnly) return;
  for (const { routine } of named.filter(({ tie }) => tie !== 'loose')) {
    for (const handler of await handlersOf(site.snapshot, routine))
      yield { routine: handler, by: 'handler', tie: 'loose' };
  }
  const target = claim.says.type === 'call' ? claim.says : undefined;
  const isSettled = named.some(({ tie }) => tie === 'stated' || (tie === 'carried' && claim.subject?.tie === 'stated'));
  if (target?.verb === 'runs' || target?.verb === 'uses' || isSettled) return;
  const seen = new Set(named.map(({ routine }) => routine));
  for await (const actor of actorsNearby(site, claim)) {
    const { name } = actor.routine.outline;
    // What is called, or what fails under the subject, is not what acts.
    const isObject = name === target?.target.parts.at(-1) || (named.length > 0 && claim.condition?.text.includes(name));
    if (!seen.has(actor.routine) && !isObject) yield actor;
    seen.add(actor.routine);
  }
}

const bindingOf = ({ routine, by }: Actor) => behaviourOf({ routine: routineName(routine), path: routine.path, by });

function confirmed({ actor, outcome: verdict }: Tried, { condition, partial }: BehaviourClaim): Outcome {
  const { conditionHolds, ...outcome } = verdict;
  const left = conditionHolds ? undefined : condition?.text;
  const unchecked = left || partial ? behaviourPart({ condition: left, rest: partial }) : undefined;
  return { unchecked, ...outcome, binding: bindingOf(actor) };
}

async function outlineOf({ routine }: Actor, { snapshot }: Lookup): Promise<string> {
  return flowText(await flowOf(snapshot, routine, 0));
}

async function finding({ actor, outcome }: Tried, site: Lookup): Promise<Outcome> {
  const cap = actor.tie === 'stated' ? {} : ({ severity: 'warning' } as const);
  return { detail: await outlineOf(actor, site), ...outcome, ...cap, binding: bindingOf(actor) };
}

async function undecided({ actor, outcome }: Tried, site: Lookup): Promise<Outcome> {
  const routine = routineName(actor.routine);
  return {
    status: 'unverified',
    reason: outcome.status === 'unverified' ? outcome.reason : behaviourLooselyTied({ routine }),
    evidence: outcome.evidence ?? [pointerToRoutine(site.snapshot, actor.routine)],
    binding: bindingOf(actor),
    detail: await outlineOf(actor, site),
  };
}

function errorsAreValues({ context }: Lookup, { routine }: Actor): Outcome {
  const reason = behaviourErrorsAreValues({ language: `.${languageOf(routine.path)}` });
  context.limit(reason);
  return { status: 'unverified', reason };
}

function untied({ subject, says }: BehaviourClaim): Outcome | undefined {
  const isStated = subject?.tie === 'stated';
  if (!isStated && !('error' in says && says.error)) return undefined;
  return {
    status: 'unverified',
    reason: behaviourUntied({ name: isStated ? subject.name.written : undefined }),
  };
}
