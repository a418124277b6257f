import type { Lookup } from '../../src/model/binding.js';
import type { Outcome, Supported } from '../../src/model/rule.js';
import { historyOf } from '../common/usage/history.js';
import { boundByKeys } from '../common/usage/messages.js';
import { judgeMissing } from '../common/usage/missing.js';
import { optionRowsIn, sureFits } from '../common/usage/option-tables.js';
import { judgeInOwnSdk } from '../common/usage/own-sdk.js';
import { ownerUnchecked } from './messages.js';

/** For a name that some code has: whether the schema or function that its table of options fits has lost it. */
export async function judgeInTable(lookup: Lookup, name: string, exists: Supported): Promise<Outcome | undefined> {
  const { context, place, snapshot } = lookup;
  const rows = context.course.insideSource ? optionRowsIn(context.chapter) : [];
  const row = rows.find((each) => each.nameCell === place.block && each.name === name);
  const roots = row ? (await sureFits(context.chapter, snapshot, row)).map(({ root }) => root) : [];
  if (!roots[0] || roots.some(({ fields }) => fields.has(name))) return exists;
  // An open one may now hand the name on.
  for (const { name: owner, at, fields } of roots.some(({ open }) => open) ? [] : roots) {
    const fate = await historyOf(lookup, { name, owner, at });
    if (fate?.fate !== 'removed' || !fate.declared) continue;
    const about = { name, owner, at, fate, known: [...fields.keys()], binding: boundByKeys({ schema: owner }) };
    return (await judgeMissing(lookup, { what: 'key', certainty: 'scoped', ...about })) ?? exists;
  }
  const owner = roots[0].name;
  return judgeInOwnSdk(lookup, owner, name, { ...exists, unchecked: ownerUnchecked({ name, owner }) });
}
