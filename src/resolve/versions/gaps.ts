import { WORKTREE } from '../../model/commit.js';
import type { Context } from '../../model/context.js';
import { InputError } from '../../model/errors.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot, Source } from '../../model/source.js';
import { isCodeOrConfig } from '../../source/file-kinds.js';

/** The paths whose contents differ, by blob id alone. Those that only `before` has come last. */
export async function changedPaths(before: Snapshot, after: Snapshot): Promise<string[]> {
  const [old, current] = await Promise.all([before.blobs(), after.blobs()]);
  const changed = [...current].filter(([path, { blob }]) => old.get(path)?.blob !== blob).map(([path]) => path);
  return [...changed, ...[...old.keys()].filter((path) => !current.has(path))];
}

/** Whether a file of the earlier snapshot has the very same bytes in the later one. */
export async function isUnchanged(
  { before, after }: Record<'before' | 'after', Snapshot>,
  from: string,
  path = from,
): Promise<boolean> {
  return (await before.blobOf(from)) === (await after.blobOf(path));
}

const lackingOf = memoByObject((_source: Source) => new Map<string, Promise<boolean>>());

/** Whether a partial clone lacks code in which two snapshots differ. A name would then seem absent when it is not. */
export function lacksCode(source: Source, one: Snapshot, other: Snapshot): Promise<boolean> | false {
  if (!source.history.partial || one.commit === other.commit) return false;
  return remembered(lackingOf(source), `${one.commit} ${other.commit}`, async () => {
    try {
      const paths = (await changedPaths(one, other)).filter(isCodeOrConfig);
      const committed = [one, other].filter(({ commit }) => commit !== WORKTREE);
      const trees = await Promise.all(committed.map((snapshot) => snapshot.blobs()));
      const entries = trees.flatMap((tree) => paths.flatMap((path) => tree.get(path) ?? []));
      return await source.history.lacksAny(entries.filter(({ type }) => type === 'file').map(({ blob }) => blob));
    } catch (error) {
      // A clone without trees cannot even list an old commit.
      if (error instanceof InputError) return true;
      throw error;
    }
  });
}

/** Passes a reason on, and names it under the report's limits when it is history that the clone lacks. */
export function noted(context: Context, why: Note): Note {
  if (why.id === 'shallow-clone' || why.id === 'partial-clone') context.limit(why);
  return why;
}
