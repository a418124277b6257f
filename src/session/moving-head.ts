import { WORKTREE } from '../model/commit.js';
import type { OpenSource } from '../source/source.js';
import type { Settings } from './settings.js';
import { pathWithin, realPath } from './walk.js';

/** Whether a ref follows a branch or the work tree, as a tag or a commit's id does not. */
export async function isMoving({ git, aliases }: OpenSource, written: string): Promise<boolean> {
  const ref = (Object.hasOwn(aliases, written) && aliases[written]) || written;
  if (ref === WORKTREE || /^(?:HEAD|@)(?![\w.-])|^(?:refs\/)?(?:heads|remotes)\//.test(ref)) return true;
  const branches = await Promise.all(['heads', 'remotes'].map((kind) => git.commitOf(`refs/${kind}/${ref}`)));
  return branches.some(Boolean);
}

/** Tracing costs time, so it is only for docs that will be checked at the next commit too. */
export async function isWorthTracing([source, ...more]: readonly OpenSource[], settings: Settings): Promise<boolean> {
  // What a partial clone holds changes under the same commit.
  if (!settings.cache || !source || more.length > 0 || source.history.partial) return false;
  return pathWithin(source.root, realPath(settings.folder)) !== undefined || isMoving(source, source.head.ref);
}
