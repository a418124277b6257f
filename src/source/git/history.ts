import { WORKTREE } from '../../model/commit.js';
import type { History, Tag } from '../../model/history.js';
import { once, remembered } from '../../model/memo.js';
import type { Store } from '../../model/store.js';
import { textAtPath } from '../blob-text.js';
import type { Git } from './git.js';
import { type Ask, commitThat, fateOf, removalsUpTo, renamesBetween, revisionsOf } from './history-files.js';

const TAG_FORMAT =
  '--format=%(refname:strip=2) %(objectname) %(committerdate:unix) %(*objectname) %(*committerdate:unix)';

async function listTags(git: Git, ...filter: string[]): Promise<Tag[]> {
  const rows = (await git.run(['for-each-ref', TAG_FORMAT, ...filter, 'refs/tags'])) ?? '';
  return rows
    .split('\n')
    .map((row) => {
      const [name = '', object = '', time, target, targetTime] = row.split(' ');
      return { name, commit: target || object, time: Number(targetTime || time) };
    })
    .filter(({ time }) => time > 0)
    .sort((a, b) => a.time - b.time);
}

export function openHistory(git: Git, store: Store): History {
  const answers = new Map<string, Promise<string | undefined>>();
  const containing = new Map<string, Promise<Tag[]>>();
  const removals = new Map<string, ReturnType<typeof removalsUpTo>>();
  // Commits never change, so neither does an answer about them, unless a fetch can bring more history.
  const ask: Ask = (args) => {
    const key = `history:${JSON.stringify(args)}`;
    return remembered(answers, key, () => (git.shallow ? git.run(args) : store.remember(key, () => git.run(args))));
  };
  const id = async (commit: string) => (commit === WORKTREE && (await git.commitOf('HEAD'))) || commit;
  const removalsOf = (tip: string) => remembered(removals, tip, () => removalsUpTo(git, ask, tip));
  return {
    shallow: git.shallow,
    partial: git.partial,
    async lacksAny(blobs) {
      if (git.partial) for (const blob of blobs) if (!(await git.object(blob))) return true;
      return false;
    },
    tags: once(() => listTags(git)),
    tagsContaining: (commit) =>
      remembered(containing, commit, async () => listTags(git, `--contains=${await id(commit)}`)),
    textAt: async (commit, path) => textAtPath(await git.object(`${await id(commit)}:${path}`), path),
    async timeOf(commit) {
      const header = (await git.object(`${await id(commit)}^{commit}`))?.bytes?.toString('latin1') ?? '';
      return Number(/^committer .* (\d+) [+-]\d+$/m.exec(header)?.[1] ?? 0);
    },
    async isAncestor(earlier, later) {
      const first = await id(earlier);
      if ((await ask(['merge-base', first, await id(later)]))?.trim() === first) return true;
      return git.shallow ? undefined : false;
    },
    revisionsOf: async (path, tip, along) => revisionsOf(git, ask, path, await id(tip), along === 'main-line'),
    commitThat: async (did, word, paths, from, to) =>
      commitThat(git, ask, did, word, paths, await id(from), await id(to)),
    renames: async (base, head) =>
      head === WORKTREE ? renamesBetween(git.run, await id(base), []) : renamesBetween(ask, await id(base), [head]),
    removedPaths: async (commit) => [...(await removalsOf(await id(commit))).keys()],
    fateOf: async (path, commit) => fateOf(git, ask, await removalsOf(await id(commit)), path, await id(commit)),
  };
}
