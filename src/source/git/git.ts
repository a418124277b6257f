import { setMaxListeners } from 'node:events';
import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { simpleGit } from 'simple-git';
import { InputError } from '../../model/errors.js';
import { once } from '../../model/memo.js';
import { GIT_SETTINGS, gitEnvironment } from './environment.js';
import { type GitObject, ObjectReader } from './objects.js';

/** One repository, read-only. It never fetches. Give `diff`, `log -p` and `log -S` `--no-ext-diff --no-textconv`. */
export interface Git {
  /** The work tree's root, or the bare repository. Commands run here. */
  root: string;
  /** The folder that holds `objects` and `refs`. */
  commonFolder: string;
  bare: boolean;
  shallow: boolean;
  /** Whether it is a partial clone, which lacks objects that a remote has promised. */
  partial: boolean;
  hashAlgorithm: string;
  remoteUrls: string[];
  /** What a command prints, or undefined when it fails. Paths are literal. Pass commit ids, never users' refs. */
  run(args: readonly string[]): Promise<string | undefined>;
  /** The commit that a user's ref names. Starts no process, so it is cheap. */
  commitOf(ref: string): Promise<string | undefined>;
  /** An object by its id or as `commit:path`; undefined when the clone lacks it. Starts no process. */
  object(name: string): Promise<GitObject | undefined>;
  close(): void;
}

function commandRunner(folder: string, abort: AbortSignal) {
  const environment = gitEnvironment();
  const git = simpleGit({
    baseDir: folder,
    abort,
    config: Object.entries(GIT_SETTINGS).map(([key, value]) => `${key}=${value}`),
    allowConfig: Object.keys(GIT_SETTINGS),
    allowEnvironment: Object.keys(environment),
    // By default a failure that prints nothing passes for an empty answer.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : Buffer.from(`exit status ${exitCode}`)),
    completion: { onClose: true, onExit: false },
  }).env(environment);
  return (args: readonly string[]): Promise<string> => git.raw([...args]);
}

function explainFailure(location: string, error: unknown): InputError {
  const text = error instanceof Error ? error.message : String(error);
  if (text.includes('ENOENT')) return new InputError('git was not found; install it and put it on the PATH');
  if (text.includes('dubious ownership')) {
    return new InputError(`${location} belongs to another user; if you trust it, add it to git's safe.directory`);
  }
  if (text.includes('not a git repository')) {
    return new InputError(`${location} is not a git repository; give --source a work tree or a bare repository`);
  }
  return new InputError(`git cannot open ${location}: ${text.trim().split('\n')[0]}`);
}

async function describe(location: string, abort: AbortSignal) {
  if (!statSync(location, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${location} is not a folder; give --source a work tree or a bare repository`);
  }
  const run = commandRunner(location, abort);
  const questions = ['--is-inside-work-tree', '--is-shallow-repository', '--show-object-format', '--git-common-dir'];
  const [layout, config] = await Promise.all([
    run(['rev-parse', ...questions, '--absolute-git-dir', '--show-cdup']),
    // The extra key keeps the output from being empty, on which simple-git waits 50 ms.
    run([
      'config',
      '-z',
      '--get-regexp',
      '^(remote\\..*\\.(url|promisor)|extensions\\.partialclone|core\\.quotepath)$',
    ]),
  ]).catch((error) => {
    throw explainFailure(location, error);
  });
  const [inWorkTree, shallow, hashAlgorithm = 'sha1', common = '', gitFolder = '', up = ''] = layout.split('\n');
  const settings = config.split('\0').map((setting) => setting.split('\n'));
  return {
    root: inWorkTree === 'true' ? resolve(location, up) : gitFolder,
    commonFolder: resolve(location, common),
    bare: inWorkTree !== 'true',
    shallow: shallow === 'true',
    partial: settings.some(([key = '']) => /\.(?:promisor|partialclone)$/.test(key)),
    hashAlgorithm,
    remoteUrls: settings.flatMap(([key, url]) => (key?.endsWith('.url') && url ? [url] : [])),
  };
}

const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

/** Opens the repository at or around a folder. */
export async function openGit(location: string): Promise<Git> {
  const running = new AbortController();
  setMaxListeners(0, running.signal);
  const exists = statSync(location, { throwIfNoEntry: false });
  const facts = await describe(exists ? realpathSync(location) : location, running.signal);
  const raw = commandRunner(facts.root, running.signal);
  const run = (args: readonly string[]) => raw(args).catch(() => undefined);
  const objects = new ObjectReader(facts.root);
  // Asking for a promised object ends the reader, so a partial clone's holdings are listed once instead.
  const held = once(async () => {
    const ids = await run(['cat-file', '--batch-all-objects', '--unordered', '--batch-check=%(objectname)']);
    return new Set(ids?.split('\n'));
  });
  return {
    ...facts,
    run,
    commitOf: async (ref) => (ref && !ref.startsWith('-') ? (await objects.read(`${ref}^{commit}`))?.id : undefined),
    async object(name) {
      if (facts.partial && OBJECT_ID.test(name) && !(await held()).has(name)) return undefined;
      return objects.read(name);
    },
    close() {
      objects.close();
      running.abort();
    },
  };
}
