import { defineRule, type Outcome } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { noted } from '../../src/resolve/versions/gaps.js';
import { shallowClone } from '../../src/resolve/versions/messages.js';
import { readTag } from '../../src/resolve/versions/numbers.js';
import { previousRelease, resolveVersion } from '../../src/resolve/versions/resolve.js';
import { inheritedVersion } from '../../src/resolve/versions/spoken.js';
import { commitCameEarlier, commitPlaced, commitPlacedWrongly } from './messages.js';

export default defineRule({
  id: 'wrong-ancestry',
  kinds: ['version'],
  async check(claim, context): Promise<Outcome | undefined> {
    if (claim.about !== 'ancestry') return undefined;
    const { history } = context.source;
    // Under a version's heading, `HEAD` is the one that the author had then.
    const dated = claim.release.written === 'HEAD' ? await inheritedVersion(context, claim) : undefined;
    const named = dated ?? (await resolveVersion(context, claim.release));
    if (!named?.release) return named && { status: 'unverified', reason: noted(context, named.why) };
    const { label, last, manifest, version } = named.release;
    const { negated } = claim;
    const previous = claim.arrives && version && !manifest ? await previousRelease(context, named.release) : undefined;
    for (const mention of claim.commits) {
      const resolved = await resolveVersion(context, mention);
      if (!resolved?.release) return resolved && { status: 'unverified', reason: noted(context, resolved.why) };
      const inside = await history.isAncestor(resolved.release.first, last);
      if (inside === undefined) return { status: 'unverified', reason: noted(context, shallowClone()) };
      const { first } = resolved.release;
      const isOlder = inside && previous && (await history.isAncestor(first, previous.first));
      if (inside !== negated && !isOlder) continue;
      const release = (await history.tagsContaining(first)).find(({ name }) => readTag(name))?.name;
      if (isOlder) {
        const problem = commitCameEarlier({ commit: mention.written, label, earlier: previous.label, release });
        return { status: 'contradicted', severity: severityOf('exact', { arguable: claim.implied }), problem };
      }
      // What a commit did may have been picked or squashed into a release that does not descend from it.
      const proven = (inside || (await history.isAncestor(last, first))) && !claim.implied && !dated && !manifest;
      const problem = commitPlacedWrongly({ commit: mention.written, label, inside, release });
      return { status: 'contradicted', severity: severityOf('exact', { arguable: !proven }), problem };
    }
    return {
      status: 'supported',
      message: commitPlaced({ commits: claim.commits.map(({ written }) => written), label, inside: !negated }),
    };
  },
});
