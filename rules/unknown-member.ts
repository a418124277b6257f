import { atSite } from '../src/bind/names/absence.js';
import type { Site } from '../src/bind/names/declared.js';
import { asPlaceInTree } from '../src/bind/names/excuses.js';
import { judgeAbsentWord } from '../src/bind/names/identifier.js';
import { listedOwnerOf } from '../src/bind/names/listed.js';
import { ownersOf } from '../src/bind/names/members.js';
import { judgeMember } from '../src/bind/names/membership.js';
import { sight, sightTogether, supportedBy } from '../src/bind/names/presence.js';
import type { SymbolClaim } from '../src/model/claims/names.js';
import { defineRule, type Outcome } from '../src/model/rule.js';

async function judgeQualified(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, code } = claim.name;
  const name = parts.join('.');
  const last = parts.at(-1) ?? '';
  const asWritten = (await sight(site, name)) ?? (await sight(site, parts.join('::')));
  if (asWritten) return supportedBy(asWritten, name);

  const owners = await ownersOf(site, parts.slice(0, -1));
  if (owners) return judgeMember(site, claim, owners, last, true);
  for (const part of parts.toReversed()) {
    const isReceiver = part !== last && /^[a-z]+$/.test(part);
    if (isReceiver || (await site.snapshot.filesWith(part)).length > 0) continue;
    if (!(await asPlaceInTree(site, part))) return judgeAbsentWord(site, claim, part);
  }
  const together = await sightTogether(site, parts);
  if (together) return supportedBy(together, name);
  return code
    ? { status: 'unverified', reason: { id: 'member-owner-unknown', name: last, owner: parts.slice(0, -1).join('.') } }
    : undefined;
}

export default defineRule({
  id: 'unknown-member',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    if (form !== 'identifier' || (parts.length === 1 && !claim.owner)) return undefined;
    return atSite(context, claim, async (site) => {
      if (parts.length > 1) return judgeQualified(site, claim);
      const owners = await listedOwnerOf(site, claim);
      return owners && judgeMember(site, claim, owners, parts[0] ?? '', owners.confirmed);
    });
  },
});
