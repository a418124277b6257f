import { defineRule } from '../../src/model/rule.js';
import { atSite, judgeAbsence } from '../common/names/absence.js';
import { nameRestyled } from '../common/names/messages.js';
import { mayDerive, nearestInFiles, nearestSpelling } from '../common/names/nearest.js';
import { sight, supportedBy } from '../common/names/presence.js';
import { keyOfUnknownFormat } from './messages.js';
import { filesAboutKey, isUnderUnknownKey, tieOfSetting } from './settings.js';

export default defineRule({
  id: 'unknown-config-key',
  kinds: ['symbol'],
  async check(claim, context) {
    const { setting } = claim;
    const [key] = claim.name.parts;
    if (!setting || !key) return undefined;
    return atSite(context, claim, async (site) => {
      const seen = await sight(site, key);
      if (seen) return supportedBy(seen, key);

      if (await isUnderUnknownKey(site, setting)) return undefined;

      const spelling = await nearestSpelling(site, key);
      if (spelling && (await mayDerive(site, spelling))) {
        return {
          status: 'unverified',
          reason: nameRestyled({ name: key, real: spelling.name }),
          evidence: [spelling.pointer],
        };
      }
      const tie = await tieOfSetting(site, setting);
      const files = tie ? [...(await filesAboutKey(site, setting.parents.at(-1) ?? key)), ...tie.files] : [];
      const nearest = spelling ?? (await nearestInFiles(site, key, files, 'loosely'));
      const outcome = await judgeAbsence(site, claim, { what: 'option', name: key, nearest, tie, suspect: false });
      return outcome ?? { status: 'unverified', reason: keyOfUnknownFormat({ key }) };
    });
  },
});
