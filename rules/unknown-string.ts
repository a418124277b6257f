import { atSite } from '../src/bind/names/absence.js';
import { judgeAbsentString } from '../src/bind/names/absent-string.js';
import { asJoinedString, asPlaceInTree } from '../src/bind/names/excuses.js';
import { sight, supportedBy } from '../src/bind/names/presence.js';
import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'unknown-string',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts, prefix, written } = claim.name;
    const [text = ''] = parts;
    if (form !== 'literal') return undefined;
    return atSite(context, claim, async (site) => {
      const seen = await sight(site, text, prefix);
      if (seen) return supportedBy(seen, written);
      return (await asPlaceInTree(site, text)) ?? (await asJoinedString(site, text)) ?? judgeAbsentString(site, claim);
    });
  },
});
