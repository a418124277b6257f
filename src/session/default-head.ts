import { posix, resolve } from 'node:path';
import { WORKTREE } from '../model/commit.js';
import { isCodeOrConfig } from '../source/file-kinds.js';
import type { Git } from '../source/git/git.js';
import { type Uncommitted, uncommittedIn } from '../source/git/work-tree.js';
import { hasOwnName } from '../source/own-files.js';
import { chaptersIfAny, type InlineChapter, textOrEmpty } from './chapters.js';
import type { Settings } from './settings.js';
import { pathWithin, realPath } from './walk.js';

type Docs = readonly (string | InlineChapter)[] | undefined;

function docsLieIn(root: string, { folder, cwd, config }: Settings, docs: Docs): boolean {
  const given = docs?.flatMap((doc) => (typeof doc === 'string' ? resolve(cwd, doc) : [])) ?? [];
  const places = [folder, ...(given.length > 0 ? given : (config.docs ?? []).map((doc) => resolve(folder, doc)))];
  return places.some((place) => pathWithin(root, realPath(place)) !== undefined);
}

/** A plain link needs only the file to exist, which an edit does not change. */
function isCited({ path, isNew }: Uncommitted, text: string): boolean {
  const name = posix.basename(path);
  const rest = isNew ? text : text.replaceAll(`${name})`, '');
  return rest.includes(name) || rest.includes(encodeURI(name));
}

/** Docs may cite a folder and none of its files. Its bare name is as likely a plain word. */
async function namesOfNewFolders(git: Git, commit: string, changes: readonly Uncommitted[]): Promise<string[]> {
  const names: string[] = [];
  const folders = new Set(changes.flatMap(({ path, isNew }) => (isNew ? posix.dirname(path) : [])));
  for (const folder of folders) {
    if (folder === '.' || (await git.object(`${commit}:${folder}`))) continue;
    for (const name of [posix.basename(folder), encodeURI(posix.basename(folder))])
      names.push(`${name}/`, `/${name}`, `\`${name}\``, `](${name}`);
    folders.add(posix.dirname(folder));
  }
  return names;
}

/**
 * Docs that lie in the source's work tree describe it as it stands. That is still HEAD, with its commit to link to and
 * its cached results, while no uncommitted file is code or is cited by the docs.
 */
export async function defaultHead(git: Git, settings: Settings, docs: Docs): Promise<string> {
  if (git.bare || !docsLieIn(git.root, settings, docs)) return 'HEAD';
  const [commit, changes] = await Promise.all([git.commitOf('HEAD'), uncommittedIn(git)]);
  const isCodeChange = ({ path, entry, isNew, size }: Uncommitted) =>
    !entry || (isCodeOrConfig(path) && !(isNew && size === 0));
  if (!commit || changes.some(isCodeChange)) return WORKTREE;
  if (changes.length === 0) return 'HEAD';
  const chapters = chaptersIfAny(settings, docs);
  const chapterPaths = new Set(
    chapters.map(({ path }) => pathWithin(git.root, realPath(resolve(settings.folder, path)))),
  );
  // Such as a prompt or a template, which is source although it is prose.
  if (changes.some(({ path, isNew }) => !isNew && !chapterPaths.has(path) && !hasOwnName(path))) return WORKTREE;
  const newFolders = await namesOfNewFolders(git, commit, changes);
  for (const chapter of chapters) {
    const text = await textOrEmpty(chapter, settings.config.encoding);
    if (changes.some((change) => isCited(change, text)) || newFolders.some((name) => text.includes(name)))
      return WORKTREE;
  }
  return 'HEAD';
}
