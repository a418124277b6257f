import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Subject } from '../../src/model/claims/versions.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { successorIn } from '../../src/resolve/names/successor.js';
import { severityOf } from '../../src/resolve/policy.js';
import { isChangelog } from '../../src/resolve/versions/changelog.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { changeInDeclaration } from '../common/versions/code-change.js';
import { type Finding, ifMisplaced, unlessCited } from '../common/versions/home.js';
import { judgeArrival } from './arrival.js';
import { type Case, firstWith, presenceAt, unprovedPlace, usesDiffer, wordOf } from './case.js';
import {
  alreadyGone,
  changeSubjectUnknown,
  formerName,
  goneInRelease,
  onlyUsesChanged,
  perhapsRenamed,
  soByThen,
  stillThere,
  wentThen,
} from './messages.js';
import { hasMore } from './presence.js';
import { earlierRemoval } from './search.js';

/** A name that the step's start lacks. Only an earlier release that declares it shows that it had gone already. */
async function goneBefore(each: Case, before: Snapshot): Promise<Outcome | undefined> {
  const { context, claim, window, sought } = each;
  const { subject } = sought;
  const ref = refOf(before);
  // What only the tests still had may be what went.
  const isLeft = subject.type === 'name' && (await before.occurrences(wordOf(each), { limit: 1 })).length > 0;
  const gone = claim.aim === 'exact' && !isLeft && (await earlierRemoval(context, sought, window, before));
  if (!gone) return undefined;
  const evidence = [gone.at];
  if (claim.byThen) return { status: 'unverified', reason: soByThen({ ref }), evidence };
  const problem = alreadyGone({ name: subject.written, label: window.label, ref, release: gone.home.label });
  const finding: Finding = {
    status: 'contradicted',
    severity: severityOf('exact'),
    problem,
    span: subject.span,
    evidence,
  };
  return ifMisplaced(each, wordOf(each), gone.home, finding);
}

/** Holds "it went in this step" against both ends of the step. */
export async function judgeDeparture(each: Case): Promise<Outcome> {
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
  // A changelog tells of each commit, and one may have removed an earlier form of what came within the step.
  const cameWithin = !was.at && isChangelog(context.chapter);
  if (
    claim.aim !== 'exact' ||
    now.definitions.size !== 1 ||
    now.files < was.files ||
    isTouched ||
    isMoved ||
    cameWithin
  )
    return { status: 'unverified', reason: onlyUsesChanged({ name, ref }), evidence };
  const gone = await firstWith(each, after, 'after', false);
  const problem = stillThere({ name, label, ref, truth: gone && goneInRelease(gone), release: gone?.release });
  const { span } = sought.subject;
  return unlessCited(each, { status: 'contradicted', severity: severityOf('exact'), problem, span, evidence });
}

/** The new name must come in this step. Other code may have had it already, and the old one may stay as an alias. */
export async function judgeRenaming(each: Case, renamedTo: Subject): Promise<Outcome | undefined> {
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
  return (await usesDiffer(wordOf(each), before, after)) ? undefined : arrival;
}
