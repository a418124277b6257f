import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup, Membership } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { resolveMember } from '../../src/resolve/candidates.js';
import { fateOfMember, fateOfName } from '../../src/resolve/name-fate.js';
import { findUse, type Use } from '../../src/resolve/names/uses.js';
import { atSnapshot } from '../common/names/absence.js';
import { judgeUse } from '../common/names/existence.js';
import { misplacementOf } from '../common/names/home.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedMembership } from '../common/names/listed.js';
import { judgeMember } from '../common/names/membership.js';
import { asPlaceInTree } from '../common/names/unspelt.js';
import { judgeInOwnSdk } from '../common/usage/own-sdk.js';
import { memberOwnerUnknown } from './messages.js';

/** Plain words of which the source has none, as in a system's setting, are its own only if it once had them all. */
async function mayBeOwn({ context, snapshot }: Lookup, parts: readonly string[]): Promise<boolean> {
  for (const part of parts) if (isDistinctive(part) || (await snapshot.filesWith(part)).length > 0) return true;
  for (const part of parts) if ((await fateOfName(context, part, snapshot)).fate !== 'removed') return false;
  return true;
}

/** With no owner to hold it against, each part must at least exist. A plain receiver is the author's own word. */
async function judgeParts(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, code, call } = claim.name;
  const last = parts.at(-1) ?? '';
  if (!call && !(await mayBeOwn(lookup, parts))) return undefined;
  for (const part of parts.toReversed()) {
    if ((await lookup.snapshot.filesWith(part)).length > 0 || (await asPlaceInTree(lookup, part))) continue;
    const outcome = await judgeAbsentWord(lookup, claim, part);
    if (outcome || part === last) return outcome;
  }
  if (!(code || call)) return undefined;
  const use = await findUse(lookup, last);
  const reason = memberOwnerUnknown({ name: last, owner: parts.slice(0, -1).join('.') });
  return { status: 'unverified', reason, evidence: use && [use.pointer] };
}

/** Whether the code's use of a dotted name stands, though the owner's declaration does not show the member. */
async function outweighs(
  { context, snapshot }: Lookup,
  { isSide }: Use,
  found: Membership | undefined,
  member: string,
): Promise<boolean> {
  if (found?.certainty !== 'exact' || found.related?.as === 'nested') return true;
  if (found.related?.as === 'namesake' || (await fateOfMember(context, found.owners, member, snapshot))) return false;
  return found.open || !isSide;
}

async function judgeQualified(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { parts, written } = claim.name;
  const [last = '', owner = ''] = parts.toReversed();
  const qualified = written.includes('::');
  const name = parts.join(qualified ? '::' : '.');
  const use = await findUse(lookup, name);
  const inProduct = use && !use.isSide ? use : undefined;
  // A type's own declaration decides, since a docstring or a namesake's user may spell the same words.
  if (inProduct && !/^_?[A-Z]/.test(owner)) return judgeUse(lookup, claim, name, inProduct);

  const found = await resolveMember(context, claim, parts.slice(0, -1), last, snapshot, qualified);
  const word = found?.members.length || found?.certainty === 'exact' ? undefined : await findUse(lookup, last);
  // A type that the product uses and does not declare is a dependency's, though it may once have been its own.
  if (use && !inProduct && !found && /^[A-Z]/.test(owner) && (await findUse(lookup, owner))?.isSide === false)
    return judgeParts(lookup, claim);
  if (word?.isSide) return judgeUse(lookup, claim, last, word);
  const isOnlyUsed = use && !found?.members.length && (await outweighs(lookup, use, found, last));
  if (isOnlyUsed) return judgeUse(lookup, claim, name, use);
  return found ? judgeMember(lookup, claim, found, last, true) : judgeParts(lookup, claim);
}

async function judgeListed(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const found = await listedMembership(lookup, claim);
  return found && judgeMember(lookup, claim, found, claim.name.parts.join(), found.meant);
}

export default defineRule({
  id: 'unknown-member',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    if (form !== 'identifier' || (parts.length === 1 && !claim.owner)) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const outcome = await (parts.length > 1 ? judgeQualified(lookup, claim) : judgeListed(lookup, claim));
      if (outcome?.status !== 'supported') return outcome;
      const [name = '', owner = claim.owner?.name.parts.at(-1) ?? ''] = parts.toReversed();
      return (await misplacementOf(lookup, claim)) ? undefined : judgeInOwnSdk(lookup, owner, name, outcome);
    });
  },
});
