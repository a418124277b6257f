import type { NameMention } from '../../src/model/claims/names.js';
import type { ChangeClaim } from '../../src/model/claims/versions.js';
import type { Context } from '../../src/model/context.js';
import type { Snapshot } from '../../src/model/source.js';
import { searchText } from '../../src/phrases/versions/words.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import { isTestPath } from '../../src/source/file-kinds.js';
import { type ResolvedFact, valuesIn } from '../common/values/resolve.js';
import { placeOf } from '../common/versions/verdicts.js';

const MOST_FILES = 12;

/** The values that a name is given in one snapshot, in the files that the text around it points to. */
export async function valuesOf(
  context: Context,
  claim: ChangeClaim,
  name: NameMention,
  snapshot: Snapshot,
): Promise<ResolvedFact[]> {
  const word = searchText(name);
  const holders = (await snapshot.filesWith(word)).filter((path) => !isTestPath(path));
  const { paths } = await narrowPaths(context, placeOf(claim, name), snapshot, holders);
  const factsIn = async (files: readonly string[]) =>
    files.length > MOST_FILES
      ? []
      : (await Promise.all(files.map((path) => valuesIn(snapshot, path, word))))
          .flat()
          .filter(
            ({ role, value }) =>
              ['initial', 'default', 'key'].includes(role) &&
              !['unknown', 'reference', 'operation', 'record'].includes(value.type),
          );
  const near = await factsIn(paths);
  return near.length > 0 ? near : factsIn(holders);
}
