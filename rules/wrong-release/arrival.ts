import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import { isType } from '../../src/model/facts/declarations.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { ANNOUNCES, AS_OWNER, BESIDE_CODE, FOR_SOME, OF_MEMBERS } from '../../src/phrases/versions/phrases.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { manifestsFor } from '../../src/resolve/versions/chapter-package.js';
import { isUnchanged } from '../../src/resolve/versions/gaps.js';
import { normalVersion, readTag } from '../../src/resolve/versions/numbers.js';
import { holdersAt } from '../../src/resolve/versions/presence.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { familyOfPath } from '../../src/source/families.js';
import { isSettingsFile } from '../../src/source/file-kinds.js';
import { versionIn } from '../../src/source/package-versions.js';
import { changeInDeclaration } from '../common/versions/code-change.js';
import { type Case, firstWith, linesAt, linesWith, presenceAt, unprovedPlace, usesInChanges } from './case.js';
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

/** A misplaced entry is a few releases off. A name that came further off than this only says where the change is. */
const LONG_KNOWN = 12;

const textOf = ({ context, claim }: Case): string => passageAt(context.chapter, claim)?.prose.text ?? '';

/** A name that the step's end lacks. Only a later arrival shows that it is the source's, unless that end is head. */
async function notYet(each: Case): Promise<Outcome | undefined> {
  const { context, claim, window, sought } = each;
  const { head, history } = context.source;
  const { subject } = sought;
  const [name, ref] = [subject.written, refOf(window.after)];
  const isItself = claim.aim === 'exact';
  const isLater = (await history.timeOf(head.commit)) >= (await history.timeOf(window.after.commit));
  const isPast = isLater && window.after !== head;
  const atHead = isPast ? (await presenceAt(each, head)).at : undefined;
  // A flag or a quoted word may be put together at run time, and the tests may be what an entry speaks of.
  const isSpelt =
    subject.type === 'file' ||
    (subject.form === 'identifier' &&
      (await window.after.occurrences(subject.parts.at(-1) ?? '', { limit: 1 })).length === 0);
  const passing = isPast && isSpelt && isItself && !atHead ? await laterArrival(context, sought, window) : undefined;
  const at = atHead ?? passing?.at;
  if (!isSpelt || !(at || (isItself && window.after === head && subject.type === 'name')))
    return isItself ? { status: 'unverified', reason: changeSubjectUnknown({ name, ref }) } : undefined;
  const later = !passing && at ? await firstWith(each, window.after, 'after') : undefined;
  const isFar = later !== undefined && later.distance > LONG_KNOWN;
  if (!isItself && (!later || isFar)) return undefined;
  if (isFar && isChangelog(context.chapter))
    return { status: 'unverified', reason: changeSubjectUnknown({ name, ref }) };
  const first = passing ? { name, release: passing.release } : later;
  const truth = first ? firstInRelease(first) : at && presentAt({ name, ref: refOf(head) });
  const problem = notYetThere({ name, label: window.label, ref, truth, release: first?.release });
  return {
    status: 'contradicted',
    severity: severityOf(isItself ? 'exact' : 'lexical'),
    problem,
    span: subject.span,
    evidence: at && [at],
  };
}

/** Whether a file or a declaration that both ends have differs between them, or a line that spells the name is new. */
async function isChanged(each: Case, before: Snapshot, now: Presence) {
  const { context, claim, window, sought } = each;
  const [{ source }, { subject }] = [context, sought];
  const { after } = window;
  if (subject.type === 'file') {
    for (const path of now.definitions.keys()) if (!(await isUnchanged({ before, after }, path))) return true;
    return false;
  }
  const [declaration] = now.definitions.values();
  if (declaration && (await changeInDeclaration({ source, before, after }, declaration)).change) return true;
  const word = subject.parts.at(-1) ?? '';
  const places = await usesInChanges(word, after, before);
  // A condition may stand anywhere around the name, and with no parser so may any change to its code.
  const isConditional = claim.verb.to > claim.verb.from && FOR_SOME.test(textOf(each).slice(subject.to));
  const unclear = places.filter(({ path }) => isConditional || !familyOfPath(path));
  // What is itself said to be new cannot be just a new use of its one declaration.
  if (claim.aim === 'exact' && now.definitions.size === 1) return unclear.some(({ path }) => path === now.at?.path);
  if (unclear.some(({ path }) => !isSettingsFile(path))) return true;
  const [was, is] = [await linesWith(word, before, after), await linesAt(after, places)];
  return is.length > was.length || is.some((line) => !was.includes(line));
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
  // An entry may tell of something that the name's code has gained, such as being public.
  const mayHaveGained = (claim.aim !== 'exact' || isLogged) && (await isChanged(each, before, now));
  // A plain word that several things are called, or the last part of a setting's key, may mean another thing.
  const isKnown = was.definitions.size > 1 || (claim.entry && !/^[a-z]/.test(sought.owner ?? ''));
  const isOnly = was.definitions.size === 1 || (isKnown && isDistinctive(name.replace(/\W/g, '')));
  const undecided: Outcome = { status: 'unverified', reason: onlyUsesChanged({ name, ref: refOf(before) }), evidence };
  // Another type's member of the same name, or a string that spells it, does not make a declaration old.
  const isNewlyDeclared = was.definitions.size === 0 && now.definitions.size > 0;
  // Where the name itself is said to be new, one more file that holds it matters only if that may export it.
  const isOfItself = claim.aim === 'exact' && !claim.within && !isLogged;
  const hasSpread = isOfItself ? now.exporting > was.exporting : now.files > was.files;
  // A key in a file of settings stays as it is while the code behind it grows.
  const isOnlyKey = claim.aim !== 'exact' && sought.subject.type === 'name' && isSettingsFile(was.at?.path ?? '');
  if (!isOnly || isNewlyDeclared || hasSpread || mayHaveGained || isOnlyKey || namesOwner(each, was)) return undecided;
  if (claim.byThen) return { status: 'unverified', reason: soByThen({ ref: refOf(before) }), evidence };
  if (await holdsNextVersion(each, before))
    return { status: 'unverified', reason: tagTooLate({ ref: refOf(before), label: window.label }), evidence };
  const first = await firstWith(each, before, 'up-to');
  if (isLogged && first && first.distance > LONG_KNOWN) return undecided;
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
  return { status: 'contradicted', severity, problem, span: sought.subject.span, evidence };
}

/** Holds "it came in this step" against both ends of the step. */
export async function judgeArrival(each: Case): Promise<Outcome | undefined> {
  const { context, claim, window, sought } = each;
  const { before, after } = window;
  const { subject } = sought;
  if (claim.aim === 'loose') {
    const isThere =
      subject.type === 'file' || (await holdersAt(context.source, after, subject.parts.at(-1) ?? '')).length > 0;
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
  // What is new may be a keyword in the brackets, a test or a page about old code, or what a list below says.
  const text = textOf(first);
  if (
    BESIDE_CODE.test(text) ||
    OF_MEMBERS.test(text.slice(first.sought.subject.to)) ||
    /[:：]$/.test(text) ||
    !ANNOUNCES.test(text.slice(0, first.sought.subject.from)) ||
    cases.some(({ sought: { subject } }) => subject.type === 'name' && subject.call?.length)
  )
    return undefined;
  let opening: [was: Presence, now: Presence] | undefined;
  for (const each of cases) {
    const [was, now] = [await presenceAt(each, before), await presenceAt(each, first.window.after)];
    if (hasMore(now, was) || now.files > was.files) return undefined;
    opening ??= [was, now];
  }
  return opening?.every(({ at }) => at) ? thereBefore(first, before, ...opening) : undefined;
}
