import type { Store } from '../model/store.js';
import { storeOver } from './store.js';

const MOST_KEPT = 24;

/** Reads through to a store, but keeps what is written only in memory and only while it is in use. */
export function inMemoryOver(store: Store): Store {
  const recent = new Map<string, unknown>();
  const set = (key: string, value: unknown) => {
    recent.delete(key);
    recent.set(key, value);
    for (const oldest of recent.keys()) if (recent.size > MOST_KEPT) recent.delete(oldest);
  };
  const get = <T>(key: string) => {
    const value = recent.get(key) ?? store.get(key);
    if (value !== undefined) set(key, value);
    return value as T | undefined;
  };
  return storeOver({ get, set, has: (key) => recent.has(key) || store.has(key), close: () => {} });
}
