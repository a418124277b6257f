import { defineRule } from '../../src/model/rule.js';
import { mayDerive, nearestInFiles, nearestSpelling } from '../../src/resolve/names/nearest.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { atSnapshot, judgeAbsence } from '../common/names/absence.js';
import { nameRestyled } from '../common/names/messages.js';
import { keyOfUnknownFormat } from './messages.js';
import { filesAboutKey, groundsForSetting, isUnderUnknownKey } from './settings.js';

export default defineRule({
  id: 'unknown-config-key',
  kinds: ['symbol'],
  async check(claim, context) {
    const { setting } = claim;
    const [key] = claim.name.parts;
    if (!setting || !key) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const seen = await findUse(lookup, key);
      if (seen) return supportedBy(seen, key);

      if (await isUnderUnknownKey(lookup, setting)) return undefined;

      const spelling = await nearestSpelling(lookup, key);
      if (spelling && (await mayDerive(lookup, spelling))) {
        return {
          status: 'unverified',
          reason: nameRestyled({ name: key, real: spelling.name }),
          evidence: [spelling.pointer],
        };
      }
      const grounds = await groundsForSetting(lookup, setting);
      const files = grounds ? [...(await filesAboutKey(lookup, setting.parents.at(-1) ?? key)), ...grounds.files] : [];
      const nearest = spelling ?? (await nearestInFiles(lookup, key, files, 'loosely'));
      const outcome = await judgeAbsence(lookup, claim, {
        what: 'option',
        name: key,
        nearest,
        grounds,
        suspect: false,
      });
      return outcome ?? { status: 'unverified', reason: keyOfUnknownFormat({ key }) };
    });
  },
});
