import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Site } from '../../src/resolve/names/declared.js';
import { ownersOf, showsMembers } from '../../src/resolve/names/members.js';
import { atSite } from '../common/names/absence.js';
import { judgeDottedString } from '../common/names/absent-string.js';
import { asPlaceInTree } from '../common/names/excuses.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedOwnerOf } from '../common/names/listed.js';
import { findMember, judgeAbsentMember } from '../common/names/membership.js';
import { judgePythonPath, judgeWrongModule } from '../common/names/modules.js';
import { sight, sightInModule, sightTogether, supportedBy } from '../common/names/presence.js';
import { memberBesideOwner, memberOwnerUnknown } from './messages.js';

/** With no owner to hold it against, each part must at least exist. A plain receiver is the author's own word. */
async function judgeParts(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, code } = claim.name;
  const last = parts.at(-1) ?? '';
  for (const part of parts.toReversed()) {
    if ((await site.snapshot.filesWith(part)).length > 0 || (await asPlaceInTree(site, part))) continue;
    const outcome = await judgeAbsentWord(site, claim, part);
    if (outcome || part === last) return outcome;
  }
  const asString = await judgeDottedString(site, claim);
  if (asString) return asString;
  const owner = parts.slice(0, -1).join('.');
  // Standing in one file shows a setting's path or a module's function, but does not make a type's member.
  const together = /^[A-Z]/.test(parts.at(-2) ?? '') ? undefined : await sightTogether(site, parts);
  if (together) return { ...supportedBy(together, last), message: memberBesideOwner({ name: last, owner }) };
  return code ? { status: 'unverified', reason: memberOwnerUnknown({ name: last, owner }) } : undefined;
}

async function judgeQualified(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, written } = claim.name;
  const name = parts.join(written.includes('::') ? '::' : '.');
  const asWritten = await sight(site, name);
  if (asWritten) return supportedBy(asWritten, name);

  const offPath = await judgePythonPath(site, claim);
  if (offPath) return offPath;

  const last = parts.at(-1) ?? '';
  const inModule = await sightInModule(site, parts);
  if (inModule) return supportedBy(inModule, name);
  const misplaced = await judgeWrongModule(site, claim);
  if (misplaced) return misplaced;
  const owners = await ownersOf(site, parts.slice(0, -1), last);
  if (!owners) return judgeParts(site, claim);
  const found = await findMember(site, owners, last);
  if (found) return found;
  return (await showsMembers(site, owners))
    ? judgeAbsentMember(site, claim, owners, last, true)
    : judgeParts(site, claim);
}

async function judgeListed(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [word = ''] = claim.name.parts;
  const owners = await listedOwnerOf(site, claim);
  if (!owners) return undefined;
  return (await findMember(site, owners, word)) ?? judgeAbsentMember(site, claim, owners, word, owners.sure);
}

export default defineRule({
  id: 'unknown-member',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    if (form !== 'identifier' || (parts.length === 1 && !claim.owner)) return undefined;
    return atSite(context, claim, (site) =>
      parts.length > 1 ? judgeQualified(site, claim) : judgeListed(site, claim),
    );
  },
});
