import { posix } from 'node:path';
import { memoByObject } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { isSidePath } from '../file-kinds.js';
import { exportedFiles } from '../links/imports/typescript.js';
import { packagesByName } from '../links/layout.js';

/** One of the source's npm packages. */
export interface ScriptPackage {
  name: string;
  manifest: string;
  isPrivate: boolean;
  exports: unknown;
  /** The keys of its `exports`, without `./`. Unset when it has none, so that any file can be imported. */
  subpaths?: string[];
}

function subpathsOf(exports: unknown): string[] | undefined {
  if (!exports) return undefined;
  const keys = typeof exports === 'object' ? Object.keys(exports).filter((key) => key.startsWith('.')) : [];
  return keys.length > 0 ? keys.map((key) => key.replace(/^\.\/?/, '')) : [''];
}

export const scriptPackagesOf = memoByObject(async (snapshot: Snapshot): Promise<Map<string, ScriptPackage>> => {
  const { parse } = await import('jsonc-parser');
  const packages = new Map<string, ScriptPackage>();
  for (const [name, folder] of await packagesByName(snapshot, 'package.json', /"name"\s*:\s*"([^"]+)"/)) {
    const manifest = posix.join(folder, 'package.json');
    const read = parse((await snapshot.read(manifest)) ?? '') ?? {};
    if (isSidePath(manifest)) continue;
    const subpaths = subpathsOf(read.publishConfig?.exports ?? read.exports);
    packages.set(name, { name, manifest, isPrivate: read.private === true, exports: read.exports, subpaths });
  }
  return packages;
});

function fits(subpath: string, pattern: string): boolean {
  const [before = '', after] = pattern.split('*');
  return after === undefined ? subpath === pattern : subpath.startsWith(before) && subpath.endsWith(after);
}

/** The source's package that an import names, and whether it offers the path within it. */
export async function scriptPackageOf(snapshot: Snapshot, specifier: string) {
  const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
  const own = (await scriptPackagesOf(snapshot)).get(name);
  return (
    own && {
      ...own,
      subpath,
      offersPath: subpath === '' || (own.subpaths?.some((each) => fits(subpath, each)) ?? true),
    }
  );
}

/** Whether an import may get a name under a condition other than the first, which is the one that is resolved. */
export async function mayExportElsewhere(snapshot: Snapshot, specifier: string, name: string): Promise<boolean> {
  const own = await scriptPackageOf(snapshot, specifier);
  if (!own) return false;
  const [, ...others] = exportedFiles(await snapshot.entries(), posix.dirname(own.manifest), own.exports, own.subpath);
  if (others.length === 0) return false;
  const holding = await snapshot.filesWith(name);
  const passesOnAll = async () => (await snapshot.occurrences('export * from', { paths: others, limit: 1 })).length > 0;
  return others.some((path) => holding.includes(path)) || (holding.length > 0 && passesOnAll());
}
