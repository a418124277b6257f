import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { STANDARD_MODULES } from '../../../src/phrases/names/products.js';
import { folderOf, nameOf, type PathIndex, pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { withoutTests } from '../../../src/resolve/names/anchors.js';
import { manifestsOf } from '../../../src/resolve/names/manifests.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { judgeAbsence } from './absence.js';
import { certaintyIf } from './grounds.js';
import { tiedByModule } from './messages.js';
import { isInModule } from './presence.js';

const MOST_DECLARING = 3;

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

/** Judges `pool.Open`, where the source has a module `pool` that never mentions `Open`, which another one declares. */
export async function judgeWrongModule(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const { parts, written, code } = claim.name;
  const [module = '', name = ''] = parts.slice(-2);
  const isModulePath = written.includes('::') || /^[A-Z]/.test(name);
  if (!code || !isModulePath || !/^[a-z]/.test(module)) return undefined;
  const paths = withoutTests(await snapshot.filesDeclaring(name));
  if (paths.length === 0 || paths.length > MOST_DECLARING) return undefined;
  const { byName } = await pathIndexOf(snapshot);
  const isModule = [module, `${module}.rs`, `${module}.py`].some((each) => byName.has(each));
  if (!isModule || (await snapshot.filesWith(name)).some((path) => isInModule(path, module))) return undefined;
  const declarations = await snapshot.declarations(name, { paths });
  const [real] = declarations;
  // A member's owner may be a variable that is named like the module.
  if (
    !real ||
    !/\.(?:py|rs|go)$/.test(real.path) ||
    declarations.some(({ owners, receiver }) => owners.length > 0 || receiver)
  )
    return undefined;
  const evidence = [pointerTo(snapshot, { ...real, endLine: real.line })];
  // Only Go has no way to pass on another module's names without spelling them.
  const grounds = {
    why: tiedByModule({ module }),
    evidence,
    files: [],
    certainty: certaintyIf(real.path.endsWith('.go')),
  };
  return judgeAbsence(lookup, claim, {
    what: 'member',
    name,
    owner: module,
    realOwner: real.path,
    grounds,
    suspect: true,
  });
}

/** Judges `acme.jobs.retry` by the tree, where `acme/jobs` is a Python package or module that has no such name. */
export async function judgePythonPath(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const { parts, code } = claim.name;
  const name = parts.at(-1) ?? '';
  if (!code || parts.length < 3) return undefined;
  const index = await pathIndexOf(snapshot);
  const folder = parts.slice(0, -1).join('/');
  const [path, another] = withoutTests(filesOfModule(index, folder));
  if (
    !path ||
    another ||
    filesOfModule(index, `${folder}/${name}`).length > 0 ||
    index.all.has(`${folderOf(path)}${name}/`)
  )
    return undefined;
  const text = (await snapshot.read(path)) ?? '';
  const isPackage = index.all.has(`${path.slice(0, path.lastIndexOf(folder))}${parts[0]}/__init__.py`);
  if (!isPackage || text.includes(name) || /import \*|^def __getattr__/m.test(text)) return undefined;
  const owner = parts.slice(0, -1).join('.');
  const evidence = [pointerTo(snapshot, { path, line: 1, endLine: 1 })];
  // A package that is named with an ordinary word may as well be a variable.
  const firm = lookup.context.source.names.includes(parts[0]?.replaceAll('_', '-') ?? '');
  const grounds = { why: tiedByModule({ module: owner }), evidence, files: [path], certainty: certaintyIf(firm) };
  return judgeAbsence(lookup, claim, { what: 'member', name, owner, grounds, suspect: true });
}
