import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import { isType } from '../../src/model/facts/declarations.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { ANNOUNCES, AS_OWNER, BESIDE_CODE, OF_MEMBERS } from '../../src/phrases/versions/phrases.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { manifestsFor } from '../../src/resolve/versions/chapter-package.js';
import { isUnchanged } from '../../src/resolve/versions/gaps.js';
import { normalVersion, readTag } from '../../src/resolve/versions/numbers.js';
import { holdersAt } from '../../src/resolve/versions/presence.js';
import { refOf, snapshotAt } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { familyOfPath } from '../../src/source/families.js';
import { versionIn } from '../../src/source/package-versions.js';
import { changeInDeclaration } from '../common/versions/code-change.js';
import { citedCommits, citedStep, type Finding, ifMisplaced, isNear } from '../common/versions/home.js';
import { citesOwnRelease } from '../common/versions/messages.js';
import { type Case, firstWith, presenceAt, unprovedPlace, usesDiffer, wordOf } from './case.js';
import {
  alreadyThere,
  cameThen,
  changeSubjectUnknown,
  firstInRelease,
  inOldestRelease,
  notYetThere,
  onlyUsesChanged,
  presentAt,
  soByThen,
  tagTooLate,
} from './messages.js';
import type { Presence } from './presence.js';
import { hasMore } from './presence.js';
import { laterArrival } from './search.js';

/** An attribute or a condition that governs a name stands this near it. */
const LINES_AROUND = 2;

const textOf = ({ context, claim }: Case): string => passageAt(context.chapter, claim)?.prose.text ?? '';

/** A name that the step's end lacks. Only a later arrival shows that it is the source's, unless that end is head. */
async function notYet(each: Case): Promise<Outcome | undefined> {
  const { context, claim, window, sought } = each;
  const { head, history } = context.source;
  const { subject } = sought;
  const [name, ref] = [subject.written, refOf(window.after)];
  const isItself = claim.aim === 'exact';
  const isLater = (await history.compareTime(head.commit, await history.timeOf(window.after.commit))) >= 0;
  const isPast = isLater && window.after !== head;
  const atHead = isPast ? (await presenceAt(each, head)).at : undefined;
  // A flag or a quoted word may be put together at run time, and the tests may be what an entry speaks of.
  const isSpelt =
    subject.type === 'file' ||
    (subject.form === 'identifier' && (await window.after.occurrences(wordOf(each), { limit: 1 })).length === 0);
  const passing = isPast && isSpelt && isItself && !atHead ? await laterArrival(context, sought, window) : undefined;
  const at = atHead ?? passing?.at;
  if (!isSpelt || !(at || (isItself && window.after === head && subject.type === 'name')))
    return isItself ? { status: 'unverified', reason: changeSubjectUnknown({ name, ref }) } : undefined;
  const home = passing?.home ?? (at && (await firstWith(each, window.after, 'after'))?.home);
  if (!isItself && !(home && isNear(window, home))) return undefined;
  const release = home?.label;
  const truth = release ? firstInRelease({ name, release }) : at && presentAt({ name, ref: refOf(head) });
  const finding: Finding = {
    status: 'contradicted',
    severity: severityOf(isItself ? 'exact' : 'lexical'),
    problem: notYetThere({ name, label: window.label, ref, truth, release }),
    span: subject.span,
    evidence: at && [at],
  };
  // Some later release or other spells almost any plain word that is not set as code.
  const isTelling = subject.type === 'file' || subject.code || isDistinctive(wordOf(each));
  // Only a whole history shows that no release has the name yet.
  const unreleased = history.shallow || history.partial ? undefined : 'unreleased';
  if (at) return ifMisplaced(each, wordOf(each), isTelling ? (home ?? unreleased) : undefined, finding);
  // No release has the name, which is a fault of the entry unless it came and went within the step.
  for (const commit of await citedCommits(each)) {
    const cited = await snapshotAt(context.source, commit);
    if (cited && (await presenceAt(each, cited)).at) return { status: 'unverified', reason: citesOwnRelease() };
  }
  return finding;
}

/** Whether the step changed the subject, or the code around one of its uses. */
async function isTouched(each: Case, before: Snapshot, now: Presence): Promise<boolean> {
  const [{ source }, { after }] = [each.context, each.window];
  if (each.sought.subject.type === 'file') {
    for (const path of now.definitions.keys()) if (!(await isUnchanged({ before, after }, path))) return true;
    return false;
  }
  const paths = await after.changedFilesWith(wordOf(each), before);
  const declarations = [...now.definitions.values()].filter((one) => one !== undefined);
  // A type's members, and any code that no parser reads, may stand anywhere in a file.
  if (paths.some((path) => !familyOfPath(path)) || declarations.some(isType)) return paths.length > 0;
  for (const one of declarations) if ((await changeInDeclaration({ source, before, after }, one)).change) return true;
  return usesDiffer(wordOf(each), before, after, LINES_AROUND);
}

/** Whether a type's name only says whose member is new. Go gives capitals to functions and fields too. */
function namesOwner(each: Case, { definitions }: Presence): boolean {
  const { subject } = each.sought;
  const isOfType = [...definitions.values()].every((one) => one && isType(one));
  return isOfType && /^[A-Z][a-z]\w*$/.test(subject.written) && AS_OWNER.test(textOf(each).slice(subject.to));
}

/** A tag that was set too late stands on a commit whose manifest has the next version, and the next version's code. */
async function holdsNextVersion({ context, window }: Case, before: Snapshot): Promise<boolean> {
  const next = readTag(window.label)?.version;
  const { own, root } = await manifestsFor(context);
  const [manifest] = [...own, ...root];
  if (!next || !manifest || window.wide || readTag(refOf(before))?.version.startsWith(next)) return false;
  return normalVersion(versionIn((await before.read(manifest)) ?? '') ?? '') === next;
}

/** A name that both ends have. It is not new if the earlier declares it, and nothing of that name was added. */
async function thereBefore(each: Case, before: Snapshot, was: Presence, now: Presence): Promise<Outcome> {
  const { claim, window, sought } = each;
  const name = sought.subject.written;
  const isLogged = isChangelog(each.context.chapter);
  const evidence = [was.at, now.at].filter((at) => at !== undefined);
  // A plain word that several things are called, or the last part of a setting's key, may mean another thing.
  const isKnown = was.definitions.size > 1 || (claim.entry && !/^[a-z]/.test(sought.owner ?? ''));
  const isOnly = was.definitions.size === 1 || (isKnown && isDistinctive(name.replace(/\W/g, '')));
  const undecided: Outcome = { status: 'unverified', reason: onlyUsesChanged({ name, ref: refOf(before) }), evidence };
  // Another type's member of the same name, or a string that spells it, does not make a declaration old.
  const isNewlyDeclared = was.definitions.size === 0 && now.definitions.size > 0;
  if (!isOnly || isNewlyDeclared || namesOwner(each, was)) return undecided;
  const spread = claim.within ? 'files' : 'exporting';
  // An entry may tell of what old code has gained. A name that is itself called new can only have been exported or moved.
  const mayHaveGained =
    claim.aim !== 'exact' || isLogged
      ? (await isTouched(each, before, now)) && (await citedStep(each)) !== 'other'
      : now[spread] > was[spread];
  if (mayHaveGained) return undecided;
  if (claim.byThen) return { status: 'unverified', reason: soByThen({ ref: refOf(before) }), evidence };
  if (await holdsNextVersion(each, before))
    return { status: 'unverified', reason: tagTooLate({ ref: refOf(before), label: window.label }), evidence };
  const first = await firstWith(each, before, 'up-to');
  const truth = first && (first.isOldest ? inOldestRelease : firstInRelease)(first);
  const problem = alreadyThere({
    name,
    label: window.label,
    ref: refOf(before),
    truth,
    release: first?.isOldest ? undefined : first?.release,
  });
  // In a changelog, an entry's other words most often say in what sense an old name is new.
  const arguable = claim.change === 'since' || (isLogged && claim.saysMore);
  const severity = severityOf(claim.aim === 'exact' ? 'exact' : 'lexical', { arguable });
  const { span } = sought.subject;
  return ifMisplaced(each, wordOf(each), first?.home, { status: 'contradicted', severity, problem, span, evidence });
}

/** Holds "it came in this step" against both ends of the step. */
export async function judgeArrival(each: Case): Promise<Outcome | undefined> {
  const { context, claim, window, sought } = each;
  const { before, after } = window;
  const { subject } = sought;
  if (claim.aim === 'loose') {
    const isThere = subject.type === 'file' || (await holdersAt(context.source, after, wordOf(each))).length > 0;
    return isThere ? undefined : notYet(each);
  }
  const now = await presenceAt(each, after);
  if (!now.at) return notYet(each);
  if (!before) return { status: 'unverified', reason: gapOf(context, window), evidence: [now.at] };
  const was = await presenceAt(each, before);
  if (!hasMore(now, was)) return thereBefore(each, before, was, now);
  const message = cameThen({ name: subject.written, before: refOf(before), after: refOf(after) });
  return { status: 'supported', message, unchecked: unprovedPlace(each, now), evidence: [now.at] };
}

/** An entry of what was added may name old code beside the new, but something that it names must be new or changed. */
export async function judgeEntry(cases: Case[]): Promise<Outcome | undefined> {
  const [first] = cases;
  const before = first?.window.before;
  if (!first || !before) return undefined;
  // What is new may be a member or a keyword of old code, or a test or a page about it.
  const [text, { from, to }] = [textOf(first), first.sought.subject];
  if (!ANNOUNCES.test(text.slice(0, from)) || OF_MEMBERS.test(text.slice(to)) || BESIDE_CODE.test(text))
    return undefined;
  if (cases.some(({ sought: { subject } }) => subject.type === 'name' && subject.call?.length)) return undefined;
  let opening: [was: Presence, now: Presence] | undefined;
  for (const each of cases) {
    const [was, now] = [await presenceAt(each, before), await presenceAt(each, first.window.after)];
    if (hasMore(now, was) || now.files > was.files) return undefined;
    opening ??= [was, now];
  }
  return opening?.every(({ at }) => at) ? thereBefore(first, before, ...opening) : undefined;
}
