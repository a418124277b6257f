import { wordsOf } from '../../src/document/mentions/names/shape.js';
import { shortRef } from '../../src/model/commit.js';
import type { Context } from '../../src/model/context.js';
import type { History, Merge } from '../../src/model/history.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { isPrerelease } from '../../src/resolve/versions/numbers.js';
import type { Release } from '../../src/resolve/versions/releases.js';
import { previousRelease } from '../../src/resolve/versions/resolve.js';
import { inheritedVersion, type Spoken } from '../../src/resolve/versions/spoken.js';
import { timingOf } from '../../src/resolve/versions/timing.js';
import { type PullRequestClaim, pullRequestClaims } from './match.js';
import { mergedAtOtherTime } from './messages.js';

const FEWEST_SHARED_WORDS = 2;
const STEM = 5;
const COMMON = /^(?:adds?|added|fix\w*|feat|chore|with|when|from|that|this|into|suppo|updat)$/;

const stemsOf = (text: string): Set<string> =>
  new Set(
    (text.match(/[A-Za-z]\w+/g) ?? [])
      .flatMap((each) => wordsOf(each))
      .map((word) => word.slice(0, STEM))
      .filter((stem) => stem.length > 3 && !COMMON.test(stem)),
  );

/** The number may be another repository's, or mistyped. Words in common with the title show that it is this one. */
function isToldOf(text: string, { title }: Merge): boolean {
  const told = stemsOf(text);
  return [...stemsOf(title)].filter((stem) => told.has(stem)).length >= FEWEST_SHARED_WORDS;
}

/** The version that dates the sentence's change, or else the release that heads it. */
async function creditedVersion(context: Context, claim: PullRequestClaim): Promise<Spoken | undefined> {
  const heading = await inheritedVersion(context, claim, ({ alone }, level) => alone && level === 'heading');
  if (heading) return heading;
  for (const each of context.chapter.claims) {
    if (each.passage !== claim.passage || each.kind !== 'version' || each.about !== 'change') continue;
    const timing = each.byThen || each.change === 'unchanged' ? undefined : await timingOf(context, each);
    return typeof timing === 'object' && /^(?:at|none)$/.test(timing.frame) ? timing : undefined;
  }
  return undefined;
}

/** On which side of a step a commit lies. One on another branch may have been picked into it. */
async function sideOf(history: History, { commit, time }: Merge, previous: Release | undefined, release: Release) {
  // Nearly every entry is in its place, which the times show without a walk of history.
  if ((previous?.time ?? 0) < time && time <= release.time) return undefined;
  // The notes of a run of pre-releases often repeat one another.
  if (previous && (await history.isAncestor(commit, previous.first)))
    return isPrerelease(previous.version ?? '') ? undefined : 'earlier';
  return commit !== release.last && (await history.isAncestor(release.last, commit)) ? 'later' : undefined;
}

async function judge(context: Context, claim: PullRequestClaim): Promise<Outcome | undefined> {
  const { history, head } = context.source;
  const { release, joined, alone } = (await creditedVersion(context, claim)) ?? {};
  if (!release?.version || release.manifest || joined || history.shallow) return undefined;
  const [merge, ...repeats] = await history.mergesOf(claim.number, head.commit);
  if (!merge || !isToldOf(blockAt(context.chapter, claim.block).prose.text, merge)) return undefined;
  const previous = await previousRelease(context, release);
  const side = await sideOf(history, merge, previous, release);
  const isEarlier = side === 'earlier';
  // Release notes often announce a change late, or again.
  if (!side || (isEarlier && (alone || isChangelog(context.chapter)))) return undefined;
  const others = await Promise.all(claim.others.map((number) => history.mergesOf(number, head.commit)));
  for (const each of [...repeats, ...others.flat()])
    if (!(await sideOf(history, each, previous, release))) return undefined;
  const tags = new Set((await history.tagsContaining(merge.commit)).map(({ name }) => name));
  const problem = mergedAtOtherTime({
    number: claim.number,
    commit: shortRef(merge.commit),
    label: release.label,
    earlier: isEarlier ? previous?.label : undefined,
    release: release.line?.find(({ label }) => tags.has(label))?.label,
  });
  // A change may take effect a release after its code.
  return { status: 'contradicted', severity: severityOf('exact', { arguable: isEarlier }), problem };
}

export default defineRule({
  id: 'wrong-pull-request',
  kinds: ['version'],
  match: pullRequestClaims,
  check: (claim, context) => judge(context, claim),
});
