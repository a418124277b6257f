import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { renderJson } from '../report/index.js';
import { findChapters, textOrEmpty } from '../session/chapters.js';
import { CONFIG_NAME } from '../session/config.js';
import type { Config } from '../session/config-schema.js';
import { writeAtomically } from '../text/write.js';
import { readDeclared } from './declared.js';
import { findSource, givenSource } from './source.js';

const SCHEMA = './node_modules/crossreview/schema/config.json';
/** In capitals only: `security.md` and `agents.md` are likely chapters. */
const HOUSEKEEPING = /^(?:LICEN[CS]E|NOTICE|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY|CHANGELOG|AGENTS|CLAUDE)\./;

export interface InitOptions {
  cwd?: string;
  /** Each of these is found when it is not given. */
  docs?: string[];
  source?: string;
  head?: string;
  base?: string;
  /** Replace a config that exists. */
  force?: boolean;
}

export interface Initialised {
  file: string;
  config: Config;
  /** The line of the docs that declares `head`. */
  declaredAt?: string;
}

/** All but the repository's housekeeping. A list of today's files and folders would pass over the next chapter in silence. */
function docsAmong(paths: readonly string[]): string[] {
  const housekeeping = paths.filter((path) => HOUSEKEEPING.test(path) && !path.includes('/'));
  return housekeeping.length < paths.length ? ['.', ...housekeeping.map((path) => `!${path}`)] : ['.'];
}

/** Finds the docs, the source and the snapshot that the docs declare, and writes the config. Uses no network. */
export async function init(options: InitOptions = {}): Promise<Initialised> {
  const folder = resolve(options.cwd ?? '.');
  const file = join(folder, CONFIG_NAME);
  if (existsSync(file) && !options.force) throw new InputError(`${file} exists; edit it, or replace it with --force`);
  const given = options.docs?.length ? options.docs : undefined;
  const files = findChapters(
    { folder, cwd: folder, lang: 'en', cache: false, config: {}, exclude: [] },
    given && [...given, ...(existsSync(join(folder, 'README.md')) ? ['README.md'] : [])],
  );
  const chapters: { path: string; text: string }[] = [];
  for (const each of files) chapters.push({ path: each.path, text: await textOrEmpty(each) });

  const declared = readDeclared(chapters);
  const allText = chapters.map(({ text }) => text.toLowerCase()).join('\n');
  const found = await (options.source
    ? givenSource(folder, options.source, declared)
    : findSource(folder, declared, allText));
  // With no head, docs that lie in the source are held against its work tree.
  const head = options.head ?? found.head?.ref ?? (/^[./]+$/.test(found.source) ? undefined : 'HEAD');
  const config: Config = {
    $schema: SCHEMA,
    docs: given ?? docsAmong(files.map(({ path }) => path)),
    source: found.source,
    ...(head && { head }),
    ...(options.base && { base: options.base }),
  };
  writeAtomically(file, renderJson(config));
  return { file, config, declaredAt: options.head ? undefined : found.head?.place };
}
