import { isDistinctive, isPlaceholder } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { blockAt, headingsOver, leadInsOf } from '../../../src/resolve/names/layout.js';
import { closest } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isProgramFile, isSidePath } from '../../../src/source/file-kinds.js';
import { isAboutSettings } from '../../../src/source/usage/find-schemas.js';
import { isJsonSchemaPath } from '../../../src/source/usage/json-schema.js';
import type { Schema } from '../../../src/source/usage/schemas.js';
import { type Fit, type KeyTree, pathToKey } from './fit.js';
import { hasInAnyStyle } from './history.js';
import { boundByKeys, ownerHas } from './messages.js';
import { judgeMissing } from './missing.js';

/** The path at which the root's schemas have a key, when no other code declares it. */
async function onlyPlaceOf(snapshot: Snapshot, root: Schema, key: string): Promise<string | undefined> {
  const found = isDistinctive(key) && isAboutSettings(`${root.name} ${root.at.path}`) && (await pathToKey(root, key));
  if (!found) return undefined;
  const declaring = (await snapshot.filesDeclaring(key)).filter((path) => isProgramFile(path) && !isSidePath(path));
  return declaring.every((path) => path === found.schema.at.path) ? found.path.join('.') || root.name : undefined;
}

/** Whether the text over a sample calls it settings. A few keys of a message or a record fit some settings by chance. */
function isUnderSettings({ context: { chapter }, place: { block } }: Lookup): boolean {
  const over = [...leadInsOf(chapter, block), ...headingsOver(chapter, block)];
  return [chapter.path, ...over.map((each) => blockAt(chapter, each).prose.text)].some(
    (text) => isAboutSettings(text) || /配置|设置/.test(text),
  );
}

/** JSON that is no settings is a message or a record, to which its writer may add and of which a reader declares a part. */
function mayBeWider({ context: { chapter }, place }: Lookup, { name, at }: Schema): boolean {
  const block = blockAt(chapter, place.block);
  const isWhole = isJsonSchemaPath(at.path) || /config|settings|options/i.test(name + at.path);
  return !isWhole && block.type === 'code' && block.language.startsWith('json');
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
  // A few keys fit many a type by chance.
  const isOfSettings = isAboutSettings(`${root.name} ${root.at.path}`);
  const shown = [...first.keys.values()].filter((each) => each.field && each.schema === schema).length;
  const isMeant =
    isOfSettings || shown * 2 >= schema.fields.size || lookup.context.chapter.document.text.includes(root.name);
  const isChance =
    certainty === 'lexical' ? !(isDistinctive(key) && isOfSettings && isUnderSettings(lookup)) : !isMeant;
  // Loaders pass over such keys, which hold comments and YAML's anchors.
  const isAside = /^(?:[_.]|x-)/.test(key);
  if (isChance || isAside || isPlaceholder(key.replaceAll('-', '_'))) return undefined;
  // A table of which no key fits may take names that the user chooses, or be of a subclass that a key selects.
  const mayBeChosen =
    (shown === 0 && under.size > 0 && !closest(key, schema.fields.keys(), 'loosely')) ||
    (await snapshot.filesExtending(schema.name)).some((path) => path !== schema.at.path);
  // A name that the product has may be read by hand, under another style, or by a schema that was not found.
  const isInProduct = await hasInAnyStyle(snapshot, key);
  const realOwner = isInProduct ? await onlyPlaceOf(snapshot, root, key) : undefined;
  return judgeMissing(lookup, {
    what: 'setting',
    name: key,
    owner: schema.name,
    realOwner,
    known: [...schema.fields.keys()],
    at: schema.at,
    open: ((isInProduct || mayBeChosen) && !realOwner) || reaching.some((each) => each.schema.open),
    certainty: mayBeWider(lookup, root) && !closest(key, schema.fields.keys()) ? 'lexical' : certainty,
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
