import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/errors.js';
import type { Git } from '../source/git/git.js';
import { pathWithin } from './walk.js';

/**
 * From a folder that is no repository, git climbs to the one around it. That is meant only when the folder holds the
 * docs or files of that repository; else the docs would be held against other code, and pass.
 */
export async function refuseOtherRepository(git: Git, location: string, docsFolder: string): Promise<void> {
  const folder = realpathSync(location);
  const path = pathWithin(git.root, folder);
  if (!path || git.bare || pathWithin(folder, realpathSync(docsFolder)) !== undefined) return;
  const rows = (await git.run(['ls-files', '-z', '--stage', '--', path])).split('\0').filter(Boolean);
  if (rows.some((row) => row.startsWith('160000') && row.endsWith(`\t${path}`))) {
    throw new InputError(`${location} is a submodule that is not checked out; run git submodule update --init`);
  }
  const isPlaceholder = (row: string) => /\/\.[^/]+$/.test(row);
  if (existsSync(join(folder, '.git')) || rows.every(isPlaceholder)) {
    throw new InputError(
      `${location} is neither a git repository nor a part of ${git.root}; clone the source there, or give --source a clone`,
    );
  }
}
