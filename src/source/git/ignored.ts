import { spawnSync } from 'node:child_process';
import { gitEnvironment, gitOptions } from './environment.js';

const LISTING = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];

/**
 * Whether git ignores a path, given from this folder. It ignores none outside a repository, nor in a folder that is
 * ignored as a whole, which is then no part of that repository.
 */
export function ignoredUnder(folder: string): (path: string) => boolean {
  const { status, stdout } = spawnSync('git', [...gitOptions(folder), ...LISTING], {
    cwd: folder,
    env: gitEnvironment(),
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const ignored = new Set(status === 0 ? stdout.split('\0').map((path) => path.replace(/\/$/, '')) : []);
  return (path) => [...`${path}/`.matchAll(/\//g)].some(({ index }) => ignored.has(path.slice(0, index)));
}
