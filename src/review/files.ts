import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../model/errors.js';
import type { GateReason, Round } from '../model/round.js';
import { renderJson } from '../report/index.js';
import { reviewsFolder, type Settings } from '../session/settings.js';
import { isFolder, relativePath } from '../session/walk.js';
import { chapterHash } from '../text/hash.js';
import { withLock } from '../text/lock.js';
import { writeAtomically } from '../text/write.js';

const ROUND_FILE = /^round-([1-9]\d{0,3})\.(?:json|md)$/;
const REVIEW_NAME = /^[\p{L}\p{N}][\p{L}\p{N}._ -]{0,79}$/u;
export const FORMAT_VERSION = 1;

export interface Review {
  name: string;
  /** Those that could be read, in order. Only the last can be open. */
  rounds: Round[];
  faults: Extract<GateReason, { id: 'round-broken' }>[];
}

function reviewFolder(settings: Settings, name: string): string {
  if (REVIEW_NAME.test(name)) return join(reviewsFolder(settings), name);
  throw new InputError(`${JSON.stringify(name)} cannot name a review; use letters, digits, ".", "_" and "-"`);
}

export const roundFile = (
  settings: Settings,
  { review, round }: Pick<Round, 'review' | 'round'>,
  extension: 'json' | 'md',
): string => join(reviewFolder(settings, review), `round-${round}.${extension}`);

export const sealHash = (round: Round): string =>
  chapterHash(renderJson({ ...round, seal: { ...round.seal, hash: '' } }));

export const saveRound = (settings: Settings, round: Round): void =>
  writeAtomically(roundFile(settings, round, 'json'), renderJson(round));

export function parseRound(text: string, file: string): Round | undefined {
  let round: Round;
  try {
    round = Object(JSON.parse(text));
  } catch {
    return undefined;
  }
  if (round.formatVersion > FORMAT_VERSION)
    throw new InputError(`${file} was written by a newer crossreview; upgrade to read it`);
  const lists = [round.chapters, round.check?.results, round.judgements, round.added, round.earlier];
  return round.formatVersion === FORMAT_VERSION && lists.every(Array.isArray) ? round : undefined;
}

const readIfThere = (file: string): string | undefined => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** Line ends aside, which git may change, a sealed file must be the very bytes that were written. */
const isIntact = (round: Round, text: string): boolean =>
  round.seal?.hash === sealHash(round) && chapterHash(text) === chapterHash(renderJson(round));

/** Reads a review's rounds, and checks each seal and the chain from one to the next. */
export function readReview(settings: Settings, name: string): Review {
  const folder = reviewFolder(settings, name);
  const numbers = (isFolder(folder) ? readdirSync(folder) : []).map((file) => Number(ROUND_FILE.exec(file)?.[1] ?? 0));
  const last = Math.max(0, ...numbers);
  const review: Review = { name, rounds: [], faults: [] };
  const fault = (round: number, extension: 'json' | 'md', kind: Review['faults'][number]['fault']) => {
    const file = relativePath(settings.folder, roundFile(settings, { review: name, round }, extension));
    if (!review.faults.some((known) => known.file === file))
      review.faults.push({ id: 'round-broken', file, fault: kind });
  };
  for (let number = 1; number <= last; number++) {
    const file = roundFile(settings, { review: name, round: number }, 'json');
    const [text, rendering] = [file, file.replace(/json$/, 'md')].map(readIfThere);
    const round = text === undefined ? undefined : parseRound(text, file);
    if (text === undefined) fault(number, 'json', 'missing');
    else if (!round && /^<{7} /m.test(text)) fault(number, 'json', 'conflict');
    else if (round?.round !== number || round.review !== name || (round.seal && !isIntact(round, text)))
      fault(number, 'json', 'edited');
    else if (!round.seal && number < last) fault(number, 'json', 'unsealed');
    else {
      if (round.seal && round.seal.previous !== review.rounds.at(-1)?.seal?.hash) fault(number - 1, 'json', 'edited');
      if (round.seal && rendering === undefined) fault(number, 'md', 'missing');
      else if (round.seal && chapterHash(rendering ?? '') !== round.seal.rendering) fault(number, 'md', 'edited');
      review.rounds.push(round);
    }
  }
  return review;
}

export function readReviews(settings: Settings): Review[] {
  const folder = reviewsFolder(settings);
  return (isFolder(folder) ? readdirSync(folder) : [])
    .filter((name) => REVIEW_NAME.test(name))
    .sort()
    .map((name) => readReview(settings, name))
    .filter(({ rounds, faults }) => rounds.length + faults.length > 0);
}

export function withReviewLock<T>(settings: Settings, name: string, use: (assertHeld: () => void) => Promise<T>) {
  const folder = reviewFolder(settings, name);
  mkdirSync(folder, { recursive: true });
  return withLock(join(folder, '.lock'), `another command is working on the review "${name}"; try again`, use);
}
