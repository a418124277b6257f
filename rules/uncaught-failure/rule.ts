import type { CatchAssertion } from '../../src/model/claims/behaviour.js';
import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Actor } from '../../src/resolve/flow/actors.js';
import { hopsTo, pathTo, pointerToHandler, pointerToRoutine } from '../../src/resolve/flow/evidence.js';
import { stepText } from '../../src/resolve/flow/text.js';
import { actorsCited, citationsBeside } from '../common/behaviour/citations.js';
import { implementationsInScope } from '../common/behaviour/failures.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { failureUnclear } from '../common/behaviour/messages.js';
import { flowFor, isGuess } from '../common/behaviour/reach.js';
import { type Catching, catchingIn } from './caught.js';
import { failureHandled, failureRethrown, failureThrown, failureTypeUncaught, failureUncaught } from './messages.js';

export default defineRule({
  id: 'uncaught-failure',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says, condition } = claim;
    if (says.type !== 'catch') return undefined;
    return judgeBehaviour(context, claim, {
      subjectOnly: says.how === 'never-throws' || says.how === 'does-not-throw',
      followsExceptions: true,
      implied: (lookup) =>
        says.error || says.how === 'catches' ? actorsCited(lookup) : implementationsInScope(lookup, condition),
      async test(actor, lookup) {
        const flow = await flowFor(lookup.snapshot, actor, isGuess(actor) ? 0 : undefined);
        return outcomeOf(lookup.snapshot, actor, says, catchingIn(flow, says, claim, await citationsBeside(lookup)));
      },
    });
  },
});

function outcomeOf(snapshot: Snapshot, actor: Actor, { how, error: name }: CatchAssertion, found: Catching): Verdict {
  const routine = routineName(actor.routine);
  const error = name?.written;
  const handler = 'handler' in found ? found.handler : undefined;
  const at = 'at' in found ? found.at : undefined;
  const path = handler
    ? [...hopsTo(snapshot, handler.owner), pointerToHandler(snapshot, handler)]
    : at && pathTo(snapshot, at);
  const evidence = path ?? [pointerToRoutine(snapshot, actor.routine)];
  switch (found.is) {
    case 'handled':
      return {
        status: 'supported',
        message: failureHandled({ routine, how, error }),
        evidence,
        conditionHolds: found.matched,
      };
    case 'thrown': {
      const problem = failureThrown({
        routine,
        thrown: stepText(found.at.step, found.at.routine.path),
      });
      return { status: 'contradicted', certainty: found.certain ? 'exact' : 'lexical', problem, evidence };
    }
    case 'rethrown':
      return { status: 'contradicted', certainty: 'exact', problem: failureRethrown({ routine }), evidence };
    case 'uncaught':
      // Code that cannot be followed may catch it first.
      return { status: 'contradicted', certainty: 'lexical', problem: failureUncaught({ routine }), evidence };
    case 'other-type': {
      const caught = [...new Set(found.handlers.flatMap(({ block }) => block?.matches ?? []))];
      return {
        status: 'contradicted',
        certainty: found.elsewhere ? 'lexical' : 'exact',
        problem: failureTypeUncaught({ routine, error: error ?? '', caught }),
        evidence: found.handlers.map((each) => pointerToHandler(snapshot, each)),
      };
    }
    case 'unknown':
      return { status: 'unverified', reason: failureUnclear({ routine }), evidence };
  }
}
