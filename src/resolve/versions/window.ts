import type { ChangeClaim } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot, Source } from '../../model/source.js';
import { isChangelog } from './changelog.js';
import { lacksCode, noted } from './gaps.js';
import { needsBase, noEarlierRelease, partialClone, shallowClone } from './messages.js';
import { lastRelease, type Release, refOf, snapshotAt } from './releases.js';
import { previousRelease } from './resolve.js';
import type { Spoken } from './spoken.js';
import { timingOf } from './timing.js';

/** The two snapshots between which a change is said to lie. */
export interface Window {
  /** What the text calls the step. */
  label: string;
  after: Snapshot;
  /** Absent when `gap` says why. */
  before?: Snapshot;
  gap?: Note;
  /** Whether an end is a version without a tag, so that the window takes in every commit that could belong to it. */
  wide: boolean;
  /** The releases among which to look for the truth, oldest first. */
  line: readonly Release[];
}

type WindowBinding = Window | { after?: undefined; gap: Note };

type Ends = Omit<Window, 'line'> & { line?: readonly Release[] };

function baseToHead({ base, head }: Source, label = refOf(head)): Ends {
  return { label, after: head, before: base, gap: base ? undefined : needsBase(), wide: false };
}

async function startOf(
  { source }: Context,
  release: Release | undefined,
  after: Snapshot,
): Promise<Pick<Ends, 'before' | 'gap'>> {
  const { history } = source;
  const before = release && (await snapshotAt(source, release.first, release.label));
  // In a shallow clone the release before may be missing, and an older one would pass for it.
  if (history.shallow && !(before && (await history.isAncestor(before.commit, after.commit))))
    return { gap: shallowClone() };
  if (before) return { before };
  return { gap: history.partial ? partialClone() : noEarlierRelease({ ref: refOf(after) }) };
}

/** The step that led to a release, which began at `from`'s predecessor. */
async function stepTo(context: Context, release: Release, from = release): Promise<Ends | undefined> {
  const { source } = context;
  const after = await snapshotAt(source, release.last, release.label);
  if (!after) return undefined;
  const parent = from.version ? undefined : await source.at(`${from.first}^`);
  const previous = parent
    ? { ...from, first: parent.commit, label: `${from.label}^` }
    : await previousRelease(context, from);
  const start = await startOf(context, previous, after);
  const { base } = source;
  const orBase = !start.before && base && after === source.head ? { before: base } : start;
  return {
    label: release.label,
    after,
    ...orBase,
    wide: Boolean(release.manifest ?? previous?.manifest),
    line: release.line,
  };
}

async function between({ source }: Context, one: Release, other: Release): Promise<Ends | undefined> {
  const [from, to] = one.time <= other.time ? [one, other] : [other, one];
  const [before, after] = await Promise.all([
    snapshotAt(source, from.first, from.label),
    snapshotAt(source, to.last, to.label),
  ]);
  const wide = Boolean(from.manifest ?? to.manifest);
  return after && { label: `${from.label} → ${to.label}`, before, after, wide, line: to.line ?? from.line };
}

async function endsOf(
  context: Context,
  { change }: ChangeClaim,
  spoken: Spoken,
  release: Release,
): Promise<Ends | undefined> {
  const { source } = context;
  const { frame, joined, mention } = spoken;
  const first = joined?.first.release;
  if (first) return joined.as === 'run' ? stepTo(context, release, first) : between(context, first, release);
  if (frame === 'before') return undefined;
  if (
    mention.form === 'head' ||
    (mention.form === 'alias' && !release.version && release.last === source.head.commit)
  ) {
    return baseToHead(source, mention.written);
  }
  const head = { label: refOf(source.head), first: source.head.commit, last: source.head.commit, time: Infinity };
  if (frame === 'after' || (frame === 'since' && change === 'unchanged')) return between(context, release, head);
  // "Fixed since 1.2" may mean in it or after it.
  const open =
    frame === 'since' &&
    ['added', 'fixed', 'changed'].includes(change) &&
    (await source.history.compareTime(head.last, release.time)) > 0;
  return stepTo(context, open ? { ...release, last: head.last } : release, release);
}

async function bind(context: Context, claim: ChangeClaim): Promise<WindowBinding | undefined> {
  const { source } = context;
  const when = await timingOf(context, claim);
  if (!when) return undefined;
  let ends: Ends | undefined = baseToHead(source);
  // A changelog gathers all changes since the last release, of which base holds most.
  if (when === 'unreleased' && (!source.base || isChangelog(context.chapter))) {
    ends = { ...ends, gap: undefined, ...(await startOf(context, await lastRelease(source), source.head)) };
  } else if (typeof when === 'object') {
    const unknown = when.why ?? when.joined?.first.why;
    if (unknown) return { gap: unknown };
    ends = when.release && (await endsOf(context, claim, when, when.release));
  }
  if (!ends) return undefined;
  for (const end of [ends.before, ends.after]) {
    if (end && (await lacksCode(source, end, source.head))) return { gap: partialClone() };
  }
  return { ...ends, line: ends.line ?? (await lastRelease(source))?.line ?? [] };
}

const windows = memoByObject((context: Context) => memoByObject((claim: ChangeClaim) => bind(context, claim)));

/** The snapshots that a claim of change compares. Undefined when it is no such claim. */
export const windowOf = (context: Context, claim: ChangeClaim): Promise<WindowBinding | undefined> =>
  windows(context)(claim);

export const gapOf = (context: Context, { gap }: Pick<Window, 'gap'>): Note => noted(context, gap ?? needsBase());
