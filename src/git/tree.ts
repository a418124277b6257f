import { InputError } from '../model/errors.js';
import type { Entry } from '../model/source.js';
import type { Store } from '../model/store.js';
import type { Git } from './git.js';
import type { GitObject } from './objects.js';

export interface Blobs {
  blob(id: string): Promise<GitObject | undefined>;
}

/** The files of one commit, or of the work tree. */
export interface Tree extends Blobs {
  entries(): Promise<Map<string, Entry>>;
  /** Where another thread can read these blobs by id alone. Not so for uncommitted files or a partial clone. */
  repository?: string;
}

export function typeOfMode(mode: string): Entry['type'] {
  if (mode === '160000') return 'submodule';
  return mode === '120000' ? 'symlink' : 'file';
}

export function commitTree(git: Git, commit: string, store: Store): Tree {
  async function list(): Promise<string> {
    const listing = await git.run(['ls-tree', '-r', '-z', '--full-tree', commit]);
    if (listing !== undefined) return listing;
    throw new InputError(`${git.root} lacks the folders of commit ${commit}; fetch it without a tree filter`);
  }
  return {
    async entries() {
      const entries = new Map<string, Entry>();
      for (const row of (await store.remember(`tree:${commit}`, list)).split('\0')) {
        const tab = row.indexOf('\t');
        if (tab < 0) continue;
        const blob = row.slice(row.lastIndexOf(' ', tab) + 1, tab);
        entries.set(row.slice(tab + 1), { type: typeOfMode(row.slice(0, 6)), blob });
      }
      return entries;
    },
    blob: (id) => git.object(id),
    repository: git.partial ? undefined : git.root,
  };
}
