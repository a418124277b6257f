import { asked } from '../../cache/trace.js';
import { WORKTREE } from '../../model/commit.js';
import type { History, Tag } from '../../model/history.js';
import { memoByText, once, remembered } from '../../model/memo.js';
import type { HistoryMethod } from '../../model/question.js';
import type { Store } from '../../model/store.js';
import { textAtPath } from '../blob-text.js';
import type { Git } from './git.js';
import { type Ask, commitThat, fateOf, removalsUpTo, renamesBetween, revisionsOf } from './history-files.js';
import { mergesUpTo } from './merges.js';

const TAG_FORMAT =
  '--format=%(refname:strip=2) %(objectname) %(committerdate:unix) %(*objectname) %(*committerdate:unix)';

const UNCOMMITTED = /(?:^|\.\.)WORKTREE$/;
const LACKED_BLOB = /unable to read [0-9a-f]{40}/;

async function timeOf(git: Git, commit: string): Promise<number> {
  const header = (await git.object(`${commit}^{commit}`))?.bytes?.toString('latin1') ?? '';
  return Number(/^committer .* (\d+) [+-]\d+$/m.exec(header)?.[1] ?? 0);
}

async function tagOf(git: Git, row: string): Promise<Tag> {
  const [name = '', object = '', time, target, targetTime] = row.split(' ');
  if (!target || targetTime) return { name, commit: target || object, time: Number(targetTime || time) };
  // A tag of a tag, of which older versions of git peel only one.
  const commit = (await git.commitOf(target)) ?? target;
  return { name, commit, time: await timeOf(git, commit) };
}

async function listTags(git: Git, ...filter: string[]): Promise<Tag[]> {
  const rows = await git.run(['for-each-ref', TAG_FORMAT, ...filter, 'refs/tags']);
  const tags = await Promise.all(rows.split('\n').map((row) => tagOf(git, row)));
  return tags.filter(({ time }) => time > 0).sort((a, b) => a.time - b.time);
}

/** Undefined when the clone lacks what the answer needs. Any other failure stops the check, or it would read as no history. */
function runIfHeld(git: Git, args: readonly string[]): Promise<string | undefined> {
  return git.run(args).catch((error: Error) => {
    if (git.partial || LACKED_BLOB.test(error.message)) return undefined;
    throw error;
  });
}

type Methods = Pick<History, HistoryMethod>;

function historyMethods(git: Git, store: Store): Methods {
  const answers = new Map<string, Promise<string | undefined>>();
  const containing = new Map<string, Promise<Tag[]>>();
  const removals = new Map<string, ReturnType<typeof removalsUpTo>>();
  // Commits never change, so neither does an answer about them, unless a fetch can bring more history.
  const ask: Ask = async (args) => {
    // It is still WORKTREE only before the first commit, when there is no history.
    if (args.some((arg) => UNCOMMITTED.test(arg))) return undefined;
    const key = `history:${git.partial}:${JSON.stringify(args)}`;
    const run = () => runIfHeld(git, args);
    return remembered(answers, key, () => (git.shallow ? run() : store.remember(key, run)));
  };
  const id = async (commit: string) => (commit === WORKTREE && (await git.commitOf('HEAD'))) || commit;
  const timeAt = memoByText(async (commit) => timeOf(git, await id(commit)));
  const removalsOf = (tip: string) => remembered(removals, tip, () => removalsUpTo(git, ask, tip));
  const mergesAt = memoByText(async (tip) => mergesUpTo(ask, await id(tip)));
  return {
    async lacksAny(blobs) {
      if (git.partial) for (const blob of blobs) if (await git.lacks(blob)) return true;
      return false;
    },
    tags: once(() => listTags(git)),
    tagsContaining: (commit) =>
      remembered(containing, commit, async () => {
        const tip = await id(commit);
        return tip === WORKTREE ? [] : listTags(git, `--contains=${tip}`);
      }),
    textAt: async (commit, path) => textAtPath(await git.object(`${await id(commit)}:${path}`), path),
    timeOf: timeAt,
    compareTime: async (commit, time) => Math.sign((await timeAt(commit)) - time),
    async isAncestor(earlier, later) {
      const first = await id(earlier);
      if ((await ask(['merge-base', first, await id(later)]))?.trim() === first) return true;
      return git.shallow ? undefined : false;
    },
    revisionsOf: async (path, tip, along) => revisionsOf(git, ask, path, await id(tip), along === 'main-line'),
    commitThat: async (did, word, paths, from, to) =>
      commitThat(git, ask, did, word, paths, await id(from), await id(to)),
    mergesOf: async (pullRequest, tip) => (await mergesAt(tip)).get(pullRequest) ?? [],
    renames: async (base, head) =>
      head === WORKTREE
        ? renamesBetween((args) => runIfHeld(git, args), await id(base), [])
        : renamesBetween(ask, await id(base), [head]),
    removedPaths: async (commit) => [...(await removalsOf(await id(commit))).keys()],
    fateOf: async (path, commit) => fateOf(git, ask, await removalsOf(await id(commit)), path, await id(commit)),
  };
}

export function openHistory(git: Git, store: Store): History {
  const methods = Object.entries(historyMethods(git, store)) as [
    HistoryMethod,
    (...args: unknown[]) => Promise<unknown>,
  ][];
  const asQuestions = methods.map(([name, method]) => [
    name,
    (...args: unknown[]) => asked(['history', name, ...args], () => method(...args)),
  ]);
  return { shallow: git.shallow, partial: git.partial, ...(Object.fromEntries(asQuestions) as Methods) };
}
