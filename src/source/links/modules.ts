import { addUnder } from '../../model/lists.js';
import { memoByObject, setOf } from '../../model/memo.js';
import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { isTestPath } from '../file-kinds.js';
import { STANDARD_MODULES } from '../languages/standard-names.js';
import { manifestsOf } from '../manifests.js';
import { type Entries, packageOf } from './layout.js';

/** A module or package of a language whose names are qualified by their place in the tree. */
export interface Module {
  /** The files that make it up. */
  files: string[];
  /** Those, and the files of its submodules. */
  within: string[];
  /** Whether every written part matched, and not only the last. */
  whole: boolean;
}

const PASSES_ON = /^\s*export \* from|\bfrom \S{1,200} import \*|use [\w:]{1,200}::\*|^def __getattr__/m;
const MOST_READ = 8;

/** `a/src/b/mod.rs` is `a.b`. In scripts, what stands before a dot is far more often an object than a module. */
function partsOf(path: string): string[] {
  const family = familyOfPath(path);
  if (family !== 'python' && family !== 'rust' && family !== 'go') return [];
  const parts = path
    .replace(/\.\w+$/, '')
    .replaceAll('-', '_')
    .split('/');
  if (family === 'go' || /^(?:__init__|mod|lib)$/.test(parts.at(-1) ?? '')) parts.pop();
  return parts.filter((part) => part !== 'src');
}

const filesByPart = memoByObject((entries: Entries) => {
  const index = new Map<string, { path: string; dotted: string }[]>();
  for (const path of entries.keys()) {
    const parts = isTestPath(path) ? [] : partsOf(path);
    for (const part of new Set(parts)) addUnder(index, part, { path, dotted: `.${parts.join('.')}.` });
  }
  return index;
});

/** The module that some parts name, such as `['acme', 'jobs']`; failing that, the one that their last names. */
export async function moduleNamed(snapshot: Snapshot, parts: readonly string[]): Promise<Module | undefined> {
  const near = filesByPart(await snapshot.entries()).get(parts.at(-1) ?? '') ?? [];
  const whole = near.some(({ dotted }) => dotted.includes(`.${parts.join('.')}.`));
  const name = `.${whole ? parts.join('.') : parts.at(-1)}.`;
  const within = near.filter(({ dotted }) => dotted.includes(name));
  const files = within.filter(({ dotted }) => dotted.endsWith(name));
  const pathsOf = (some: typeof near) => some.map(({ path }) => path);
  if (within.length === 0) return undefined;
  // A crate need not be called after its folder, and then a module or a binary of its name is not that crate.
  const mayBeCrate = parts.length === 1 && within.some(({ path }) => familyOfPath(path) === 'rust');
  const crate = mayBeCrate && (await snapshot.resolveImport('main.rs', parts.join()));
  if (crate && !pathsOf(within).includes(crate)) return undefined;
  return { files: pathsOf(files), within: pathsOf(within), whole };
}

/** Of some files, those that say they are of a package. A Go package need not be called after its folder. */
export async function filesOfPackage(snapshot: Snapshot, name: string, paths: readonly string[]): Promise<string[]> {
  const inGo = paths.filter((path) => familyOfPath(path) === 'go' && !isTestPath(path)).slice(0, MOST_READ);
  const texts = await Promise.all(inGo.map(snapshot.read));
  return inGo.filter((_, at) => /^package (\w+)/m.exec(texts[at] ?? '')?.[1] === name);
}

/** Whether an import's module lies in one of the source's packages. */
export async function isOwnModule(snapshot: Snapshot, module: string): Promise<boolean> {
  const { packages, dependencies } = await manifestsOf(snapshot);
  const root = /^(?:@[^/]+\/)?[^/.:]+/.exec(module.toLowerCase())?.[0] ?? '';
  if (dependencies.has(root) || STANDARD_MODULES.has(root)) return false;
  // A folder's name counts as a package's, and an ordinary word is as likely an outside package.
  if (/[@_-]/.test(root) && (packages.has(root) || packages.has(root.replaceAll('_', '-')))) return true;
  return (await snapshot.resolveImport('main.py', root))?.endsWith('__init__.py') ?? false;
}

/** Whether one of some files passes on another's names wholesale, and so holds them without spelling them. */
export async function passesOnAll(snapshot: Snapshot, paths: readonly string[]): Promise<boolean> {
  const texts = await Promise.all(paths.slice(0, MOST_READ).map(snapshot.read));
  return texts.some((text) => PASSES_ON.test(text ?? ''));
}

/** Whether a package of this file's language has only those names of its modules that it imports. */
export const importsItsNames = (path: string): boolean => familyOfPath(path) === 'python';

/** Whether a module of this file's language has only the names that it spells. */
export const spellsAllNames = (path: string): boolean => familyOfPath(path) === 'go';

/** Whether serialisers or argument parsers may derive one case style from another for the names of this file. */
export async function derivesNames(snapshot: Snapshot, path: string): Promise<boolean> {
  return /\.(?:rs|go|proto)$/.test(path) || (await snapshot.filesWith('alias_generator')).length > 0;
}

/** Of some declarations, those in the packages of some files, else those in their languages, else all. */
export async function nearestInBuild(snapshot: Snapshot, all: Located[], files: readonly string[]): Promise<Located[]> {
  const entries = await snapshot.entries();
  const unitOf = (path: string) => `${familyOfPath(path)} ${packageOf(entries, path)}`;
  for (const keyOf of [unitOf, (path: string) => `${familyOfPath(path)}`]) {
    const keys = setOf(files.map(keyOf));
    const kept = all.filter(({ path }) => keys.has(keyOf(path)));
    if (kept.length > 0) return kept;
  }
  return all;
}
