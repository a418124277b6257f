import { chapterPackets } from '../evidence/index.js';
import type { Judging } from '../judge/judging.js';
import { InputError, refuseUnless } from '../model/errors.js';
import { isNamedBy, type Judge } from '../model/judgement.js';
import { pendingOf } from '../model/pending.js';
import type { Evidence } from '../model/report.js';
import { JUDGED_STATUSES, type JudgedStatus, REVIEWERS, type Reviewer, type Round } from '../model/round.js';
import { judgementsById } from '../model/round-state.js';
import { snapshotList } from '../report/summary.js';
import type { RunChapter } from '../session/run/chapters.js';
import { takeBack } from './answers.js';
import { withJudging } from './ask.js';
import { citeEvidence } from './cite.js';
import { changeOpenRound, type ReviewOptions, readOpenRound, readRound, refuseOtherRound } from './current.js';
import { withRoundSession } from './session.js';

export interface JudgeOptions extends ReviewOptions {
  /** A statement's or a result's id, the start of one, or an earlier finding's number. */
  id: string;
  status: JudgedStatus;
  why: string;
  /** Each as `PATH:LINES`, or `PATH:LINES@base`. */
  evidence?: readonly string[];
  /** For a contradiction: what it costs a reader, and how to mend it. */
  impact?: string;
  fix?: string;
  /** Settle every unread statement in the packet that holds the statement `id`. Only a person can. */
  packet?: boolean;
  /** What the reviewer is. Default: a person. */
  as?: Reviewer;
}

export function requireReason(why: string): string {
  if (!why?.trim()) throw new InputError('--why is empty; give the reason');
  return why.trim();
}

/** The id that a reviewer means by a finding's number or the start of an id. */
export function fullId(round: Round, written: string): string {
  const numbered = round.earlier.find(({ number }) => number?.toLowerCase() === written.toLowerCase());
  if (numbered) return numbered.id;
  const ids = new Set(
    [...round.check.results, ...(round.statements ?? []), ...round.added, ...round.earlier].map(({ id }) => id),
  );
  const [only, ...others] = [...ids].filter((id) => isNamedBy(id, written));
  if (only && others.length === 0) return only;
  const cause = only
    ? `several ids begin with "${written}"`
    : `round ${round.round} of "${round.review}" has no id "${written}"`;
  throw new InputError(`${cause}; see crossreview review list`);
}

interface Decision {
  status: JudgedStatus;
  why: string;
  evidence: Evidence[];
  by: Judge;
}

/** Gives a decision as an answer on each statement, so that it is verified and remembered as any reader's is. */
async function answerAll(judging: Judging, round: Round, statements: readonly string[], decision: Decision) {
  const heads = snapshotList(round.check).flatMap(({ role, commit }) => (role.endsWith('head') ? commit : []));
  const quotes = decision.evidence.map(({ commit, path, line, excerpt: text }) => {
    return { path, line, text, ...(!heads.includes(commit) && { commit }) };
  });
  const status = decision.status === 'out-of-scope' ? 'no-claim' : decision.status;
  const answers = statements.map((statement) => ({ statement, status, why: decision.why, quotes }));
  const [refused] = (await judging.accept(answers, decision.by, { together: answers.length > 1 })).refused;
  if (refused) throw new InputError(`the judgement of ${refused.statement} was refused: ${refused.reason}`);
}

function judgePacket(options: ReviewOptions, round: Round, id: string, decision: Decision): Promise<void> {
  if (decision.by.kind !== 'person') throw new InputError('only a person can settle a whole packet');
  if (decision.status === 'contradicted')
    throw new InputError('a finding is about one statement; judge that one without --packet');
  const unread = new Set(pendingOf(round).flatMap((each) => (each.waits === 'unread' ? each.id : [])));
  return withJudging(options, round, [id], async (judging, session, { chapters }) => {
    const packets = await chapterPackets(session, chapters[0] as RunChapter, { all: true });
    const lists = packets.map(({ statements }) => statements.map((each) => each.id));
    const statements = lists.find((list) => list.includes(id))?.filter((each) => unread.has(each)) ?? [];
    await answerAll(judging, round, statements, decision);
  });
}

/** While a reading of the statement is due, an agent's decision is verified as an answer to it. False when none is due. */
function takenAsAnswer(options: ReviewOptions, round: Round, id: string, decision: Decision): Promise<boolean> {
  return withJudging(options, round, [id], async (judging) => {
    const [due] = await judging.due({ skip: (statement) => statement !== id });
    if (due?.reading === 'second') throw new InputError(`a second reading of ${id} is due; answer that first`);
    if (due) await answerAll(judging, round, [id], decision);
    else if (decision.evidence.length === 0 && decision.status !== 'out-of-scope')
      throw new InputError(`"${decision.status}" needs evidence: the lines of the source that decide it`);
    return due !== undefined;
  });
}

/** Settles a statement or a claim, or overrules a finding. A second judgement of the same thing replaces the first. */
export async function judgeClaim(options: JudgeOptions): Promise<Round> {
  refuseUnless('status', options.status ?? '', JUDGED_STATUSES);
  refuseUnless('as', options.as, REVIEWERS);
  const round = await readOpenRound(options);
  const own = { ...options, name: round.review };
  const id = fullId(round, options.id);
  const decision = {
    status: options.status,
    why: requireReason(options.why),
    evidence: await citeEvidence(options.evidence ?? [], round, options),
    by: { kind: options.as ?? 'person', name: round.reviewer },
  };
  const isStatement = round.statements?.some((each) => each.id === id) && !round.earlier.some((each) => each.id === id);
  if (options.as === 'agent' && judgementsById(round).get(id)?.by?.kind === 'person')
    throw new InputError(`a person has judged ${id}, and only a person can change that`);
  if (options.packet) {
    await judgePacket(own, round, id, decision);
    return readRound(own);
  }
  if (options.as === 'agent' && isStatement && (await takenAsAnswer(own, round, id, decision))) return readRound(own);
  const judgement = {
    id,
    ...decision,
    impact: options.impact,
    fix: options.fix,
    reviewer: round.reviewer,
    round: round.round,
  };
  return changeOpenRound(own, async (now) => {
    refuseOtherRound(round, now);
    if (decision.by.kind === 'person' && now.answers?.some(({ statement }) => statement === id))
      await withRoundSession(own, now, (session) => takeBack(session, judgement));
    return { ...now, judgements: [...now.judgements.filter((each) => each.id !== id), judgement] };
  });
}
