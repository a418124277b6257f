import { isDeepStrictEqual } from 'node:util';
import { SHORTEST_ID, WORKTREE } from '../../model/commit.js';
import { allMatches, escaped } from '../../model/matches.js';
import type { Snapshot } from '../../model/source.js';
import { hasOwnName } from '../../source/own-files.js';
import { hashOf } from '../../text/hash.js';
import { isMarkdown } from '../chapters.js';
import { CONFIG_NAME } from '../config.js';
import type { Config } from '../config-schema.js';
import { isMoving } from '../moving-head.js';
import { type Session, type SessionSource, sourcesIn } from '../session.js';
import { isRoundFile } from '../settings.js';
import { pathWithin } from '../walk.js';
import { jsonBeforeAndNow, type MergeBase } from './docs.js';

/** The commit of the source that the docs' repository records at the merge base: its own, or a submodule's. */
async function recordedCommit({ git, commit }: MergeBase, source: SessionSource): Promise<string | undefined> {
  if (source.git.commonFolder === git.commonFolder) return commit;
  const path = pathWithin(git.root, source.root);
  return path && /^160000 commit (\w+)/.exec(await git.run(['ls-tree', commit, '--', path]))?.[1];
}

const timeOf = async ({ git, commit }: MergeBase): Promise<number> =>
  Number(await git.run(['log', '--max-count=1', '--format=%ct', commit, '--']));

/** Nothing records where an outside branch stood, so take its last commit before the merge base was made. */
async function commitAtTheTime(base: MergeBase, source: SessionSource): Promise<string> {
  const time = await timeOf(base);
  const tip = source.head.commit === WORKTREE ? await source.git.commitOf('HEAD') : source.head.commit;
  const walk = ['rev-list', '--first-parent', '--max-count=1', `--min-age=${time}`];
  return tip ? (await source.git.run([...walk, tip, '--'])).trim() : '';
}

/** What an author's clone had checked out when the merge base was made. A job's fresh clone does not go back so far. */
async function checkedOutAtTheTime(base: MergeBase, { git }: SessionSource): Promise<string | undefined> {
  const time = await timeOf(base);
  const moves = await git.tryRun(['log', '--walk-reflogs', '--date=unix', '--format=%H %gd', 'HEAD', '--']);
  return allMatches(moves ?? '', /^(\w+) HEAD@\{(\d+)\}/gm).find(([, , at]) => Number(at) < time)?.[1];
}

/** How a file would name a commit. A release's tag is the start of its candidates' tags, and `@v1` is some action's. */
async function namesOf({ history }: SessionSource, { commit }: Snapshot): Promise<string> {
  const tags = (await history.tags()).filter((tag) => tag.commit === commit);
  const wholeTags = tags.map(({ name }) => `(^|[^[:alnum:]@.])${escaped(name)}([^[:alnum:].-]|$)`);
  return [commit.slice(0, SHORTEST_ID), ...wholeTags].join('|');
}

/** What tells a job what to do. A list of dependencies may hold the same version by chance. */
const JOB_FILE = /(?:(?:\bci|circleci|workflows|pipelines?)\b[^\0]{0,200}\.ya?ml|\.sh|Makefile|Jenkinsfile|justfile)\0/;

/** Whether a file such as a workflow names this snapshot anew, so that the job may have used another before. */
async function isNamedAnew({ git, commit }: MergeBase, source: SessionSource, snapshot: Snapshot): Promise<boolean> {
  if (snapshot.commit === WORKTREE) return false;
  const search = ['--name-only', '--pickaxe-regex', `-S${await namesOf(source, snapshot)}`];
  const files = (await git.tryRun(['diff-tree', '-r', '-z', ...search, commit, 'HEAD', '--'])) ?? '';
  return files.split('\0').some((path) => path && !isMarkdown(path) && !hasOwnName(path) && !isRoundFile(path));
}

/** A variable of the job may have given another snapshot before, so only a file can show that it is the same. */
async function wasTheSame(base: MergeBase, source: SessionSource, snapshot: Snapshot): Promise<boolean> {
  const files = await base.git.tryRun(['grep', '-zlIE', '-e', await namesOf(source, snapshot), base.commit, '--']);
  return JOB_FILE.test(files ?? '') && !(await isNamedAnew(base, source, snapshot));
}

/** The snapshot that the docs described at the merge base. Undefined when that cannot be told, or the clone lacks it. */
async function earlierHead(
  base: MergeBase,
  source: SessionSource,
  [pinBefore = 'HEAD', pinNow = 'HEAD']: (string | undefined)[],
): Promise<Snapshot | undefined> {
  const { head, git, at } = source;
  const wasPinned = !(await isMoving(source, pinBefore));
  if (wasPinned) {
    const pinned = await at(pinBefore);
    // A tag that is still head may have been moved along with the docs.
    if (pinBefore !== pinNow || pinned?.commit !== head.commit) return pinned;
  } else if (pinBefore !== pinNow) return undefined;
  const [recorded, moving] = await Promise.all([recordedCommit(base, source), isMoving(source, head.ref)]);
  if (recorded && (moving || head.commit === (await git.commitOf('HEAD')))) return at(recorded);
  // A job that checks out a tag or a commit leaves HEAD on no branch.
  const followsBranch = moving && (head.ref !== 'HEAD' || (await git.tryRun(['symbolic-ref', '--quiet', 'HEAD'])));
  const checkedOut = moving && !followsBranch && (await checkedOutAtTheTime(base, source));
  if (!wasPinned && !followsBranch && !checkedOut) return (await wasTheSame(base, source, head)) ? head : undefined;
  if (await isNamedAnew(base, source, head)) return undefined;
  if (checkedOut) return at(checkedOut);
  return followsBranch ? at(await commitAtTheTime(base, source)) : head;
}

/** Whether the job gives a base that the config does not, and may have given another before. */
async function mayHaveOtherBase(merge: MergeBase, source: SessionSource, pin: string | undefined): Promise<boolean> {
  const { base, at } = source;
  if (!base || base.commit === merge.commit || (await isMoving(source, base.ref))) return false;
  return (pin === undefined || base.commit !== (await at(pin))?.commit) && !(await wasTheSame(merge, source, base));
}

/** Gives the earlier snapshot head's own name, which is in the cache key, so that results carry over between the two. */
async function underNameOfHead(earlier: Snapshot, source: SessionSource): Promise<Snapshot> {
  if (!(await isMoving(source, source.head.ref))) return earlier;
  const ref = source.head.ref === WORKTREE ? 'HEAD' : source.head.ref;
  const named = await source.at(ref);
  return named?.commit === earlier.commit ? named : { ...earlier, ref };
}

const withoutHeads = ({ head: _, sources = [], ...rest }: Config): object => ({
  ...rest,
  sources: sources.map(({ head: _head, ...source }) => source),
});

/**
 * Each source as it was at the merge base. Undefined when results cannot be compared with those: a source's
 * earlier state is unknown, or the config changed in more than a head.
 */
export async function earlierSources(base: MergeBase, session: Session): Promise<Session['sources'] | undefined> {
  const found = await jsonBeforeAndNow(base, session, session.configFile ?? CONFIG_NAME);
  const configs = (found.some(Boolean) || session.configFile ? found : [{}, {}]) as Config[];
  const [before, now] = configs;
  if (!base.commit || !before || !now || !Array.isArray(before.sources ?? [])) return undefined;
  if (!isDeepStrictEqual(withoutHeads(before), withoutHeads(now))) return undefined;
  const sources: SessionSource[] = [];
  for (const [index, source] of session.sources.entries()) {
    const pins = configs.map((config) => sourcesIn(config)[index]?.head);
    const head = await earlierHead(base, source, pins);
    if (!head || (await mayHaveOtherBase(base, source, sourcesIn(now)[index]?.base))) return undefined;
    const fingerprint = async () => hashOf(await source.fingerprint(), head.commit);
    const isSame = head.commit === source.head.commit;
    sources.push(isSame ? source : { ...source, head: await underNameOfHead(head, source), fingerprint });
  }
  return sources as Session['sources'];
}
