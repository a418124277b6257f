import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Site } from '../../src/resolve/names/declared.js';
import { atSite, judgeAbsence } from '../common/names/absence.js';
import { supportedBy } from '../common/names/presence.js';
import { nearestString, stringsBeginning } from '../common/names/strings.js';
import { type Tie, tieByNeighbours, tieByPredicate } from '../common/names/ties.js';
import { isBuiltInFlag, programFor, sightFlag } from './flags.js';
import { flagOfUnknownProgram, tiedByCommand } from './messages.js';

async function judge(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [flag = ''] = claim.name.parts;
  const program = await programFor(site, claim);
  if (program?.own === false || isBuiltInFlag(flag)) return undefined;
  const seen = await sightFlag(site, flag);
  if (seen) return supportedBy(seen, flag);

  const alike = await stringsBeginning(site.snapshot, flag.slice(0, 4));
  const nearest = await nearestString(site, flag, alike);
  const tie: Tie | undefined = program
    ? { why: tiedByCommand({ command: program.name }), evidence: [], files: [], firm: true }
    : ((await tieByPredicate(site, claim)) ??
      (await tieByNeighbours(
        site,
        claim.neighbours.flatMap(({ form, parts }) => (form === 'flag' ? parts : [])),
      )));
  const outcome = await judgeAbsence(site, claim, {
    what: 'flag',
    name: flag,
    nearest,
    tie,
    suspect: false,
  });
  return outcome ?? (claim.name.code ? { status: 'unverified', reason: flagOfUnknownProgram({ flag }) } : undefined);
}

export default defineRule({
  id: 'unknown-flag',
  kinds: ['symbol'],
  async check(claim, context) {
    return claim.name.form === 'flag' ? atSite(context, claim, (site) => judge(site, claim)) : undefined;
  },
});
