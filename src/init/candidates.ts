import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { folderHolding } from '../session/config.js';
import { isFolder, walk } from '../session/walk.js';
import { isProgramFile, isSidePath } from '../source/file-kinds.js';
import { isBareRepository } from '../source/git/environment.js';
import { type Git, openGit } from '../source/git/git.js';
import { type Declared, pathEnd, ranked, type Vote } from './declared.js';

const MOST_SIBLINGS = 200;
const MOST_TRIED = 200;
const SITE_FILE = /(?:^|\/)(?:\.|(?:docs?|site|website|scripts)\/)|\.config\./;

export interface Candidate {
  root: string;
  /** A submodule or other clone inside the project, a clone beside it, or the docs' own repository. */
  relation: 'inside' | 'sibling' | 'own';
  /** The snapshot that the docs declare, when this repository holds it. */
  head?: { ref: string } & Vote;
  /** The share of the files that the docs cite which it holds, from 0 to 1. */
  citedShare: number;
  /** Whether it has code beside tests, examples and what builds a site. */
  holdsCode: boolean;
  /** How often the docs name it. */
  mentions: number;
}

const isRepository = (folder: string): boolean => existsSync(join(folder, '.git')) || isBareRepository(folder);

export function nearbyRepositories(folder: string): Pick<Candidate, 'root' | 'relation'>[] {
  const inside: string[] = [];
  walk(folder, { enter: (path) => !(isRepository(path) && inside.push(path)) });
  const own = folderHolding(folder, '.git');
  const parent = dirname(own ?? folder);
  const siblings = readdirSync(parent)
    .sort()
    .map((name) => join(parent, name))
    .filter((path) => path !== (own ?? folder) && isFolder(path) && isRepository(path));
  return [
    ...inside.map((root) => ({ root, relation: 'inside' as const })),
    ...siblings.slice(0, MOST_SIBLINGS).map((root) => ({ root, relation: 'sibling' as const })),
    ...(own ? [{ root: own, relation: 'own' as const }] : []),
  ];
}

/** Votes for one commit add up, however it is written. A version counts only where no commit is given. */
async function declaredHead(git: Git, { commits, versions }: Declared): Promise<Candidate['head']> {
  const held = new Map<string, Vote>();
  for (const [written, vote] of ranked(commits).slice(0, MOST_TRIED)) {
    const commit = await git.commitOf(written);
    const known = held.get(commit ?? '');
    if (commit?.startsWith(written)) held.set(commit, known ? { ...known, weight: known.weight + vote.weight } : vote);
  }
  const tags =
    held.size > 0 ? [] : (await git.run(['for-each-ref', '--format=%(refname:strip=2)', 'refs/tags'])).split('\n');
  for (const [version, vote] of versions) {
    const matching = tags.filter((tag) => tag.endsWith(version) && !/[\d.]$/.test(tag.slice(0, -version.length)));
    if (matching.length === 1) held.set(matching[0] as string, vote);
  }
  const [best] = ranked(held);
  return best && { ref: best[0], ...best[1] };
}

async function weighFiles(git: Git, { paths }: Declared): Promise<Pick<Candidate, 'citedShare' | 'holdsCode'>> {
  const listing = (await git.commitOf('HEAD')) ? await git.run(['ls-tree', '-r', '-z', '--name-only', 'HEAD']) : '';
  const files = listing.split('\0');
  const cited = new Set(files.map(pathEnd).filter((end) => paths.has(end)));
  return {
    citedShare: cited.size / Math.max(1, paths.size),
    holdsCode: files.some((path) => isProgramFile(path) && !isSidePath(path) && !SITE_FILE.test(path)),
  };
}

export async function weigh(
  place: Pick<Candidate, 'root' | 'relation'>,
  declared: Declared,
  text: string,
): Promise<Candidate> {
  const git = await openGit(place.root);
  try {
    const names = [place.root, ...git.remoteUrls].map((address) => basename(address, '.git').toLowerCase());
    const mentions = Math.max(...names.map((name) => (name.length > 3 ? text.split(name).length - 1 : 0)));
    return { ...place, head: await declaredHead(git, declared), ...(await weighFiles(git, declared)), mentions };
  } finally {
    git.close();
  }
}
