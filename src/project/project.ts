import { dirname, resolve } from 'node:path';
import { openStore } from '../cache/store.js';
import { type OpenSource, openSource, type SourceRequest } from '../code/source.js';
import type { Language } from '../model/message.js';
import type { Store } from '../model/store.js';
import { findConfig, readConfig } from './config.js';
import type { Config } from './config-schema.js';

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
  config: Config;
}

function sourceRequest(options: ProjectOptions, config: Config, cwd: string, folder: string): SourceRequest {
  return {
    location: options.source === undefined ? resolve(folder, config.source ?? cwd) : resolve(cwd, options.source),
    head: options.head ?? config.head ?? 'HEAD',
    base: options.base ?? config.base,
    name: config.name,
    aliases: config.snapshots ?? {},
    folders: config.folders ?? [],
  };
}

/** Opens the config, cache and sources, runs `use`, and closes them whatever happens. */
export async function withProject<T>(options: ProjectOptions, use: (project: Project) => Promise<T>): Promise<T> {
  const cwd = resolve(options.cwd ?? '.');
  const file = options.config === undefined ? findConfig(cwd) : resolve(cwd, options.config);
  const config = file ? await readConfig(file) : {};
  const folder = file ? dirname(file) : cwd;
  const store = openStore({ enabled: options.cache });
  const source = await openSource(sourceRequest(options, config, cwd, folder), store);
  try {
    return await use({ folder, cwd, lang: options.lang ?? config.lang ?? 'en', store, sources: [source], config });
  } finally {
    source.close();
    store.close();
  }
}
