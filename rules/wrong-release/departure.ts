import type { Note } from '../../src/model/message.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { fateOfName } from '../../src/resolve/name-fate.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { firstRelease, growthOf, isOwnedBy, sitesOnlyIn, standingOf } from '../../src/resolve/versions/standing.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { type Case, has, pointers, releasesFrom } from './case.js';
import {
  absentThen,
  alreadyGone,
  changeSubjectUnknown,
  goneInRelease,
  onlyUsesChanged,
  saidToBeAbsent,
  stillThere,
  wentThen,
} from './messages.js';

async function goneBefore(each: Case, before: Snapshot): Promise<Outcome> {
  const { context, window, sought } = each;
  const name = sought.subject.written;
  const fate =
    sought.subject.type === 'name' && each.claim.aim !== 'loose'
      ? await fateOfName(context, sought.text, before)
      : undefined;
  if (fate?.fate !== 'removed')
    return {
      status: 'unverified',
      reason: fate?.fate === 'unknown' ? fate.note : changeSubjectUnknown({ name, ref: refOf(window.after) }),
    };
  const problem = alreadyGone({ name, label: window.label, ref: refOf(before), truth: fate.note });
  const severity = each.claim.aim === 'exact' ? 'error' : 'warning';
  return { status: 'contradicted', severity, problem, span: sought.subject.span, evidence: pointers(fate.evidence) };
}

/** Holds "it went in this step" against both ends of the step. */
export async function judgeDeparture(each: Case): Promise<Outcome> {
  const { context, claim, window, sought } = each;
  const { before, after } = window;
  const { subject, owner } = sought;
  const name = subject.written;
  const now = await standingOf(after, sought);
  const was = before && (await standingOf(before, sought));
  const [site] = (was?.at && (now.at ? sitesOnlyIn(was, now, owner) : [was.at])) || [];
  if (before && site)
    return {
      status: 'supported',
      message: wentThen({ name, before: refOf(before), after: refOf(after) }),
      evidence: pointers(site),
    };
  if (!now.at && before) return goneBefore(each, before);
  const owned = now.sites.some((other) => isOwnedBy(other, owner));
  const declared =
    subject.type === 'file' || owned || (!owner && now.sites.length === 1 && now.sites[0]?.declaration?.local !== true);
  const evidence = pointers(was?.at, now.at);
  if (!now.at || (!before && !declared)) return { status: 'unverified', reason: gapOf(context, window), evidence };
  const shrank = before !== undefined && (await growthOf(before, after, sought)) < 0;
  if (claim.aim !== 'exact' || now.common || (shrank && !declared) || (claim.within && !owned)) {
    return { status: 'unverified', reason: onlyUsesChanged({ name, ref: refOf(after) }), evidence };
  }
  const gone = await firstRelease(
    context,
    await releasesFrom(each, after, 'after'),
    async (snapshot) => !(await has(snapshot, sought, owned)),
  );
  const truth: Note | undefined = gone && goneInRelease({ name, release: gone.label });
  const problem = stillThere({ name, label: window.label, ref: refOf(after), truth });
  return {
    status: 'contradicted',
    severity: declared && !shrank ? 'error' : 'warning',
    problem,
    span: subject.span,
    evidence,
  };
}

/** Holds "this version does not have it" against that version alone. */
export async function judgeAbsence({ window: { after, label }, sought }: Case): Promise<Outcome> {
  const { subject, owner } = sought;
  const [name, ref] = [subject.written, refOf(after)];
  const { at, sites } = await standingOf(after, sought);
  if (!at) return { status: 'supported', message: absentThen({ name, ref }) };
  const site = sites.find((each) =>
    owner ? isOwnedBy(each, owner) : subject.type === 'file' || (each.declaration && !each.declaration.local),
  );
  if (!site) return { status: 'unverified', reason: onlyUsesChanged({ name, ref }), evidence: pointers(at) };
  const problem = saidToBeAbsent({ name, label, ref });
  return {
    status: 'contradicted',
    severity: owner || sites.length === 1 ? 'error' : 'warning',
    problem,
    span: subject.span,
    evidence: pointers(site),
  };
}
