import type { Context } from '../../src/model/context.js';
import type { Note } from '../../src/model/message.js';
import type { Outcome, Pointer } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { fateOfName } from '../../src/resolve/name-fate.js';
import { severityOf } from '../../src/resolve/policy.js';
import { rangeOf } from '../../src/resolve/versions/declaration-changes.js';
import { changeBetween, shapedFile } from '../../src/resolve/versions/fingerprint.js';
import { lacksCode } from '../../src/resolve/versions/gaps.js';
import {
  type Definition,
  definitionsOnlyIn,
  firstRelease,
  growthOf,
  isOwnedBy,
  type Presence,
  presenceOf,
  type Sought,
} from '../../src/resolve/versions/presence.js';
import { type Release, refOf, snapshotAt } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { type Case, has, pointers, releasesFrom } from './case.js';
import {
  alreadyThere,
  cameThen,
  changeSubjectUnknown,
  firstInRelease,
  inOldestRelease,
  notYetThere,
  onlyUsesChanged,
  presentAt,
} from './messages.js';

const NEAREST_RELEASES = 3;

/** Where a name that `after` lacks is found later, and when it came. */
async function laterArrival(each: Case, owned: boolean): Promise<{ truth: Note; at?: Pointer } | undefined> {
  const { context, window, sought } = each;
  const { source } = context;
  const later = await releasesFrom(each, window.after, 'after');
  const headTime = await source.history.timeOf(source.head.commit);
  const atHead =
    headTime >= (await source.history.timeOf(window.after.commit)) && (await has(source.head, sought, owned));
  const among = atHead ? later.filter(({ time }) => time <= headTime) : later;
  const holds = (snapshot: Snapshot) => has(snapshot, sought, owned);
  // What head lacks may have come and gone again, so the nearer releases are searched first.
  let release: Release | undefined;
  for (const some of atHead ? [among] : [...among.slice(0, NEAREST_RELEASES).map((one) => [one]), among]) {
    release ??= await firstRelease(context, some, holds);
  }
  const snapshot = release ? await snapshotAt(source, release.last, release.label) : atHead && source.head;
  if (!snapshot || (await lacksCode(source, snapshot, source.head))) return undefined;
  const name = sought.subject.written;
  const truth: Note = release
    ? firstInRelease({ name, release: release.label })
    : presentAt({ name, ref: refOf(snapshot) });
  return { truth, at: (await presenceOf(snapshot, sought)).at };
}

/** Whether a flag or command may be made at run time from a name that is there: `--dry-run` from `dry_run`. */
async function mayBeBuilt(snapshot: Snapshot, { subject, text }: Sought): Promise<boolean> {
  if (subject.type === 'file' || subject.form === 'identifier') return false;
  const words = text.match(/[A-Za-z\d]+/g) ?? [];
  const camel = words.join(' ').replace(/ (\w)/g, (_, first) => first.toUpperCase());
  const holders = await Promise.all([words.join('_'), camel].map((name) => snapshot.filesWith(name)));
  return holders.flat().length > 0;
}

async function notYet(each: Case, owned: boolean): Promise<Outcome> {
  const { context, claim, window, sought } = each;
  const { subject, text } = sought;
  const name = subject.written;
  const unknown = changeSubjectUnknown({ name, ref: refOf(window.after) });
  // Running prose may look ahead to a later name. A release's own entry cannot, but may name what only its tests use.
  const loose = claim.aim === 'loose';
  const mayBeLater = loose && (!claim.entry || (await window.after.occurrences(text, { limit: 1 })).length > 0);
  if (mayBeLater || (await mayBeBuilt(window.after, sought))) return { status: 'unverified', reason: unknown };
  const later = await laterArrival(each, owned);
  if (loose && !later) return { status: 'unverified', reason: unknown };
  const fate = later || subject.type === 'file' ? undefined : await fateOfName(context, text, window.after);
  // A name that no snapshot has may be another product's, unless it is the very thing said to be added.
  const spelt = claim.aim === 'exact' && (subject.type === 'file' || subject.form === 'identifier');
  if (!later && (!spelt || subject.type === 'file' || fate?.fate === 'unknown'))
    return { status: 'unverified', reason: fate?.fate === 'unknown' ? fate.note : unknown };
  const problem = notYetThere({
    name,
    label: window.label,
    ref: refOf(window.after),
    truth: later?.truth ?? fate?.note,
  });
  const severity = severityOf(
    spelt || (subject.type === 'name' && subject.form === 'identifier') ? 'exact' : 'lexical',
  );
  return {
    status: 'contradicted',
    severity,
    problem,
    span: subject.span,
    evidence: pointers(later?.at ?? fate?.evidence),
  };
}

async function isAltered(before: Snapshot, was: Presence, after: Snapshot, now: Presence): Promise<boolean> {
  const partOf = async (snapshot: Snapshot, { path, declaration, line, endLine }: Definition) => {
    const file = await shapedFile(snapshot, path);
    return file && { file, ranges: [declaration ? rangeOf(declaration) : { line, endLine }] };
  };
  for (const definition of now.definitions) {
    const old = was.definitions.find(({ key, path }) => key === definition.key && path === definition.path);
    const [a, b] = await Promise.all([old && partOf(before, old), partOf(after, definition)]);
    if (a && b && ['behaviour', 'types'].includes(changeBetween(a, b) ?? '')) return true;
  }
  return false;
}

async function thereBefore(each: Case, before: Snapshot, was: Presence, now: Presence): Promise<Outcome> {
  const { context, claim, window, sought } = each;
  const { subject, owner } = sought;
  const name = subject.written;
  const evidence = pointers(was.at, now.at);
  const owned = now.definitions.some((definition) => isOwnedBy(definition, owner));
  const itself = claim.aim === 'exact' && (owned || !claim.within);
  const declared = was.definitions.some(
    ({ declaration }) => subject.type === 'file' || (declaration && !declaration.local && declaration.kind !== 'key'),
  );
  const grew = (await growthOf(before, window.after, sought)) > 0;
  const touched = itself
    ? grew && !(declared && (owned || was.definitions.length === 1))
    : grew || subject.type === 'file' || (await isAltered(before, was, window.after, now));
  // `/name` is as easily a route's or a path's, and a comment or a message may have been added to what was there.
  const vague = sought.text.startsWith('/') || (!itself && (claim.aspect === 'comments' || !subject.code));
  if (touched || vague || now.common)
    return { status: 'unverified', reason: onlyUsesChanged({ name, ref: refOf(before) }), evidence };
  const earlier = await releasesFrom(each, before, 'up-to');
  const first = await firstRelease(context, earlier, (snapshot) => has(snapshot, sought, owned));
  const truth: Note | undefined =
    first &&
    (first === earlier[0] ? inOldestRelease : firstInRelease)({
      name,
      release: first.label,
    });
  // An author who looks ahead from head to a later release may well pass over those between.
  const { head } = context.source;
  const loosely = (await isOlder(context, head, before)) && !(await has(head, sought, owned));
  const severity = severityOf(itself ? 'exact' : 'lexical', { arguable: claim.change === 'since' || loosely });
  const problem = alreadyThere({ name, label: window.label, ref: refOf(before), truth });
  return { status: 'contradicted', severity, problem, span: subject.span, evidence };
}

const isOlder = async ({ source: { history } }: Context, one: Snapshot, other: Snapshot): Promise<boolean> =>
  (await history.timeOf(one.commit)) < (await history.timeOf(other.commit));

/** Holds "it came in this step" against both ends of the step. */
export async function judgeArrival(each: Case): Promise<Outcome> {
  const { context, window, sought } = each;
  const { before, after } = window;
  const { subject, owner } = sought;
  const now = await presenceOf(after, sought);
  if (!now.at) return notYet(each, false);
  // The word is there, but as another's member.
  const misplaced =
    owner !== undefined && !now.common && !now.definitions.some((definition) => isOwnedBy(definition, owner));
  const was = before && (await presenceOf(before, sought));
  if (
    misplaced &&
    was?.at &&
    subject.type === 'name' &&
    subject.parts.length > 1 &&
    (await has(context.source.head, sought, true))
  ) {
    return notYet(each, true);
  }
  if (!before || !was) return { status: 'unverified', reason: gapOf(context, window), evidence: pointers(now.at) };
  const [definition] = was.at ? definitionsOnlyIn(now, was, owner) : [now.at];
  if (!definition) return thereBefore(each, before, was, now);
  const message = cameThen({ name: subject.written, before: refOf(before), after: refOf(after) });
  return { status: 'supported', message, evidence: pointers(definition) };
}
