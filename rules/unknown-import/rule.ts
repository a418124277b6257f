import { defineRule } from '../../src/model/rule.js';
import { atSnapshot, judgeAbsence } from '../common/names/absence.js';
import { asPlaceInTree } from '../common/names/excuses.js';
import { tiedByModule } from '../common/names/messages.js';
import { isOwnModule } from '../common/names/modules.js';
import { nearestSpelling } from '../common/names/nearest.js';
import { findUse, supportedBy } from '../common/names/presence.js';

export default defineRule({
  id: 'unknown-import',
  kinds: ['symbol'],
  async check(claim, context) {
    const { importedFrom: module } = claim;
    const [name = ''] = claim.name.parts;
    if (!module || !(await isOwnModule(context.source.head, module))) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const seen = await findUse(lookup, name);
      if (seen) return supportedBy(seen, name);
      const grounds = { why: tiedByModule({ module }), evidence: [], files: [], certainty: 'lexical' as const };
      const nearest = await nearestSpelling(lookup, name);
      return (
        (await asPlaceInTree(lookup, name)) ??
        judgeAbsence(lookup, claim, { what: 'name', name, nearest, grounds, suspect: true })
      );
    });
  },
});
