import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { indexAt, spanOf } from '../../src/model/prose.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { sideInExample } from '../../src/phrases/examples.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { parentOf } from '../../src/source/links/located.js';
import { eitherOf } from '../../src/source/usage/choices.js';
import { judgeUnlisted } from '../common/usage/choices.js';
import { bestFits } from '../common/usage/fit.js';
import { boundByKeys } from '../common/usage/messages.js';
import { sampleAround } from '../common/usage/samples.js';

/** After a key of JSON, YAML or TOML: one string, and nothing more. */
const VALUE = /["']? ?[:=] *(["']?)([A-Za-z][\w./:-]{0,80})\1(?= *(?:$|[,}]| #|\/\/))/dmy;
const NO_STRING = /^(?:true|false|yes|no|on|off|null|none|string|number|boolean)$/i;

/** Whether a subclass, which the sample may be of, declares the field anew. */
async function isOverridden(snapshot: Snapshot, owner: string, name: string): Promise<boolean> {
  const namesakes = await snapshot.declarations(name, { paths: await snapshot.filesExtending(owner) });
  const parents = await Promise.all(namesakes.map((each) => parentOf(snapshot, each)));
  return parents.some((each) => each?.supertypes?.some((base) => base.split(/\W/).includes(owner)));
}

/** Holds the string that a sample gives a key against the choices of the key's field. */
export async function judgeSampled(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const block = blockAt(context.chapter, claim.block);
  const { prose } = block;
  const name = claim.name.written;
  VALUE.lastIndex = indexAt(prose, claim.span.start) + name.length;
  const found = VALUE.exec(prose.text);
  const value = found?.[2];
  const [from = 0, to = 0] = found?.indices?.[2] ?? [];
  if (!value || NO_STRING.test(value)) return undefined;
  // In JSON a bare word is no string, and stands for one.
  if (!found[1] && block.type === 'code' && block.language.startsWith('json')) return undefined;

  const { tree, under } = sampleAround(context.chapter, claim);
  const fits = await bestFits(snapshot, tree);
  const keys = fits.map((each) => each.keys.get(under));
  const [[fit], [key]] = [fits, keys];
  // A sample with a key that the schema lacks may be of a format that only resembles it.
  if (!fit || !key?.field || [...fit.keys.values()].some(({ field }) => !field)) return undefined;
  const choices = eitherOf(await Promise.all(keys.map((each) => each?.field?.choices())));
  // One literal is the tag of a union's member, and the sample may be of another member.
  if (!choices || choices.length < 2 || choices.includes(value) || sideInExample(prose.text, from) === 'old')
    return undefined;
  if (await isOverridden(snapshot, key.schema.name, name)) return undefined;
  const binding = boundByKeys({ schema: fit.root.name });
  const outcome = await judgeUnlisted(lookup, {
    name,
    value,
    choices,
    at: key.field.at,
    certainty: fit.certainty,
    binding,
  });
  return outcome && { ...outcome, span: spanOf(prose, from, to), part: value };
}
