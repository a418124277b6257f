import type { Note } from '../../src/model/message.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { fateOfName } from '../../src/resolve/name-fate.js';
import { severityOf } from '../../src/resolve/policy.js';
import {
  definitionsOnlyIn,
  firstRelease,
  growthOf,
  isOwnedBy,
  presenceOf,
} from '../../src/resolve/versions/presence.js';
import { refOf } from '../../src/resolve/versions/releases.js';
import { gapOf } from '../../src/resolve/versions/window.js';
import { type Case, has, pointers, releasesFrom } from './case.js';
import { alreadyGone, changeSubjectUnknown, goneInRelease, onlyUsesChanged, stillThere, wentThen } from './messages.js';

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
  const severity = severityOf(each.claim.aim === 'exact' ? 'exact' : 'lexical');
  return { status: 'contradicted', severity, problem, span: sought.subject.span, evidence: pointers(fate.evidence) };
}

/** Holds "it went in this step" against both ends of the step. */
export async function judgeDeparture(each: Case): Promise<Outcome> {
  const { context, claim, window, sought } = each;
  const { before, after } = window;
  const { subject, owner } = sought;
  const name = subject.written;
  const now = await presenceOf(after, sought);
  const was = before && (await presenceOf(before, sought));
  const [definition] = (was?.at && (now.at ? definitionsOnlyIn(was, now, owner) : [was.at])) || [];
  if (before && definition)
    return {
      status: 'supported',
      message: wentThen({ name, before: refOf(before), after: refOf(after) }),
      evidence: pointers(definition),
    };
  if (!now.at && before) return goneBefore(each, before);
  const owned = now.definitions.some((other) => isOwnedBy(other, owner));
  const declared =
    subject.type === 'file' ||
    owned ||
    (!owner && now.definitions.length === 1 && now.definitions[0]?.declaration?.local !== true);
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
    severity: severityOf(declared ? 'scoped' : 'lexical', { arguable: shrank }),
    problem,
    span: subject.span,
    evidence,
  };
}
