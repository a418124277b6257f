import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { indexAt } from '../../src/model/prose.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { groundsModule } from '../../src/resolve/names/messages.js';
import { nearestSpelling } from '../../src/resolve/names/nearest.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { isOwnModule } from '../../src/source/links/modules.js';
import { judgeAbsence } from '../common/names/absence.js';
import { asPlaceInTree } from '../common/names/unspelt.js';
import { examplesOf } from '../common/usage/examples.js';
import { ownerHas } from '../common/usage/messages.js';
import { judgeUse } from '../common/usage/missing.js';

/** For a module whose exports cannot be listed, such as a Rust crate's: the name must at least stand in the source. */
async function judgeWord(lookup: Lookup, claim: SymbolClaim, module: string): Promise<Outcome | undefined> {
  const [name = ''] = claim.name.parts;
  if (!(await isOwnModule(lookup.context.source.head, module))) return undefined;
  const seen = await findUse(lookup, name);
  if (seen) return supportedBy(seen, name);
  const grounds = { why: groundsModule({ module }), evidence: [], files: [], certainty: 'lexical' as const };
  const nearest = await nearestSpelling(lookup, name);
  return (
    (await asPlaceInTree(lookup, name)) ??
    judgeAbsence(lookup, claim, { what: 'name', name, nearest, grounds, suspect: true })
  );
}

async function judge(lookup: Lookup, claim: SymbolClaim, module: string): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { prose } = blockAt(context.chapter, claim.block);
  const from = indexAt(prose, claim.span.start);
  const uses = (await examplesOf(context, snapshot)).get(claim.block)?.uses ?? [];
  const use = uses.find((each) => each.what === 'export' && each.from === from);
  if (!use) {
    // A module that does not exist is one finding, which `wrong-example` gives.
    const isMissing = uses.some(
      ({ what, found, owner, name }) =>
        what === 'module' && found === 'no' && module.startsWith(name, owner.length + 1),
    );
    return isMissing ? undefined : judgeWord(lookup, claim, module);
  }
  if (use.found === 'yes') {
    const message = ownerHas({ what: 'export', name: use.name, owner: module });
    return { status: 'supported', message, evidence: use.at && [pointerTo(snapshot, use.at)] };
  }
  return judgeUse(lookup, { ...use, what: 'export' });
}

export default defineRule({
  id: 'unknown-import',
  kinds: ['symbol'],
  async check(claim, context) {
    const { importedFrom: module } = claim;
    const { snapshot } = module ? await bindSnapshot(context, claim) : {};
    return module && snapshot ? judge({ context, place: claim, snapshot }, claim, module) : undefined;
  },
});
