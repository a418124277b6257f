import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import picomatch from 'picomatch';
import { InputError } from '../model/errors.js';
import { remembered } from '../model/memo.js';
import { ignoredUnder } from '../source/git/ignored.js';
import { isOwnOutput, OPENING_LENGTH } from '../source/own-files.js';
import { keepsSecrets } from '../source/secrets.js';
import { decodeLeniently } from '../text/encoding.js';
import { causeOf } from '../text/errors.js';
import { folderHolding } from './config.js';
import { isRoundFile, reviewsFolder, type Settings } from './settings.js';
import { isFolder, projectPath, realPath, relativePath, walk } from './walk.js';

/** Markdown, or a diagram in a file of its own. */
export const isMarkdown = (path: string): boolean => /\.(?:md|mdx|markdown|mmd|mermaid)$/i.test(path);

/** A chapter given as text, such as standard input. */
export interface InlineChapter {
  path: string;
  content: string | Uint8Array;
}

export interface ChapterFile {
  /** Relative to the project folder, with `/`. */
  path: string;
  read(): Promise<Uint8Array>;
}

/** For a search of the docs. A chapter that cannot be read is empty here, and the check will report it. */
export async function textOrEmpty({ read }: ChapterFile, encoding?: string): Promise<string> {
  return decodeLeniently(await read().catch(() => new Uint8Array()), encoding);
}

/** `!(a|b)` is a glob. */
const isException = (pattern: string): boolean => /^![^(]/.test(pattern);

function matcherOf(written: string): (path: string) => boolean {
  const pattern = written.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '') || '.';
  const fitsGlob = picomatch(pattern === '.' ? ['**'] : [pattern, `${pattern}/**`], { dot: true });
  // A folder's name may hold brackets, which mean something else to a glob.
  return (path) => path.startsWith(`${pattern}/`) || fitsGlob(path);
}

/** Whether a path is one of these files, lies in one of these folders or matches one of these globs. `!` takes some back. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const tests = patterns.map((each) => ({
    takes: !isException(each),
    matches: matcherOf(isException(each) ? each.slice(1) : each),
  }));
  const onlyExceptions = tests.length > 0 && tests.every(({ takes }) => !takes);
  return (path) => tests.findLast(({ matches }) => matches(path))?.takes ?? onlyExceptions;
}

/** What macOS, Emacs and Word leave beside a file, under its extension. */
const LITTER = /^(?:\.[_#]|~\$)/;

/** Hidden folders, other repositories, stored reviews and what git ignores hold no chapters unless they are asked for. */
function markdownUnder(folder: string, settings: Settings, matches = (_path: string) => true): string[] {
  const reviews = reviewsFolder(settings);
  const isChapter = (file: string) =>
    isMarkdown(file) && !LITTER.test(basename(file)) && !(file.startsWith(reviews) && isRoundFile(file));
  const list = (isIgnored: (path: string) => boolean) =>
    walk(folder, {
      followLinks: true,
      enter: (path, names) => !names.includes('.git') && !basename(path).startsWith('.'),
      skip: (path) => isIgnored(relativePath(folder, path)),
      onError: (path, error) => {
        throw new InputError(`cannot list ${path}: ${causeOf(error)}`);
      },
    }).filter((file) => isChapter(file) && matches(relativePath(folder, file)));
  const unignored = folderHolding(folder, '.git') ? list(ignoredUnder(folder)) : [];
  // Whoever names only what git ignores, such as generated pages, means it.
  return unignored.length > 0 ? unignored : list(() => false);
}

function expand(written: string, from: string, settings: Settings): string[] {
  const pattern = existsSync(resolve(from, written)) ? written : written.replaceAll('\\', '/');
  const path = resolve(from, pattern);
  if (isFolder(path)) return markdownUnder(path, settings);
  if (existsSync(path)) return [path];
  const { base, glob, isGlob, negated } = picomatch.scan(pattern);
  const root = resolve(from, base);
  return isGlob && !negated && isFolder(root) ? markdownUnder(root, settings, matcherOf(glob)) : [];
}

/** A report quotes the docs' mistakes. A file that cannot be read is left for the check to say so. */
function isOwnReport(file: string): boolean {
  try {
    return isMarkdown(file) && isOwnOutput(readFileSync(file).toString('utf8', 0, OPENING_LENGTH));
  } catch {
    return false;
  }
}

/** Its errors name no absolute path, since they go into reports. */
async function chapterBytes(file: string): Promise<Uint8Array> {
  const bytes = await readFile(file).catch((error) => {
    throw new InputError(file.includes('\uFFFD') ? 'its name is not valid UTF-8; rename it' : causeOf(error));
  });
  const target = realPath(file).replaceAll('\\', '/');
  if (!isMarkdown(target) && keepsSecrets(target))
    throw new InputError('it is a kind of file that keeps secrets, or a link to one; leave it out of the docs');
  return bytes;
}

export const chapterOnDisk = ({ folder }: Settings, path: string): ChapterFile => ({
  path,
  read: () => chapterBytes(resolve(folder, path)),
});

function inlineChapter({ path, content }: InlineChapter, { folder, config }: Settings): ChapterFile {
  // Text is already decoded, and a BOM outweighs the config's encoding.
  const marked = typeof content === 'string' && config.encoding ? content.replace(/^\uFEFF?/, '\uFEFF') : content;
  return {
    path: projectPath(folder, resolve(folder, path.replaceAll('\\', '/'))),
    read: async () => Buffer.from(marked),
  };
}

/** The chapters asked for, else the config's, else all under the project folder; sorted by path. */
export function findChapters(settings: Settings, docs: readonly (string | InlineChapter)[] = []): ChapterFile[] {
  const { listed, exclude } = settings;
  const list = () => listChapters(settings, docs);
  const isOnDisk = docs.every((doc) => typeof doc === 'string');
  return listed && isOnDisk ? remembered(listed, JSON.stringify([docs, exclude]), list) : list();
}

function listChapters(settings: Settings, docs: readonly (string | InlineChapter)[]): ChapterFile[] {
  const from = docs.length > 0 ? settings.cwd : settings.folder;
  const wanted = docs.length > 0 ? docs : (settings.config.docs ?? ['.']);
  const excluded = pathMatcher(settings.exclude);
  const chapters = new Map<string, ChapterFile>();
  for (const doc of wanted) {
    if (typeof doc !== 'string') {
      const chapter = inlineChapter(doc, settings);
      chapters.set(chapter.path, chapter);
      continue;
    }
    if (isException(doc) && chapters.size > 0 && !existsSync(resolve(from, doc))) {
      const matches = matcherOf(doc.slice(1));
      for (const path of chapters.keys())
        if (matches(relativePath(from, resolve(settings.folder, path)))) chapters.delete(path);
      continue;
    }
    const files = expand(doc, from, settings);
    if (files.length === 0) {
      throw new InputError(`no docs match "${doc}" in ${from}; give Markdown files, folders or globs`);
    }
    for (const file of files) {
      const path = projectPath(settings.folder, file);
      if (!excluded(path) && !isOwnReport(file)) chapters.set(path, { path, read: () => chapterBytes(file) });
    }
  }
  // A hook may name only excluded files, but a config that leaves nothing to check is a mistake.
  if (chapters.size === 0 && docs.length === 0)
    throw new InputError('the config leaves no docs to check; mend its "docs" or "exclude"');
  return [...chapters.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** For a search of the docs, which leaves it to the check to refuse docs that cannot be found. */
export function chaptersIfAny(...args: Parameters<typeof findChapters>): ChapterFile[] {
  try {
    return findChapters(...args);
  } catch {
    return [];
  }
}
