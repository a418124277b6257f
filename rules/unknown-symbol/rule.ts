import { defineRule } from '../../src/model/rule.js';
import { findUse } from '../../src/resolve/names/uses.js';
import { atSnapshot } from '../common/names/absence.js';
import { judgeUse } from '../common/names/existence.js';
import { misplacementOf } from '../common/names/home.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { listedMembership } from '../common/names/listed.js';
import { isVariable } from '../common/usage/variables.js';
import { ownerUnchecked } from './messages.js';
import { judgeInTable } from './tabled.js';

export default defineRule({
  id: 'unknown-symbol',
  kinds: ['symbol'],
  async check(claim, context) {
    const { name, owner } = claim;
    const [word] = name.parts;
    if (name.form !== 'identifier' || claim.setting || claim.importedFrom || !word || name.parts.length > 1)
      return undefined;
    if (await isVariable(context, claim)) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      if (await listedMembership(lookup, claim)) return undefined;
      const use = await findUse(lookup, word);
      if (!use) return judgeAbsentWord(lookup, claim, word);
      if (await misplacementOf(lookup, claim)) return undefined;
      const outcome = await judgeUse(lookup, claim, word, use);
      if (outcome?.status !== 'supported') return outcome;
      const isOwned = owner && owner.how !== 'adjacent' && !/^[A-Z]/.test(word);
      const unchecked = isOwned && { unchecked: ownerUnchecked({ name: word, owner: owner.name.written }) };
      return judgeInTable(lookup, word, { ...outcome, ...unchecked });
    });
  },
});
