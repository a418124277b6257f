import { once } from '../model/memo.js';
import type { Adapter } from './adapter.js';
import { type Family, familyOf, familyOfPath } from './families.js';

const adapter = (analyses: Adapter['analyses'], load: Adapter['load']): Adapter => ({ analyses, load: once(load) });
const ALL = ['facts', 'values', 'shapes', 'outlines', 'commands'] as const;

/** Each parser is loaded when the first file needs it. */
export const ADAPTERS: Record<Family, Adapter> = {
  typescript: adapter(ALL, async () => (await import('./languages/typescript/index.js')).parse),
  python: adapter(ALL, async () => (await import('./languages/python/index.js')).load()),
  rust: adapter(ALL, async () => (await import('./languages/rust/index.js')).load()),
  go: adapter(ALL, async () => (await import('./languages/go/index.js')).load()),
  json: adapter(['facts', 'values'], async () => (await import('./languages/config/json.js')).parse),
  yaml: adapter(['facts', 'values'], async () => (await import('./languages/config/yaml.js')).parse),
  toml: adapter(['facts', 'values'], async () => (await import('./languages/config/toml.js')).parse),
};

export function adapterOf(language: string): Adapter | undefined {
  const family = familyOf(language);
  return family && ADAPTERS[family];
}

/** The programming language that most of some files are in. */
export function mainFamily(paths: Iterable<string>): Family | undefined {
  const counts = new Map<Family, number>();
  for (const path of paths) {
    const family = familyOfPath(path);
    if (family && ADAPTERS[family].analyses.includes('shapes')) counts.set(family, (counts.get(family) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
