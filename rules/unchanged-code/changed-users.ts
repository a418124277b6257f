import { holdsLine } from '../../src/model/position.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { changeInDeclaration, type Step } from '../common/versions/code-change.js';
import type { Target } from '../common/versions/targets.js';

const MOST_USES = 60;

/** The files that can mean a declaration by its name. Far from its class, a member's name is that of some other's. */
async function filesThatMayUse(snapshot: Snapshot, { name, owners, path: home }: Located): Promise<string[]> {
  const files = await snapshot.filesWith(name);
  const owner = owners.at(-1);
  if (!owner || (await snapshot.filesDeclaring(name)).length < 2) return [...files];
  const withOwner = new Set(await snapshot.filesWith(owner));
  return files.filter((path) => withOwner.has(path) || folderOf(path) === folderOf(home));
}

/** A function that uses a target's name and whose behaviour changed. */
export async function changedUser(step: Step, { pieces }: Target): Promise<Pointer | undefined> {
  const { before, after } = step;
  const [old, current] = await Promise.all([before.blobs(), after.blobs()]);
  for (const declaration of pieces.flatMap((piece) => piece.declaration ?? [])) {
    const paths = (await filesThatMayUse(after, declaration)).filter(
      (path) => old.get(path)?.blob !== current.get(path)?.blob,
    );
    for (const { path, line } of await after.occurrences(declaration.name, { paths, limit: MOST_USES })) {
      const declarations = (await after.analyse('facts', path))?.declarations ?? [];
      const user = declarations.findLast((each) => each.hasBody && holdsLine(each, line));
      const changed = user && (await changeInDeclaration(step, { ...user, path }));
      if (changed?.change === 'behaviour') return changed.evidence.at(-1);
    }
  }
  return undefined;
}
