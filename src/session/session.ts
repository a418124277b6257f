import { dirname, join, posix, resolve } from 'node:path';
import { cacheFolder, makeCacheFolder } from '../cache/folder.js';
import { openStore } from '../cache/store.js';
import { startTracing } from '../cache/trace.js';
import { InputError } from '../model/errors.js';
import { once } from '../model/memo.js';
import type { Store } from '../model/store.js';
import { cloneOf, isGitUrl } from '../source/git/clone.js';
import { isBareRepository } from '../source/git/environment.js';
import type { Git } from '../source/git/git.js';
import { type OpenSource, openSource } from '../source/source.js';
import { atExit } from '../text/at-exit.js';
import { causeOf } from '../text/errors.js';
import { chaptersIfAny, type InlineChapter, pathMatcher } from './chapters.js';
import { findConfig, folderHolding } from './config.js';
import type { Config } from './config-schema.js';
import { type CourseTree, listCourse } from './course.js';
import { defaultHead } from './default-head.js';
import { isWorthTracing } from './moving-head.js';
import { type ProjectOptions, readSettings, type Settings } from './settings.js';
import { absoluteSource } from './source-address.js';
import { refuseOtherRepository } from './source-folder.js';
import { relativePath } from './walk.js';

export type { ProjectOptions };

interface SessionOptions extends ProjectOptions {
  /** They only help to tell whether the docs lie in the source. */
  docs?: readonly (string | InlineChapter)[];
  /** Whether to record what each chapter's check reads, if a later commit could use that. */
  trace?: boolean;
}

export interface SessionSource extends OpenSource {
  /** What reports call it. */
  label: string;
  /** Whether the config gives this chapter to this source. */
  covers(chapter: string): boolean;
  /** Its URL, when that could not be reached and an earlier clone stands in. */
  unreachable?: string;
}

/** An open project: its config, cache and sources. Every command and server works on one. */
export interface Session extends Settings {
  store: Store;
  /** The first is the one that a claim is about unless it says otherwise. */
  sources: [SessionSource, ...SessionSource[]];
  /** The docs' own tree, as it was when first asked for. */
  course(): CourseTree;
  /** Whether what each chapter's check asks of the source is traced, so that its results can serve another commit. */
  traced: boolean;
  /** Ends a check whose results are no longer wanted. */
  signal?: AbortSignal;
  close(): void;
}

type SourceSettings = Partial<NonNullable<Config['sources']>[number]>;

/** A folder as git writes it, or nothing for the root, which is the whole source anyway. */
const asGitPath = (folder: string): string | [] => posix.join('/', folder).replace(/^\/|\/$/g, '') || [];

/** The settings of each source that a config names. With none named there is still one, the repository around the docs. */
export function sourcesIn({ sources = [], docs: _docs, ...top }: Config): SourceSettings[] {
  return top.source === undefined && sources.length > 0 ? sources : [top, ...sources];
}

/** Flags apply to the first source: the config's `source`, else the first of its `sources`. */
function sourceSettings(options: ProjectOptions, { config, cwd, folder }: Settings): SourceSettings[] {
  return sourcesIn(config).map((settings, index) => {
    const flags = index === 0 ? options : {};
    return {
      ...settings,
      source:
        flags.source === undefined
          ? settings.source && absoluteSource(settings.source, folder)
          : absoluteSource(flags.source, cwd),
      head: flags.head ?? settings.head,
      base: flags.base ?? settings.base,
    };
  });
}

function folderForClones(): string {
  const folder = join(cacheFolder(), 'clones');
  try {
    return makeCacheFolder(folder);
  } catch (error) {
    throw new InputError(
      `cannot clone the source into ${folder}: ${causeOf(error)}; set CROSSREVIEW_CACHE_DIR to a folder that can be written`,
    );
  }
}

/** An agent or an editor may start anywhere, and name the config. */
const defaultSource = ({ cwd, folder }: Settings): string =>
  folderHolding(cwd, '.git') || isBareRepository(cwd) ? cwd : folder;

async function open(
  wanted: SourceSettings,
  options: SessionOptions,
  settings: Settings,
  store: Store,
): Promise<SessionSource> {
  const {
    source = defaultSource(settings),
    name,
    head,
    base,
    snapshots: aliases = {},
    folders = [],
    docs = [],
  } = wanted;
  const refs = [head ?? 'HEAD', base ?? [], Object.values(aliases)]
    .flat()
    .filter((ref) => !Object.hasOwn(aliases, ref));
  const clone = isGitUrl(source) ? await cloneOf(source, folderForClones(), refs, !settings.cache) : undefined;
  const location = clone?.folder ?? source;
  const chooseHead = async (git: Git) => {
    if (wanted.source !== undefined) await refuseOtherRepository(git, location, settings.folder);
    return head ?? (options.committed ? 'HEAD' : defaultHead(git, settings, options.docs));
  };
  const opened = await openSource(
    { location, head: chooseHead, base, name, aliases, folders: folders.flatMap(asGitPath) },
    store,
  );
  const label = name ?? opened.names.at(0) ?? 'source';
  return { ...opened, label, covers: pathMatcher(docs), unreachable: clone?.unreachable };
}

/** A mistyped folder or ref would only weaken the check, and nobody would notice. */
async function refuseUnknownPlaces({ head, base, folders, aliases, history, at, label }: SessionSource): Promise<void> {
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

export async function openSession(options: SessionOptions, listed?: Settings['listed']): Promise<Session> {
  const settings = { ...(await readSettings(options)), listed };
  const store = openStore({ enabled: settings.cache });
  const sources: SessionSource[] = [];
  const closeSources = () => {
    for (const source of sources) source.close();
  };
  const forget = atExit(closeSources);
  let stopTracing: (() => void) | undefined;
  const close = () => {
    stopTracing?.();
    forget();
    closeSources();
    store.close();
  };
  try {
    for (const each of sourceSettings(options, settings)) sources.push(await open(each, options, settings, store));
    if (options.trace && (await isWorthTracing(sources, settings))) stopTracing = startTracing();
    for (const source of sources) await refuseUnknownPlaces(source);
  } catch (error) {
    close();
    throw error;
  }
  const course = once(() => listCourse(settings.folder, sources, settings.config.encoding));
  return { ...settings, store, sources: sources as Session['sources'], course, traced: Boolean(stopTracing), close };
}

/** The source that a chapter is about, where no pin names another. */
export const sourceOfChapter = ({ sources }: Session, path: string): SessionSource =>
  sources.find((source) => source.covers(path)) ?? sources[0];

/** With the source only guessed, chapters that have a config of their own would be held against other code, and pass. */
function refuseOtherProject(settings: Settings, { source, docs }: SessionOptions): void {
  if (settings.configFile || source !== undefined) return;
  const folders = new Set(chaptersIfAny(settings, docs).map(({ path }) => dirname(resolve(settings.folder, path))));
  const [file] = [...folders].flatMap((folder) => findConfig(folder) ?? []);
  if (!file) return;
  const config = relativePath(settings.cwd, file);
  throw new InputError(`some of these docs belong to ${config}; run this in its folder, or give it as --config`);
}

/** As `withSession`, for a command that reads the docs. */
export const withDocsSession = <T>(options: SessionOptions, use: (session: Session) => Promise<T>): Promise<T> =>
  withSession(options, (session) => {
    refuseOtherProject(session, options);
    return use(session);
  });

/** Opens a session, runs `use`, and closes it whatever happens. */
export async function withSession<T>(options: SessionOptions, use: (session: Session) => Promise<T>): Promise<T> {
  const session = await openSession(options, new Map());
  try {
    return await use(session);
  } finally {
    session.close();
  }
}
