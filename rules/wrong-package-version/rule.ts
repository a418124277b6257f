import { defineRule, type Outcome } from '../../src/model/rule.js';
import { attribute } from '../../src/resolve/attribution.js';
import { severityOf } from '../../src/resolve/policy.js';
import { usualSnapshot } from '../../src/resolve/snapshot.js';
import { normalVersion } from '../../src/resolve/versions/numbers.js';
import { snapshotAt } from '../../src/resolve/versions/releases.js';
import { inheritedVersion, spokenIn } from '../../src/resolve/versions/spoken.js';
import { installedVersionUnknown, packageAtOtherVersion, packageAtVersion } from './messages.js';
import { allows, declaredVersions } from './package-versions.js';

export default defineRule({
  id: 'wrong-package-version',
  kinds: ['version'],
  async check(claim, context): Promise<Outcome | undefined> {
    if (claim.about !== 'package') return undefined;
    const { source } = context;
    const stated = claim.version.version;
    const { snapshot, why } = await usualSnapshot(context, claim);
    const usual = await declaredVersions(context, claim, snapshot ?? source.head);
    if (usual.length === 0) return undefined;
    if (!snapshot) return { status: 'unverified', reason: why };
    // The version that is judged cannot also date the sentence, but another one can.
    const others = (await spokenIn(context, claim.passage)).filter(
      ({ mention }) => mention.from !== claim.version.from,
    );
    const release =
      others.find((each) => each.release && each.frame === 'at')?.release ??
      (await inheritedVersion(context, claim))?.release;
    const then = release && !source.history.partial ? await snapshotAt(source, release.last, release.label) : undefined;
    const former =
      then && !usual.some((each) => allows(each, stated)) ? await declaredVersions(context, claim, then) : undefined;
    // Today's manifest says nothing of a release that declared the package elsewhere, or not at all.
    if (former?.length === 0) return undefined;
    const declared = [...(former ?? []), ...usual];
    const match = declared.find((each) => allows(each, stated));
    if (match) {
      const { range, path } = match;
      const exact = normalVersion(range.replace(/^\D+/, '')) === normalVersion(stated);
      const unchecked = claim.current && !exact && !match.own ? installedVersionUnknown() : undefined;
      return { status: 'supported', message: packageAtVersion({ range, path, exact }), unchecked, evidence: [match] };
    }
    const [first] = declared;
    // An earlier or later version may be named for any reason.
    if (!first || !claim.current || (release && !then)) return undefined;
    const whose = await attribute(context, claim);
    if (whose.about !== 'source' && whose.about !== 'dependency') return { status: 'unverified', reason: whose.why };
    const sole = claim.name !== undefined && new Set(declared.map(({ range }) => range)).size === 1;
    const problem = packageAtOtherVersion({
      name: claim.name,
      stated,
      range: first.range,
      path: first.path,
    });
    return {
      status: 'contradicted',
      severity: severityOf(sole ? 'exact' : 'lexical', { arguable: release !== undefined }),
      problem,
      evidence: declared.slice(0, 3),
    };
  },
});
