import { defineRule } from '../../src/model/rule.js';
import { atSite, judgeAbsence } from '../common/names/absence.js';
import { asPlaceInTree } from '../common/names/excuses.js';
import { tiedByModule } from '../common/names/messages.js';
import { isOwnModule } from '../common/names/modules.js';
import { nearestSpelling } from '../common/names/nearest.js';
import { sight, supportedBy } from '../common/names/presence.js';

export default defineRule({
  id: 'unknown-import',
  kinds: ['symbol'],
  async check(claim, context) {
    const { importedFrom: module } = claim;
    const [name = ''] = claim.name.parts;
    if (!module || !(await isOwnModule(context.source.head, module))) return undefined;
    return atSite(context, claim, async (site) => {
      const seen = await sight(site, name);
      if (seen) return supportedBy(seen, name);
      const tie = { why: tiedByModule({ module }), evidence: [], files: [], firm: false };
      const nearest = await nearestSpelling(site, name);
      return (
        (await asPlaceInTree(site, name)) ??
        judgeAbsence(site, claim, { what: 'name', name, nearest, tie, suspect: true })
      );
    });
  },
});
