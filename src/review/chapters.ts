import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from '../document/index.js';
import { InputError } from '../model/errors.js';
import type { Round, RoundChapter } from '../model/round.js';
import { findChapters, pathMatcher } from '../session/chapters.js';
import { withGitIfAny } from '../session/optional-git.js';
import { type Run, runCheck } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { pathWithin, realPath, relativePath } from '../session/walk.js';
import { fileAuthors } from '../source/git/authors.js';
import type { Git } from '../source/git/git.js';
import { beginsBeforeClone } from '../source/git/past-files.js';
import { decode } from '../text/encoding.js';
import { chapterHash } from '../text/hash.js';
import { authorsOfMovedText } from './moved-text.js';

export interface AuthoredChapter extends RoundChapter {
  text: string;
  /** Every form in which its authors are known, such as before the mailmap. */
  aliases: string[];
  /** Its authors come from git, and its history goes back further than this shallow clone. */
  historyIsCut?: boolean;
}

/** Front matter gives a name, a list in a string, an object with a name, or a list of these. */
function namesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(/[,，、;；&]| and /).flatMap((name) => name.trim() || []);
  if (Array.isArray(value)) return value.flatMap(namesIn);
  const { name, email } = Object(value);
  return typeof name === 'string' ? [typeof email === 'string' ? `${name} <${email}>` : name] : [];
}

async function authorsOf(path: string, text: string, { config, folder }: Settings, git: Git | undefined) {
  const from = (authorship: RoundChapter['authorship'], authors: string[], aliases = authors) =>
    authors.length > 0 ? { authors, authorship, aliases } : undefined;
  const unknown = { authors: [], authorship: 'unknown' as const, aliases: [] };
  const byHistory = async () => {
    if (!git) return unknown;
    // A page that is a link was written by the authors of what it leads to.
    const written = join(realpathSync(folder), path);
    const file = pathWithin(git.root, realPath(written)) ?? relativePath(git.root, written);
    const [{ mapped, all }, earlier] = await Promise.all([fileAuthors(git, file), authorsOfMovedText(git, file)]);
    const known = from('git', [...new Set([...mapped, ...earlier])].sort(), [...all, ...earlier]);
    return { ...(known ?? unknown), historyIsCut: await beginsBeforeClone(git, file) };
  };
  const { author, authors } = (await parseDocument(text, path)).frontMatter;
  const declared = namesIn([author, authors]);
  // A comma may also stand within one name, after the surname.
  const unsplit = [author, authors].flat().filter((each) => typeof each === 'string');
  const configured = Object.entries(config.authors ?? {}).flatMap(([glob, names]) =>
    pathMatcher([glob])(path) ? names : [],
  );
  return from('front-matter', declared, [...declared, ...unsplit]) ?? from('config', configured) ?? byHistory();
}

/** The chapters as they now stand, each with its authors: by front matter, else the config, else git history. */
export async function readAuthoredChapters(
  settings: Settings,
  docs: readonly string[] | undefined,
): Promise<AuthoredChapter[]> {
  const files = findChapters(settings, docs);
  if (files.length === 0) throw new InputError('the config excludes all of these docs');
  return withGitIfAny(settings.folder, async (git) => {
    const chapters: AuthoredChapter[] = [];
    for (const { path, read } of files) {
      try {
        const { text } = decode(await read(), settings.config.encoding);
        chapters.push({ path, hash: chapterHash(text), text, ...(await authorsOf(path, text, settings, git)) });
      } catch (error) {
        throw new InputError(`cannot read ${path}: ${(error as Error).message}`);
      }
    }
    return chapters;
  });
}

/** A chapter's text as it is saved now; empty when it is gone. */
export function savedText(path: string, { folder, config }: Settings): string {
  const file = join(folder, path);
  return existsSync(file) ? decode(readFileSync(file), config.encoding).text : '';
}

/** A chapter's text, if it is still what the round began with. */
export function uneditedText({ chapters }: Round, path: string, settings: Settings): string | undefined {
  const text = savedText(path, settings);
  return chapters.some((each) => each.path === path && each.hash === chapterHash(text)) ? text : undefined;
}

export function textAsReviewed(round: Round, path: string, settings: Settings): string {
  const text = uneditedText(round, path, settings);
  if (text !== undefined) return text;
  throw new InputError(`${path} has changed since the round began; restore it, or run review start --restart`);
}

/** Checks chapters by the rules alone, with no baseline, since a review sees every finding. None may be left unread. */
export async function checkForReview(
  session: Session,
  chapters: readonly { path: string; text: string }[],
): Promise<Run> {
  const run = await runCheck(session, { docs: chapters.map(({ path, text }) => ({ path, content: text })) });
  const unread = run.report.chapters.find(({ error }) => error);
  if (unread) throw new InputError(`cannot check ${unread.path}: ${unread.error}`);
  return run;
}

export function refuseHiddenAuthors({ path, historyIsCut }: AuthoredChapter): void {
  if (!historyIsCut) return;
  throw new InputError(
    `this shallow clone hides who wrote ${path}; run git fetch --unshallow (in GitHub Actions, set fetch-depth: 0), or name its authors in its front matter or the config's "authors"`,
  );
}

/** A person's name and e-mail address, whichever are given, in a form that compares. */
const identities = (person: string): string[] =>
  person
    .normalize('NFKC')
    .toLowerCase()
    .split(/[<>]/)
    .flatMap((part) => part.replace(/^\s*@|\s+/g, '') || []);

export function isAuthorOf(reviewer: string, { aliases }: Pick<AuthoredChapter, 'aliases'>): boolean {
  const own = identities(reviewer);
  return aliases.flatMap(identities).some((identity) => own.includes(identity));
}
