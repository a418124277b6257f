import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { type Grounds, groundsInNeighbours, groundsInPredicate } from '../../src/resolve/names/grounds.js';
import { nearestString } from '../../src/resolve/names/nearest.js';
import { stringsBeginning, supportedBy } from '../../src/resolve/names/uses.js';
import { atSnapshot, judgeAbsence } from '../common/names/absence.js';
import { findFlag, isBuiltInFlag, programFor } from './flags.js';
import { flagOfUnknownProgram, tiedByCommand } from './messages.js';

async function judge(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [flag = ''] = claim.name.parts;
  const program = await programFor(lookup, claim);
  if (program?.own === false || isBuiltInFlag(flag)) return undefined;
  const seen = await findFlag(lookup, flag);
  if (seen) return supportedBy(seen, flag);

  const alike = await stringsBeginning(lookup.snapshot, flag.slice(0, 4));
  const nearest = await nearestString(lookup, flag, alike);
  const grounds: Grounds | undefined = program
    ? { why: tiedByCommand({ command: program.name }), evidence: [], files: [], certainty: 'exact' as const }
    : ((await groundsInPredicate(lookup, claim)) ??
      (await groundsInNeighbours(
        lookup,
        claim.neighbours.flatMap(({ form, parts }) => (form === 'flag' ? parts : [])),
      )));
  const outcome = await judgeAbsence(lookup, claim, {
    what: 'flag',
    name: flag,
    nearest,
    grounds,
    suspect: false,
  });
  return outcome ?? (claim.name.code ? { status: 'unverified', reason: flagOfUnknownProgram({ flag }) } : undefined);
}

export default defineRule({
  id: 'unknown-flag',
  kinds: ['symbol'],
  async check(claim, context) {
    return claim.name.form === 'flag' ? atSnapshot(context, claim, (lookup) => judge(lookup, claim)) : undefined;
  },
});
