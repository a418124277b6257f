import { type Dirent, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

const INSTALLED = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);

export const relativePath = (folder: string, file: string): string => relative(folder, file).split(sep).join('/');

/** A file's path from a folder, or undefined when it lies outside. */
export function pathWithin(folder: string, file: string): string | undefined {
  const path = relativePath(folder, file);
  return /^\.\.(?:\/|$)/.test(path) || isAbsolute(path) ? undefined : path;
}

interface WalkOptions {
  /** Whether to go into a subfolder, given its absolute path and the names in it. */
  enter?(folder: string, names: readonly string[]): boolean;
  /** Called for a folder that cannot be listed. */
  onError?(folder: string, error: Error): void;
  most?: number;
}

/** Absolute paths of the files under a folder, shallowest first. Links to folders are not followed. */
export function walk(root: string, { enter, onError, most = Number.POSITIVE_INFINITY }: WalkOptions = {}): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length >= most) break;
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      onError?.(folder, error as Error);
      continue;
    }
    const names = entries.map((entry) => entry.name);
    if (folder !== root && enter && !enter(folder, names)) continue;
    for (const entry of entries.filter(({ name }) => !INSTALLED.has(name))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() || (entry.isSymbolicLink() && !isFolder(path))) files.push(path);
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
