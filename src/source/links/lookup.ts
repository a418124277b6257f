import { posix } from 'node:path';
import type { Import } from '../../model/facts/declarations.js';
import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { nearest, packageOf } from './layout.js';
import { declarationsIn, namedIn } from './located.js';

/** Where a name is written: in a declaration, or at the top of a file. */
export type Origin = Pick<Located, 'path' | 'parent' | 'receiver' | 'owners'>;

const MAX_REEXPORTS = 4;
const MEMBER_KINDS = new Set(['key', 'property', 'method', 'variant']);

/** Rust's `mod name;` only points to a file. */
const isModuleStub = (each: Located) => each.kind === 'module' && each.endLine === each.line;
const standsAlone = (each: Located) => !MEMBER_KINDS.has(each.kind) && !each.receiver;
const isTopLevel = (each: Located) => each.parent === undefined && !each.local && standsAlone(each);

export async function importOf(snapshot: Snapshot, path: string, local: string) {
  const imports: Import[] = (await snapshot.analyse('facts', path))?.imports ?? [];
  for (const { specifier, names } of imports) {
    const bound = names.find((name) => name.local === local);
    if (bound) return { specifier, imported: bound.imported };
  }
  return undefined;
}

/** In the innermost scope around `from` that declares the name. */
async function inFile(snapshot: Snapshot, from: Origin, name: string): Promise<Located[]> {
  const all = await declarationsIn(snapshot, from.path);
  const named = (await namedIn(snapshot, from.path, name)).filter(standsAlone);
  for (let scope = from.parent; named.length > 0; scope = all[scope]?.parent) {
    const found = named.filter((each) => each.parent === scope);
    if (found.length > 0 || scope === undefined) return found;
  }
  return [];
}

/** To follow every `export *` would parse a whole package, so the word index finds the declaration nearest a file. */
async function declaredNear(snapshot: Snapshot, path: string, name: string): Promise<Located[]> {
  const entries = await snapshot.entries();
  const family = familyOfPath(path);
  const home = (file: string) => (family === 'go' ? posix.dirname(file) : packageOf(entries, file));
  const paths = (await snapshot.filesDeclaring(name)).filter(
    (file) => familyOfPath(file) === family && home(file) === home(path),
  );
  const found = (await snapshot.declarations(name, { paths })).filter(isTopLevel);
  return nearest(family === 'typescript' ? found.filter((each) => each.exported) : found, path, (each) => each.path);
}

async function exportedBy(snapshot: Snapshot, path: string, name: string, hops = 0): Promise<Located[]> {
  const own = (await namedIn(snapshot, path, name)).filter(isTopLevel);
  if (own.length > 0) return own;
  const passed = await importOf(snapshot, path, name);
  if (!passed) return declaredNear(snapshot, path, name);
  const target = hops < MAX_REEXPORTS ? await snapshot.resolveImport(path, passed.specifier) : undefined;
  return target ? exportedBy(snapshot, target, passed.imported === 'default' ? name : passed.imported, hops + 1) : [];
}

async function isParameter(snapshot: Snapshot, from: Origin, name: string): Promise<boolean> {
  const all = await declarationsIn(snapshot, from.path);
  for (let scope = from.parent; scope !== undefined; scope = all[scope]?.parent) {
    if (all[scope]?.parameters?.some((parameter) => parameter.name === name)) return true;
  }
  return false;
}

interface Found {
  declarations: Located[];
  /** The names still to be looked up among their members. */
  rest: string[];
}

async function throughImport(
  snapshot: Snapshot,
  from: Origin,
  [first = '', ...rest]: string[],
): Promise<Found | undefined> {
  const bound = await importOf(snapshot, from.path, first);
  if (!bound) return undefined;
  const target = await snapshot.resolveImport(from.path, bound.specifier);
  if (!target) return { declarations: [], rest };
  const name = bound.imported === 'default' ? first : bound.imported;
  const declarations =
    name === '*' ? [] : (await exportedBy(snapshot, target, name)).filter((each) => !isModuleStub(each));
  if (declarations.length > 0 || rest.length === 0) return { declarations, rest };
  // The first name was a module's.
  return { declarations: await exportedBy(snapshot, target, rest[0] as string), rest: rest.slice(1) };
}

/** What a name, perhaps qualified, means where `from` stands. Nothing when it comes from outside the source. */
export async function lookUp(snapshot: Snapshot, from: Origin, path: string[]): Promise<Found> {
  const [first = '', ...rest] = path;
  const family = familyOfPath(from.path);
  const name = first === 'Self' ? (from.receiver ?? from.owners.at(-1) ?? first) : first;
  if (await isParameter(snapshot, from, name)) return { declarations: [], rest };
  const own = (await inFile(snapshot, from, name)).filter((each) => family !== 'rust' || !isModuleStub(each));
  if (own.length > 0) return { declarations: own, rest };
  const imported = await throughImport(snapshot, from, [name, ...rest]);
  if (imported) return imported;
  if (family === 'rust' && rest.length > 0) {
    const module = await snapshot.resolveImport(from.path, path.slice(0, -1).join('::'));
    return { declarations: module ? await exportedBy(snapshot, module, path.at(-1) as string) : [], rest: [] };
  }
  const seesNeighbours = family === 'go' || (family !== 'typescript' && (await importOf(snapshot, from.path, '*')));
  return { declarations: seesNeighbours ? await declaredNear(snapshot, from.path, name) : [], rest };
}
