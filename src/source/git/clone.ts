import { type ExecFileException, execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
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

/** Up to the last `@`, since a user's name may be an e-mail address. SSH needs its user's name, which is no secret. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(?<=:\/\/)(?!(?<=ssh:\/\/)[\w.-]+@)[^/\s]+@/g, '');

/** Ctrl-C ends the process at once, which would skip a plain `finally`. */
function finallyOrOnExit<T>(work: Promise<T>, cleanUp: () => void): Promise<T> {
  const forget = atExit(cleanUp);
  return work.finally(() => {
    forget();
    cleanUp();
  });
}

/** The one place that may use the network, so it keeps the user's proxies and credentials, which the reader strips. */
async function transfer(url: string, cwd: string, args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
  };
  const running = promisify(execFile)('git', args, { cwd, env });
  const { stdout } = await finallyOrOnExit(running, () => running.child.kill()).catch((error: ExecFileException) => {
    const cause = (error.stderr || error.message).trim().split('\n')[0];
    throw new InputError(
      withoutCredentials(`cannot fetch ${url} (${cause}); check the URL, or give --source a local clone`),
    );
  });
  return stdout;
}

/** Whether every ref is the id of a commit that the clone holds. A branch or a tag may have moved. */
async function holdsCommits(folder: string, refs: readonly string[]): Promise<boolean> {
  const git = await openGit(folder);
  try {
    const held = refs.map(async (ref) => /^[0-9a-f]{7,64}$/.test(ref) && (await git.commitOf(ref))?.startsWith(ref));
    return (await Promise.all(held)).every(Boolean);
  } finally {
    git.close();
  }
}

async function update(url: string, folder: string, refs: readonly string[]): Promise<void> {
  const git = (...args: string[]) => transfer(url, folder, ['--git-dir=.', ...args]);
  await git('fetch', '--quiet', '--prune', '--no-write-fetch-head', '--', url, ...REFSPECS);
  if (!refs.some((ref) => /^(?:HEAD|@)/.test(ref))) return;
  const branch = /^ref: (refs\/\S+)\tHEAD$/m.exec(await git('ls-remote', '--symref', '--', url, 'HEAD'))?.[1];
  if (branch) await git('symbolic-ref', 'HEAD', branch);
}

async function create(url: string, folder: string): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const place = async () => {
    await transfer(url, draft, ['clone', '--quiet', '--bare', '--origin=origin', '--', url, '.']);
    // CI keeps the cache, and a token must not be kept with it.
    await transfer(url, draft, ['--git-dir=.', 'config', 'remote.origin.url', withoutCredentials(url)]);
    // Another run may have finished first.
    if (!existsSync(folder)) renameSync(draft, folder);
  };
  await finallyOrOnExit(place(), () => rmSync(draft, { recursive: true, force: true, maxRetries: 3 }));
}

export interface Clone {
  folder: string;
  /** The URL, when it could not be reached and the clone may be out of date. */
  unreachable?: string;
}

/** A bare clone of a URL under `parent`, brought up to date if `refresh` is set or these refs could have moved. */
export async function cloneOf(url: string, parent: string, refs: readonly string[], refresh: boolean): Promise<Clone> {
  const address = withoutCredentials(url);
  const folder = join(parent, hashOf(address), `${basename(url, '.git').replace(/[^\w.-]/g, '-')}.git`);
  if (!existsSync(folder)) await create(url, folder);
  else if (refresh || !(await holdsCommits(folder, refs))) {
    return update(url, folder, refs).then(
      () => ({ folder }),
      () => ({ folder, unreachable: address }),
    );
  }
  return { folder };
}
