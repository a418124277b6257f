import { posix } from 'node:path';
import { addUnder } from '../../model/lists.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Entry, Snapshot } from '../../model/source.js';
import { WITH_DEPENDENCIES } from '../package-versions.js';

export type Entries = ReadonlyMap<string, Pick<Entry, 'type'>>;

const pathsByName = memoByObject((entries: Entries) => {
  const byName = new Map<string, string[]>();
  for (const path of entries.keys()) addUnder(byName, path.slice(path.lastIndexOf('/') + 1), path);
  return byName;
});

export const filesNamed = (entries: Entries, name: string): string[] => pathsByName(entries).get(name) ?? [];

/** The folders around a file, innermost first, down to `.`. */
export function foldersAround(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAround(folder)];
}

const packagesByFolder = memoByObject((_: Entries) => new Map<string, string>());

/** The nearest folder around a file that has a manifest. */
export function packageOf(entries: Entries, path: string): string {
  const folder = posix.dirname(path);
  return remembered(packagesByFolder(entries), folder, () =>
    folder === '.' || WITH_DEPENDENCIES.some((name) => entries.has(`${folder}/${name}`))
      ? folder
      : packageOf(entries, folder),
  );
}

/** The folder of the package that holds a file or folder; empty for the repository's root. */
export async function packageFolderOf(snapshot: Snapshot, path: string): Promise<string> {
  const folder = packageOf(await snapshot.entries(), posix.join(path, 'file'));
  return folder === '.' ? '' : folder;
}

/** Those that share the most leading folders with a file. */
export function nearest<T>(items: readonly T[], to: string, pathOf: (item: T) => string): T[] {
  for (const folder of foldersAround(to)) {
    const inside = items.filter((item) => pathOf(item).startsWith(`${folder}/`));
    if (inside.length > 0) return inside;
  }
  return [...items];
}

/** The folder of each manifest of one kind, by the name that it gives its package. Product code wins over fixtures. */
export async function packagesByName(snapshot: Snapshot, manifest: string, name: RegExp): Promise<Map<string, string>> {
  const paths = filesNamed(await snapshot.entries(), manifest);
  const texts = await Promise.all(paths.map(snapshot.read));
  const folders = new Map<string, string>();
  for (const [index, path] of paths.entries()) {
    const found = name.exec(texts[index] ?? '')?.[1];
    if (found) remembered(folders, found, () => posix.dirname(path));
  }
  return folders;
}
