import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Certainty } from '../../../src/model/binding.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { schemasWith } from '../../../src/source/usage/find-schemas.js';
import type { Field, Schema } from '../../../src/source/usage/schemas.js';

/** The keys of a sample, each with the keys under it. */
export type KeyTree = Map<string, KeyTree>;

/** How one key stands to the schema of the table that holds it. */
interface KeyFit {
  schema: Schema;
  /** Unset when the schema lacks the key. */
  field?: Field;
}

/** A sample held against one schema. Keys that the user chooses, and those under an unknown key, have no entry. */
export interface Fit {
  root: Schema;
  /** By the key's own subtree. */
  keys: Map<KeyTree, KeyFit>;
  /** How much the keys that fit say: one that is spelt like code counts double. */
  score: number;
  certainty: Certainty;
}

const FEWEST_POINTS = 2;
const SURE_POINTS = 4;
const DEEPEST = 3;

const isName = (key: string): boolean => /^[A-Za-z_][\w-]*$/.test(key);
const pointsOf = (key: string): number => (isDistinctive(key.replaceAll('-', '_')) ? 2 : 1);

export function treeOf(paths: readonly (readonly string[])[]): KeyTree {
  const root: KeyTree = new Map();
  for (const path of paths) path.reduce((tree, key) => remembered(tree, key, (): KeyTree => new Map()), root);
  return root;
}

const keysUnder = (tree: KeyTree): string[] =>
  [...tree.values()].flatMap((inner) => [...inner.keys(), ...keysUnder(inner)]);

export async function fitTo(root: Schema, tree: KeyTree): Promise<Fit> {
  const keys: Fit['keys'] = new Map();
  const fitting = new Set<string>();
  const unknown = new Set<string>();
  async function walk(schema: Schema | undefined, table: KeyTree): Promise<void> {
    for (const [key, inner] of schema ? table : []) {
      const field = schema?.fields.get(key);
      if (schema && schema.fields.size > 0 && isName(key)) {
        keys.set(inner, { schema, field });
        (field ? fitting : unknown).add(key);
      }
      if (inner.size > 0) await walk(await (field ? field.schema() : schema?.entries?.()), inner);
    }
  }
  await walk(root, tree);
  const score = [...fitting].reduce((sum, key) => sum + pointsOf(key), 0);
  const isSure = score >= SURE_POINTS && fitting.size >= 2 * unknown.size;
  const top = [...tree.keys()].filter(isName);
  const fitsTop = top.filter((key) => root.fields.has(key)).length * 2 >= top.length;
  return {
    root,
    keys,
    score: fitsTop && fitting.size >= unknown.size ? score : 0,
    certainty: isSure ? 'scoped' : 'lexical',
  };
}

const fitted = memoByObject((_: KeyTree) => new Map<Snapshot, Promise<Fit[]>>());

/** The schemas that a table of keys fits best: several when they fit it equally well. */
export const bestFits = (snapshot: Snapshot, tree: KeyTree, fewest = FEWEST_POINTS): Promise<Fit[]> =>
  remembered(fitted(tree), snapshot, () => findFits(snapshot, tree, fewest));

async function findFits(snapshot: Snapshot, tree: KeyTree, fewest: number): Promise<Fit[]> {
  const keys = [...tree.keys()].filter(isName);
  const schemas = keys.length > 0 ? await schemasWith(snapshot, keys, keysUnder(tree).filter(isName)) : [];
  return bestOf(await Promise.all(schemas.map((schema) => fitTo(schema, tree))), fewest);
}

export function bestOf(fits: readonly Fit[], fewest = FEWEST_POINTS): Fit[] {
  const best = Math.max(fewest, ...fits.map(({ score }) => score));
  return fits.filter(({ score }) => score === best);
}

/** The path at which a schema does have a key, within a few levels. */
export async function pathToKey(root: Schema, key: string): Promise<{ schema: Schema; path: string[] } | undefined> {
  let level = [{ schema: root, path: [] as string[] }];
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const found = level.find(({ schema }) => schema.fields.has(key));
    if (found) return found;
    const fields = level.flatMap(({ schema, path }) =>
      [...new Set(schema.fields.values())].map((field) => ({ field, path })),
    );
    const next = fields.slice(0, 120).map(async ({ field, path }) => {
      const schema = await field.schema();
      return schema ? [{ schema, path: [...path, field.name] }] : [];
    });
    level = (await Promise.all(next)).flat();
  }
  return undefined;
}
