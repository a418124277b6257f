import type { Snapshot } from '../../../src/model/source.js';
import { folderOf, nameOf, type PathIndex, pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { manifestsOf } from '../../../src/resolve/names/manifests.js';
import { STANDARD_MODULES } from '../../../src/source/languages/standard-names.js';

/** The files of a Python module, given as `acme/jobs`. */
const filesOfModule = (index: PathIndex, module: string): string[] =>
  [`${module}.py`, `${module}/__init__.py`].flatMap((file) =>
    (index.byName.get(nameOf(file)) ?? []).filter((path) => `/${path}`.endsWith(`/${file}`)),
  );

/** Whether an import's module lies in one of the source's packages. */
export async function isOwnModule(snapshot: Snapshot, module: string): Promise<boolean> {
  const { packages, dependencies } = await manifestsOf(snapshot);
  const root = /^(?:@[^/]+\/)?[^/.:]+/.exec(module.toLowerCase())?.[0] ?? '';
  if (dependencies.has(root) || STANDARD_MODULES.has(root)) return false;
  // A folder's name counts as a package's, and an ordinary word is as likely an outside package.
  if (/[@_-]/.test(root) && (packages.has(root) || packages.has(root.replaceAll('_', '-')))) return true;
  const index = await pathIndexOf(snapshot);
  const isTopPackage = (path: string) => !index.all.has(`${folderOf(folderOf(path))}__init__.py`);
  return filesOfModule(index, root).some((path) => path.endsWith('__init__.py') && isTopPackage(path));
}
