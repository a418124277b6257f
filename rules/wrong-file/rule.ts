import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import { defineRule } from '../../src/model/rule.js';
import { cuesOfName } from '../../src/resolve/attribution/name-cues.js';
import { meansProduct } from '../../src/resolve/attribution/products.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction } from '../../src/resolve/policy.js';
import { atSnapshot } from '../common/names/absence.js';
import { misplacementOf } from '../common/names/home.js';
import { judgeLabel } from './label.js';
import { nameInOtherFile, nameOnlyUsedThere } from './messages.js';

export default defineRule({
  id: 'wrong-file',
  kinds: ['symbol', 'quote'],
  async check(claim, context) {
    if (claim.kind === 'quote') return judgeLabel(claim, context);
    const { home, name: mention } = claim;
    if (!home || meansProduct(context.source, mention)) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const found = await misplacementOf(lookup, claim);
      if (!found) return undefined;
      const { there, cited, real, snapshot, why } = found;
      const facts = { name: real.name, cited, real: real.path };
      const shown = { binding: why, evidence: [pointerTo(snapshot, { ...real, endLine: real.line })] };
      const passage = passageAt(context.chapter, claim);
      // In "JobQueue retry helpers" the file holds the helpers.
      const describes = /^(?:'s| [a-z-]+ [a-z]| tests?\b| ?的| ?测试)/.test(
        passage?.prose.text.slice(mention.to) ?? '',
      );
      const isTelling =
        mention.code || mention.call || (isDistinctive(real.name) && passage?.role !== 'sentence' && !describes);
      // A file that uses or passes on a name is a fair place to send a reader to.
      if (!isTelling || there === 'used') return { status: 'unverified', reason: nameOnlyUsedThere(facts), ...shown };
      const isStated = there === 'absent' && home.how !== 'adjacent' && mention.parts.length === 1 && mention.code;
      return contradiction(
        { problem: nameInOtherFile({ ...facts, used: there === 'only-used' }), ...shown },
        isStated ? 'exact' : 'lexical',
        await cuesOfName(context, claim),
      );
    });
  },
});
