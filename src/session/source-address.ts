// A source is named by a git URL or by a path, which means something only from a known folder.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isGitUrl, withoutCredentials } from '../source/git/clone.js';
import { relativePath } from './walk.js';

export const absoluteSource = (source: string, from: string): string =>
  isGitUrl(source) ? source : resolve(from, source);

/** For a file in `folder` that will be committed: with no credentials, and no path that starts at this machine's root. */
export function portableSource(source: string, from: string, folder: string): string {
  const address = isGitUrl(source) ? withoutCredentials(source) : source;
  const place = /^file:\/\/(?:localhost)?\//.test(address) ? fileURLToPath(address) : address;
  return isGitUrl(place) ? place : relativePath(folder, resolve(from, place)) || '.';
}
