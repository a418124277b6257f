import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { DiagramNode } from '../../src/model/diagram.js';
import type { Located } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { isUnder } from '../../src/resolve/names/anchors.js';
import { canProve } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { listsDependencies } from '../../src/source/package-versions.js';
import type { BoundDiagram } from '../common/diagrams/index.js';

/** The package or class that a box stands for. */
export interface Part {
  name: string;
  /** A package's own, or that of a class's file. */
  folder: string;
  declaration?: Located;
}

const MOST_FILES = 400;
const MOST_PACKAGES = 200;

export async function partOf(
  { context, claim, snapshot }: BoundDiagram,
  { label }: DiagramNode,
): Promise<Part | undefined> {
  const name = /^@?[\w/-]+(?=$|\n| ?[(（])/.exec(label.text)?.[0] ?? '';
  const [folder, other] = /[-/]/.test(name) ? ((await manifestsOf(snapshot)).packages.get(name) ?? []) : [];
  if (folder && !other) return { name, folder };
  const [found] = isDistinctive(name) ? await resolveName(context, claim, { parts: [name] }, snapshot) : [];
  if (found?.declaration.kind !== 'class' || !canProve(found.certainty) || isSidePath(found.declaration.path))
    return undefined;
  const isOnly = (await snapshot.filesDeclaring(name)).filter((path) => !isSidePath(path)).length === 1;
  return isOnly ? { name, folder: folderOf(found.declaration.path), declaration: found.declaration } : undefined;
}

/** The texts of a part's folder, or undefined when it is too large to say what it lacks. */
async function textsOf({ snapshot }: BoundDiagram, { folder }: Part): Promise<string[] | undefined> {
  const paths = [...(await snapshot.entries()).keys()].filter(
    (path) => isUnder(path, folder) && isCodeOrConfig(path) && !isSidePath(path),
  );
  return paths.length > MOST_FILES
    ? undefined
    : Promise.all(paths.map(async (path) => (await snapshot.read(path)) ?? ''));
}

/** The words by which code may refer to a part: its name, and for a class its supertypes and its telling methods. */
async function wordsFor({ snapshot }: BoundDiagram, { name, declaration }: Part): Promise<string[]> {
  if (!declaration) return [name.slice(name.lastIndexOf('/') + 1)];
  const { members } = await snapshot.members(declaration);
  const methods = members.flatMap((each) => (each.parameters && !each.name.startsWith('_') ? each.name : []));
  const supertypes = declaration.supertypes?.flatMap((written) => written.match(/[A-Z]\w+/g) ?? []) ?? [];
  return [name, ...supertypes, ...methods.filter(isDistinctive)];
}

/** Whether a package's manifest leads to another's, at any remove. */
async function dependsOn({ snapshot }: BoundDiagram, user: Part, used: Part): Promise<boolean> {
  const { packages } = await manifestsOf(snapshot);
  const entries = [...(await snapshot.entries()).keys()].filter(listsDependencies);
  const folders = new Set([user.folder]);
  for (const folder of folders) {
    if (folder === used.folder || folders.size > MOST_PACKAGES) return true;
    for (const path of entries.filter((each) => folderOf(each) === folder)) {
      for (const word of (await snapshot.read(path))?.match(/@?[\w/-]+/g) ?? [])
        for (const each of packages.get(word) ?? []) folders.add(each);
    }
  }
  return false;
}

/** Whether anything in one part's folder refers to another part, in any case style. */
export async function refersTo(bound: BoundDiagram, user: Part, used: Part): Promise<boolean> {
  if (isUnder(`${used.folder}/`, user.folder) || isUnder(`${user.folder}/`, used.folder)) return true;
  if (!user.declaration && !used.declaration && (await dependsOn(bound, user, used))) return true;
  const pattern = new RegExp((await wordsFor(bound, used)).map((word) => wordsOf(word).join('[-_]?')).join('|'), 'i');
  return (await textsOf(bound, user))?.some((text) => pattern.test(text)) ?? true;
}
