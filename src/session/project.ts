import { join, posix, resolve } from 'node:path';
import { cacheFolder } from '../cache/folder.js';
import { openStore } from '../cache/store.js';
import { InputError } from '../model/errors.js';
import type { Store } from '../model/store.js';
import { cloneOf, isGitUrl } from '../source/git/clone.js';
import { type OpenSource, openSource } from '../source/source.js';
import { atExit } from '../text/at-exit.js';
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

/** A folder as git writes it. The root narrows nothing. */
const inTree = (folder: string): string | [] => posix.join('/', folder).replace(/^\/|\/$/g, '') || [];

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
  const opened = await openSource({ location, head, base, name, aliases, folders: folders.flatMap(inTree) }, store);
  return { ...opened, label: name ?? opened.names.at(0) ?? 'source', covers: pathMatcher(docs) };
}

/** A mistyped folder or ref would only weaken the check, and nobody would notice. */
async function refuseUnknownPlaces({ head, base, folders, aliases, history, at, label }: ProjectSource): Promise<void> {
  for (const folder of folders) {
    const trees = await Promise.all([head.entries(), base?.entries()]);
    if (!trees.some((tree) => [...(tree?.keys() ?? [])].some((path) => path.startsWith(`${folder}/`))))
      throw new InputError(`the config's "folders" names "${folder}", which ${label} lacks at ${head.ref}`);
  }
  for (const [name, ref] of history.shallow ? [] : Object.entries(aliases)) {
    if (!(await at(name)))
      throw new InputError(
        `the config's snapshot "${name}" is "${ref}", which names no commit in ${label}; check its spelling, or fetch it`,
      );
  }
}

/** Opens the config, cache and sources, runs `use`, and closes them whatever happens. */
export async function withProject<T>(options: ProjectOptions, use: (project: Project) => Promise<T>): Promise<T> {
  const settings = await readSettings(options);
  const store = openStore({ enabled: settings.cache });
  const sources: ProjectSource[] = [];
  const closeSources = () => {
    for (const source of sources) source.close();
  };
  const forget = atExit(closeSources);
  try {
    for (const each of sourceSettings(options, settings)) sources.push(await open(each, store));
    for (const source of sources) await refuseUnknownPlaces(source);
    return await use({ ...settings, store, sources: sources as Project['sources'] });
  } finally {
    forget();
    closeSources();
    store.close();
  }
}
