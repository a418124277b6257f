import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { memoByObject } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import { isOwnOutput, OPENING_LENGTH } from '../own-files.js';
import type { Git } from './git.js';
import { type GitObject, MAX_FILE_BYTES } from './objects.js';
import { commitTree, type DiskFiles, type Tree } from './tree.js';

/** A path at which the work tree differs from HEAD. */
export interface Uncommitted {
  path: string;
  isNew: boolean;
  /** Undefined when it was deleted. */
  entry?: Entry;
  size?: number;
}

const STATUS = ['status', '--porcelain=v2', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];
/** An untracked, a changed or an unmerged file, with its mode on disk and its id in HEAD. */
const ROW = /^(?:\?|1 (?:\S+ ){4}(?<mode>\d+) (?<id>\w+) \w+|u(?: \S+){9}) (?<path>.+)$/s;
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|__pycache__)\//;

function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const idOf = (bytes: Buffer, algorithm: string): string =>
  createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

/** A file as it lies on disk. Undefined for one that is gone, and for a report of ours. */
function onDisk(git: Git, path: string): Pick<Uncommitted, 'entry' | 'size'> | undefined {
  const file = join(git.root, path);
  const stats = unlessUnreadable(() => lstatSync(file));
  if (stats?.isDirectory()) return { entry: { type: 'submodule', blob: '' } };
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
  const content = () => (stats.isFile() ? readFileSync(file) : readlinkSync(file, 'buffer'));
  const bytes = (stats.size <= MAX_FILE_BYTES && unlessUnreadable(content)) || Buffer.from(`${path} ${stats.size}`);
  if (isOwnOutput(bytes.toString('utf8', 0, OPENING_LENGTH))) return undefined;
  return {
    entry: { type: stats.isFile() ? 'file' : 'symlink', blob: idOf(bytes, git.hashAlgorithm) },
    size: stats.size,
  };
}

/** What git would commit if all were added. A file that git ignores is never opened. */
export const uncommittedIn = memoByObject(async (git: Git): Promise<Uncommitted[]> => {
  const changes = new Map<string, Uncommitted>();
  for (const row of (await git.run(STATUS)).split('\0')) {
    const { path, mode, id } = ROW.exec(row)?.groups ?? {};
    const isUntracked = row.startsWith('?');
    if (!path || (isUntracked && (path.endsWith('/') || INSTALLED.test(path)))) continue;
    // A file that was taken out of the index has two rows: as deleted, then as untracked.
    const isNew = isUntracked ? !changes.has(path) : /^0+$/.test(id ?? '');
    const found = mode === '000000' ? undefined : onDisk(git, path);
    if (found ? found.entry?.blob !== id : !isNew) changes.set(path, { path, isNew, ...found });
  }
  return [...changes.values()];
});

/** Undefined for a file that was edited since it was listed, which must not be cached under its old id. */
export function blobOnDisk(files: DiskFiles | undefined, id: string): GitObject | undefined {
  const { file, size = 0 } = files?.get(id) ?? {};
  if (size > MAX_FILE_BYTES) return { id };
  const bytes = file && unlessUnreadable(() => readFileSync(file));
  return bytes && idOf(bytes, id.length === 40 ? 'sha1' : 'sha256') === id ? { id, bytes } : undefined;
}

/** HEAD with the uncommitted changes. Other files keep HEAD's ids, so all that is cached about them still serves. */
export function workTree(git: Git): Tree {
  const diskFiles: DiskFiles = new Map();
  return {
    async entries() {
      const [commit, changes] = await Promise.all([git.commitOf('HEAD'), uncommittedIn(git)]);
      const entries = commit ? await commitTree(git, commit).entries() : new Map<string, Entry>();
      for (const { path, entry, size } of changes) {
        if (entry) entries.set(path, entry);
        else entries.delete(path);
        if (entry?.type === 'file') diskFiles.set(entry.blob, { file: join(git.root, path), size });
      }
      return entries;
    },
    blob: async (id) => blobOnDisk(diskFiles, id) ?? git.object(id),
    ...(git.partial ? { lacks: async (id) => !diskFiles.has(id) && git.lacks(id) } : { repository: git.root }),
    diskFiles,
  };
}
