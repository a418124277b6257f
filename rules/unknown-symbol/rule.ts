import { defineRule } from '../../src/model/rule.js';
import { atSite } from '../common/names/absence.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedOwnerOf } from '../common/names/listed.js';
import { sight, supportedBy } from '../common/names/presence.js';

export default defineRule({
  id: 'unknown-symbol',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    const [word] = parts;
    if (form !== 'identifier' || claim.setting || claim.importedFrom || !word || parts.length > 1) return undefined;
    return atSite(context, claim, async (site) => {
      if (await listedOwnerOf(site, claim)) return undefined;
      const seen = await sight(site, word);
      return seen ? supportedBy(seen, word) : judgeAbsentWord(site, claim, word);
    });
  },
});
