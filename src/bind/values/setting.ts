import type { SettingClaim } from '../../model/claims/values.js';
import type { Context } from '../../model/context.js';
import type { Snapshot } from '../../model/source.js';
import { searchAround } from './around.js';
import { citedFiles } from './cited.js';
import { type NamedValue, valueOfName } from './named.js';
import { declaredAreas, type NumberSearch, searchNumber } from './numbers.js';

/** What the source says of a stated value: by the names beside it, else by the lines cited, else by the words used. */
export async function bindSetting(
  context: Context,
  claim: SettingClaim,
  snapshot: Snapshot,
): Promise<NamedValue | NumberSearch | undefined> {
  const { names, direct, stated, cue } = claim;
  const cited = await citedFiles(context, claim, claim.files, snapshot);
  let against: NamedValue | undefined;
  for (const name of names) {
    const found = await valueOfName(context, claim, name, cited, snapshot);
    if (found?.agrees) return found;
    against ??= found;
  }
  if (against && direct) return against;
  if (stated.type !== 'number') {
    return (cue === 'default' && stated.type === 'list' && (await searchNumber(stated, cited))) || against;
  }

  const areas = cited.length > 0 || cue === 'use' ? cited : await declaredAreas(context, claim, snapshot);
  const placed = await searchNumber(stated, areas);
  if (placed?.found === 'here') return placed;
  const around = cue === 'default' && !direct ? await searchAround(context, claim, snapshot) : undefined;
  if (around?.found === 'here' && !against && !placed) return around;
  const isLikelyMeant = cue !== 'is' || stated.unit !== undefined || (against?.name.from ?? 0) > stated.to;
  if (against && isLikelyMeant) return against;
  return cue === 'use' ? undefined : (placed ?? around);
}
