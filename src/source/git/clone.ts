import { type ExecFileException, execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '../../model/errors.js';
import { atExit } from '../../text/at-exit.js';
import { hashOf } from '../../text/hash.js';
import { openGit } from './git.js';

const GIT_URL = /^(?:(?:https?|ssh|git|file):\/\/|\w[\w.-]*@\w[\w.-]*:)/;
const REFSPECS = ['+refs/heads/*:refs/heads/*', '+refs/tags/*:refs/tags/*'];
/** Set by git in a hook, where they point at the docs' repository. */
const REPOSITORY_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export const isGitUrl = (source: string): boolean => GIT_URL.test(source);

const withoutCredentials = (text: string): string => text.replace(/(?<=:\/\/)[^/@\s]{1,500}@/g, '');

/** Ctrl-C ends the process at once, which would skip a plain `finally`. */
function finallyOrOnExit<T>(work: Promise<T>, cleanUp: () => void): Promise<T> {
  const forget = atExit(cleanUp);
  return work.finally(() => {
    forget();
    cleanUp();
  });
}

/** The one place that may use the network, so it keeps the user's proxies and credentials, which the reader strips. */
async function transfer(url: string, cwd: string, args: string[]): Promise<void> {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
  };
  const running = promisify(execFile)('git', args, { cwd, env });
  await finallyOrOnExit(running, () => running.child.kill()).catch((error: ExecFileException) => {
    const cause = (error.stderr || error.message).trim().split('\n')[0];
    throw new InputError(
      withoutCredentials(`cannot fetch ${url} (${cause}); check the URL, or give --source a local clone`),
    );
  });
}

/** Whether every ref is a tag or commit that the clone holds. A branch may have moved. */
async function holdsFixedRefs(folder: string, refs: readonly string[]): Promise<boolean> {
  const git = await openGit(folder);
  try {
    const fixed = refs.map((ref) => git.commitOf(/^[0-9a-f]{7,64}$/.test(ref) ? ref : `refs/tags/${ref}`));
    return (await Promise.all(fixed)).every(Boolean);
  } finally {
    git.close();
  }
}

/** A bare clone of a URL under `parent`, made or brought up to date only when these refs need it. */
export async function cloneOf(url: string, parent: string, refs: readonly string[]): Promise<string> {
  const name = basename(url, '.git').replace(/[^\w.-]/g, '-');
  const folder = join(parent, hashOf(url), `${name}.git`);
  if (existsSync(folder)) {
    if (!(await holdsFixedRefs(folder, refs)))
      await transfer(url, folder, ['fetch', '--quiet', '--prune', 'origin', ...REFSPECS]);
    return folder;
  }
  mkdirSync(join(folder, '..'), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const cloning = transfer(url, parent, ['clone', '--quiet', '--bare', '--origin=origin', '--', url, draft]);
  // Another run may have finished first.
  const placed = cloning.then(() => existsSync(folder) || renameSync(draft, folder));
  await finallyOrOnExit(placed, () => rmSync(draft, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
