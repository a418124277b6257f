import type { Change, ChangeClaim, Subject, VersionClaim } from '../../../src/model/claims/versions.js';
import type { Context } from '../../../src/model/context.js';
import type { Note } from '../../../src/model/message.js';
import type { Place } from '../../../src/model/place.js';
import type { Outcome } from '../../../src/model/rule.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { severityOf } from '../../../src/resolve/policy.js';
import { refOf } from '../../../src/resolve/versions/releases.js';
import { gapOf, type Window, windowOf } from '../../../src/resolve/versions/window.js';
import { changeNotShown, comparedSnapshots } from './messages.js';

export const placeOf = ({ block, passage }: Place, { span }: Pick<Subject, 'span'>): Place => ({
  block,
  passage,
  span,
});

/** Each finding is a result of its own. Without any, the parts of a claim make one result. */
function combined(outcomes: Outcome[], { aim }: ChangeClaim): Outcome[] {
  const having = (status: Outcome['status']) => outcomes.filter((outcome) => outcome.status === status);
  const [findings, supported, [open]] = [having('contradicted'), having('supported'), having('unverified')];
  if (aim !== 'loose' && findings.length > 0) return findings;
  if (findings.length > 0 && findings.length === outcomes.length) return findings.slice(0, 1);
  const early = findings.find((each) => each.status === 'contradicted' && each.problem.id === 'not-yet-there');
  if (early) return [early];
  const [first] = supported;
  if (!first) return open ? [{ ...open, span: undefined }] : [];
  const unchecked = first.unchecked ?? (open?.status === 'unverified' && aim !== 'loose' ? open.reason : undefined);
  return [{ ...first, span: undefined, unchecked, evidence: supported.flatMap(({ evidence = [] }) => evidence) }];
}

/** Drops a finding whose words are not about this source, and softens one whose words may not date a change. */
async function tempered(context: Context, claim: ChangeClaim, window: Window, outcome: Outcome): Promise<Outcome> {
  if (outcome.status !== 'contradicted') return outcome;
  // A sentence that only names things may be about anything beside them, unless another release brought them.
  const { problem } = outcome;
  const cameWithAnother =
    problem.id === 'not-yet-there' ||
    (problem.id === 'already-there' && (problem.facts as { truth?: Note }).truth?.id === 'first-in-release');
  if (claim.aim === 'loose' && !cameWithAnother)
    return { status: 'unverified', reason: changeNotShown(), evidence: outcome.evidence };
  const whose = await attribute(context, placeOf(claim, { span: outcome.span ?? claim.span }));
  // Words of change read like a denial or a proposal to the cues that names are judged by. An entry of this source's
  // own changelog is about it, whatever other products it names.
  const sure = window.confidence === 'sure';
  const overruled =
    whose.about === 'negation' ||
    (sure && whose.about === 'exercise') ||
    (sure && claim.entry && 'reach' in whose && whose.reach !== 'word');
  if (whose.about !== 'source' && !overruled) return { status: 'unverified', reason: whose.why };
  return sure && claim.aim !== 'loose' ? outcome : { ...outcome, severity: severityOf('lexical') };
}

/** What every rule about a change does around its own comparison. */
export async function judgeChange(
  context: Context,
  claim: VersionClaim,
  changes: readonly Change[],
  judge: (claim: ChangeClaim, window: Window) => Promise<(Outcome | undefined)[]>,
): Promise<Outcome[]> {
  if (claim.about !== 'change' || !changes.includes(claim.change)) return [];
  const window = await windowOf(context, claim);
  if (!window) return [];
  const guessed = window.confidence === 'guess';
  if (!window.after)
    return guessed || claim.subjects.length === 0 ? [] : [{ status: 'unverified', reason: gapOf(context, window) }];
  const outcomes: Outcome[] = [];
  const { label, before, after } = window;
  for (const outcome of await judge(claim, window)) {
    if (!outcome || (guessed && outcome.status !== 'supported')) continue;
    const binding =
      before && comparedSnapshots({ label, before: refOf(before), after: refOf(after), wide: window.wide });
    outcomes.push(await tempered(context, claim, window, { binding, ...outcome }));
  }
  return combined(outcomes, claim);
}
