import type { Attribution } from '../../model/binding.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import type { Note } from '../../model/message.js';
import type { Missing } from '../../model/messages/names.js';
import type { Outcome } from '../../model/rule.js';
import { comparedAt } from '../attribution/other-product.js';
import { attribute } from '../attribution.js';
import { fateOfName } from '../name-fate.js';
import { bindSnapshot } from '../snapshot.js';
import type { Site } from './declared.js';
import { excuseFor, isGivenAsExample } from './excuses.js';
import type { Nearest } from './nearest.js';
import type { Tie } from './ties.js';

/** Judges a claim at the snapshot that its sentence speaks of, unless it stands under another product's name. */
export async function atSite(
  context: Context,
  claim: SymbolClaim,
  judge: (site: Site) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const unverified = claim.name.code ? (reason: Note): Outcome => ({ status: 'unverified', reason }) : () => undefined;
  const compared = await comparedAt(context, claim);
  if (compared) return unverified(compared);
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return unverified(why);
  const outcome = await judge({ context, place: claim, snapshot });
  return outcome && why
    ? { ...outcome, binding: outcome.binding ? { id: 'name-bound-twice', notes: [why, outcome.binding] } : why }
    : outcome;
}

/** A name that the source lacks, and what a rule found out about it. */
export interface Absence {
  what: Missing['what'];
  /** The word or text that is missing. */
  name: string;
  /** Set when the name is missing from one owner, and perhaps not from the source. */
  owner?: string;
  /** For a name that is missing from its owner only: whose it is. */
  realOwner?: string;
  nearest?: Nearest;
  tie?: Tie;
  /** Whether the absence deserves a warning even with no tie. */
  suspect: boolean;
}

/** A slip of a real name is one in an exercise too, and under a heading that names another product. */
function yieldsToSlip(whose: Attribution): boolean {
  return (
    whose.about !== 'source' &&
    whose.reach !== 'word' &&
    (whose.about === 'exercise' || (whose.about === 'other-product' && whose.reach === 'surroundings'))
  );
}

/** Absence alone is at most a warning. It is an error when something ties the name to this source. */
export async function judgeAbsence(site: Site, claim: SymbolClaim, absence: Absence): Promise<Outcome | undefined> {
  const { context, snapshot } = site;
  const { what, name, owner, realOwner, nearest, tie, suspect } = absence;
  const slip = nearest?.closeness === 'typo';
  if (!suspect && !tie && !slip) return undefined;
  const whose = await attribute(context, claim);
  if (whose.about !== 'source' && !(slip && yieldsToSlip(whose))) {
    return whose.about === 'negation' || !claim.name.code ? undefined : { status: 'unverified', reason: whose.why };
  }
  const excuse = owner ? undefined : await excuseFor(site, name);
  if (excuse) return excuse;
  const example = isGivenAsExample(site, claim) && !slip;
  if (example && !tie?.firm) return { status: 'unverified', reason: { id: 'name-is-example', name } };

  const fate = realOwner ? undefined : await fateOfName(context, name, snapshot);
  const existedThen = fate?.fate === 'removed' || fate?.fate === 'later';
  const proven = tie?.firm || existedThen || (slip && nearest.inScope && claim.name.code);
  const suggestion = nearest && { ...nearest.pointer, note: { id: 'name-nearest' as const, name: nearest.name } };
  return {
    status: 'contradicted',
    severity: proven && whose.about === 'source' && !example ? 'error' : 'warning',
    problem: {
      id: 'name-missing',
      what,
      name,
      owner,
      realOwner,
      ref: snapshot.ref,
      nearest: nearest?.name,
      fate: fate?.note,
    },
    binding: tie?.why ?? (nearest ? { id: 'tied-by-spelling', name: nearest.name } : { id: 'tied-by-default' }),
    evidence: [...(suggestion ? [suggestion] : []), ...(tie?.evidence ?? [])],
  };
}
