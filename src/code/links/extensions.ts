import { posix } from 'node:path';
import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { packageOf } from './layout.js';
import { declarationsIn, parentOf } from './located.js';

const MERGING_KINDS = new Set(['interface', 'class', 'module', 'enum']);
const AUGMENTS = /^\s*declare (?:module|global)\b/m;

/** The files that hold a type's name, and the wanted member's if there is one, and whose text passes a test. */
async function filesExtending(snapshot: Snapshot, files: string[], member: string | undefined, test: RegExp) {
  const holders = member === undefined ? undefined : new Set(await snapshot.filesWith(member));
  const candidates = holders ? files.filter((path) => holders.has(path)) : files;
  const texts = await Promise.all(candidates.map(snapshot.read));
  return candidates.filter((_, index) => test.test(texts[index] ?? ''));
}

/** The package whose type this is: the one that it augments, else its own. An outside one is known by its specifier. */
async function homeOf(
  snapshot: Snapshot,
  type: Located,
): Promise<{ id: string; augments: boolean; outside?: boolean }> {
  const entries = await snapshot.entries();
  const around = await parentOf(snapshot, type);
  if (!around?.ambient) return { id: [packageOf(entries, type.path), ...type.owners].join('\0'), augments: false };
  const target = await snapshot.resolveImport(type.path, around.name);
  return target
    ? { id: packageOf(entries, target), augments: true }
    : { id: around.name, augments: true, outside: true };
}

/** The other declarations that TypeScript merges with this one, and whether the original lies outside the source. */
export async function mergedWith(snapshot: Snapshot, type: Located, member?: string) {
  if (familyOfPath(type.path) !== 'typescript' || !MERGING_KINDS.has(type.kind)) return { parts: [], outside: false };
  const merges = (each: Located) => each.name === type.name && MERGING_KINDS.has(each.kind);
  const parts = (await declarationsIn(snapshot, type.path)).filter(
    (each) => merges(each) && each.parent === type.parent,
  );
  const home = await homeOf(snapshot, type);
  if (!type.exported && !home.augments) return { parts, outside: false };
  const declaring = await snapshot.filesDeclaring(type.name);
  const entries = await snapshot.entries();
  const paths = [
    ...(home.augments ? declaring.filter((path) => packageOf(entries, path) === home.id) : []),
    ...(await filesExtending(snapshot, declaring, member, AUGMENTS)),
  ];
  for (const other of (await snapshot.declarations(type.name, { paths })).filter(merges)) {
    const { id, augments } = await homeOf(snapshot, other);
    if (id === home.id && (augments || (home.augments && other.exported))) parts.push(other);
  }
  return { parts, outside: home.outside === true };
}

/** The methods that stand apart from their type: in Rust's `impl` blocks, Go's package, or on a prototype. */
export async function detachedMembers(snapshot: Snapshot, type: Located, member?: string): Promise<Located[]> {
  const family = familyOfPath(type.path);
  const paths = new Set([type.path]);
  if ((family === 'rust' || family === 'go') && /^\w+$/.test(type.name)) {
    const entries = await snapshot.entries();
    const home = (path: string) => (family === 'go' ? posix.dirname(path) : packageOf(entries, path));
    const near = (await snapshot.filesWith(type.name)).filter(
      (path) => familyOfPath(path) === family && home(path) === home(type.path),
    );
    const header = new RegExp(`^[ \\t]*(?:(?:unsafe )?impl\\b[^{;]{0,400}|func \\([^)]{0,80})\\b${type.name}\\b`, 'm');
    for (const path of await filesExtending(snapshot, near, member, header)) paths.add(path);
  }
  const files = await Promise.all([...paths].map((path) => declarationsIn(snapshot, path)));
  const isNamesake = (each: Located) => each.name === type.name && each.kind === type.kind && each.path !== type.path;
  return files.flatMap((all) => (all.some(isNamesake) ? [] : all.filter((each) => each.receiver === type.name)));
}
