import type { Located, Snapshot } from '../../model/source.js';
import { adapterOf } from '../adapters.js';
import { isSidePath, languageOf } from '../file-kinds.js';
import { declarationsIn } from '../links/located.js';
import { isJsonSchemaPath, jsonSchemaAt } from './json-schema.js';
import { isSchema, type Schema, schemaOf } from './schemas.js';

const MOST_PARSED = 4;
const MOST_ROOTS = 3;
const MOST_KEYS = 40;
const MOST_SCHEMAS = 16;

/** The settings that a migration reads are those of an older release, or of another product. */
const FORMER_SETTINGS = /^(?=.*config).*(?<![a-z])(?:migrat(?:e|ions?)|legacy)[/_.-]/i;

export const isAboutSettings = (text: string): boolean => /config|settings|options|schema/i.test(text);

export const isProgram = (path: string): boolean => adapterOf(languageOf(path))?.analyses.includes('outlines') ?? false;

/** The few files that are likeliest to declare some keys. A rare key says more than a common one. */
async function likeliestFiles(
  snapshot: Snapshot,
  keys: readonly string[],
  inner: readonly string[],
  isLeftOut: (path: string) => boolean,
): Promise<string[]> {
  const declaringRoot = new Set(await snapshot.filesDeclaring(keys[0] ?? ''));
  const scores = new Map<string, number>();
  for (const [index, key] of [...keys, ...inner].slice(0, MOST_KEYS).entries()) {
    const [asWritten, asField] = await Promise.all([key, key.replaceAll('-', '_')].map(snapshot.filesWith));
    const holders = [...new Set([asWritten ?? [], asField ?? []].flat())].filter(
      (path) =>
        !isSidePath(path) &&
        !FORMER_SETTINGS.test(path) &&
        !isLeftOut(path) &&
        (isProgram(path) || isJsonSchemaPath(path)),
    );
    const declaring = new Set(await snapshot.filesDeclaring(key));
    for (const path of holders) {
      const weight = (declaring.has(path) ? 2 : 1) * (isAboutSettings(path) ? 1.5 : 1);
      if (index < keys.length || scores.has(path))
        scores.set(path, (scores.get(path) ?? 0) + weight / Math.log2(1 + holders.length));
    }
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
  // The file of a program's settings may hold only the outermost key.
  const roots = ranked.filter((path) => isAboutSettings(path) && declaringRoot.has(path)).slice(0, MOST_ROOTS);
  return [...new Set([...ranked.slice(0, MOST_PARSED), ...roots])];
}

/** The product's schemas that have some of these keys. `inner` are the keys under them, which help to choose files. */
export async function schemasWith(
  snapshot: Snapshot,
  keys: readonly string[],
  inner: readonly string[] = [],
  isLeftOut: (path: string) => boolean = () => false,
): Promise<Schema[]> {
  const found: (Schema | undefined)[] = [];
  const counts = new Map<Located, number>();
  for (const path of await likeliestFiles(snapshot, keys, inner, isLeftOut)) {
    if (isJsonSchemaPath(path)) found.push(await jsonSchemaAt(snapshot, path));
    const all = isProgram(path) ? await declarationsIn(snapshot, path) : [];
    for (const { name, aliases = [], parent = -1, local } of all) {
      const owner = all[parent];
      if (owner && !local && isSchema(owner) && [name, ...aliases].some((each) => keys.includes(each)))
        counts.set(owner, (counts.get(owner) ?? 0) + 1);
    }
    // A subclass may have the rest of the keys from its base.
    for (const each of all)
      if (each.supertypes?.some((base) => [...counts.keys()].some(({ name }) => name === base)))
        counts.set(each, counts.get(each) ?? 0);
  }
  const owners = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_SCHEMAS);
  found.push(...(await Promise.all(owners.map(([owner]) => schemaOf(snapshot, owner)))));
  return found.filter((each) => each !== undefined);
}

/** The schemas that are named as settings, in the files that are. */
export async function settingsSchemas(snapshot: Snapshot): Promise<Schema[]> {
  const paths = [...(await snapshot.entries()).keys()].filter(
    (path) => /(?:config|settings)[^/]*(?:\/[^/]+){0,2}$/i.test(path) && !isSidePath(path),
  );
  const found = paths.map(async (path) => {
    if (isJsonSchemaPath(path)) return [await jsonSchemaAt(snapshot, path)];
    const all = isProgram(path) ? await declarationsIn(snapshot, path) : [];
    const named = all.filter(
      (each) =>
        each.parent === undefined && isSchema(each) && /(?:config|configuration|settings)(?:schema)?$/i.test(each.name),
    );
    return Promise.all(named.map((each) => schemaOf(snapshot, each)));
  });
  return (await Promise.all(found)).flat().filter((each) => each !== undefined);
}
