import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../model/errors.js';
import { type Git, openGit } from '../../source/git/git.js';
import { commitTree } from '../../source/git/tree.js';
import { workTree } from '../../source/git/work-tree.js';
import { decodeLeniently } from '../../text/encoding.js';
import { parseJson } from '../../text/json.js';
import type { Settings } from '../settings.js';
import { pathWithin, realPath, relativePath } from '../walk.js';

/** The docs' repository, and the commit that the change starts from. */
export interface MergeBase {
  git: Git;
  commit: string;
}

async function mergeBaseIn(git: Git, ref: string): Promise<string> {
  const [commit, head] = await Promise.all([git.commitOf(ref), git.commitOf('HEAD')]);
  // A hook runs before the first commit too, and then all is new.
  if (!head && ref === 'HEAD') return '';
  const base = commit && head && (await git.run(['merge-base', commit, head])).trim();
  if (base) return base;
  const cause = commit ? 'has no merge base with HEAD' : 'names no commit';
  const mend = git.shallow ? 'the clone is shallow, so run git fetch --unshallow' : 'check its spelling, or fetch it';
  throw new InputError(`--changed ${JSON.stringify(ref)} ${cause} in ${git.root}; ${mend}`);
}

export async function withMergeBase<T>(
  { folder }: Settings,
  ref: string,
  use: (base: MergeBase) => Promise<T>,
): Promise<T> {
  const git = await openGit(folder).catch((error: Error) => {
    if (!error.message.includes('not a git repository')) throw error;
    throw new InputError(`--changed needs the docs to be in a git repository, and ${folder} is not in one`);
  });
  try {
    return await use({ git, commit: await mergeBaseIn(git, ref) });
  } finally {
    git.close();
  }
}

export async function bytesBefore({ git, commit }: MergeBase, file: string): Promise<Uint8Array | undefined> {
  const path = relativePath(git.root, realPath(file));
  return commit ? (await git.object(`${commit}:${path}`))?.bytes : undefined;
}

const withoutCarriageReturns = (bytes: Uint8Array): string =>
  Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');

/** Whether a chapter differs, as saved, from the merge base. */
export async function isEdited(base: MergeBase, file: string, now: Uint8Array | undefined): Promise<boolean> {
  const before = await bytesBefore(base, file);
  return !before || !now || withoutCarriageReturns(before) !== withoutCarriageReturns(now);
}

/** How the project differs from the merge base, by paths from its folder: its files as they were then, and its new links. */
export async function changesInDocs({ git, commit }: MergeBase, { folder }: Settings) {
  const [before, now] = await Promise.all([commitTree(git, commit).entries(), workTree(git).entries()]);
  const filesBefore = new Map<string, Uint8Array | undefined>();
  const links: string[] = [];
  const root = realPath(folder);
  for (const path of new Set([...before.keys(), ...now.keys()])) {
    const [old, current] = [before.get(path), now.get(path)];
    const within = old?.blob !== current?.blob && pathWithin(root, join(git.root, path));
    if (within && current?.type === 'symlink') links.push(within);
    else if (within && (old ?? current)?.type === 'file')
      // One that the clone lacks counts as absent, so that no finding seems older on its account.
      filesBefore.set(within, old && (await git.object(old.blob))?.bytes);
  }
  return { filesBefore, links };
}

/** What a JSON file of the project held at the merge base, and holds now. Each is undefined if absent or not valid. */
export async function jsonBeforeAndNow(base: MergeBase, { folder }: Settings, path: string): Promise<unknown[]> {
  const file = resolve(folder, path);
  const versions = [await bytesBefore(base, file), existsSync(file) ? readFileSync(file) : undefined];
  const parse = (bytes: Uint8Array) => parseJson(decodeLeniently(bytes), file).catch(() => undefined);
  return Promise.all(versions.map((bytes) => bytes && parse(bytes)));
}
