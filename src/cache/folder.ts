import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function cacheFolder(): string {
  const { CROSSREVIEW_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (CROSSREVIEW_CACHE_DIR) return resolve(CROSSREVIEW_CACHE_DIR);
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'crossreview');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'crossreview', 'cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'crossreview');
}

/** Makes a folder of the cache. CI keeps the cache within the project, where git must not take it for source. */
export function makeCacheFolder(folder: string): string {
  if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n');
  return folder;
}
