import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isGitUrl } from '../git/clone.js';
import { InputError } from '../model/errors.js';
import { findChapters } from '../project/chapters.js';
import { CONFIG_NAME } from '../project/config.js';
import type { Config } from '../project/config-schema.js';
import { relativePath } from '../project/walk.js';
import { renderJson } from '../report/index.js';
import { decode } from '../text/encoding.js';
import { writeAtomically } from '../text/write.js';
import { type Candidate, nearbyRepositories, weigh } from './candidates.js';
import { type Declared, ranked, readDeclared } from './declared.js';

const SCHEMA = './node_modules/crossreview/schema/config.json';
const HOUSEKEEPING = /^(?:licen[cs]e|contributing|code_of_conduct|security|changelog)\b/i;
const MOST_LISTED = 6;
const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'Cargo.toml', 'go.mod'];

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

type Found = { source: string; head?: { ref: string; place: string } };

/** The top-level folders and files that hold chapters, less the repository's housekeeping. */
function docsSettings(paths: readonly string[]): Pick<Config, 'docs' | 'exclude'> {
  const tops = [...new Set(paths.map((path) => path.split('/')[0] as string))];
  const exclude = tops.filter((name) => HOUSEKEEPING.test(name) && paths.includes(name));
  const docs = tops.filter((name) => !exclude.includes(name));
  if (docs.length > 0 && docs.length <= MOST_LISTED) return { docs };
  return { docs: ['.'], ...(docs.length > 0 && exclude.length > 0 && { exclude }) };
}

/** A version alone proves little: many repositories have a `v1.0.0`. */
const holdsDeclaredCommit = ({ head }: Candidate): boolean => /^[0-9a-f]{40,}$/.test(head?.ref ?? '');

async function findSource(folder: string, declared: Declared, text: string): Promise<Found> {
  const candidates: Candidate[] = [];
  for (const place of nearbyRepositories(folder)) {
    const candidate = await weigh(place, declared, text).catch(() => undefined);
    if (candidate && (place.relation !== 'sibling' || candidate.mentions > 0 || holdsDeclaredCommit(candidate))) {
      candidates.push(candidate);
    }
  }
  const score = (each: Candidate) => (holdsDeclaredCommit(each) ? (each.head?.weight ?? 0) * 1e6 : 0) + each.mentions;
  const [other] = candidates.filter(({ relation }) => relation !== 'own').sort((a, b) => score(b) - score(a));
  const own = candidates.find(({ relation }) => relation === 'own');
  const [[link = '', vote] = []] = ranked(declared.links);
  const [url = '', ref = ''] = link.split(' ');
  // Docs that live with their code describe it as it stands.
  const ownFits =
    own && (holdsDeclaredCommit(own) || (!vote && MANIFESTS.some((name) => existsSync(join(own.root, name)))));
  if (other && !(ownFits && score(own) > score(other)))
    return { source: relativePath(folder, other.root), head: other.head };
  if (ownFits) return { source: relativePath(folder, own.root) || '.' };
  if (vote) return { source: url, head: { ref, place: vote.place } };
  throw new InputError('found no source repository in or beside this folder; name it with --source');
}

async function givenSource(folder: string, source: string, declared: Declared): Promise<Found> {
  if (isGitUrl(source)) {
    const [link, vote] = ranked(declared.links).find(([each]) => source.startsWith(each.split(' ')[0] as string)) ?? [];
    return { source, head: link && vote ? { ref: link.split(' ')[1] as string, place: vote.place } : undefined };
  }
  const root = resolve(folder, source);
  return {
    source: relativePath(folder, root) || '.',
    head: (await weigh({ root, relation: 'sibling' }, declared, '')).head,
  };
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
  // A chapter that cannot be read declares nothing; the check will report it.
  const textOf = (read: () => Promise<Uint8Array>) =>
    read()
      .then((bytes) => decode(bytes).text)
      .catch(() => '');
  const chapters: { path: string; text: string }[] = [];
  for (const { path, read } of files) chapters.push({ path, text: await textOf(read) });

  const declared = readDeclared(chapters);
  const allText = chapters.map(({ text }) => text.toLowerCase()).join('\n');
  const found = await (options.source
    ? givenSource(folder, options.source, declared)
    : findSource(folder, declared, allText));
  const config: Config = {
    $schema: SCHEMA,
    ...(given ? { docs: given } : docsSettings(files.map(({ path }) => path))),
    source: found.source,
    head: options.head ?? found.head?.ref ?? 'HEAD',
    ...(options.base && { base: options.base }),
  };
  writeAtomically(file, renderJson(config));
  return { file, config, declaredAt: options.head ? undefined : found.head?.place };
}
