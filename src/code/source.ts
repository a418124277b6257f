import type { Source } from '../model/source.js';
import type { Store } from '../model/store.js';

export interface SourceRequest {
  /** A folder in a work tree, or a bare repository. */
  location: string;
  head: string;
  base?: string;
  name?: string;
  aliases: Record<string, string>;
  folders: string[];
}

export interface OpenSource extends Source {
  /** The work tree's root, or the bare repository. */
  root: string;
  /** Changes whenever any answer of this source could: commits, uncommitted files, refs, remotes, what the clone holds. */
  fingerprint(): Promise<string>;
  close(): void;
}

export async function openSource(_request: SourceRequest, _store: Store): Promise<OpenSource> {
  throw new Error('no source layer');
}
