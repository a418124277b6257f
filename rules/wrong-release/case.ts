import type { ChangeClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { isOwnedBy, presenceOf, type Sought } from '../../src/resolve/versions/presence.js';
import type { Window } from '../../src/resolve/versions/window.js';

/** One subject of a claim that something came or went. */
export interface Case {
  context: Context;
  claim: ChangeClaim;
  window: Window;
  sought: Sought;
}

export const pointers = (...all: (Pointer | undefined)[]): Pointer[] =>
  all.flatMap((each) =>
    each ? [{ commit: each.commit, path: each.path, line: each.line, endLine: each.endLine }] : [],
  );

/** Whether a snapshot has the name, as a member of its owner if `owned`. */
export async function has(snapshot: Snapshot, sought: Sought, owned: boolean): Promise<boolean> {
  const { at, definitions } = await presenceOf(snapshot, sought);
  return owned ? definitions.some((definition) => isOwnedBy(definition, sought.owner)) : at !== undefined;
}

/** The releases up to a snapshot, or after it. None in a clone whose gaps would mislead a search. */
export async function releasesFrom({ context, window }: Case, snapshot: Snapshot, side: 'up-to' | 'after') {
  const { history } = context.source;
  const time = await history.timeOf(snapshot.commit);
  if (history.shallow || history.partial) return [];
  return window.line.filter((release) => release.time <= time === (side === 'up-to'));
}
