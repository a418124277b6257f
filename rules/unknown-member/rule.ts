import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { ownersOf, showsMembers } from '../../src/resolve/names/members.js';
import { atSnapshot } from '../common/names/absence.js';
import { judgeDottedString } from '../common/names/absent-string.js';
import { asPlaceInTree } from '../common/names/excuses.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedOwnerOf } from '../common/names/listed.js';
import { findMember, judgeAbsentMember } from '../common/names/membership.js';
import { judgePythonPath, judgeWrongModule } from '../common/names/modules.js';
import { findUse, sightInModule, sightTogether, supportedBy } from '../common/names/presence.js';
import { memberBesideOwner, memberOwnerUnknown } from './messages.js';

/** With no owner to hold it against, each part must at least exist. A plain receiver is the author's own word. */
async function judgeParts(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, code } = claim.name;
  const last = parts.at(-1) ?? '';
  for (const part of parts.toReversed()) {
    if ((await lookup.snapshot.filesWith(part)).length > 0 || (await asPlaceInTree(lookup, part))) continue;
    const outcome = await judgeAbsentWord(lookup, claim, part);
    if (outcome || part === last) return outcome;
  }
  const asString = await judgeDottedString(lookup, claim);
  if (asString) return asString;
  const owner = parts.slice(0, -1).join('.');
  // Standing in one file shows a setting's path or a module's function, but does not make a type's member.
  const together = /^[A-Z]/.test(parts.at(-2) ?? '') ? undefined : await sightTogether(lookup, parts);
  if (together) return { ...supportedBy(together, last), message: memberBesideOwner({ name: last, owner }) };
  return code ? { status: 'unverified', reason: memberOwnerUnknown({ name: last, owner }) } : undefined;
}

async function judgeQualified(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, written } = claim.name;
  const name = parts.join(written.includes('::') ? '::' : '.');
  const asWritten = await findUse(lookup, name);
  if (asWritten) return supportedBy(asWritten, name);

  const offPath = await judgePythonPath(lookup, claim);
  if (offPath) return offPath;

  const last = parts.at(-1) ?? '';
  const inModule = await sightInModule(lookup, parts);
  if (inModule) return supportedBy(inModule, name);
  const misplaced = await judgeWrongModule(lookup, claim);
  if (misplaced) return misplaced;
  const owners = await ownersOf(lookup, parts.slice(0, -1), last);
  if (!owners) return judgeParts(lookup, claim);
  const found = await findMember(lookup, owners, last);
  if (found) return found;
  return (await showsMembers(lookup, owners))
    ? judgeAbsentMember(lookup, claim, owners, last, true)
    : judgeParts(lookup, claim);
}

async function judgeListed(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [word = ''] = claim.name.parts;
  const owners = await listedOwnerOf(lookup, claim);
  if (!owners) return undefined;
  return (await findMember(lookup, owners, word)) ?? judgeAbsentMember(lookup, claim, owners, word, owners.sure);
}

export default defineRule({
  id: 'unknown-member',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    if (form !== 'identifier' || (parts.length === 1 && !claim.owner)) return undefined;
    return atSnapshot(context, claim, (lookup) =>
      parts.length > 1 ? judgeQualified(lookup, claim) : judgeListed(lookup, claim),
    );
  },
});
