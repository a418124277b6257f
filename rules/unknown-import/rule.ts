import type { Lookup } from '../../src/model/binding.js';
import { indexAt } from '../../src/model/prose.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { isOwnModule } from '../../src/source/links/modules.js';
import { mayExportElsewhere } from '../../src/source/usage/packages.js';
import { examplesAround } from '../common/usage/examples.js';
import { programFilesWith } from '../common/usage/history.js';
import { ownerHas } from '../common/usage/messages.js';
import { judgeRemoved, judgeUse } from '../common/usage/missing.js';

/** For a module whose exports cannot be listed, such as a Rust crate's: only history can fault the name. */
async function judgeWord(lookup: Lookup, name: string, module: string): Promise<Outcome | undefined> {
  if (!(await isOwnModule(lookup.context.source.head, module))) return undefined;
  const seen = (await programFilesWith(lookup.snapshot, name)).length > 0 && (await findUse(lookup, name));
  return seen ? supportedBy(seen, name) : judgeRemoved(lookup, 'export', name, { owner: module });
}

async function judge(lookup: Lookup, name: string, module: string): Promise<Outcome | undefined> {
  const { context, place, snapshot } = lookup;
  const uses = (await examplesAround(context, place.block, snapshot)).get(place.block)?.uses ?? [];
  // A module that does not exist is one finding, which `wrong-example` gives.
  const isMissing = ({ what, found, owner, name }: (typeof uses)[number]) =>
    what === 'module' && found === 'no' && module.startsWith(name, owner.length + 1);
  if (uses.some(isMissing)) return undefined;
  const from = indexAt(blockAt(context.chapter, place.block).prose, place.span.start);
  const use = uses.find((each) => each.what === 'export' && each.from === from);
  if (!use) return judgeWord(lookup, name, module);
  if (use.found !== 'yes')
    return (await mayExportElsewhere(snapshot, module, name))
      ? undefined
      : judgeUse(lookup, { ...use, what: 'export' });
  const message = ownerHas({ what: 'export', name, owner: module });
  return { status: 'supported', message, evidence: use.at && [pointerTo(snapshot, use.at)] };
}

export default defineRule({
  id: 'unknown-import',
  kinds: ['symbol'],
  async check(claim, context) {
    const { importedFrom: module, name } = claim;
    const { snapshot } = module ? await bindSnapshot(context, claim) : {};
    return module && snapshot ? judge({ context, place: claim, snapshot }, name.written, module) : undefined;
  },
});
