import type { SettingClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import type { Snapshot } from '../../src/model/source.js';
import { mentionedFiles } from '../common/files/mentioned-files.js';
import { searchAround } from './around.js';
import { type NamedValue, valueOfName } from './named.js';
import { declaredAreas, type NumberSearch, searchNumber } from './numbers.js';

/** What the source says of a stated value: by the names beside it, else by the lines cited, else by the words used. */
export async function bindSetting(
  context: Context,
  claim: SettingClaim,
  snapshot: Snapshot,
): Promise<NamedValue | NumberSearch | undefined> {
  const { names, direct, stated, cue } = claim;
  const cited = await mentionedFiles(context, claim, claim.files, snapshot);
  let against: NamedValue | undefined;
  for (const name of names.filter(({ form }) => form !== 'literal')) {
    const found = await valueOfName(context, claim, name, cited, snapshot);
    if (found?.agrees) return found;
    against ??= found;
  }
  if (against && direct) return against;
  if (stated.type !== 'number') {
    return (cue === 'default' && stated.type === 'list' && (await searchNumber(stated, cited, true))) || undefined;
  }

  const isAsserted = cue !== 'use' && cue !== 'shown';
  const areas = cited.length > 0 || !isAsserted ? cited : await declaredAreas(context, claim, snapshot);
  const placed = await searchNumber(stated, areas, cue === 'default' || cue === 'maximum');
  if (placed?.found === 'here') return placed;
  const around = cue === 'default' && !direct ? await searchAround(context, claim, snapshot) : undefined;
  if (around?.found === 'here' && !against && !placed) return around;
  if (against) return against;
  // A string such as a model's name stands among numbers of every kind.
  if (areas !== cited && names[0]?.form === 'literal') return around;
  // A class or function holds many numbers, so only a stated default or limit is expected among them.
  return isAsserted && (areas === cited || cue !== 'is') ? (placed ?? around) : undefined;
}
