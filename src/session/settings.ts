import { basename, dirname, resolve } from 'node:path';
import { InputError, refuseUnless } from '../model/errors.js';
import { LANGUAGES, type Language } from '../model/message.js';
import { isGitUrl } from '../source/git/clone.js';
import type { ChapterFile } from './chapters.js';
import { findConfig, readConfig } from './config.js';
import type { Config } from './config-schema.js';

/** What every command takes. Each wins over the config. */
export interface ProjectOptions {
  /** Where relative paths start and the config is looked for. Default: the current folder. */
  cwd?: string;
  config?: string;
  /** A work tree, a bare repository or a git URL. */
  source?: string;
  head?: string;
  base?: string;
  /** Chapters to leave out, beside the config's `exclude`, from the project folder. */
  exclude?: readonly string[];
  lang?: Language;
  /** True to take HEAD, never uncommitted files, when no head is given. */
  committed?: boolean;
  /** False to neither read nor write the cache. */
  cache?: boolean;
}

export interface Settings {
  /** The folder that holds the config, else `cwd`. */
  folder: string;
  cwd: string;
  lang: Language;
  cache: boolean;
  config: Config;
  configFile?: string;
  /** Files, folders and globs that are no chapters. */
  exclude: readonly string[];
  /** For one command, which may take the files to stay as they are: the chapters that it has listed. */
  listed?: Map<string, ChapterFile[]>;
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isDoc(doc: unknown): boolean {
  const { path, content } = Object(doc);
  return isText(doc) || (isText(path) && (isText(content) || content instanceof Uint8Array));
}

/** A wrong type from a script, or an empty variable in CI, would otherwise be taken for an option that was left out. */
function refuseBadOptions(options: Record<string, unknown>): void {
  for (const name of ['source', 'config', 'baseline']) {
    if (options[name] === '') throw new InputError(`--${name} is empty; give it a value, or leave it out`);
  }
  const demand = (name: string, what: string, fits: (value: unknown) => boolean) => {
    if (options[name] != null && !fits(options[name])) throw new InputError(`"${name}" must be ${what}`);
  };
  for (const name of ['cwd', 'config', 'source', 'head', 'base', 'changed']) demand(name, 'a string', isText);
  demand('exclude', 'a list of strings', (list) => Array.isArray(list) && list.every(isText));
  demand('docs', 'a list of strings or { path, content }', (list) => Array.isArray(list) && list.every(isDoc));
}

export async function readSettings(options: ProjectOptions): Promise<Settings> {
  refuseBadOptions({ ...options });
  refuseUnless('lang', options.lang, LANGUAGES);
  const cwd = resolve(options.cwd ?? '.');
  const configFile = options.config === undefined ? findConfig(cwd) : resolve(cwd, options.config);
  const config = configFile ? await readConfig(configFile) : {};
  const folder = configFile ? dirname(configFile) : cwd;
  const exclude = [...(config.exclude ?? []), ...(options.exclude ?? [])];
  const lang = options.lang ?? config.lang ?? 'en';
  return { folder, cwd, lang, cache: options.cache ?? true, config, configFile, exclude };
}

export const reviewsFolder = ({ folder, config }: Settings): string =>
  resolve(folder, config.review?.folder ?? 'reports');

export const isRoundFile = (file: string): boolean => /^round-\d+\.(?:json|md)$/.test(basename(file));

export const hasRemoteSource = ({ source }: ProjectOptions, { config }: Settings): boolean =>
  [source ?? config.source, ...(config.sources ?? []).map((each) => each.source)].some(
    (each) => each && isGitUrl(each),
  );
