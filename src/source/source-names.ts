import { basename, dirname } from 'node:path';
import type { Git } from './git/git.js';

/** For each root manifest, the patterns whose first group is the project's name or address. */
const TOML_FIELDS = [
  /^\[(?:project|package|tool\.poetry)\]\s*\n(?:[^[\n].*\n|\n){0,40}?name\s*=\s*["']([^"'\n]+)/m,
  /^"?(?:repository|source|source code)"?\s*=\s*["']([^"'\n]+)/im,
];
const MANIFESTS: Record<string, (text: string) => unknown[]> = {
  'package.json': packageNames,
  'pyproject.toml': (text) => TOML_FIELDS.map((field) => field.exec(text)?.[1]),
  'Cargo.toml': (text) => TOML_FIELDS.map((field) => field.exec(text)?.[1]),
  'go.mod': (text) => [/^module\s+(\S+)/m.exec(text)?.[1]?.replace(/\/v\d+$/, '')],
};

/** Names that say where a clone lies or what a manifest is for, not what the project is. */
const GENERIC = new Set(['repo', 'repository', 'source', 'src', 'root', 'main', 'monorepo', 'workspace', 'upstream']);

function packageNames(text: string): unknown[] {
  try {
    const { name, repository } = JSON.parse(text);
    return [repository?.url ?? repository, name];
  } catch {
    return [];
  }
}

/** `owner/name` and `name`, from a URL, an scp-style address, `owner/name` or a package's name. */
function namesIn(address: string): string[] {
  const path = address.toLowerCase().replace(/(?:\.git)?\/?(?:#.*)?$|\/(?:tree|blob)\/.*$/, '');
  const [name = '', owner] = path.split(/[/:\\]/).reverse();
  const isLocal = /^(?:[./]|file:|[a-z]:[\\/])/.test(path);
  if (GENERIC.has(name) || !name) return [];
  return owner && !isLocal && !owner.startsWith('@') ? [`${owner}/${name}`, name] : [name];
}

/** The names and addresses in a commit's root manifests. */
export async function manifestNames(git: Git, commit: string): Promise<string[]> {
  const found = Object.entries(MANIFESTS).map(async ([path, read]) => {
    const text = (await git.object(`${commit}:${path}`))?.bytes?.toString('utf8');
    return text ? read(text.replace(/^\uFEFF|\r/g, '')) : [];
  });
  return (await Promise.all(found)).flat().filter((name) => typeof name === 'string');
}

/** A clone in `name/repo` or `name/.git` is called after the folder above; `owner+name` stands for `owner/name`. */
function folderName(root: string): string {
  const own = basename(root);
  return (own === '.git' || own === 'repo' ? basename(dirname(root)) : own).replace('+', '/');
}

/** What the source is called, the surest name first. */
export function sourceNames(git: Git, given: string | undefined, fromManifests: readonly string[]): string[] {
  const addresses = [...(given ? [given] : []), ...git.remoteUrls, ...fromManifests, folderName(git.root)];
  return [...new Set([...addresses.flatMap(namesIn), ...(given ? [given.toLowerCase()] : [])])];
}

/** A name that every clone of a repository shares, or none. */
export const projectName = (git: Git, fromManifests: readonly string[]): string =>
  [...fromManifests, ...git.remoteUrls].flatMap(namesIn)[0] ?? '';
