import { posix } from 'node:path';
import type { Snapshot } from '../../model/source.js';
import type { SourceLines } from '../../model/usage.js';
import { isSidePath } from '../file-kinds.js';
import { bindingIn, publicNamesIn } from '../languages/python/usage/modules.js';
import { filesNamed } from '../links/layout.js';
import { scriptPackagesOf } from './packages.js';

/** A name that users can import from one of the product's entry points. */
export interface Export extends SourceLines {
  name: string;
  module: string;
}

async function pythonExports(snapshot: Snapshot): Promise<Export[]> {
  const entries = await snapshot.entries();
  const isTop = (path: string) => !isSidePath(path) && !entries.has(posix.join(path, '../../__init__.py'));
  const found: Export[] = [];
  for (const path of filesNamed(entries, '__init__.py').filter(isTop)) {
    const module = { name: posix.basename(posix.dirname(path)), path };
    for (const name of await publicNamesIn(snapshot, module)) {
      const binding = await bindingIn(snapshot, module, name);
      const [at] = typeof binding === 'object' && 'declarations' in binding ? binding.declarations : [];
      if (at) found.push({ name, module: module.name, path: at.path, line: at.line, endLine: at.line });
    }
  }
  return found;
}

async function scriptExports(snapshot: Snapshot): Promise<Export[]> {
  const entryPoints = new Map<string, string>();
  for (const { name, manifest, isPrivate, subpaths = [''] } of (await scriptPackagesOf(snapshot)).values()) {
    for (const module of isPrivate ? [] : subpaths.map((each) => posix.join(name, each))) {
      const path = await snapshot.resolveImport(posix.join(manifest, '../index.ts'), module);
      if (path) entryPoints.set(module, path);
    }
  }
  if (entryPoints.size === 0) return [];
  return (await import('../languages/typescript/usage/exports.js')).exportsOf(snapshot, entryPoints);
}

/** What the product's top-level Python packages and published npm packages export. */
export const exportsOf = async (snapshot: Snapshot): Promise<Export[]> => [
  ...(await pythonExports(snapshot)),
  ...(await scriptExports(snapshot)),
];
