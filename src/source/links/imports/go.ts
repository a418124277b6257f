import { posix } from 'node:path';
import { once, remembered } from '../../../model/memo.js';
import type { Snapshot } from '../../../model/source.js';
import { packagesByName } from '../layout.js';

/** A Go import names a folder; its first file stands for it. */
export function goImports(snapshot: Snapshot): Snapshot['resolveImport'] {
  const modules = once(() => packagesByName(snapshot, 'go.mod', /^module\s+(\S+)/m));
  const firstFiles = once(async () => {
    const byFolder = new Map<string, string>();
    for (const path of (await snapshot.entries()).keys()) {
      if (path.endsWith('.go')) remembered(byFolder, posix.dirname(path), () => path);
    }
    return byFolder;
  });
  return async (_path, specifier) => {
    const [module] = [...(await modules())]
      .filter(([name]) => `${specifier}/`.startsWith(`${name}/`))
      .sort(([a], [b]) => b.length - a.length);
    return module && (await firstFiles()).get(posix.join(module[1], specifier.slice(module[0].length)));
  };
}
