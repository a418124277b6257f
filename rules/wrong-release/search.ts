import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Context } from '../../src/model/context.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { firstRelease } from '../../src/resolve/versions/presence.js';
import { notAfterHead, type Release, snapshotAt } from '../../src/resolve/versions/releases.js';
import type { Window } from '../../src/resolve/versions/window.js';
import { presenceOf, type Sought } from './presence.js';

/** How many releases away a name is looked for. One that came and went again cannot be found by bisection. */
const DISTANCES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

/** A release that has a name, next to one that lacks it. */
interface Edge {
  having: Release;
  lacking?: Release;
  at: Pointer;
}

/** The nearest of some releases, which are given nearest first, that has the one declaration or file of a name. */
async function nearestWith(context: Context, sought: Sought, releases: readonly Release[]): Promise<Edge | undefined> {
  const { source } = context;
  const { subject } = sought;
  // Some release or other declares almost any plain word.
  const isTelling = subject.type === 'file' || isDistinctive(subject.parts.at(-1) ?? '');
  if (!isTelling || source.history.shallow || source.history.partial) return undefined;
  const has = async (snapshot: Snapshot) => (await presenceOf(source, snapshot, sought)).at !== undefined;
  for (const distance of new Set(DISTANCES.map((each) => Math.min(each, releases.length)))) {
    const release = releases[distance - 1];
    const snapshot = release && (await snapshotAt(source, release.last, release.label));
    const { at, definitions } = snapshot ? await presenceOf(source, snapshot, sought) : {};
    if (!at || definitions?.size !== 1) continue;
    const having = await firstRelease(context, releases.slice(0, distance), has);
    return having && { having, lacking: releases[releases.indexOf(having) - 1], at };
  }
  return undefined;
}

/** The releases on each side of a snapshot, nearest first. A later patch to an older series is on neither. */
export async function around({ source }: Context, { line }: Window, { commit }: Snapshot) {
  const time = await source.history.timeOf(commit);
  const own = line.findIndex(({ last }) => last === commit);
  return {
    earlier: line.filter((each, at) => (own < 0 || at < own) && each.time <= time).reverse(),
    later: await notAfterHead(
      source,
      line.filter((each, at) => at > own && time <= each.time),
    ),
  };
}

/** For a name that neither end of a step has: the release, before the step, in which it went. */
export async function earlierRemoval(context: Context, sought: Sought, window: Window, before: Snapshot) {
  const { earlier } = await around(context, window, window.after);
  const { lacking, at } = (await nearestWith(context, sought, earlier)) ?? {};
  if (!lacking || !at) return undefined;
  // What a pre-release still had went within the step.
  const start = earlier.findIndex(({ first }) => first === before.commit);
  const isEarlier =
    start < 0
      ? await context.source.history.isAncestor(lacking.last, before.commit)
      : start <= earlier.indexOf(lacking);
  return isEarlier ? { home: lacking, at } : undefined;
}

/** For a name that both the end of a step and head lack: the release between them in which it came. */
export async function laterArrival(context: Context, sought: Sought, window: Window) {
  const edge = await nearestWith(context, sought, (await around(context, window, window.after)).later);
  return edge && { home: edge.having, at: edge.at };
}
