import { posix } from 'node:path';
import type { Snapshot } from '../../model/source.js';

export function importResolver(snapshot: Snapshot): Snapshot['resolveImport'] {
  return async (path, specifier) => {
    const entries = await snapshot.entries();
    const stem = posix.join(posix.dirname(path), specifier).replace(/\.js$/, '');
    return ['', '.ts', '.tsx', '.js', '/index.ts'].map((end) => stem + end).find((each) => entries.has(each));
  };
}
