import { WORKTREE } from '../model/commit.js';
import { InputError, refuseUnless } from '../model/errors.js';
import { requiredOf } from '../model/pending.js';
import { type Finding, REVIEWERS, type Reviewer, type Round, type Seal } from '../model/round.js';
import { findingsOf, overruledByAgents } from '../model/round-state.js';
import { renderRound } from '../report/index.js';
import { docReference } from '../report/references.js';
import { snapshotList } from '../report/summary.js';
import { chapterHash } from '../text/hash.js';
import { writeAtomically } from '../text/write.js';
import { changeOpenRound, type ReviewOptions } from './current.js';
import { roundFile, sealHash } from './files.js';

export interface CloseOptions extends ReviewOptions {
  /** What the reviewer did not check. */
  limits?: string;
  /** What the reviewer is. Default: a person. */
  as?: Reviewer;
}

/** `Reviewer B` and `Bo` are both B. */
function letterOf(reviewer: string): string {
  const name = reviewer.replace(/<.*/, '').trim();
  return (/\b[A-Z]$/.exec(name) ?? /[a-z]/i.exec(name))?.[0].toUpperCase() ?? 'A';
}

/** Numbers run on through a review, so that one never stands for two findings. */
function numbered(round: Round, rounds: readonly Round[]): Finding[] {
  const used = rounds
    .flatMap(({ seal }) => seal?.findings ?? [])
    .map(({ number }) => Number(number?.replace(/\D/g, '')));
  let last = Math.max(0, ...used);
  return findingsOf(round).map((finding) => ({
    ...finding,
    number: finding.number ?? `F-${letterOf(round.reviewer)}${++last}`,
  }));
}

function refuseEarlySeal(round: Round, findings: readonly Finding[]): void {
  if (snapshotList(round.check).some(({ commit }) => commit === WORKTREE)) {
    throw new InputError(
      'a round on uncommitted source cannot be sealed; commit it, then run review start --restart --head REF',
    );
  }
  const required = new Set(requiredOf(round).map(({ id }) => id));
  if (required.size > 0 && findings.every(({ id }) => required.has(id))) {
    throw new InputError(`a PASS cannot be sealed with ${required.size} left to judge; see crossreview review list`);
  }
}

function refuseAgentsOverruling(round: Round): void {
  const [overruled] = overruledByAgents(round);
  if (!overruled) return;
  throw new InputError(
    `an agent overruled the error at ${docReference(overruled.doc)}, so a person must read that in crossreview review show, and seal this PASS with: crossreview review close`,
  );
}

/** Seals the open round with its verdict. It is never written again. */
export function closeRound(options: CloseOptions = {}): Promise<Round> {
  return changeOpenRound(options, async (round, { rounds }, settings) => {
    refuseUnless('as', options.as, REVIEWERS);
    const findings = numbered(round, rounds);
    refuseEarlySeal(round, findings);
    if (options.as === 'agent' && findings.length === 0) refuseAgentsOverruling(round);
    const seal: Seal = {
      verdict: findings.length > 0 ? 'FAIL' : 'PASS',
      findings,
      limits: options.limits,
      previous: rounds.at(-2)?.seal?.hash,
      rendering: '',
      hash: '',
    };
    const sealed = { ...round, seal };
    const markdown = await renderRound(sealed, 'markdown');
    seal.rendering = chapterHash(markdown);
    seal.hash = sealHash(sealed);
    // The rendering goes first: until the JSON is written the round is still open, and can be closed again.
    writeAtomically(roundFile(settings, round, 'md'), markdown);
    return sealed;
  });
}
