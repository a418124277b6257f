import { posix } from 'node:path';
import { allMatches } from '../model/matches.js';
import type { Snapshot } from '../model/source.js';

const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml'];
export const WITH_DEPENDENCIES = [...MANIFESTS, 'go.mod'];
const OWN_TABLE = /^\[(?:package|project|tool\.poetry|workspace\.package)\]/;

export const isManifest = (path: string): boolean => MANIFESTS.includes(posix.basename(path));

export const listsDependencies = (path: string): boolean => WITH_DEPENDENCIES.includes(posix.basename(path));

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

/** After a dependency's name: in package.json, in a TOML table, in a Python requirement, in go.mod. */
const RANGES = [
  /^"\s?:\s?"([\^~<>=]{0,2}\s?\d[^"]{0,60})"/,
  /^"?\s{0,9}=\s{0,9}(?:\{.{0,80}?version\s?=\s?)?"([\^~<>=]{0,2}\s?\d[^"]{0,60})"/,
  /^(?:\[[\w, -]{1,60}\])?\s?([<>=~!]{1,3}\s?\d[^"';]{0,60})/,
  /^ v(\d\S{1,60})/,
  /^@(\d[^"+]{1,40})/,
];

/** What a manifest says of a package, in lower case: its own version, or the ranges asked of a dependency. */
export function versionsDeclaredIn(
  text: string,
  name: string | undefined,
): { own: boolean; range: string; line: number }[] {
  const lines = text.split('\n');
  const version = name === undefined || nameIn(text)?.toLowerCase() === name ? versionIn(text) : undefined;
  if (version)
    return [
      {
        own: true,
        range: version,
        line: lines.findIndex((line) => line.includes('version') && line.includes(version)) + 1,
      },
    ];
  if (name === undefined) return [];
  return lines.flatMap((line, index) => {
    const at = line.toLowerCase().indexOf(name);
    if (at < 0 || /[\w@/.-]/.test(line[at - 1] ?? '')) return [];
    const range = RANGES.map((pattern) => pattern.exec(line.slice(at + name.length))?.[1]).find(Boolean);
    return range ? [{ own: false, range, line: index + 1 }] : [];
  });
}

/** A manifest's range as npm writes it. Cargo reads a bare version as a caret range; Python writes `==`, `~=` and commas. */
export const semverRange = (path: string, range: string): string =>
  (path.endsWith('Cargo.toml') ? range.replace(/^(?=\d)/, '^') : range)
    .replaceAll('==', '')
    .replaceAll('~=', '^')
    .replaceAll(',', ' ');
