import { posix } from 'node:path';
import { allMatches } from '../../../model/matches.js';
import { once, remembered } from '../../../model/memo.js';
import type { Snapshot } from '../../../model/source.js';
import { type Entries, foldersAround, packagesByName } from '../layout.js';

const ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts', '.vue', '.svelte'];
const SCRIPT_ENDING = /(?:\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /^(?:\.\/)?(?:(?:lib|dist|build|out|esm|cjs|types)\/)+/;
const BUNDLER_CONFIGS = ['tsup.config', 'tsdown.config'];
const MAX_EXTENDS = 4;

interface Manifest {
  exports?: unknown;
  types?: unknown;
  module?: unknown;
  main?: unknown;
}

interface TsConfig {
  extends?: unknown;
  compilerOptions?: { baseUrl?: unknown; paths?: unknown };
}

function fileAt(entries: Entries, target: string): string | undefined {
  const stem = target.replace(SCRIPT_ENDING, '');
  const candidates = [
    target,
    ...[stem, posix.join(target, 'index')].flatMap((each) => ENDINGS.map((end) => each + end)),
  ];
  return candidates.find((path) => entries.has(path));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

/** What a map with `*` patterns, such as `exports` or `paths`, gives for a key. An exact key comes first. */
function targetsOf(map: unknown, key: string): string[] {
  const rows = Object.entries(map && typeof map === 'object' ? map : {});
  const exact = rows.filter(([pattern]) => pattern === key).flatMap(([, targets]) => stringsIn(targets));
  const matched = rows.flatMap(([pattern, targets]) => {
    const [before = '', after] = pattern.split('*');
    if (after === undefined || !key.startsWith(before) || !key.endsWith(after)) return [];
    return stringsIn(targets).map((target) =>
      target.replace('*', () => key.slice(before.length, key.length - after.length)),
    );
  });
  return [...exact, ...matched];
}

/** A manifest names built files, which git does not hold, so each is also tried under `src`. */
const sourcesOf = (target: string): string[] => [target.replace(BUILD_FOLDER, 'src/'), target];

/** The files that a package's `exports` gives for one path under its conditions, such as `node` and `browser`. */
export function exportedFiles(entries: Entries, folder: string, exports: unknown, subpath: string): string[] {
  const named = targetsOf(exports, subpath ? `./${subpath}` : '.');
  const targets = named.length > 0 || subpath ? named : stringsIn(exports);
  return [...new Set(targets.flatMap(sourcesOf).flatMap((each) => fileAt(entries, posix.join(folder, each)) ?? []))];
}

/** The sources that a bundler's `entry: { name: 'path' }` gives, by the name of what is built from each. */
function bundledEntries(config: string): Map<string, string> {
  const maps = config.match(/\bentry: \{[^{}]{0,20000}\}/g) ?? [];
  const pairs = allMatches(maps.join(), /([\w/-]{1,200})['"]?:\s{1,20}['"]([^'"\n]{1,300})['"]/g);
  return new Map(pairs.map(([, name = '', source = '']) => [name, source]));
}

function entryPoints(
  { exports, types, module, main }: Manifest,
  subpath: string,
  bundled: ReadonlyMap<string, string>,
): string[] {
  const named = targetsOf(exports, subpath ? `./${subpath}` : '.');
  const targets = subpath ? named : [...named, ...stringsIn([types, module, main, named.length > 0 ? [] : exports])];
  const built = (target: string) => bundled.get(target.replace(BUILD_FOLDER, '').replace(SCRIPT_ENDING, '')) ?? [];
  return [
    ...targets.flatMap((each) => [built(each), sourcesOf(each)].flat()),
    posix.join('src', subpath, 'index'),
    posix.join('src', subpath),
    subpath,
  ];
}

export function scriptImports(snapshot: Snapshot): Snapshot['resolveImport'] {
  const packages = once(() => packagesByName(snapshot, 'package.json', /"name"\s*:\s*"([^"]+)"/));
  const parsed = new Map<string, Promise<Manifest & TsConfig>>();
  const readJson = (path: string) =>
    remembered(parsed, path, async () => (await import('jsonc-parser')).parse((await snapshot.read(path)) ?? '') ?? {});

  const bundles = new Map<string, Promise<Map<string, string>>>();
  const bundledIn = (folder: string) =>
    remembered(bundles, folder, async () => {
      const entries = await snapshot.entries();
      const config = BUNDLER_CONFIGS.map((name) => fileAt(entries, posix.join(folder, name))).find(Boolean);
      return bundledEntries((config && (await snapshot.read(config))) ?? '');
    });

  async function inWorkspace(specifier: string): Promise<string[]> {
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
    const folder = (await packages()).get(name);
    if (folder === undefined) return [];
    const manifest = await readJson(posix.join(folder, 'package.json'));
    return entryPoints(manifest, subpath, await bundledIn(folder)).map((each) => posix.join(folder, each));
  }

  async function byTsConfig(config: string, specifier: string, depth = 0): Promise<string[]> {
    const { extends: bases, compilerOptions } = await readJson(config);
    const folder = posix.dirname(config);
    const [baseUrl] = stringsIn(compilerOptions?.baseUrl);
    const own = [...targetsOf(compilerOptions?.paths, specifier), ...(baseUrl ? [specifier] : [])];
    const inherited = (depth < MAX_EXTENDS ? stringsIn(bases) : []).map((base) =>
      byTsConfig(posix.join(folder, base.endsWith('.json') ? base : `${base}.json`), specifier, depth + 1),
    );
    return [
      ...own.map((target) => posix.join(folder, baseUrl ?? '.', target)),
      ...(await Promise.all(inherited)).flat(),
    ];
  }

  return async (path, specifier) => {
    const entries = await snapshot.entries();
    const firstFile = (targets: string[]) =>
      targets.reduce<string | undefined>((found, each) => found ?? fileAt(entries, each), undefined);
    if (specifier.startsWith('.')) return fileAt(entries, posix.join(posix.dirname(path), specifier));
    if (specifier.startsWith('node:')) return undefined;
    const config = foldersAround(path)
      .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(folder, name)))
      .find((each) => entries.has(each));
    return firstFile(await inWorkspace(specifier)) ?? (config && firstFile(await byTsConfig(config, specifier)));
  };
}
