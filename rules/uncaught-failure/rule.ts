import type { CatchStatement } from '../../src/model/claims/behaviour.js';
import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Actor } from '../../src/resolve/flow/actors.js';
import { hopsTo, pathTo, pointerToHandler, pointerToRoutine } from '../../src/resolve/flow/evidence.js';
import { stepText } from '../../src/resolve/flow/text.js';
import { implementationsInScope } from '../common/behaviour/failures.js';
import { judgeBehaviour, type Verdict } from '../common/behaviour/judge.js';
import { failureUnclear } from '../common/behaviour/messages.js';
import { actorsCited, citationsBeside } from '../common/behaviour/nearby.js';
import { flowFor } from '../common/behaviour/reach.js';
import { type Catching, catchingIn } from './caught.js';
import {
  failureHandled,
  failureRethrown,
  failureThrown,
  failureTypeUncaught,
  failureUncaught,
  valueReturned,
} from './messages.js';

export default defineRule({
  id: 'uncaught-failure',
  kinds: ['behaviour'],
  async check(claim, context) {
    const { says, condition } = claim;
    if (says.type !== 'catch') return undefined;
    return judgeBehaviour(context, claim, {
      subjectOnly: says.how === 'never-throws' || says.how === 'does-not-throw' || says.value !== undefined,
      followsExceptions: says.how !== 'returns',
      quiet: says.value !== undefined,
      implied: (site) =>
        says.error || says.how === 'catches' ? actorsCited(site) : implementationsInScope(site, condition),
      async test(actor, site) {
        const flow = await flowFor(site.snapshot, actor, actor.tie === 'loose' || says.value ? 0 : undefined);
        return outcomeOf(site.snapshot, actor, says, catchingIn(flow, says, claim, await citationsBeside(site)));
      },
    });
  },
});

function outcomeOf(
  snapshot: Snapshot,
  actor: Actor,
  { how, value, error: name }: CatchStatement,
  found: Catching,
): Verdict {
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
    case 'returned':
      return { status: 'supported', message: valueReturned({ routine, value }), evidence };
    case 'thrown': {
      const problem = failureThrown({
        routine,
        thrown: stepText(found.at.step, found.at.routine.path),
      });
      return { status: 'contradicted', severity: found.certain ? 'error' : 'warning', problem, evidence };
    }
    case 'rethrown':
      return { status: 'contradicted', severity: 'error', problem: failureRethrown({ routine }), evidence };
    case 'uncaught':
      // Code that cannot be followed may catch it first.
      return { status: 'contradicted', severity: 'warning', problem: failureUncaught({ routine }), evidence };
    case 'other-type': {
      const caught = [...new Set(found.handlers.flatMap(({ block }) => block?.matches ?? []))];
      return {
        status: 'contradicted',
        severity: found.elsewhere ? 'warning' : 'error',
        problem: failureTypeUncaught({ routine, error: error ?? '', caught }),
        evidence: found.handlers.map((each) => pointerToHandler(snapshot, each)),
      };
    }
    case 'unknown':
      return { status: 'unverified', reason: failureUnclear({ routine }), evidence };
  }
}
