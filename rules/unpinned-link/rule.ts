import { defineRule } from '../../src/model/rule.js';
import { fileLinked } from '../../src/resolve/files/messages.js';
import { severityOf } from '../../src/resolve/policy.js';
import { lastCommit, looseRefsOf } from './link-refs.js';
import { linkToBranch, linkToOtherCommit } from './messages.js';

export default defineRule({
  id: 'unpinned-link',
  kinds: ['path', 'citation'],
  async check(claim, context) {
    const loose = claim.file.link && (await looseRefsOf(context)).get(claim);
    if (!loose) return undefined;
    const { ref, moving, claims } = loose;
    const head = await lastCommit(context.source);
    return {
      status: 'contradicted',
      severity: severityOf('exact', { minor: true }),
      problem: (moving ? linkToBranch : linkToOtherCommit)({ ref, count: claims.length, head }),
      binding: fileLinked({ ref }),
    };
  },
});
