import type { Ring } from '../../model/binding.js';
import type { Context } from '../../model/context.js';
import type { Place } from '../../model/place.js';
import type { Snapshot } from '../../model/source.js';
import { ringsAround } from '../scope.js';
import { folderOf } from './path-index.js';

/** The package of a file: what stands before its `src` or `tests`, else its folder. */
const packageOf = (path: string): string => /^(.+\/)(?:src|lib|tests?)\//.exec(path)?.[1] ?? folderOf(path);

function inRing(paths: string[], { files, folders }: Ring): string[] {
  const among = new Set(paths);
  const under = (folder: string) => (folder === '' ? [] : paths.filter((path) => path.startsWith(folder)));
  const ways = [
    () => files.filter((file) => among.has(file)),
    () => [...new Set(files.map(folderOf))].flatMap((folder) => paths.filter((path) => folderOf(path) === folder)),
    () => [...new Set(files.map(packageOf))].flatMap(under),
    () => folders.flatMap((folder) => under(folder.endsWith('/') ? folder : `${folder}/`)),
  ];
  return [...new Set(ways.flatMap((way) => way()))];
}

/** The paths that the nearest text points to, best first. */
export async function narrowPaths(
  context: Context,
  place: Place,
  paths: string[],
  snapshot: Snapshot,
): Promise<{ paths: string[]; level: Ring['level'] } | undefined> {
  for await (const ring of ringsAround(context, place, snapshot)) {
    const found = inRing(paths, ring);
    if (found.length > 0 && (found.length < paths.length || ring.files.includes(found[0] as string))) {
      return { paths: found, level: ring.level };
    }
  }
  return undefined;
}
