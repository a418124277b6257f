import type { Store } from '../model/store.js';
import { Recent } from './recent.js';
import { storeOver } from './store.js';

const MOST_KEPT = 24;

/** Reads through to a store, but keeps what is written only in memory and only while it is in use. */
export function inMemoryOver(store: Store): Store {
  const recent = new Recent<unknown>(MOST_KEPT);
  const set = (key: string, value: unknown) => void recent.add(key, value, 1);
  const get = <T>(key: string) => {
    const value = recent.get(key) ?? store.get(key);
    if (value !== undefined) set(key, value);
    return value as T | undefined;
  };
  return storeOver({ get, set, has: (key) => recent.get(key) !== undefined || store.has(key), close: () => {} });
}
