import type { CitationClaim } from '../../../src/model/claims/files.js';
import type { Snapshot } from '../../../src/model/source.js';
import { type CitedFile, openCited } from './cited-file.js';
import { type Landing, landIn } from './landing.js';

/** A citation, read against one of the files that it can mean. */
export interface Attempt {
  file: CitedFile;
  landing: Landing;
  fit: Fit;
}

/** How well a file suits a citation, best first. */
export const Fit = { lands: 0, holdsName: 1, holdsNameElsewhere: 2, hasLines: 3, lacksName: 4, tooShort: 5 } as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

const MOST_TRIED = 12;

function fitOf(landing: Landing): Fit {
  switch (landing.lands) {
    case 'on-name':
    case 'on-quote':
      return Fit.lands;
    case 'open':
      return landing.held ? Fit.holdsName : Fit.hasLines;
    case 'off-name':
    case 'off-quote':
      return Fit.holdsNameElsewhere;
    case 'without-name':
      return Fit.lacksName;
    case 'past-end':
      return landing.location?.declarations.length ? Fit.holdsNameElsewhere : Fit.tooShort;
  }
}

/** Of too many files, the one at the very path and those that hold a name of the clause, the rarest name's first. */
async function worthTrying(
  paths: readonly string[],
  { subjects, file }: CitationClaim,
  snapshot: Snapshot,
): Promise<readonly string[]> {
  if (paths.length <= MOST_TRIED) return paths;
  const among = new Set(paths);
  const words = subjects.filter(({ nearness }) => nearness !== 'around').flatMap(({ parts }) => parts.at(-1) ?? []);
  const lists = await Promise.all(
    words.map(async (word) => (await snapshot.filesWith(word)).filter((path) => among.has(path))),
  );
  const whole = among.has(file.path) ? [file.path] : [];
  return [...new Set([...whole, ...lists.sort((a, b) => a.length - b.length).flat()])].slice(0, MOST_TRIED);
}

/** The best fit first. It stops at the first file in which the citation lands. */
export async function tryFiles(paths: readonly string[], claim: CitationClaim, snapshot: Snapshot): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const path of await worthTrying(paths, claim, snapshot)) {
    const file = await openCited(snapshot, path);
    if (!file) continue;
    const landing = await landIn(file, claim);
    attempts.push({ file, landing, fit: fitOf(landing) });
    if (fitOf(landing) === Fit.lands) break;
  }
  return attempts.sort((a, b) => a.fit - b.fit);
}
