import type { Located, Snapshot } from '../../../src/model/source.js';
import { familyOfPath } from '../../../src/source/families.js';

const MOST_ANCESTORS = 24;

/** The dotted name of a written supertype. */
export const partsOfSupertype = (written: string): string[] => written.replace(/[<[(].*/s, '').split(/\.|::/);

/** Whether a type has only the bases that it names. In Go and Rust, and for an interface or a protocol, fitting one is enough. */
export const isNominal = ({ kind, path, supertypes = [] }: Located): boolean =>
  kind === 'class' &&
  !/^(?:go|rust)$/.test(familyOfPath(path) ?? '') &&
  !supertypes.some((each) => /\b(?:Protocol|TypedDict)\b/.test(each));

/** The names of all that a class descends from, as far as the source's edge. Undefined when a base cannot be followed. */
export async function ancestorsOf(snapshot: Snapshot, type: Located): Promise<Set<string> | undefined> {
  const names = new Set<string>();
  const lineage = [type];
  for (const { path, line, kind, supertypes = [] } of lineage) {
    if (lineage.length > MOST_ANCESTORS || (kind !== 'class' && kind !== 'interface')) return undefined;
    for (const written of supertypes) {
      const parts = partsOfSupertype(written);
      const name = parts.at(-1) ?? '';
      const bases = await snapshot.definitions(path, line, parts);
      if (/^[\w.]*\(/.test(written) || (bases.length === 0 && (await snapshot.filesDeclaring(name)).length > 0))
        return undefined;
      for (const each of [name, ...bases.map((base) => base.name)]) names.add(each);
      lineage.push(...bases);
    }
  }
  return names;
}
