import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { resolveMember } from '../../src/resolve/candidates.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { isAboutSettings } from '../../src/source/usage/find-schemas.js';
import { atSnapshot } from '../common/names/absence.js';
import { bestFits, fitTo, treeOf } from '../common/usage/fit.js';
import { programFilesWith } from '../common/usage/history.js';
import { judgeRemoved } from '../common/usage/missing.js';
import { sampleAround, samplesIn } from '../common/usage/samples.js';
import { judgeKey, judgePath } from '../common/usage/settings.js';
import { keyOfUnknownFormat } from './messages.js';

async function judgeInSample(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [key = ''] = claim.name.parts;
  const { tree, under } = sampleAround(lookup.context.chapter, claim);
  const fits = await bestFits(lookup.snapshot, tree);
  const outcome = await judgeKey(lookup, fits, key, under);
  if (outcome || !/^[a-z]\w*$/.test(key) || !isDistinctive(key)) return outcome;
  const seen = (await programFilesWith(lookup.snapshot, key)).length > 0 && (await findUse(lookup, key));
  if (seen) return supportedBy(seen, key);
  const removed = await judgeRemoved(lookup, 'setting', key);
  return removed ?? (fits.length > 0 ? undefined : { status: 'unverified', reason: keyOfUnknownFormat({ key }) });
}

/** A dotted name is a setting when it starts in a schema that one of the page's samples fits. */
async function judgeDotted(lookup: Lookup, { name: { parts } }: SymbolClaim): Promise<Outcome | undefined> {
  const samples = [...samplesIn(lookup.context.chapter).values()];
  const roots = (await Promise.all(samples.map((tree) => bestFits(lookup.snapshot, tree))))
    .flat()
    .flatMap(({ root, certainty }) => {
      return certainty !== 'lexical' && isAboutSettings(root.name + root.at.path) && root.fields.has(parts[0] ?? '')
        ? root
        : [];
    });
  const { context, place, snapshot } = lookup;
  const member =
    roots.length > 0 && (await resolveMember(context, place, parts.slice(0, -1), parts.at(-1) ?? '', snapshot));
  // A module or a variable may be called like a table of settings.
  if (member && member.members.length > 0) return undefined;
  const tree = treeOf([parts]);
  const fits = await Promise.all([...new Set(roots)].map((root) => fitTo(root, tree)));
  return judgePath(
    lookup,
    fits.map((fit) => ({ ...fit, certainty: 'scoped' })),
    tree,
  );
}

export default defineRule({
  id: 'unknown-config-key',
  kinds: ['symbol'],
  async check(claim, context) {
    const { form, parts, call, code, written } = claim.name;
    if (claim.setting) {
      const outcome = await atSnapshot(context, claim, (lookup) => judgeInSample(lookup, claim));
      return outcome?.status !== 'unverified' || isDistinctive(written) ? outcome : undefined;
    }
    const isDotted =
      form === 'identifier' && parts.length > 1 && code && !call && /^[a-z]\w*(?:\.[a-z]\w*)+$/.test(written);
    if (!isDotted || samplesIn(context.chapter).size === 0) return undefined;
    return atSnapshot(context, claim, (lookup) => judgeDotted(lookup, claim));
  },
});
