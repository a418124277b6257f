import { once } from '../model/memo.js';
import type { Adapter } from './adapter.js';
import type { Family } from './families.js';

/** Each parser is loaded when the first file needs it. */
export const ADAPTERS: Partial<Record<Family, Adapter>> = {
  typescript: {
    analyses: ['facts', 'values', 'shapes', 'outlines'],
    load: once(async () => (await import('./typescript/index.js')).parse),
  },
};
