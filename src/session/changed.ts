import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/errors.js';
import { type Git, openGit } from '../source/git/git.js';
import type { ChapterFile } from './chapters.js';
import type { Settings } from './settings.js';
import { relativePath } from './walk.js';

async function mergeBase(git: Git, ref: string): Promise<string> {
  const commit = await git.commitOf(ref);
  const base = commit && (await git.run(['merge-base', commit, 'HEAD'])).trim();
  if (base) return base;
  const cause = commit ? 'has no merge base with HEAD' : 'names no commit';
  const mend = git.shallow ? 'the clone is shallow, so run git fetch --unshallow' : 'check its spelling, or fetch it';
  throw new InputError(`--changed ${JSON.stringify(ref)} ${cause} in ${git.root}; ${mend}`);
}

const withoutCarriageReturns = (bytes: Uint8Array): string =>
  Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');

/** The chapters that differ, as saved, from the merge base. A changed config may change any result, so it gives all. */
export async function changedChapters(
  { folder, configFile }: Settings,
  chapters: ChapterFile[],
  ref: string,
): Promise<ChapterFile[]> {
  const git = await openGit(folder).catch(() => {
    throw new InputError(`--changed needs the docs to be in a git repository, and ${folder} is not in one`);
  });
  try {
    const base = await mergeBase(git, ref);
    const differs = async (path: string, now: Uint8Array | undefined) => {
      const before = (await git.object(`${base}:${relativePath(git.root, join(realpathSync(folder), path))}`))?.bytes;
      return !before || !now || withoutCarriageReturns(before) !== withoutCarriageReturns(now);
    };
    if (configFile && (await differs(relativePath(folder, configFile), readFileSync(configFile)))) return chapters;
    const changed: ChapterFile[] = [];
    for (const chapter of chapters) {
      if (await differs(chapter.path, await chapter.read().catch(() => undefined))) changed.push(chapter);
    }
    return changed;
  } finally {
    git.close();
  }
}
