import { posix } from 'node:path';
import { remembered } from '../../../model/memo.js';
import type { Snapshot } from '../../../model/source.js';
import { type Family, familyOfPath } from '../../families.js';
import { goImports } from './go.js';
import { pythonImports } from './python.js';
import { rustImports } from './rust.js';
import { scriptImports } from './typescript.js';

type Resolve = Snapshot['resolveImport'];

const RESOLVERS: Partial<Record<Family, (snapshot: Snapshot) => Resolve>> = {
  typescript: scriptImports,
  python: pythonImports,
  rust: rustImports,
  go: goImports,
};

export function importResolver(snapshot: Snapshot): Resolve {
  const resolvers = new Map<Family, Resolve | undefined>();
  const answers = new Map<string, Promise<string | undefined>>();
  return (path, specifier) => {
    const family = familyOfPath(path);
    const resolve = family && remembered(resolvers, family, () => RESOLVERS[family]?.(snapshot));
    // In Rust, each file is a folder of modules.
    const from = family === 'rust' ? path : posix.dirname(path);
    return remembered(answers, `${family}\0${from}\0${specifier}`, async () => resolve?.(path, specifier));
  };
}
