import { posix } from 'node:path';
import { once } from '../../../model/memo.js';
import type { Snapshot } from '../../../model/source.js';
import { packageOf, packagesByName } from '../layout.js';

const CRATE_NAME = /^\[package\]\s*\n(?:[^[\n].*\n|\n){0,40}?name\s*=\s*"([^"]+)"/m;

/** The folder in which a file's submodules lie. */
const moduleOf = (path: string) => path.replace(/\/?\b(?:mod|lib|main)\.rs$|\.rs$/, '') || '.';

export function rustImports(snapshot: Snapshot): Snapshot['resolveImport'] {
  const crates = once(() => packagesByName(snapshot, 'Cargo.toml', CRATE_NAME));
  return async (path, specifier) => {
    const entries = await snapshot.entries();
    const fileOf = (module: string) =>
      [`${module}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => posix.join(module, name))].find((file) =>
        entries.has(file),
      );

    async function startOf(first: string): Promise<string | undefined> {
      if (first === 'crate') return posix.join(packageOf(entries, path), 'src');
      if (first === 'self') return moduleOf(path);
      const relative = posix.join(moduleOf(path), first === 'super' ? '..' : first);
      if (fileOf(relative)) return relative;
      const crate = (await crates()).get(first) ?? (await crates()).get(first.replaceAll('_', '-'));
      return crate && posix.join(crate, 'src');
    }

    const [first = '', ...rest] = specifier.split('::');
    let module = await startOf(first);
    if (module === undefined) return undefined;
    // What has no file of its own is an item or an inline module of the last file.
    for (const name of rest) {
      const inner: string = posix.join(module, name === 'super' ? '..' : name);
      if (!fileOf(inner)) break;
      module = inner;
    }
    return fileOf(module);
  };
}
