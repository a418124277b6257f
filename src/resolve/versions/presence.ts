import { asked } from '../../cache/trace.js';
import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { ChangeClaim, Subject } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import type { Snapshot, Source } from '../../model/source.js';
import { isTestPath } from '../../source/file-kinds.js';
import type { Release } from './releases.js';
import { snapshotAt } from './releases.js';

/** A constant or an environment variable. A shorter word, such as `JSON`, is more often an acronym. */
const LONG_CAPITALS = /^[A-Z]{7,}$/;

/** Whether a name that a sentence merely holds can date it: a plain word or a path could be anything's. */
const isTelling = (subject: Subject): boolean =>
  subject.type === 'name' &&
  subject.code &&
  (isDistinctive(subject.parts.at(-1) ?? '') || LONG_CAPITALS.test(subject.written));

export const datedSubjects = ({ aim, subjects }: ChangeClaim): Subject[] =>
  aim === 'loose' ? subjects.filter(isTelling) : subjects;

/** The product's files that hold a word at any snapshot. Only head is indexed: what differs from it is sifted. */
export async function holdersAt({ head }: Source, snapshot: Snapshot, word: string): Promise<string[]> {
  const atHead = async () => (await head.filesWith(word)).filter((path) => !isTestPath(path));
  async function find() {
    const paths = [...new Set([...(await atHead()), ...(await snapshot.changedFilesWith(word, head))])].sort();
    const held = await Promise.all(paths.map((path) => snapshot.holds(path, word)));
    return paths.filter((_, at) => held[at]);
  }
  // Head only narrows the search, so the answer is the same whichever commit head is.
  return snapshot === head ? atHead() : asked(['all'], find, snapshot.commit);
}

/** The first of the releases for which `holds` does, by bisection. None in a clone whose gaps would mislead it. */
export async function firstRelease(
  { source }: Context,
  releases: readonly Release[],
  holds: (snapshot: Snapshot) => Promise<boolean>,
): Promise<Release | undefined> {
  if (source.history.shallow || source.history.partial) return undefined;
  let [low, high] = [0, releases.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { last, label } = releases[middle] as Release;
    const snapshot = await snapshotAt(source, last, label);
    if (snapshot && (await holds(snapshot))) high = middle;
    else low = middle + 1;
  }
  return releases[low];
}
