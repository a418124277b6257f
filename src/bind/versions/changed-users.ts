import { isTestPath } from '../../model/file-kinds.js';
import type { Pointer } from '../../model/rule.js';
import { changeInDeclaration, type Step } from './code-change.js';
import type { Target } from './targets.js';

const MOST_USES = 60;

/** A function that uses a target's name and whose behaviour changed. */
export async function changedUser(step: Step, { pieces }: Target): Promise<Pointer | undefined> {
  const { before, after } = step;
  const [old, current] = await Promise.all([before.entries(), after.entries()]);
  for (const name of new Set(pieces.flatMap(({ declaration }) => declaration?.name ?? []))) {
    const paths = (await after.filesWith(name)).filter(
      (path) => !isTestPath(path) && old.get(path)?.blob !== current.get(path)?.blob,
    );
    for (const { path, line } of await after.occurrences(name, { paths, limit: MOST_USES })) {
      const declarations = (await after.analyse('facts', path))?.declarations ?? [];
      const user = declarations.findLast((each) => each.hasBody && each.line <= line && line <= each.endLine);
      const changed = user && (await changeInDeclaration(step, { ...user, path }));
      if (changed?.change === 'behaviour') return changed.evidence.at(-1);
    }
  }
  return undefined;
}
