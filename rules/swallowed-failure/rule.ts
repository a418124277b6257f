import type { Proviso, ThrowAssertion } from '../../src/model/claims/behaviour.js';
import { isStep, routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Actor } from '../../src/resolve/flow/actors.js';
import { hopsTo, pathTo, pointerToHandler, pointerToRoutine, pointerToStep } from '../../src/resolve/flow/evidence.js';
import { blocksAround } from '../../src/resolve/flow/position.js';
import { stepText } from '../../src/resolve/flow/text.js';
import { citationsBeside } from '../common/behaviour/citations.js';
import { implementationsInScope, logAfter } from '../common/behaviour/failures.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { failureUnclear } from '../common/behaviour/messages.js';
import { flowFor } from '../common/behaviour/reach.js';
import {
  behaviourImplementationDiffers,
  failureChainEnds,
  failureLeaves,
  failureNotThrown,
  failureOtherError,
  failureSwallowed,
} from './messages.js';
import { byAncestry, type Throwing, throwingIn } from './thrown.js';
import { hopFromWrapper, swallowersBehind } from './wrapper.js';

export default defineRule({
  id: 'swallowed-failure',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says, condition } = claim;
    if (says.type !== 'throw') return undefined;
    return judgeBehaviour(context, claim, {
      followsExceptions: true,
      implied: async (lookup) => (says.error ? [] : implementationsInScope(lookup, condition)),
      async test(actor, lookup) {
        const cited = await citationsBeside(lookup);
        const look = async (depth?: number) =>
          throwingIn(await flowFor(lookup.snapshot, actor, depth), says, claim, cited);
        const own = await look(0);
        const isSettled = own.is === 'thrown' && own.fit === 'strong' && isStep(own.at, 'throw');
        const found = isSettled ? own : await byAncestry(lookup.snapshot, await look(), says);

        const outcome = outcomeOf(lookup.snapshot, actor, says, found, condition);
        const [swallower] = found.is === 'thrown' ? await swallowersBehind(lookup, found.at, condition) : [];
        if (swallower) outcome.unchecked = behaviourImplementationDiffers({ implementation: routineName(swallower) });
        return { ...outcome, evidence: [...(await hopFromWrapper(lookup, actor)), ...(outcome.evidence ?? [])] };
      },
    });
  },
});

function outcomeOf(
  snapshot: Snapshot,
  actor: Actor,
  says: ThrowAssertion,
  found: Throwing,
  condition?: Proviso,
): Verdict {
  const routine = routineName(actor.routine);
  const at = found.is === 'other-error' ? found.throws[0] : found.at;
  const evidence = at ? pathTo(snapshot, at) : [pointerToRoutine(snapshot, actor.routine)];
  switch (found.is) {
    case 'thrown': {
      // Most functions throw something, which shows nothing about a case that the text describes.
      if (found.fit === 'none' && (condition?.terms.length || actor.by === 'member')) break;
      const thrown = isStep(found.at, 'throw') ? stepText(found.at.step, found.at.routine.path) : undefined;
      return {
        status: 'supported',
        message: failureLeaves({ routine, thrown }),
        evidence,
        conditionHolds: found.followed,
      };
    }
    case 'swallowed': {
      const { owner } = found.handler;
      const log = logAfter(found.handler);
      const holder = owner.depth > 0 ? routineName(owner.routine) : undefined;
      return {
        status: 'contradicted',
        certainty: found.certain ? 'exact' : 'lexical',
        problem: failureSwallowed({ routine, holder, logs: log !== undefined }),
        evidence: [
          ...(at ? evidence : hopsTo(snapshot, owner)),
          pointerToHandler(snapshot, found.handler),
          ...(log && !blocksAround(log).includes(found.handler) ? [pointerToStep(snapshot, log)] : []),
        ],
      };
    }
    case 'silent': {
      const problem = failureNotThrown({ routine, logs: at !== undefined });
      return { status: 'contradicted', certainty: found.certain ? 'exact' : 'lexical', problem, evidence };
    }
    case 'other-error': {
      const thrown = [...new Set(found.throws.flatMap(({ step }) => step.error ?? []))];
      const problem = failureOtherError({ routine, error: says.error?.written ?? '', thrown });
      return { status: 'contradicted', certainty: 'lexical', problem, evidence };
    }
    case 'unknown':
      if (!found.at) break;
      return {
        status: 'unverified',
        reason: failureChainEnds({ routine, callee: stepText(found.at.step, found.at.routine.path) }),
        evidence,
      };
  }
  return { status: 'unverified', reason: failureUnclear({ routine }), evidence };
}
