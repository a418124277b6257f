import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { portableSource } from '../session/source-address.js';
import { relativePath } from '../session/walk.js';
import { PROJECT_FILES } from '../source/conventions.js';
import { isGitUrl } from '../source/git/clone.js';
import { type Candidate, nearbyRepositories, weigh } from './candidates.js';
import { type Declared, ranked } from './declared.js';

/** Any repository may hold a `src/index.ts`; one that holds this share of the cited files is what the docs are about. */
const TELLING_SHARE = 0.25;
/** When the docs cite this many files and a repository holds none of them, it is not their source. */
const TELLING_PATHS = 5;
const STRAY_LINKS = 2;

interface FoundSource {
  /** A path from the project folder, or a URL. */
  source: string;
  head?: { ref: string; place: string };
}

/** A version alone proves little: many repositories have a `v1.0.0`. */
const commitWeight = ({ head }: Candidate): number => (head && /^[0-9a-f]{40,}$/.test(head.ref) ? head.weight : 0);

const holdsWhatIsCited = (each: Candidate): boolean => commitWeight(each) > 0 || each.citedShare >= TELLING_SHARE;

const likeliestFirst = (a: Candidate, b: Candidate): number =>
  commitWeight(b) - commitWeight(a) || b.citedShare - a.citedShare || b.mentions - a.mentions;

function couldBeSource(candidate: Candidate, { links, paths }: Declared): boolean {
  const { relation, root, mentions, citedShare } = candidate;
  if (relation === 'inside' || commitWeight(candidate) > 0) return true;
  if (relation === 'sibling')
    return holdsWhatIsCited(candidate) || (mentions > 0 && (citedShare > 0 || paths.size < TELLING_PATHS));
  // Where the docs link to another repository more than they cite their own, their own code is only a toy.
  const isToy = [...links.values()].some(({ weight }) => weight > Math.max(STRAY_LINKS, citedShare * paths.size));
  const hasManifest = PROJECT_FILES.some((name) => existsSync(join(root, name)));
  return !isToy && (holdsWhatIsCited(candidate) || hasManifest || (candidate.holdsCode && paths.size < TELLING_PATHS));
}

/** When the docs' own repository holds code, a clone beside it wins only by a declared commit or far more cited files. */
const isMereNeighbour = (other: Candidate, own: Candidate): boolean =>
  other.relation === 'sibling' &&
  commitWeight(other) <= commitWeight(own) &&
  other.citedShare < own.citedShare + TELLING_SHARE;

/** The repository and commit that most permalinks lead to, among the URLs that `fits`. */
function linkedSource({ links }: Declared, fits: (url: string) => boolean = () => true): FoundSource | undefined {
  for (const [link, { place }] of ranked(links)) {
    const [source = '', ref = ''] = link.split(' ');
    if (fits(source)) return { source, head: { ref, place } };
  }
  return undefined;
}

/** `text` is all of the docs, in lower case. */
export async function findSource(folder: string, declared: Declared, text: string): Promise<FoundSource> {
  const candidates: Candidate[] = [];
  for (const place of nearbyRepositories(folder)) {
    const candidate = await weigh(place, declared, text).catch(() => undefined);
    if (candidate && couldBeSource(candidate, declared)) candidates.push(candidate);
  }
  const own = candidates.find(({ relation, holdsCode }) => relation === 'own' && holdsCode);
  const [best] = candidates.filter((each) => !own || !isMereNeighbour(each, own)).sort(likeliestFirst);
  // Docs that live with their code describe it as it stands.
  if (best)
    return { source: relativePath(folder, best.root) || '.', head: best.relation === 'own' ? undefined : best.head };
  const linked = linkedSource(declared);
  if (linked) return linked;
  throw new InputError('found no source repository in or beside this folder; name it with --source');
}

export async function givenSource(folder: string, written: string, declared: Declared): Promise<FoundSource> {
  const source = portableSource(written, folder, folder);
  if (isGitUrl(source)) return { source, head: linkedSource(declared, (url) => source.startsWith(url))?.head };
  const { head } = await weigh({ root: resolve(folder, source), relation: 'sibling' }, declared, '');
  return { source, head };
}
