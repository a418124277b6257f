import { defineRule } from '../../src/model/rule.js';
import { atSite } from '../common/names/absence.js';
import { judgeAbsentString } from '../common/names/absent-string.js';
import { asJoinedString, asPlaceInTree } from '../common/names/excuses.js';
import { sight, supportedBy } from '../common/names/presence.js';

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
