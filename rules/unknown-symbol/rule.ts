import { defineRule } from '../../src/model/rule.js';
import { atSnapshot } from '../common/names/absence.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedOwnerOf } from '../common/names/listed.js';
import { findUse, supportedBy } from '../common/names/presence.js';

export default defineRule({
  id: 'unknown-symbol',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts } = claim.name;
    const [word] = parts;
    if (form !== 'identifier' || claim.setting || claim.importedFrom || !word || parts.length > 1) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      if (await listedOwnerOf(lookup, claim)) return undefined;
      const seen = await findUse(lookup, word);
      return seen ? supportedBy(seen, word) : judgeAbsentWord(lookup, claim, word);
    });
  },
});
