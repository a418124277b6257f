import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, sep } from 'node:path';

const INSTALLED = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);

export const relativePath = (folder: string, file: string): string => relative(folder, file).split(sep).join('/');

/** A file's path from a folder, or undefined when it lies outside. */
export function pathWithin(folder: string, file: string): string | undefined {
  const path = relativePath(folder, file);
  return /^\.\.(?:\/|$)/.test(path) || isAbsolute(path) ? undefined : path;
}

/** With links resolved, if it exists. */
export const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** A file's path from the project folder, also where one of the two is reached through a link. Links within it keep their names. */
export function projectPath(folder: string, file: string): string {
  const fromRealFolder = (path: string): string | undefined => {
    const above = dirname(path) === path ? undefined : fromRealFolder(dirname(path));
    return above === undefined ? pathWithin(realPath(folder), realPath(path)) : posix.join(above, basename(path));
  };
  return pathWithin(folder, file) ?? fromRealFolder(file) ?? relativePath(folder, file);
}

interface WalkOptions {
  /** Whether to pass over a file or folder unopened. */
  skip?(path: string): boolean;
  /** Whether to go into a subfolder, given its absolute path and the names in it. */
  enter?(folder: string, names: readonly string[]): boolean;
  /** Called for a folder that cannot be listed. */
  onError?(folder: string, error: Error): void;
  /** Whether to go into links to folders. */
  followLinks?: boolean;
  most?: number;
}

function entriesOf(folder: string, onError: WalkOptions['onError']): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    onError?.(folder, error as Error);
    return [];
  }
}

/** Absolute paths of the files under a folder, shallowest first. */
export function walk(root: string, { skip, enter, onError, followLinks, most = Infinity }: WalkOptions = {}): string[] {
  const files: string[] = [];
  const folders = [root];
  const covered = followLinks ? [realpathSync(root)] : [];
  // A link into or above a folder that is walked anyway would give its files twice, or never end.
  const leadsSomewhereNew = (link: string) => {
    const target = realpathSync(link);
    const overlaps = (folder: string) => (pathWithin(folder, target) ?? pathWithin(target, folder)) !== undefined;
    return !covered.some(overlaps) && covered.push(target) > 0;
  };
  for (const folder of folders) {
    if (files.length >= most) break;
    const entries = entriesOf(folder, onError);
    const names = entries.map((entry) => entry.name);
    if (folder !== root && enter && !enter(folder, names)) continue;
    for (const entry of entries.filter(({ name }) => !INSTALLED.has(name))) {
      const path = join(folder, entry.name);
      if (skip?.(path)) continue;
      const isLinkedFolder = entry.isSymbolicLink() && isFolder(path);
      if (entry.isDirectory() || (isLinkedFolder && followLinks && leadsSomewhereNew(path))) folders.push(path);
      else if (entry.isFile() || (entry.isSymbolicLink() && !isLinkedFolder)) files.push(path);
    }
  }
  return files;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
