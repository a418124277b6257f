import { defineRule } from '../../src/model/rule.js';
import { tiedByModule } from '../../src/resolve/names/messages.js';
import { nearestSpelling } from '../../src/resolve/names/nearest.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { atSnapshot, judgeAbsence } from '../common/names/absence.js';
import { isOwnModule } from '../common/names/modules.js';
import { asPlaceInTree } from '../common/names/unspelt.js';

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
