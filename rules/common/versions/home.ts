import type { ChangeClaim } from '../../../src/model/claims/versions.js';
import type { Context } from '../../../src/model/context.js';
import { allMatches, escaped } from '../../../src/model/matches.js';
import type { Outcome } from '../../../src/model/rule.js';
import { blockAt } from '../../../src/resolve/names/layout.js';
import { severityOf } from '../../../src/resolve/policy.js';
import { entryBlocks, isChangelog, notesOf } from '../../../src/resolve/versions/changelog.js';
import type { Release } from '../../../src/resolve/versions/releases.js';
import type { Window } from '../../../src/resolve/versions/window.js';
import { citesOwnRelease, noOtherHome } from './messages.js';

/** A misplaced entry is a few releases off. A name that came further off than this only says where the change is. */
const FURTHEST = 12;
const MOST_CITED = 12;
const CITATION = /#(\d{1,7})\b|\b([\da-f]{7,40})\b/g;

/** A claim, and the step that it is credited to. */
export interface Dated {
  context: Context;
  claim: ChangeClaim;
  window: Window;
}

export type Finding = Extract<Outcome, { status: 'contradicted' }>;

/** The commits that a changelog's entry gives as its own, by id or by pull request. */
export async function citedCommits({ context: { chapter, source }, claim }: Dated): Promise<string[]> {
  if (!isChangelog(chapter)) return [];
  const texts = entryBlocks(chapter, claim.block).map((block) => blockAt(chapter, block).prose.text);
  const commits: string[] = [];
  for (const [, number, id = ''] of allMatches(texts.join('\n'), CITATION).slice(0, MOST_CITED)) {
    const found = number ? await source.history.mergesOf(Number(number), source.head.commit) : [await source.at(id)];
    commits.push(...found.flatMap((each) => each?.commit ?? []));
  }
  return commits;
}

/** Whether the commits that an entry cites place it in its own step or in another. Undefined when it cites none. */
export async function citedStep(dated: Dated): Promise<'own' | 'other' | undefined> {
  const { history } = dated.context.source;
  const { before, after } = dated.window;
  const commits = await citedCommits(dated);
  for (const commit of commits) {
    const isOlder = before && (await history.isAncestor(commit, before.commit));
    if (!isOlder && (await history.isAncestor(commit, after.commit))) return 'own';
  }
  return commits.length > 0 ? 'other' : undefined;
}

/** An entry whose own commit is in its release tells of a real change, whatever code it names. */
export const unlessCited = async (dated: Dated, finding: Finding): Promise<Outcome> =>
  (await citedStep(dated)) === 'own'
    ? { status: 'unverified', reason: citesOwnRelease(), evidence: finding.evidence }
    : finding;

/** Where an entry belongs. */
type Home = Release | 'unreleased';

/** Whether a home is near enough to a step for an entry to have strayed from it. */
export function isNear({ line, after }: Window, home: Home): boolean {
  const own = line.findIndex(({ last }) => last === after.commit);
  if (home === 'unreleased') return own >= 0 && line.length - own <= FURTHEST;
  // The notes of a run of pre-releases repeat one another.
  if (home.version?.split('-')[0] === line[own]?.version?.split('-')[0]) return false;
  return Math.abs((own < 0 ? line.length : own) - line.indexOf(home)) <= FURTHEST;
}

/**
 * A changelog is seldom wrong, and often names code that is only the place of a change. So its entry is misdated only
 * if it belongs to `home`, the release that did what it says of `word`.
 */
export async function ifMisplaced(
  dated: Dated,
  word: string,
  home: Home | undefined,
  finding: Finding,
): Promise<Outcome> {
  const { chapter } = dated.context;
  if (!isChangelog(chapter)) return finding;
  const homeless: Outcome = { status: 'unverified', reason: noOtherHome({ name: word }), evidence: finding.evidence };
  if (!home || !isNear(dated.window, home)) return homeless;
  const entry = blockAt(chapter, dated.claim.block).prose.text;
  const whole = new RegExp(String.raw`(?<![\w$-])${escaped(word)}(?![\w$-])`);
  const told = notesOf(chapter, home === 'unreleased' ? undefined : home.version).filter((text) => whole.test(text));
  if (told.length === 0) return unlessCited(dated, finding);
  // Its home has told of the name, so this entry is a repeat, or tells of something else.
  const isRepeat = told.includes(entry) || (await citedStep(dated)) === 'other';
  return isRepeat ? unlessCited(dated, { ...finding, severity: severityOf('exact', { arguable: true }) }) : homeless;
}
