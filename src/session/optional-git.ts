import { type Git, openGit } from '../source/git/git.js';

/** Runs `use` with the repository around a folder, or with none, since docs need not be in one. */
export async function withGitIfAny<T>(folder: string, use: (git: Git | undefined) => Promise<T>): Promise<T> {
  const git = await openGit(folder).catch(() => undefined);
  return use(git).finally(() => git?.close());
}
