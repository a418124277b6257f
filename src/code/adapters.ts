import { once } from '../model/memo.js';
import type { Adapter } from './adapter.js';
import type { Family } from './families.js';

const adapter = (analyses: Adapter['analyses'], load: Adapter['load']): Adapter => ({ analyses, load: once(load) });
const DECLARATIVE = ['facts', 'values', 'shapes'] as const;

/** Each parser is loaded when the first file needs it. */
export const ADAPTERS: Record<Family, Adapter> = {
  typescript: adapter([...DECLARATIVE, 'outlines'], async () => (await import('./typescript/index.js')).parse),
  python: adapter([...DECLARATIVE, 'outlines'], async () => (await import('./python/index.js')).load()),
  rust: adapter(DECLARATIVE, async () => (await import('./rust/index.js')).load()),
  go: adapter(DECLARATIVE, async () => (await import('./go/index.js')).load()),
  json: adapter(['facts', 'values'], async () => (await import('./config/json.js')).parse),
  yaml: adapter(['facts', 'values'], async () => (await import('./config/yaml.js')).parse),
  toml: adapter(['facts', 'values'], async () => (await import('./config/toml.js')).parse),
};
