import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../model/errors.js';
import type { Entry } from '../../model/source.js';
import type { Store } from '../../model/store.js';
import type { Git } from './git.js';
import { MAX_FILE_BYTES } from './objects.js';
import { type Tree, typeOfMode } from './tree.js';

/** A file saved more recently than this could change again without its times changing. */
const SETTLED_MS = 2000;

/** `?` and a path for an untracked file; else a tag (`S` outside a sparse checkout), mode, id, stage and path. */
const ROW = /^(?:\? |(\w) (\d+) (\w+) \d\t)(.+)$/s;

function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Tracked and unignored files as they are on disk. They are hashed here, as git would run the config's filters. */
export function workTree(git: Git, store: Store): Tree {
  const files = new Map<string, string>();
  const oversized = new Set<string>();
  const idOf = (bytes: Buffer) =>
    createHash(git.hashAlgorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

  function identify(file: string, stats: Stats, stamp: string): string {
    const content = () => (stats.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file));
    return idOf((stats.size <= MAX_FILE_BYTES && unlessUnreadable(content)) || Buffer.from(stamp));
  }

  async function entries(): Promise<Map<string, Entry>> {
    const listing = await git.run(['ls-files', '-z', '-t', '--stage', '--cached', '--others', '--exclude-standard']);
    if (listing === undefined) throw new InputError(`git cannot list the files of ${git.root}; try git status there`);
    const key = `work-tree:${git.root}`;
    const known = store.get<Map<string, string>>(key);
    const settled = new Map<string, string>();
    const found = new Map<string, Entry>();
    for (const row of listing.split('\0')) {
      const [, tag, mode = '', staged = '', path] = ROW.exec(row) ?? [];
      if (!path) continue;
      const file = join(git.root, path);
      const stats = unlessUnreadable(() => lstatSync(file));
      if (typeOfMode(mode) === 'submodule' || (tag === 'S' && !stats)) {
        found.set(path, { type: typeOfMode(mode), blob: staged });
      } else if (stats?.isFile() || stats?.isSymbolicLink()) {
        const stamp = [path, stats.size, stats.ino, stats.mtimeMs, stats.ctimeMs].join(':');
        const blob = known?.get(stamp) ?? identify(file, stats, stamp);
        if (Date.now() - stats.ctimeMs > SETTLED_MS) settled.set(stamp, blob);
        if (stats.size > MAX_FILE_BYTES) oversized.add(blob);
        else if (stats.isFile()) files.set(blob, file);
        found.set(path, { type: stats.isFile() ? 'file' : 'symlink', blob });
      }
    }
    if ([...settled.keys()].some((stamp) => !known?.has(stamp))) store.set(key, settled);
    return found;
  }

  return {
    entries,
    async blob(id) {
      if (oversized.has(id)) return { id };
      const file = files.get(id);
      const bytes = file === undefined ? undefined : unlessUnreadable(() => readFileSync(file));
      // A file edited since it was listed must not be cached under its old id.
      return bytes && idOf(bytes) === id ? { id, bytes } : git.object(id);
    },
  };
}
