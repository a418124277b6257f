import { allMatches } from '../../model/matches.js';
import type { Snapshot } from '../../model/source.js';

const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml'];
const OWN_TABLE = /^\[(?:package|project|tool\.poetry|workspace\.package)\]/;

export const isManifest = (path: string): boolean => MANIFESTS.includes(path.slice(path.lastIndexOf('/') + 1));

function ownField(text: string, field: 'name' | 'version'): string | undefined {
  // A manifest is read at each of its revisions, and most are laid out so that there is no need to parse them.
  const indent = /^\{\r?\n([ \t]{1,8})"/.exec(text)?.[1];
  if (indent) return /^\s?:\s?"([^"\n]{1,200})"/.exec(text.split(`\n${indent}"${field}"`, 2)[1] ?? '')?.[1];
  if (text.trimStart().startsWith('{')) {
    try {
      const value = JSON.parse(text.trimStart())[field];
      return typeof value === 'string' ? value : undefined;
    } catch {
      return undefined;
    }
  }
  const tables = text.split(/^(?=\[)/m).filter((table) => OWN_TABLE.test(table));
  return allMatches(tables.join('\n'), /^(\w{1,20})\s{0,9}=\s{0,9}["']([^"'\n]{1,80})/gm).find(
    ([, key]) => key === field,
  )?.[2];
}

/** The version that a manifest gives its own package, as written. */
export const versionIn = (text: string): string | undefined => ownField(text, 'version');

export const nameIn = (text: string): string | undefined => ownField(text, 'name');

export async function manifestsIn(snapshot: Snapshot, folder: string): Promise<string[]> {
  const entries = await snapshot.entries();
  return MANIFESTS.map((name) => (folder ? `${folder}/${name}` : name)).filter((path) => entries.has(path));
}

/** The folder of the package that holds a file or folder; empty for the repository's root. */
export async function packageOf(snapshot: Snapshot, path: string): Promise<string> {
  const entries = await snapshot.entries();
  const segments = path.split('/').filter(Boolean);
  for (; segments.length > 0; segments.pop()) {
    const folder = segments.join('/');
    if ([...MANIFESTS, 'go.mod'].some((name) => entries.has(`${folder}/${name}`))) return folder;
  }
  return '';
}
