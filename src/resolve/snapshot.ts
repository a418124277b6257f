import type { SnapshotBinding } from '../model/binding.js';
import type { Mention } from '../model/chapter.js';
import type { ChangeClaim } from '../model/claims/versions.js';
import type { Context } from '../model/context.js';
import { addUnder } from '../model/lists.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { Place } from '../model/place.js';
import { covers } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import { isOneClause, tellsOfRemoval } from '../phrases/time.js';
import { mentionAt, passageAt } from './names/layout.js';
import { matchPath } from './path-match.js';
import { lacksCode, noted } from './versions/gaps.js';
import {
  judgedAsChange,
  needsBase,
  partialClone,
  snapshotNamed,
  snapshotOfChange,
  snapshotPinned,
  versionUnknown,
} from './versions/messages.js';
import { outlivedBy } from './versions/outlived.js';
import { datedSubjects, holdersAt } from './versions/presence.js';
import { type Release, refOf, snapshotAt } from './versions/releases.js';
import { previousRelease, resolveVersion } from './versions/resolve.js';
import { inheritedVersion, type Level, mentionsVersions, type Spoken, setsTime, spokenIn } from './versions/spoken.js';
import { gapOf, type Window, windowOf } from './versions/window.js';

type Dated = Spoken & { level?: Level };

const pinsOf = memoByObject((_context: Context) => new Map<string, Promise<SnapshotBinding>>());

/** The snapshot that a pin names. */
export function pinned(context: Context, ref: string): Promise<SnapshotBinding> {
  return remembered(pinsOf(context), ref, async (): Promise<SnapshotBinding> => {
    const { source } = context;
    const direct = ref === 'head' || ref === 'base' ? source[ref] : await source.at(ref);
    if (direct) return checked(context, direct, snapshotPinned({ ref }));
    if (ref === 'base') return { why: needsBase() };
    const version = ref.replace(/^v/, '');
    const place = { from: 0, to: 0, span: { start: 0, end: 0 }, code: false };
    const form = /^\d/.test(version) ? 'number' : 'short';
    const resolved = await resolveVersion(context, {
      ...place,
      type: 'version',
      form,
      version,
      written: ref,
      marked: true,
    });
    const [snapshot] = resolved?.release ? await snapshotsOf(context, resolved.release) : [];
    if (snapshot) return checked(context, snapshot, snapshotPinned({ ref }));
    return { why: noted(context, resolved?.why ?? versionUnknown({ version: ref, candidates: [] })) };
  });
}

async function checked(context: Context, snapshot: Snapshot, why: SnapshotBinding['why']): Promise<SnapshotBinding> {
  const { source } = context;
  return (await lacksCode(source, snapshot, source.head)) ? { why: noted(context, partialClone()) } : { snapshot, why };
}

/** The ends of a release, the likelier first. */
async function snapshotsOf({ source }: Context, { first, last, label }: Release): Promise<Snapshot[]> {
  const ends = last === source.head.commit ? [last, first] : [first, last];
  return (await Promise.all([...new Set(ends)].map((commit) => snapshotAt(source, commit, label)))).filter(
    (each) => !!each,
  );
}

/** The version in the same clause, else the last one before the place. */
async function versionInSentence(context: Context, place: Place): Promise<Spoken | undefined> {
  const spoken = (await spokenIn(context, place.passage)).filter(setsTime);
  const before = spoken.findLast(({ mention }) => mention.span.start < place.span.start);
  const after = spoken.find(({ mention }) => mention.span.start >= place.span.start);
  const joined = (from: number, to: number) =>
    to - from < 200 && isOneClause(context.chapter.document.text.slice(from, to));
  // In "`a` (v1) and `b` (v2)", each name has its own.
  const lead = after && context.chapter.document.text.slice(place.span.end, after.mention.span.start);
  if (lead !== undefined && /^`? ?[(（]$/.test(lead)) return after;
  if (before && joined(before.mention.span.end, place.span.start)) return before;
  return after && joined(place.span.end, after.mention.span.start) ? after : before;
}

const changesByPassage = memoByObject(({ chapter }: Context) => {
  const changes = new Map<number | undefined, ChangeClaim[]>();
  for (const claim of chapter.claims) {
    if (claim.kind === 'version' && claim.about === 'change') addUnder(changes, claim.passage, claim);
  }
  return changes;
});

/** A sentence that only mentions names dates them only as an entry of what was added. */
const datesItsSubjects = ({ aim, entry, change }: ChangeClaim): boolean =>
  aim !== 'loose' || (entry && change === 'added');

/** The claim of change, if a dated one, whose very subject stands at a place. */
async function changeOf(context: Context, place: Place): Promise<{ claim: ChangeClaim; window: Window } | undefined> {
  const claim = changesByPassage(context)
    .get(place.passage)
    ?.find((each) => datesItsSubjects(each) && datedSubjects(each).some(({ span }) => covers(span, place.span)));
  const window = claim && (await windowOf(context, claim));
  return claim && window?.after ? { claim, window } : undefined;
}

/** What is said to have come or gone is looked for where it is, so that a wrong date is reported once, as that. */
async function bindChanged(context: Context, place: Place): Promise<SnapshotBinding | undefined> {
  const { claim, window } = (await changeOf(context, place)) ?? {};
  const mention = mentionAt(context.chapter, place);
  if (!claim || !window || !mention || !['added', 'since', 'removed', 'renamed'].includes(claim.change))
    return undefined;
  const gone = claim.change === 'removed' || claim.change === 'renamed';
  if (gone && !window.before) return { why: gapOf(context, window) };
  const { head } = context.source;
  for (const snapshot of gone ? [window.before ?? head, window.after, head] : [window.after, head]) {
    if (await holds(context, snapshot, mention))
      return { snapshot, why: snapshot === head ? undefined : snapshotOfChange({ ref: refOf(snapshot) }) };
  }
  const reported = !gone && claim.aim === 'exact' && mention.type === 'name' && mention.form === 'identifier';
  return reported ? { why: judgedAsChange() } : undefined;
}

async function holds({ source }: Context, snapshot: Snapshot, mention: Mention): Promise<boolean> {
  if (mention.type !== 'file')
    return mention.type === 'name' && (await holdersAt(source, snapshot, mention.parts.at(-1) ?? '')).length > 0;
  const { files, folders } = await matchPath(mention.path, snapshot);
  return files.length + folders.length > 0;
}

/** A paragraph that names several versions dates nothing below it by any one of them. */
function standsAlone({ chapter }: Context, { mention }: Spoken): boolean {
  const block = chapter.passages.find(({ span }) => covers(span, mention.span))?.block;
  const mentions = (chapter.passagesOf[block ?? -1] ?? []).flatMap((index) => chapter.passages[index]?.mentions ?? []);
  return mentions.every((each) => each.type !== 'version' || each.version === mention.version);
}

/** The snapshots that the words may mean, the likeliest first. Only a plain "in V" means one and no other. */
async function readings(
  context: Context,
  place: Place,
  dated: Dated,
  release: Release,
  usual: Snapshot,
): Promise<Snapshot[]> {
  const { source } = context;
  const own = await snapshotsOf(context, release);
  const passage = passageAt(context.chapter, place);
  const ofChange = changesByPassage(context).has(place.passage) || (passage !== undefined && tellsOfRemoval(passage));
  const inChangelog = dated.level === 'heading' && dated.alone;
  // A project's own docs keep a section up to date under a heading that says when it was new.
  const datesSection = dated.governed && !context.course.insideSource && standsAlone(context, dated);
  const plain =
    !dated.joined &&
    dated.level !== 'paragraph' &&
    (dated.alone || (dated.level ? datesSection : dated.frame === 'at'));
  if (plain && !ofChange && !inChangelog) return own;
  const previous = dated.joined?.first.release ?? (await previousRelease(context, release));
  const earlier = [
    ...(previous ? await snapshotsOf(context, previous) : []),
    ...(ofChange && source.base ? [source.base] : []),
  ];
  if (dated.frame === 'before') return [...earlier, usual];
  if (inChangelog) return [...own, ...earlier];
  // Of a name, the usual snapshot is asked first, since it is indexed already.
  const later =
    (await source.history.compareTime(usual.commit, release.time)) < 0 &&
    mentionAt(context.chapter, place)?.type !== 'name';
  return [...(later ? [...own, usual] : [usual, ...own]), ...(ofChange ? earlier : [])];
}

async function firstHolding(context: Context, place: Place, snapshots: Snapshot[]): Promise<Snapshot | undefined> {
  const mention = mentionAt(context.chapter, place);
  if (!mention || snapshots.length < 2) return snapshots[0];
  for (const snapshot of snapshots) {
    if ((await lacksCode(context.source, snapshot, context.source.head)) || (await holds(context, snapshot, mention)))
      return snapshot;
  }
  return snapshots[0];
}

export const pinAt = ({ chapter }: Context, place: Place): string | undefined =>
  chapter.pins.findLast(({ snapshot, span }) => snapshot !== undefined && covers(span, place.span))?.snapshot;

/** The snapshot of a place that names no version: its pin, else head, unless head has outlived the page. */
export async function usualSnapshot(context: Context, place: Place): Promise<SnapshotBinding> {
  const pin = pinAt(context, place);
  if (pin !== undefined) return pinned(context, pin);
  const why = await outlivedBy(context);
  return why ? { why } : { snapshot: context.source.head };
}

/** The snapshot that a place speaks of: the version in its sentence, else its pin, else a version above it, else head. */
export async function bindSnapshot(context: Context, place: Place): Promise<SnapshotBinding> {
  const { source } = context;
  const changed = await bindChanged(context, place);
  if (changed) return changed;
  const isPinned = pinAt(context, place) !== undefined;
  const usual = await usualSnapshot(context, place);
  const dated: Dated | undefined = mentionsVersions(context)
    ? ((await versionInSentence(context, place)) ?? (isPinned ? undefined : await inheritedVersion(context, place)))
    : undefined;
  if (!usual.snapshot && (isPinned || !dated)) return usual;
  const fallback = usual.snapshot ?? source.head;
  if (!dated) {
    // What a pull request says that it removes is found at base.
    const base = changesByPassage(context).has(place.passage) ? source.base : undefined;
    const snapshot = base && (await firstHolding(context, place, [fallback, base]));
    return snapshot && snapshot !== fallback
      ? checked(context, snapshot, snapshotOfChange({ ref: refOf(snapshot) }))
      : usual;
  }
  if (!dated.release) return { why: noted(context, dated.why) };
  const snapshot = await firstHolding(context, place, await readings(context, place, dated, dated.release, fallback));
  if (!snapshot || snapshot === fallback) return usual;
  return checked(context, snapshot, snapshotNamed({ written: dated.mention.written, ref: refOf(snapshot) }));
}
