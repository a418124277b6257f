import { defineRule } from '../../src/model/rule.js';
import { looseRefsOf } from './link-refs.js';

export default defineRule({
  id: 'unpinned-link',
  kinds: ['path', 'citation'],
  async check(claim, context) {
    const loose = claim.file.link && (await looseRefsOf(context)).get(claim);
    if (!loose) return undefined;
    const { ref, moving, claims } = loose;
    const head = context.source.head.commit;
    return {
      status: 'contradicted',
      severity: 'warning',
      problem: { id: moving ? 'link-to-branch' : 'link-to-other-commit', ref, count: claims.length, head },
      binding: { id: 'file-linked', ref },
    };
  },
});
