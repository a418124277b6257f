import type { OpenSource } from '../code/source.js';
import type { Language } from '../model/message.js';
import type { Severity } from '../model/rule.js';
import type { Store } from '../model/store.js';

/** What every command takes. Each wins over the config. */
export interface ProjectOptions {
  /** Where relative paths start and the config is looked for. Default: the current folder. */
  cwd?: string;
  config?: string;
  source?: string;
  head?: string;
  base?: string;
  lang?: Language;
  /** False to neither read nor write the cache. */
  cache?: boolean;
}

export interface Project {
  /** The folder that holds the config, else `cwd`. */
  folder: string;
  cwd: string;
  lang: Language;
  store: Store;
  /** The first is the one that a claim is about unless it says otherwise. */
  sources: [OpenSource, ...OpenSource[]];
  severities: Record<string, Severity | 'off'>;
  outsideNames: string[];
}

/** Opens the config, cache and sources, runs `use`, and closes them whatever happens. */
export async function withProject<T>(_options: ProjectOptions, _use: (project: Project) => Promise<T>): Promise<T> {
  throw new Error('no project layer');
}
