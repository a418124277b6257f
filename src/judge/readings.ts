import type { Reading, StatementJudgement } from '../model/judgement.js';
import { hashOf } from '../text/hash.js';
import { contextOf, labelOf } from './context.js';
import { distinctDependencies } from './grounds.js';
import type { ParsedAnswer } from './schema.js';
import type { Subject } from './subject.js';
import { Refusal, type Verified } from './verify.js';

/** How often a reader who asks for more code is given it. */
export const MOST_REQUESTS = 2;

/** `claim` is the second reading of a `no-claim`, and `defence` that of a contradiction. */
export type Step = 'first' | 'defence' | 'claim';

const wantsMore = ({ status, need, requests = 0 }: Reading): boolean =>
  status === 'undecided' && need !== undefined && requests > 0 && requests <= MOST_REQUESTS;

/** What a statement is to be asked next, given the judgement that holds for it. */
export function nextStep({ state }: Subject, judgement: StatementJudgement | undefined): Step | undefined {
  // A statement with one rule's finding may be wrong in other ways too.
  const needsReader = state === 'open' || state === 'contradicted';
  if (!judgement) return needsReader ? 'first' : undefined;
  const { status, by, second, makesClaim } = judgement;
  if (by.kind === 'person') return undefined;
  if (status === 'contradicted') return !second || wantsMore(second) ? 'defence' : undefined;
  if (!needsReader) return undefined;
  if (status === 'no-claim') return makesClaim ? 'first' : second ? undefined : 'claim';
  return wantsMore(judgement) ? 'first' : undefined;
}

/** Only a second reading's prompt holds this, so a first answer that is given twice cannot confirm itself. */
export const challengeOf = ({ statement, status, why, context }: StatementJudgement): string =>
  `c${hashOf(statement, status, why, context).slice(0, 5)}`;

/** Adds a request for more code to the earlier ones. A reader who asks for nothing has finished. */
function afterRequests(reading: Reading, earlier: Reading | undefined): Reading {
  const need = [...new Set([...(reading.need ?? []), ...(earlier?.need ?? [])])];
  if (need.length === 0) return reading;
  const before = earlier?.status === 'undecided' ? (earlier.requests ?? 0) : 0;
  return { ...reading, need, ...(reading.need && { requests: Math.min(before, MOST_REQUESTS) + 1 }) };
}

function withSecondReading(held: StatementJudgement, { reading, restsOn }: Verified): StatementJudgement {
  const { second, status } = held;
  if (second && !wantsMore(second)) return held;
  if (status === 'no-claim')
    return { ...held, second: reading, ...(reading.status !== status && { makesClaim: true }) };
  return {
    ...held,
    second: afterRequests(reading, second),
    restsOn: distinctDependencies([...held.restsOn, ...restsOn]),
  };
}

/** Whether a model's or an agent's new first reading may take the place of a judgement that holds. */
function replaces({ status }: Reading, held: StatementJudgement): boolean {
  if (held.by.kind === 'person') {
    if (status === held.status || status === 'undecided') return false;
    if (held.status === 'undecided') return true;
    throw new Refusal(`${held.by.name} has judged it, and only a person can change that`);
  }
  if (status === 'no-claim' && held.makesClaim)
    throw new Refusal('a second reading found that it makes a claim, so it cannot be "no-claim"');
  if (status === 'undecided') return held.status === 'undecided' || (held.status === 'no-claim' && !!held.makesClaim);
  if (held.status !== 'contradicted') return status !== held.status;
  if (status === 'contradicted') return false;
  throw new Refusal('it was judged false; only a person can overrule that, and a second reading carries a "challenge"');
}

/** The judgement that a statement has after a verified answer. Throws a `Refusal` when the answer may not be given. */
export function judgementAfter(
  subject: Subject,
  held: StatementJudgement | undefined,
  answer: ParsedAnswer,
  verified: Verified,
): StatementJudgement {
  const { reading, restsOn, unmarked } = verified;
  if (answer.challenge) {
    if (held && answer.challenge === challengeOf(held)) return withSecondReading(held, verified);
    throw new Refusal('its "challenge" is not that of a second reading that is due');
  }
  if (held && reading.by.kind !== 'person' && !replaces(reading, held)) return held;
  return {
    doc: subject.doc.path,
    statement: subject.id,
    text: labelOf(subject.parsed),
    ...afterRequests(reading, held),
    ...(answer.status === 'contradicted' && answer.fix?.trim() && { fix: answer.fix.trim() }),
    ...(held?.makesClaim && { makesClaim: true }),
    ...(unmarked && { unmarked }),
    ...(held?.overrules && reading.by.kind === 'person' && { overrules: held.overrules }),
    context: contextOf(subject),
    restsOn,
  };
}
