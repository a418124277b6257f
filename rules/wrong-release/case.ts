import type { Snapshot } from '../../src/model/source.js';
import { nameOf } from '../../src/resolve/files/path-index.js';
import { firstRelease } from '../../src/resolve/versions/presence.js';
import type { Dated } from '../common/versions/home.js';
import { placeOfChange } from './messages.js';
import type { Presence, Sought } from './presence.js';
import { presenceOf } from './presence.js';
import { around } from './search.js';

const MOST_USES = 200;

/** One subject of a claim that something came or went. */
export interface Case extends Dated {
  sought: Sought;
}

/** The word by which notes and code speak of a subject. */
export const wordOf = ({ sought: { subject } }: Case): string =>
  subject.type === 'file' ? nameOf(subject.path) : (subject.parts.at(-1) ?? '');

export const presenceAt = ({ context, sought }: Case, snapshot: Snapshot) =>
  presenceOf(context.source, snapshot, sought);

/** Whether the lines that spell a name, each with `margin` lines on either side, differ between two snapshots. */
export async function usesDiffer(word: string, one: Snapshot, other: Snapshot, margin = 0): Promise<boolean> {
  const usesIn = async (snapshot: Snapshot, compared: Snapshot) => {
    const uses: string[] = [];
    for (const { path, line } of await snapshot.occurrencesInChanges(word, compared, MOST_USES)) {
      const upToMargin = (await snapshot.read(path))?.split('\n', line + margin) ?? [];
      const near = upToMargin.slice(Math.max(0, line - 1 - margin));
      uses.push(near.join('').replace(/\s/g, ''));
    }
    return uses.sort().join('\n');
  };
  return (await usesIn(one, other)) !== (await usesIn(other, one));
}

/** The first release on one side of a snapshot that has the name, or that lacks it. */
export async function firstWith(each: Case, snapshot: Snapshot, side: 'up-to' | 'after', wanted = true) {
  const { context, window } = each;
  const time = await context.source.history.timeOf(snapshot.commit);
  const releases =
    side === 'up-to'
      ? window.line.filter((release) => release.time <= time)
      : (await around(context, window, snapshot)).later;
  // Older releases may hold a member's word long before its owner has it.
  const isMember = side === 'up-to' && each.sought.owner && (await presenceAt(each, snapshot)).definitions.size > 0;
  const has = ({ at, definitions }: Presence) => (isMember ? definitions.size > 0 : at !== undefined);
  const release = await firstRelease(context, releases, async (other) => has(await presenceAt(each, other)) === wanted);
  if (!release) return undefined;
  const at = releases.indexOf(release);
  return { name: each.sought.subject.written, release: release.label, isOldest: at === 0, home: release };
}

/** The file or owner that the text gives a name, when it is not declared there. */
export function unprovedPlace({ claim: { within }, sought: { owner } }: Case, { at, definitions }: Presence) {
  const path = `/${at?.path}`;
  if (within?.type === 'file') return path.includes(within.path) ? undefined : placeOfChange({ place: within.written });
  const isThere = !owner || definitions.size > 0 || path.split(/[/.]/).includes(owner);
  return isThere ? undefined : placeOfChange({ place: within?.written ?? owner });
}
