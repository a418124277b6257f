import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Store } from '../model/store.js';
import { packageFile } from '../package-files.js';
import { hashOf } from '../text/hash.js';
import { cacheFolder, makeCacheFolder } from './folder.js';
import { prune } from './prune.js';

const CHECKSUM_BYTES = 20;
const DEFAULT_MEGABYTES = 512;

export interface OpenStore extends Store {
  /** Brings the cache back under its size bound. */
  close(): void;
}

const checksum = (bytes: Uint8Array): Buffer => hash('sha1', bytes, 'buffer');

/** The cache only saves time, so a failure to use it is never the user's problem. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function storeOver({ get, has, set, close }: Omit<OpenStore, 'remember'>): OpenStore {
  const remember = async <T>(key: string, compute: () => T | Promise<T>): Promise<T> => {
    const known = get<T>(key);
    if (known !== undefined) return known;
    const value = await compute();
    if (value !== undefined) set(key, value);
    return value;
  };
  return { get, has, set, remember, close };
}

const nothing = (): undefined => undefined;

/** One file for each value. Its checksum makes a half-written one a miss, so runs share the folder with no lock. */
export function openStore({ enabled = true } = {}): OpenStore {
  const build = enabled ? attempt(() => readFileSync(packageFile('dist/build-id'), 'utf8')) : undefined;
  const folder = attempt(() => join(cacheFolder(), 'values'));
  if (!build || !folder) return storeOver({ get: nothing, has: () => false, set: nothing, close: nothing });

  const fileOf = (key: string) => join(folder, hashOf(build, process.versions.v8, key));
  let writtenBytes = 0;
  const get = <T>(key: string) =>
    attempt(() => {
      const file = fileOf(key);
      if (!existsSync(file)) return undefined;
      const bytes = readFileSync(file);
      const body = bytes.subarray(CHECKSUM_BYTES);
      return checksum(body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? (deserialize(body) as T) : undefined;
    });
  const set = (key: string, value: unknown, serialised?: Uint8Array) =>
    attempt(() => {
      const body = serialised ?? serialize(value);
      if (writtenBytes === 0) makeCacheFolder(folder);
      writeFileSync(fileOf(key), Buffer.concat([checksum(body), body]));
      writtenBytes += body.length;
    });
  const mostBytes = (Number(process.env.CROSSREVIEW_CACHE_MB) || DEFAULT_MEGABYTES) * 2 ** 20;
  const close = () => attempt(() => writtenBytes > 0 && prune(folder, writtenBytes, mostBytes));
  return storeOver({ get, has: (key) => existsSync(fileOf(key)), set, close });
}
