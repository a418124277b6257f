// The source's Go packages, as an example that imports them sees them.
import { posix } from 'node:path';
import { addUnder, groupBy } from '../../../../model/lists.js';
import { allMatches } from '../../../../model/matches.js';
import { memoByObject, remembered } from '../../../../model/memo.js';
import type { Located, Snapshot } from '../../../../model/source.js';
import type { ExampleSettings, Use } from '../../../../model/usage.js';
import { isSidePath } from '../../../file-kinds.js';
import { goFilesByFolder, goFolderOf } from '../../../links/imports/go.js';
import { declarationsIn } from '../../../links/located.js';

export interface Package {
  /** From its `package` clause, which need not be its folder's name. */
  name: string;
  path: string;
  exports: Map<string, Located>;
  /** The exports that files for several platforms each declare in their own way. */
  variants: Set<string>;
  /** The names of its types' fields and methods. */
  members: Set<string>;
  /** Whether one of its files could not be read whole. */
  open: boolean;
  /** Set when no import names it. */
  guessed?: boolean;
}

/** A path alone on its line, as fragments often leave out the `import (` around it. */
const IMPORT = /^[ \t]{0,16}(?:import[ \t]+)?(?:(\w{1,60})[ \t]+)?"([\w.~/-]{1,300})"[ \t]*(?:\/\/.*)?$/dgm;
const QUALIFIED = /(?<![\w.])([a-z]\w{0,60})\.([A-Z]\w{0,99})/g;
const PACKAGE_CLAUSE = /^package[ \t]+(\w+)/m;
/** Generators and lists of tools lie among a package's files, and are built without it. */
const NEVER_BUILT = /^\/\/(?:go:| \+)build (?:ignore|tools)\b/m;
/** Another major version is another module, which may lie on another branch. */
const MAJOR_VERSION = /^v\d+(?:\/|$)/;

async function readPackage(snapshot: Snapshot, files: readonly string[]): Promise<Package | undefined> {
  let found: Package | undefined;
  for (const path of files.filter((each) => !each.endsWith('_test.go'))) {
    const text = (await snapshot.read(path)) ?? '';
    const clause = PACKAGE_CLAUSE.exec(text);
    const name = clause?.[1];
    if (name === 'main' || NEVER_BUILT.test(text.slice(0, clause?.index))) continue;
    found ??= { name: name ?? '', path, exports: new Map(), variants: new Set(), members: new Set(), open: false };
    if (posix.basename(path) === `${name}.go`) found.path = path;
    found.open ||= (await snapshot.analyse('facts', path))?.broken ?? true;
    for (const each of await declarationsIn(snapshot, path)) {
      if (each.local || !each.exported) continue;
      if (each.owners.length > 0) found.members.add(each.name);
      else if (found.exports.has(each.name)) found.variants.add(each.name);
      else found.exports.set(each.name, each);
    }
  }
  return found;
}

const packagesOf = memoByObject((_: Snapshot) => new Map<readonly string[], Promise<Package | undefined>>());

const packageOf = (snapshot: Snapshot, files: readonly string[]) =>
  remembered(packagesOf(snapshot), files, () => readPackage(snapshot, files));

const foldersByName = memoByObject(async (snapshot: Snapshot) => {
  const byName = new Map<string, string[][]>();
  for (const [folder, files] of await goFilesByFolder(snapshot)) {
    const name = folder === '.' ? (await packageOf(snapshot, files))?.name : posix.basename(folder);
    if (name && !isSidePath(`${folder}/`)) addUnder(byName, name, files);
  }
  return byName;
});

/** The product's packages in folders of this name, any of which an example with no import may mean. */
export async function packagesNamed(snapshot: Snapshot, name: string): Promise<Package[]> {
  const folders = (await foldersByName(snapshot)).get(name) ?? [];
  return (await Promise.all(folders.map((files) => packageOf(snapshot, files)))).flatMap((each) => each ?? []);
}

export interface Imports {
  /** By the name that the example knows each by. Undefined for one from outside the source. */
  packages: Map<string, Package | undefined>;
  /** One for each path into the source's modules. */
  uses: Use[];
}

export async function importsIn(snapshot: Snapshot, code: string): Promise<Imports> {
  const { packages, uses }: Imports = { packages: new Map(), uses: [] };
  for (const { 1: alias, 2: specifier = '', indices } of allMatches(code, IMPORT)) {
    const folder = await goFolderOf(snapshot, specifier);
    const files = folder && !isSidePath(folder.manifest) ? folder.files : undefined;
    const own = files && (await packageOf(snapshot, files));
    const local = alias ?? own?.name ?? specifier.replace(/\/v\d+$/, '').replace(/^.*\//, '');
    // A sketch may import two packages under one name.
    packages.set(local, packages.has(local) && packages.get(local) !== own ? undefined : own);
    const name = specifier.slice((folder?.module.length ?? 0) + 1);
    // `pkg/...` stands for any package.
    if (!folder || !files || name === '' || name.includes('...') || MAJOR_VERSION.test(name)) continue;
    const [, to = 0] = indices?.[2] ?? [];
    const at = { path: files[0] ?? folder.manifest, line: 1, endLine: 1 };
    const found = files.length > 0 ? 'yes' : 'no';
    uses.push({ what: 'module', name, owner: folder.module, found, at, from: to - name.length, to });
  }
  return { packages, uses };
}

/** The packages of a page's examples, wherever on it they are imported. */
export async function packagesOfPage(
  snapshot: Snapshot,
  fences: readonly (Imports & { text: string })[],
  { inOwnDocs, isOutside }: ExampleSettings,
) {
  const packages = new Map(fences.flatMap((fence) => [...fence.packages]));
  const code = fences.map(({ text }) => text).join('\n');
  const declared = new Set(allMatches(code, new RegExp(PACKAGE_CLAUSE, 'gm')).map(([, name]) => name));
  const uses = groupBy(inOwnDocs ? allMatches(code, QUALIFIED) : [], ([, owner = '']) => owner);
  // A name that is never imported means a package that has most of what the page asks of that name.
  for (const [owner, own] of uses) {
    if (packages.has(owner) || declared.has(owner) || isOutside(owner)) continue;
    const names = [...new Set(own.map(([, , name = '']) => name))];
    const fits = ({ exports }: Package) => names.filter((name) => exports.has(name)).length * 2 >= names.length;
    const [meant, another] = (await packagesNamed(snapshot, owner)).filter(fits);
    if (meant && !another) packages.set(owner, { ...meant, guessed: true });
  }
  return packages;
}
