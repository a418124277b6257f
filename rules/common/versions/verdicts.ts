import type { Change, ChangeClaim, Subject, VersionClaim } from '../../../src/model/claims/versions.js';
import type { Context } from '../../../src/model/context.js';
import type { Place } from '../../../src/model/place.js';
import type { Outcome } from '../../../src/model/rule.js';
import { OF_DOCS } from '../../../src/phrases/versions/phrases.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { passageAt } from '../../../src/resolve/names/layout.js';
import { refOf } from '../../../src/resolve/versions/releases.js';
import { gapOf, type Window, windowOf } from '../../../src/resolve/versions/window.js';
import { comparedSnapshots, restOfChange } from './messages.js';

export const placeOf = ({ block, passage }: Place, { span }: Pick<Subject, 'span'>): Place => ({
  block,
  passage,
  span,
});

/** Each finding is a result of its own. Without any, the parts of a claim make one result. */
function combined({ saysMore }: ChangeClaim, outcomes: Outcome[]): Outcome[] {
  const having = (status: Outcome['status']) => outcomes.filter((outcome) => outcome.status === status);
  const [findings, supported, [open]] = [having('contradicted'), having('supported'), having('unverified')];
  const [first] = supported;
  if (findings.length > 0 || !first) return findings.length === 0 && open ? [{ ...open, span: undefined }] : findings;
  const unchecked =
    supported.find((each) => each.unchecked)?.unchecked ??
    (open?.status === 'unverified' ? open.reason : undefined) ??
    (saysMore ? restOfChange() : undefined);
  return [{ ...first, span: undefined, unchecked, evidence: supported.flatMap(({ evidence = [] }) => evidence) }];
}

/** Drops a finding whose words are not about this source. */
async function tempered(context: Context, claim: ChangeClaim, outcome: Outcome): Promise<Outcome> {
  if (outcome.status !== 'contradicted') return outcome;
  const whose = await attribute(context, placeOf(claim, { span: outcome.span ?? claim.span }));
  // Words of change read like a denial or a proposal to the cues that names are judged by. An entry of this source's
  // own changelog is about it, whatever other products it names.
  const isOwn =
    whose.about === 'source' ||
    whose.about === 'negation' ||
    ((whose.about === 'exercise' || claim.entry) && whose.reach !== 'word');
  return isOwn ? outcome : { status: 'unverified', reason: whose.why };
}

/** What every rule about a change does around its own comparison. */
export async function judgeChange(
  context: Context,
  claim: VersionClaim,
  changes: readonly Change[],
  judge: (claim: ChangeClaim, window: Window) => Promise<(Outcome | undefined)[]>,
): Promise<Outcome[]> {
  if (claim.about !== 'change' || !changes.includes(claim.change)) return [];
  // A sentence that only names things may be about anything beside them.
  if (claim.aim === 'loose' && claim.change !== 'added') return [];
  if (claim.entry && OF_DOCS.test(passageAt(context.chapter, claim)?.prose.text ?? '')) return [];
  const window = await windowOf(context, claim);
  if (!window) return [];
  if (!window.after)
    return claim.subjects.length === 0 ? [] : [{ status: 'unverified', reason: gapOf(context, window) }];
  const outcomes: Outcome[] = [];
  const { label, before, after } = window;
  for (const outcome of await judge(claim, window)) {
    if (!outcome) continue;
    const binding =
      before && comparedSnapshots({ label, before: refOf(before), after: refOf(after), wide: window.wide });
    outcomes.push(await tempered(context, claim, { binding, ...outcome }));
  }
  return combined(claim, outcomes);
}
