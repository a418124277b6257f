import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { ChangeClaim, Subject } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Outcome } from '../../src/model/rule.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { AS_PLACE, BESIDE_CODE, CALLED_NEW, OF_MEMBERS } from '../../src/phrases/versions/phrases.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { successorIn } from '../../src/resolve/names/successor.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { isUnchanged } from '../../src/resolve/versions/gaps.js';
import { datedSubjects, firstRelease, holdersAt } from '../../src/resolve/versions/presence.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import type { Window } from '../../src/resolve/versions/window.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { lineText } from '../../src/source/line-text.js';
import { changeInDeclaration } from '../common/versions/code-change.js';
import { judgeChange } from '../common/versions/verdicts.js';
import {
  alreadyGone,
  alreadyThere,
  cameThen,
  changeSubjectUnknown,
  firstInRelease,
  formerName,
  goneInRelease,
  inOldestRelease,
  notYetThere,
  onlyUsesChanged,
  perhapsRenamed,
  placeOfChange,
  presentAt,
  soByThen,
  stillThere,
  wentThen,
} from './messages.js';
import type { Presence, Sought } from './presence.js';
import { hasMore, presenceOf } from './presence.js';
import { earlierRemoval, laterArrival } from './search.js';

const MOST_SUBJECTS = 12;
const MOST_USES = 200;
/** A name that stands further into an entry than this only helps to describe what is new. */
const OPENING = 40;

/** One subject of a claim that something came or went. */
interface Case {
  context: Context;
  claim: ChangeClaim;
  window: Window;
  sought: Sought;
}

const presenceAt = ({ context, sought }: Case, snapshot: Snapshot) => presenceOf(context.source, snapshot, sought);

/** A misplaced entry is a few releases off. A name that is more releases old than this only says where something new is. */
const LONG_KNOWN = 12;

/** The lines that spell a name in the product's files that another snapshot does not share. */
async function linesWith(word: string, snapshot: Snapshot, other: Snapshot): Promise<string[]> {
  const found: string[] = [];
  for (const { path, line } of await snapshot.occurrencesInChanges(word, other, MOST_USES))
    found.push((await lineText(snapshot, { path, line })).trim());
  return found;
}

/** The first release on one side of a snapshot that has the name, or that lacks it. */
async function firstWith(each: Case, snapshot: Snapshot, side: 'up-to' | 'after', wanted = true) {
  const { context, window } = each;
  const { history, head } = context.source;
  const [time, latest] = [await history.timeOf(snapshot.commit), await history.timeOf(head.commit)];
  const releases = window.line.filter((release) =>
    side === 'up-to' ? release.time <= time : time < release.time && release.time <= latest,
  );
  // Older releases may hold a member's word long before its owner has it.
  const isMember = side === 'up-to' && each.sought.owner && (await presenceAt(each, snapshot)).definitions.size > 0;
  const has = ({ at, definitions }: Presence) => (isMember ? definitions.size > 0 : at !== undefined);
  const release = await firstRelease(context, releases, async (other) => has(await presenceAt(each, other)) === wanted);
  if (!release) return undefined;
  const at = releases.indexOf(release);
  return { name: each.sought.subject.written, release: release.label, isOldest: at === 0, age: releases.length - at };
}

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
  const first = passing ? { name, release: passing.release } : at && (await firstWith(each, window.after, 'after'));
  if (!isItself && !first) return undefined;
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
async function isChanged(
  { context: { source }, claim, window, sought: { subject } }: Case,
  before: Snapshot,
  now: Presence,
) {
  const { after } = window;
  if (subject.type === 'file') {
    for (const path of now.definitions.keys()) if (!(await isUnchanged({ before, after }, path))) return true;
    return false;
  }
  const [declaration] = now.definitions.values();
  if (declaration && (await changeInDeclaration({ source, before, after }, declaration)).change) return true;
  // What is itself said to be new cannot be just a new use of its one declaration.
  if (claim.aim === 'exact' && now.definitions.size === 1) return false;
  const word = subject.parts.at(-1) ?? '';
  const [was, is] = [await linesWith(word, before, after), await linesWith(word, after, before)];
  return is.length > was.length || is.some((line) => !was.includes(line));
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
  if (!isOnly || isNewlyDeclared || hasSpread || mayHaveGained) return undecided;
  if (claim.byThen) return { status: 'unverified', reason: soByThen({ ref: refOf(before) }), evidence };
  const first = await firstWith(each, before, 'up-to');
  if (claim.aim !== 'exact' && isLogged && first && first.age > LONG_KNOWN) return undecided;
  const truth = first && (first.isOldest ? inOldestRelease : firstInRelease)(first);
  const problem = alreadyThere({
    name,
    label: window.label,
    ref: refOf(before),
    truth,
    release: first?.isOldest ? undefined : first?.release,
  });
  const severity = severityOf(claim.aim === 'exact' ? 'exact' : 'lexical', { arguable: claim.change === 'since' });
  return { status: 'contradicted', severity, problem, span: sought.subject.span, evidence };
}

/** The file or owner that the text gives a name, when it is not declared there. */
function unprovedPlace({ claim: { within }, sought: { owner } }: Case, { at, definitions }: Presence) {
  const path = `/${at?.path}`;
  if (within?.type === 'file') return path.includes(within.path) ? undefined : placeOfChange({ place: within.written });
  const isThere = !owner || definitions.size > 0 || path.split(/[/.]/).includes(owner);
  return isThere ? undefined : placeOfChange({ place: within?.written ?? owner });
}

/** Holds "it came in this step" against both ends of the step. */
async function judgeArrival(each: Case): Promise<Outcome | undefined> {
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

/** Whether a name is what an entry announces: it stands near the start, after the entry's title, or is called new. */
function opensEntry(text: string, { verb }: ChangeClaim, { from }: Subject): boolean {
  const title = verb.to > verb.from ? verb.from : 0;
  const before = text.slice(0, from);
  return (from - title <= OPENING && !AS_PLACE.test(before)) || CALLED_NEW.test(before);
}

/** An entry of what was added may name old code beside the new, but something that it names must be new or changed. */
async function judgeEntry(cases: Case[]): Promise<Outcome | undefined> {
  const [first] = cases;
  const before = first?.window.before;
  if (!first || !before) return undefined;
  // What is new may be a keyword in the brackets, or a test or a page about old code.
  const text = passageAt(first.context.chapter, first.claim)?.prose.text ?? '';
  if (
    BESIDE_CODE.test(text) ||
    OF_MEMBERS.test(text.slice(first.sought.subject.to)) ||
    !opensEntry(text, first.claim, first.sought.subject) ||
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

/** A name that the step's start lacks. Only an earlier release that declares it shows that it had gone already. */
async function goneBefore({ context, claim, window, sought }: Case, before: Snapshot): Promise<Outcome | undefined> {
  const { subject } = sought;
  const ref = refOf(before);
  // What only the tests still had may be what went.
  const isLeft =
    subject.type === 'name' && (await before.occurrences(subject.parts.at(-1) ?? '', { limit: 1 })).length > 0;
  const gone = claim.aim === 'exact' && !isLeft && (await earlierRemoval(context, sought, window, before));
  if (!gone) return undefined;
  const evidence = [gone.at];
  if (claim.byThen) return { status: 'unverified', reason: soByThen({ ref }), evidence };
  const problem = alreadyGone({ name: subject.written, label: window.label, ref, release: gone.release });
  return { status: 'contradicted', severity: severityOf('exact'), problem, span: subject.span, evidence };
}

/** Holds "it went in this step" against both ends of the step. */
async function judgeDeparture(each: Case): Promise<Outcome> {
  const { context, claim, window, sought } = each;
  const { before, after, label } = window;
  const [name, ref] = [sought.subject.written, refOf(after)];
  if (!before) return { status: 'unverified', reason: gapOf(context, window) };
  const [was, now] = [await presenceAt(each, before), await presenceAt(each, after)];
  if (was.at && hasMore(was, now)) {
    const [old, current] = [await before.read(was.at.path), await after.read(was.at.path)];
    const word = sought.subject.type === 'name' ? sought.subject.parts.at(-1) : undefined;
    const successor = word && old && current ? successorIn(word, old, current) : undefined;
    const unchecked = successor ? perhapsRenamed({ name: successor.name }) : unprovedPlace(each, was);
    const message = wentThen({ name, before: refOf(before), after: ref });
    return { status: 'supported', message, unchecked, evidence: [was.at] };
  }
  if (!now.at) {
    const reason = changeSubjectUnknown({ name, ref: refOf(before) });
    return (await goneBefore(each, before)) ?? { status: 'unverified', reason };
  }
  const evidence = [was.at, now.at].filter((at) => at !== undefined);
  // What is "removed" but changed may be left as a stub or an alias.
  const [declaration] = now.definitions.values();
  const isTouched =
    was.at && declaration && (await changeInDeclaration({ source: context.source, before, after }, declaration)).change;
  // What moved may have been removed from the place that the text means.
  const isMoved = was.at && was.at.path !== now.at.path;
  if (claim.aim !== 'exact' || now.definitions.size !== 1 || now.files < was.files || isTouched || isMoved)
    return { status: 'unverified', reason: onlyUsesChanged({ name, ref }), evidence };
  const gone = await firstWith(each, after, 'after', false);
  const problem = stillThere({ name, label, ref, truth: gone && goneInRelease(gone), release: gone?.release });
  return { status: 'contradicted', severity: severityOf('exact'), problem, span: sought.subject.span, evidence };
}

/** The new name must come in this step. Other code may have had it already, and the old one may stay as an alias. */
async function judgeRenaming(each: Case, renamedTo: Subject): Promise<Outcome | undefined> {
  const owner = renamedTo.type === 'name' ? renamedTo.parts.at(-2) : undefined;
  const arrival = await judgeArrival({ ...each, sought: { subject: renamedTo, owner } });
  if (arrival?.status === 'supported')
    return { ...arrival, unchecked: formerName({ name: each.sought.subject.written }) };
  const { before, after } = each.window;
  const { subject } = each.sought;
  const isOld = arrival?.status === 'contradicted' && arrival.problem.id === 'already-there';
  if (!before || (arrival?.status === 'contradicted' && !isOld)) return arrival;
  const undecided = isOld ? undefined : arrival;
  if (!(await presenceAt(each, before)).at) return (await goneBefore(each, before)) ?? undecided;
  // A plain word may be found on any other thing of its owner's file.
  const areTelling = [subject, renamedTo].every((one) => one.type === 'name' && isDistinctive(one.parts.at(-1) ?? ''));
  if (!isOld || !areTelling || subject.type === 'file') return undecided;
  // The old name is still there, as an alias, and no line that spells it changed.
  const word = subject.parts.at(-1) ?? '';
  const [was, is] = [await linesWith(word, before, after), await linesWith(word, after, before)];
  return was.sort().join() === is.sort().join() ? arrival : undefined;
}

/** A link's words that are not set as code name a product, which the code may spell in any way. */
const isLinkedProduct = ({ chapter }: Context, claim: ChangeClaim, { code, from, to }: Subject): boolean =>
  !code &&
  !!passageAt(chapter, claim)?.prose.marks.some((mark) => mark.type === 'link' && mark.from <= from && to <= mark.to);

export default defineRule({
  id: 'wrong-release',
  kinds: ['version'],
  check: (stated, context) =>
    judgeChange(context, stated, ['added', 'since', 'removed', 'renamed'], async (claim, window) => {
      const { change, aim, renamedTo, within } = claim;
      // Of a sentence that only names things, nothing can be refuted but a name that came with a later release.
      if (aim === 'loose' && !claim.entry) return [];
      const outcomes: (Outcome | undefined)[] = [];
      const cases: Case[] = [];
      for (const subject of datedSubjects(claim).slice(0, change === 'renamed' ? 1 : MOST_SUBJECTS)) {
        if (isLinkedProduct(context, claim, subject)) continue;
        const owner =
          (subject.type === 'name' && subject.parts.at(-2)) ||
          (within?.type === 'name' ? within.parts.at(-1) : undefined);
        const each = { context, claim, window, sought: { subject, owner } };
        cases.push(each);
        if (change === 'renamed') outcomes.push(renamedTo && (await judgeRenaming(each, renamedTo)));
        else outcomes.push(await (change === 'removed' ? judgeDeparture : judgeArrival)(each));
      }
      return aim === 'loose' && change === 'added' && !outcomes.some(Boolean) ? [await judgeEntry(cases)] : outcomes;
    }),
});
