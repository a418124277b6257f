import type { ChangeClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Snapshot } from '../../src/model/source.js';
import { firstRelease } from '../../src/resolve/versions/presence.js';
import type { Window } from '../../src/resolve/versions/window.js';
import { lineText } from '../../src/source/line-text.js';
import { placeOfChange } from './messages.js';
import type { Presence, Sought } from './presence.js';
import { presenceOf } from './presence.js';
import { around } from './search.js';

const MOST_USES = 200;

/** One subject of a claim that something came or went. */
export interface Case {
  context: Context;
  claim: ChangeClaim;
  window: Window;
  sought: Sought;
}

export const presenceAt = ({ context, sought }: Case, snapshot: Snapshot) =>
  presenceOf(context.source, snapshot, sought);

/** Where a name stands in the product's files that another snapshot does not share. */
export const usesInChanges = (word: string, snapshot: Snapshot, other: Snapshot) =>
  snapshot.occurrencesInChanges(word, other, MOST_USES);

export async function linesAt(
  snapshot: Snapshot,
  places: readonly { path: string; line: number }[],
): Promise<string[]> {
  const found: string[] = [];
  for (const { path, line } of places) found.push((await lineText(snapshot, { path, line })).trim());
  return found;
}

export const linesWith = async (word: string, snapshot: Snapshot, other: Snapshot): Promise<string[]> =>
  linesAt(snapshot, await usesInChanges(word, snapshot, other));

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
  const distance = side === 'up-to' ? releases.length - at : at + 1;
  return { name: each.sought.subject.written, release: release.label, isOldest: at === 0, distance };
}

/** The file or owner that the text gives a name, when it is not declared there. */
export function unprovedPlace({ claim: { within }, sought: { owner } }: Case, { at, definitions }: Presence) {
  const path = `/${at?.path}`;
  if (within?.type === 'file') return path.includes(within.path) ? undefined : placeOfChange({ place: within.written });
  const isThere = !owner || definitions.size > 0 || path.split(/[/.]/).includes(owner);
  return isThere ? undefined : placeOfChange({ place: within?.written ?? owner });
}
