import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Attribution, Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Context } from '../../../src/model/context.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome } from '../../../src/model/rule.js';
import { comparedAt } from '../../../src/resolve/attribution/other-product.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { fateOfName } from '../../../src/resolve/name-fate.js';
import { passageAt } from '../../../src/resolve/names/layout.js';
import { isTypingSlip, overlap } from '../../../src/resolve/names/spelling.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { doubtAbout } from './doubts.js';
import { excuseFor, inCitedDocument } from './excuses.js';
import type { Grounds } from './grounds.js';
import type { Missing } from './messages.js';
import { nameBoundTwice, nameMissing, nameNearest, tiedByDefault, tiedBySpelling } from './messages.js';
import type { Nearest } from './nearest.js';
import { firstOccurrence } from './presence.js';

/** Judges a claim at the snapshot that its sentence speaks of, unless it stands under another product's name. */
export async function atSnapshot(
  context: Context,
  claim: SymbolClaim,
  judge: (lookup: Lookup) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const unverified = claim.name.code ? (reason: Note): Outcome => ({ status: 'unverified', reason }) : () => undefined;
  const compared = await comparedAt(context, claim);
  if (compared) return unverified(compared);
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return unverified(why);
  const outcome = await judge({ context, place: claim, snapshot });
  return outcome && why
    ? { ...outcome, binding: outcome.binding ? nameBoundTwice({ notes: [why, outcome.binding] }) : why }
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
  grounds?: Grounds;
  /** Whether the absence deserves a warning even with no tie. */
  suspect: boolean;
}

/** A slip of a real name is one in an exercise too, and near another product's name unless a table makes it theirs. */
async function yieldsToSlip(
  { context, place, snapshot }: Lookup,
  { name }: SymbolClaim,
  whose: Attribution,
  { name: real, inScope }: Nearest,
): Promise<boolean> {
  // The source's own use of a library shows how the library spells it.
  if (whose.about === 'dependency')
    return (await firstOccurrence(snapshot, [...name.parts.slice(0, -1), real].join('.'))) !== undefined;
  // Nobody denies a name with its letters swapped, unless to set the right spelling beside it.
  const mistyped = isDistinctive(real) && isTypingSlip(name.parts.at(-1) ?? '', real);
  if (whose.about === 'negation') return mistyped && !passageAt(context.chapter, place)?.prose.text.includes(real);
  if (whose.about === 'exercise') return whose.reach !== 'word';
  return (
    whose.about === 'other-product' &&
    (whose.reach === 'surroundings' || (whose.reach === 'sentence' && (inScope || mistyped)))
  );
}

/** Whether an author's name is so like a real one close by that it can only be meant for it. */
function isMisspelling({ name: { code } }: SymbolClaim, { name, nearest, grounds }: Absence): boolean {
  if (nearest?.closeness === 'typo') {
    // Any one sign may be chance; two of the three are not.
    const signs = [nearest.inScope, isDistinctive(name) || /\W/.test(name), isTypingSlip(name, nearest.name)];
    return code && signs.filter(Boolean).length > 1;
  }
  return (
    nearest?.closeness === 'similar' &&
    grounds?.files.includes(nearest.pointer.path) === true &&
    overlap(name, nearest.name) === 1
  );
}

/** Absence alone is at most a warning. It is an error when something ties the name to this source. */
export async function judgeAbsence(lookup: Lookup, claim: SymbolClaim, absence: Absence): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { what, name, owner, realOwner, nearest, grounds, suspect } = absence;
  const slip = nearest?.closeness === 'typo' ? nearest : undefined;
  if (!suspect && !grounds && !(slip && (slip.inScope || isTypingSlip(name, slip.name)))) return undefined;
  const whose = await attribute(context, claim);
  if (whose.about !== 'source' && !(slip && (await yieldsToSlip(lookup, claim, whose, slip)))) {
    return whose.about === 'negation' || !claim.name.code ? undefined : { status: 'unverified', reason: whose.why };
  }
  const excuse = owner ? await inCitedDocument(lookup, claim.name.parts.join('.')) : await excuseFor(lookup, name);
  if (excuse && (!owner || claim.name.parts.length > 1)) return excuse;
  const doubt = slip ? undefined : await doubtAbout(lookup, claim, grounds);
  if (doubt && !(doubt.id === 'name-is-example' && grounds?.certainty === 'exact'))
    return { status: 'unverified', reason: doubt };

  const inSource = owner !== undefined && (await snapshot.filesWith(name)).length > 0;
  const fate = inSource ? undefined : await fateOfName(context, name, snapshot);
  // An ordinary word that once stood in some other file was not this member.
  const isNamesake =
    owner !== undefined && !isDistinctive(name) && !grounds?.evidence.some(({ path }) => path === fate?.evidence?.path);
  const history = fate?.evidence && isNamesake ? undefined : fate;
  // A later release may take up any outside name, so that proves a mistake only where the docs' own head has it.
  const misdated = history?.fate === 'removed' || (history?.fate === 'later' && snapshot !== context.source.head);
  const proven =
    (grounds && grounds.certainty !== 'lexical') || (misdated && !claim.name.inner) || isMisspelling(claim, absence);
  const suggestion = nearest && { ...nearest.pointer, note: nameNearest({ name: nearest.name }) };
  return {
    status: 'contradicted',
    severity: proven && whose.about === 'source' && !doubt ? 'error' : 'warning',
    problem: nameMissing({
      what,
      name,
      owner,
      realOwner,
      ref: snapshot.ref,
      nearest: nearest?.name,
      fate: history?.note,
    }),
    binding: grounds?.why ?? (slip ? tiedBySpelling({ name: slip.name }) : tiedByDefault()),
    evidence: [suggestion, ...(grounds?.evidence ?? []), history?.evidence].filter((each) => each !== undefined),
  };
}
