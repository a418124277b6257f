import { Recent } from '../cache/recent.js';
import { asked } from '../cache/trace.js';
import { WORKTREE } from '../model/commit.js';
import { InputError } from '../model/errors.js';
import { once, remembered } from '../model/memo.js';
import type { Snapshot, Source } from '../model/source.js';
import type { Store } from '../model/store.js';
import { hashOf } from '../text/hash.js';
import { mainFamily } from './adapters.js';
import { Answers } from './answers.js';
import { Contents } from './contents.js';
import { ExtractorPool } from './extractor-pool.js';
import { type Git, openGit } from './git/git.js';
import { openHistory } from './git/history.js';
import { repositoryState } from './git/state.js';
import { commitTree } from './git/tree.js';
import { uncommittedIn, workTree } from './git/work-tree.js';
import { openSnapshot } from './snapshot.js';
import { manifestNames, projectName, sourceNames } from './source-names.js';
import { openWordCaches } from './words/caches.js';

/** In lists of a snapshot's files. */
const ROOM_FOR_SNAPSHOTS = 200;

export interface SourceRequest {
  /** A folder in a work tree, or a bare repository. */
  location: string;
  /** A ref, or what chooses one once the repository is open. */
  head: string | ((git: Git) => Promise<string>);
  base?: string;
  name?: string;
  aliases: Record<string, string>;
  folders: string[];
}

export interface OpenSource extends Source {
  /** The work tree's root, or the bare repository. */
  root: string;
  /** For questions about the repository itself. Files are read through snapshots, which hide secrets. */
  git: Git;
  /** Changes whenever any answer of this source could: commits, uncommitted files, refs, remotes, what the clone holds. */
  fingerprint(): Promise<string>;
  /** Starts on the index, which nearly every claim will need. For a long run, parsing moves to another thread. */
  workAhead(isLong: boolean): void;
  /** The same open repository at other snapshots, as if it had been opened on them. */
  withSnapshots(head: Snapshot, base: Snapshot | undefined): Promise<OpenSource>;
  close(): void;
}

async function explainMissingRef(git: Git, role: string, ref: string): Promise<InputError> {
  const named = `the ${role} ref ${JSON.stringify(ref)}`;
  if (ref.startsWith('-')) return new InputError(`${named} looks like an option; give a tag, branch or commit`);
  if (ref === WORKTREE)
    return new InputError(`${git.root} is bare, so it has no WORKTREE; give a tag, branch or commit`);
  if (!(await git.run(['rev-list', '--all', '--max-count=1']))) {
    return new InputError(`${git.root} has no commits; commit the source, or pass --head WORKTREE`);
  }
  const mend = git.shallow
    ? 'the clone is shallow, so run git fetch --unshallow --tags'
    : 'check its spelling, or fetch it';
  return new InputError(`${named} names no commit in ${git.root}; ${mend}`);
}

const treeOf = (git: Git, commit: string) => (commit === WORKTREE ? workTree(git) : commitTree(git, commit));

/** Gives the snapshot at a ref. Refs to one commit share its files and index. */
function snapshotFinder(
  git: Git,
  aliases: Record<string, string>,
  open: (ref: string, commit: string) => Snapshot,
): Source['at'] {
  const byCommit = new Map<string, Snapshot>();
  const byRef = new Map<string, Promise<Snapshot | undefined>>();
  async function find(ref: string): Promise<Snapshot | undefined> {
    const target = (Object.hasOwn(aliases, ref) && aliases[ref]) || ref;
    const commit = target === WORKTREE && !git.bare ? WORKTREE : await git.commitOf(target);
    if (!commit) return undefined;
    const snapshot = remembered(byCommit, commit, () => open(ref, commit));
    return snapshot.ref === ref ? snapshot : { ...snapshot, ref };
  }
  return (ref) => asked(['at', ref], () => remembered(byRef, ref, () => find(ref)));
}

/** With the repository's state, which holds HEAD, this tells a snapshot's files. */
const contentsOf = async (git: Git, snapshot: Snapshot | undefined): Promise<unknown> =>
  snapshot?.commit === WORKTREE ? uncommittedIn(git) : snapshot?.commit;

async function assemble(git: Git, request: SourceRequest, store: Store): Promise<OpenSource> {
  const { aliases, folders } = request;
  const extractors = new ExtractorPool();
  // Not its path, so that another checkout finds the same index in the cache.
  const project = once(async () => projectName(git, await manifestNames(git, 'HEAD')));
  const wordCaches = openWordCaches(store, extractors, project);
  const shared = {
    contents: new Contents(store, extractors),
    wordCaches,
    held: new Recent(ROOM_FOR_SNAPSHOTS),
  };
  const state = once(() => repositoryState(git));
  const allAnswers: Answers[] = [];
  const at = snapshotFinder(git, aliases, (ref, commit) => {
    const answers = new Answers(store, async () => hashOf(await state(), await contentsOf(git, snapshot)));
    const snapshot = openSnapshot(ref, commit, treeOf(git, commit), answers, shared);
    allAnswers.push(answers);
    return snapshot;
  });
  async function required(role: string, ref: string): Promise<Snapshot> {
    const snapshot = await at(ref);
    if (!snapshot) throw await explainMissingRef(git, role, ref);
    return snapshot;
  }
  const head = await required('head', typeof request.head === 'string' ? request.head : await request.head(git));
  const base = request.base === undefined ? undefined : await required('base', request.base);
  const history = openHistory(git, store);
  async function withSnapshots(head: Snapshot, base: Snapshot | undefined): Promise<OpenSource> {
    const names = sourceNames(
      git,
      request.name,
      await manifestNames(git, head.commit === WORKTREE ? 'HEAD' : head.commit),
    );
    async function warmUp(isLong: boolean): Promise<void> {
      await head.limits();
      const family = isLong && wordCaches.parts.scannedAny && mainFamily((await head.entries()).keys());
      if (family) await extractors.run({ loadParser: family }, treeOf(git, head.commit));
    }
    return {
      root: git.root,
      git,
      names,
      head,
      base,
      aliases,
      folders,
      history,
      at,
      withSnapshots,
      async fingerprint() {
        const named = Object.values(aliases).includes(WORKTREE) ? await at(WORKTREE) : undefined;
        const parts = await Promise.all([state(), ...[head, base, named].map((each) => contentsOf(git, each))]);
        return hashOf(parts, head.ref, base?.ref, names, aliases, folders);
      },
      workAhead(isLong) {
        if (isLong) extractors.useThread();
        // Whatever fails here fails again, and is reported, where it is needed.
        warmUp(isLong).catch(() => {});
      },
      close() {
        for (const answers of allAnswers) answers.save();
        git.close();
        extractors.close();
      },
    };
  }
  return withSnapshots(head, base);
}

export async function openSource(request: SourceRequest, store: Store): Promise<OpenSource> {
  const git = await openGit(request.location);
  try {
    return await assemble(git, request, store);
  } catch (error) {
    git.close();
    throw error;
  }
}
