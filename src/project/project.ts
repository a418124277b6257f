import { join, resolve } from 'node:path';
import { cacheFolder } from '../cache/folder.js';
import { openStore } from '../cache/store.js';
import { type OpenSource, openSource } from '../code/source.js';
import { cloneOf, isGitUrl } from '../git/clone.js';
import type { Store } from '../model/store.js';
import { pathMatcher } from './chapters.js';
import type { Config } from './config-schema.js';
import { type ProjectOptions, readSettings, type Settings } from './settings.js';

export type { ProjectOptions };

export interface ProjectSource extends OpenSource {
  /** What reports call it. */
  label: string;
  /** Whether the config gives this chapter to this source. */
  covers(chapter: string): boolean;
}

export interface Project extends Settings {
  store: Store;
  /** The first is the one that a claim is about unless it says otherwise. */
  sources: [ProjectSource, ...ProjectSource[]];
}

type SourceSettings = Partial<NonNullable<Config['sources']>[number]> & { source: string };

const located = (source: string, from: string): string => (isGitUrl(source) ? source : resolve(from, source));

/** Flags apply to the first source: the config's `source`, else the first of its `sources`. */
function sourceSettings(options: ProjectOptions, { config, cwd, folder }: Settings): SourceSettings[] {
  const { sources = [], docs: _docs, ...top } = config;
  const listed: Partial<SourceSettings>[] =
    top.source === undefined && sources.length > 0 ? sources : [top, ...sources];
  return listed.map((settings, index) => {
    const flags = index === 0 ? options : {};
    return {
      ...settings,
      source: flags.source === undefined ? located(settings.source ?? cwd, folder) : located(flags.source, cwd),
      head: flags.head ?? settings.head,
      base: flags.base ?? settings.base,
    };
  });
}

async function open(settings: SourceSettings, store: Store): Promise<ProjectSource> {
  const { source, name, head = 'HEAD', base, snapshots: aliases = {}, folders = [], docs = [] } = settings;
  const refs = [head, base ?? [], Object.values(aliases)].flat().filter((ref) => !Object.hasOwn(aliases, ref));
  const location = isGitUrl(source) ? await cloneOf(source, join(cacheFolder(), 'clones'), refs) : source;
  const opened = await openSource({ location, head, base, name, aliases, folders }, store);
  return { ...opened, label: name ?? opened.names.at(0) ?? 'source', covers: pathMatcher(docs) };
}

/** Opens the config, cache and sources, runs `use`, and closes them whatever happens. */
export async function withProject<T>(options: ProjectOptions, use: (project: Project) => Promise<T>): Promise<T> {
  const settings = await readSettings(options);
  const store = openStore({ enabled: settings.cache });
  const sources: ProjectSource[] = [];
  const closeSources = () => {
    for (const source of sources) source.close();
  };
  process.once('exit', closeSources);
  try {
    for (const each of sourceSettings(options, settings)) sources.push(await open(each, store));
    return await use({ ...settings, store, sources: sources as Project['sources'] });
  } finally {
    process.off('exit', closeSources);
    closeSources();
    store.close();
  }
}
