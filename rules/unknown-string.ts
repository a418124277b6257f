import { atSite, judgeAbsence } from '../src/bind/names/absence.js';
import type { Site } from '../src/bind/names/declared.js';
import { asJoinedString, asPlaceInTree } from '../src/bind/names/excuses.js';
import { sight, supportedBy } from '../src/bind/names/presence.js';
import { nearestString, stringsBeginning } from '../src/bind/names/strings.js';
import { type Tie, tieOf } from '../src/bind/names/ties.js';
import { isDistinctive } from '../src/claims/names/shape.js';
import type { SymbolClaim } from '../src/model/claims/names.js';
import { defineRule, type Outcome } from '../src/model/rule.js';

async function judge(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, prefix, inner, written } = claim.name;
  const [text = ''] = parts;
  const seen = await sight(site, text, prefix);
  if (seen) return supportedBy(seen, written);
  const place = await asPlaceInTree(site, text);
  if (place) return place;
  const joined = await asJoinedString(site, text);
  if (joined) return joined;

  const namespace = /^\w[\w-]*[/:]/.exec(text)?.[0];
  const family = namespace && !prefix ? await stringsBeginning(site.snapshot, namespace) : [];
  const nearest = await nearestString(site, text, family);
  const called = claim.noun === 'event' || claim.noun === 'tool' ? claim.noun : undefined;
  const absence = { what: prefix ? ('prefix' as const) : (called ?? ('string' as const)), name: text, nearest };
  // Words joined by hyphens are more often a term of the author's than a string of the source's.
  // One with a digit is more often data, such as the id of a model.
  const quotedName = !inner && /^\w+$/.test(text) && isDistinctive(text);
  if ((!namespace || /\d/.test(text)) && !prefix && !called && !quotedName)
    return judgeAbsence(site, claim, { ...absence, suspect: false });

  const around = await tieOf(site, claim);
  const [sibling] = family;
  const kin =
    sibling && family.length > 1 && (namespace?.endsWith('/') || called || around)
      ? await sight(site, sibling)
      : undefined;
  const byFamily: Tie | undefined = kin && {
    why: { id: 'tied-by-family', prefix: namespace ?? '', names: family.slice(0, 4) },
    evidence: [kin.pointer, ...(around?.evidence ?? [])],
    files: [kin.pointer.path],
    firm: called !== undefined || around?.firm === true || (inner === true && around !== undefined),
  };
  const tie = byFamily ?? (called || prefix || quotedName ? around : undefined);
  return judgeAbsence(site, claim, { ...absence, tie, suspect: quotedName || called !== undefined || prefix === true });
}

export default defineRule({
  id: 'unknown-string',
  kinds: ['symbol'],
  async check(claim, context) {
    return claim.name.form === 'literal' ? atSite(context, claim, (site) => judge(site, claim)) : undefined;
  },
});
