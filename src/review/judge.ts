import { InputError } from '../model/errors.js';
import type { JudgedStatus, Round } from '../model/round.js';
import { citeEvidence } from './cite.js';
import { changeOpenRound, type ReviewOptions } from './current.js';

const SHORTEST_PREFIX = 4;

export interface JudgeOptions extends ReviewOptions {
  /** A result's id, the start of one, or an earlier finding's number. */
  id: string;
  status: JudgedStatus;
  why: string;
  /** Each as `PATH:LINES`, or `PATH:LINES@base`. */
  evidence?: readonly string[];
}

export function requireReason(why: string): string {
  if (why.trim() === '') throw new InputError('--why is empty; give the reason');
  return why.trim();
}

function subjectOf(round: Round, written: string): string {
  const numbered = round.earlier.find(({ number }) => number?.toLowerCase() === written.toLowerCase());
  if (numbered) return numbered.id;
  const ids = new Set([...round.check.results, ...round.added, ...round.earlier].map(({ id }) => id));
  const [only, ...others] = [...ids].filter((id) => written.length >= SHORTEST_PREFIX && id.startsWith(written));
  if (only && others.length === 0) return only;
  const cause = only
    ? `several ids begin with "${written}"`
    : `round ${round.round} of "${round.review}" has no id "${written}"`;
  throw new InputError(`${cause}; see crossreview review list`);
}

/** Settles a claim or overrules a finding. A second judgement of the same thing replaces the first. */
export function judgeClaim(options: JudgeOptions): Promise<Round> {
  return changeOpenRound(options, async (round, _review, settings) => {
    const judgement = {
      id: subjectOf(round, options.id),
      status: options.status,
      why: requireReason(options.why),
      evidence: await citeEvidence(options.evidence ?? [], round, options, settings),
      reviewer: round.reviewer,
      round: round.round,
    };
    return { ...round, judgements: [...round.judgements.filter(({ id }) => id !== judgement.id), judgement] };
  });
}
