import { requiredOf } from '../model/pending.js';
import type { Report } from '../model/report.js';
import { type GateReason, MUST_JUDGE, type Round } from '../model/round.js';
import { blockingFindings, judgementsById } from '../model/round-state.js';
import { type AuthoredChapter, isAuthorOf, refuseHiddenAuthors } from './chapters.js';

/** What a PASS is held against when the gate runs. The config, or the tool, may have changed since it was sealed. */
interface Conditions {
  /** The rounds that were made at the configured snapshots. */
  atSnapshots: ReadonlySet<Round>;
  /** The source that the config now gives the chapter to. */
  source: string;
  /** Today's check of the chapters that those rounds read. */
  today: Report | undefined;
  /** The config's `review.mustJudge`. */
  mustJudge: Round['mustJudge'] | undefined;
}

/** Why a round does not cover a chapter; empty when this test has no objection. */
type Test = (round: Round, chapter: AuthoredChapter, conditions: Conditions) => GateReason[];

const named = ({ review, round }: Round, { path }: AuthoredChapter) => ({ path, review, round });
const recorded = ({ chapters }: Round, { path }: AuthoredChapter) => chapters.find((each) => each.path === path);

const isPass: Test = (round, chapter) =>
  round.seal?.verdict === 'PASS' ? [] : [{ id: 'not-passed', ...named(round, chapter) }];

const isOfSameText: Test = (round, chapter) =>
  recorded(round, chapter)?.hash === chapter.hash ? [] : [{ id: 'chapter-edited', ...named(round, chapter) }];

const isAtSnapshots: Test = (round, chapter, { atSnapshots, source }) =>
  atSnapshots.has(round) && (recorded(round, chapter)?.source ?? source) === source
    ? []
    : [{ id: 'other-snapshots', ...named(round, chapter) }];

const isIndependent: Test = (round, chapter) => {
  // A round that read the authors from the whole history stands in for what a shallow clone lacks.
  if (recorded(round, chapter)?.authorship !== 'git') refuseHiddenAuthors(chapter);
  const { reviewer } = round;
  return isAuthorOf(reviewer, chapter) ? [{ id: 'reviewed-by-author', path: chapter.path, reviewer }] : [];
};

const overruledTodaysFindings: Test = (round, chapter, { today }) => {
  const judged = judgementsById(round);
  const shown = [
    ...round.check.results.filter(({ status }) => status === 'contradicted'),
    ...(round.statements ?? []).filter(({ objection }) => objection),
  ];
  const own = (today?.results ?? []).filter(({ doc }) => doc.path === chapter.path);
  return blockingFindings(own, today?.strict)
    .filter(({ id }) => !(judged.has(id) && shown.some((each) => each.id === id)))
    .map(({ doc: { line }, message }) => ({ id: 'finding-unseen', ...named(round, chapter), line, message }));
};

const judgedWhatIsRequired: Test = (round, chapter, { mustJudge = MUST_JUDGE }) => {
  const left = requiredOf({ ...round, mustJudge }).filter(({ doc }) => doc.path === chapter.path);
  return left.length > 0 ? [{ id: 'left-unjudged', ...named(round, chapter), count: left.length }] : [];
};

const TESTS = [isPass, isOfSameText, isAtSnapshots, isIndependent, overruledTodaysFindings, judgedWhatIsRequired];

/** The sealed round that covers a chapter, else why the one that comes nearest does not. */
export function coverOf(
  chapter: AuthoredChapter,
  sealed: readonly Round[],
  conditions: Conditions,
): Round | GateReason[] {
  let rounds = sealed.filter((round) => recorded(round, chapter));
  for (const test of TESTS) {
    const nearest = rounds.at(-1);
    rounds = rounds.filter((round) => test(round, chapter, conditions).length === 0);
    if (nearest && rounds.length === 0) return test(nearest, chapter, conditions);
  }
  return rounds.at(-1) ?? [{ id: 'not-reviewed', path: chapter.path }];
}
