import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { Outcome } from '../../../src/model/rule.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isAboutSettings } from '../../../src/source/usage/find-schemas.js';
import { type Fit, type KeyFit, type KeyTree, pathToKey } from './fit.js';
import { productFilesWith } from './history.js';
import { boundByKeys, ownerHas } from './messages.js';
import { judgeMissing } from './missing.js';

const letters = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');

/** Whether a schema's file reads a key by hand, as for a former name, or may rename its fields by a rule. */
async function mayTake({ snapshot }: Lookup, { schema }: KeyFit, key: string): Promise<boolean> {
  if (schema.open) return true;
  const { path } = schema.at;
  const restyled = [...schema.fields.keys()].some((name) => letters(name) === letters(key));
  if (restyled && /alias_generator|case|camel|snake|struct \{/i.test((await snapshot.read(path)) ?? '')) return true;
  return new RegExp(`[[(,] ?['"]${key}['"][\\]),]|['"]${key}['"] (?:not )?in `).test((await snapshot.read(path)) ?? '');
}

/** Judges one key by the schemas that its sample fits. Undefined when none of them reaches it. */
export async function judgeKey(
  lookup: Lookup,
  fits: readonly Fit[],
  key: string,
  under: KeyTree,
): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const reaching = fits.flatMap((fit) => {
    const found = fit.keys.get(under);
    return found ? [{ ...fit, ...found }] : [];
  });
  const [first] = reaching;
  const known = reaching.find(({ field }) => field);
  if (known?.field) {
    if (known.certainty === 'lexical' && !isDistinctive(key)) return undefined;
    const message = ownerHas({ what: 'setting', name: key, owner: known.schema.name });
    return { status: 'supported', message, evidence: [pointerTo(snapshot, known.field.at)] };
  }
  if (!first) return undefined;
  const { root, schema, certainty } = first;
  const elsewhere = await pathToKey(root, key);
  const isInProduct = (await productFilesWith(snapshot, key)).length > 0;
  // Data is often written out by hand, with more keys than the type that it comes from. Settings are read by their schema.
  if (isInProduct && !isAboutSettings(`${root.name} ${root.at.path}`)) return undefined;
  // With few keys to go by, a name that the source has may belong to a schema that was not found.
  if (certainty === 'lexical' && (isInProduct ? !elsewhere : !isDistinctive(key))) return undefined;
  return judgeMissing(lookup, {
    what: 'setting',
    name: key,
    owner: schema.name,
    realOwner: elsewhere && (elsewhere.join('.') || root.name),
    known: [...schema.fields.keys()],
    at: schema.at,
    open: (await Promise.all(reaching.map((each) => mayTake(lookup, each, key)))).includes(true),
    certainty: isInProduct && !elsewhere ? 'lexical' : certainty,
    binding: boundByKeys({ schema: root.name }),
  });
}

/** Judges a path such as `server.retry.limit`, given as a tree of one branch, by the last key that a schema reaches. */
export async function judgePath(lookup: Lookup, fits: readonly Fit[], tree: KeyTree): Promise<Outcome | undefined> {
  const [[key = '', under = new Map()] = []] = tree;
  if (tree.size === 0) return undefined;
  const deeper = await judgePath(lookup, fits, under);
  const outcome = deeper ?? (await judgeKey(lookup, fits, key, under));
  // That a path starts rightly says nothing of its end.
  return deeper || under.size === 0 || outcome?.status !== 'supported' ? outcome : undefined;
}
