import type { Pointer } from '../../src/model/rule.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { marksDeprecation } from '../../src/source/comparing.js';

/** A mark further into a body is more likely about one argument or member. */
const OPENING_LINES = 6;

/** Where one of the declarations is marked as deprecated: above it, or as its body opens. */
export async function deprecationOf(
  snapshot: Snapshot,
  declarations: readonly Located[],
): Promise<Pointer | undefined> {
  for (const { path, docLine, line, endLine, hasBody } of declarations) {
    const last = Math.min(endLine, line + (hasBody ? OPENING_LINES : 1));
    const at =
      (await snapshot.read(path))
        ?.split('\n')
        .slice(docLine - 1, last)
        .findIndex(marksDeprecation) ?? -1;
    if (at >= 0) return { commit: snapshot.commit, path, line: docLine + at, endLine: Math.max(line, docLine + at) };
  }
  return undefined;
}
