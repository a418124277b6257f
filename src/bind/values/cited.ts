import type { FileMention } from '../../model/claims/files.js';
import type { Context } from '../../model/context.js';
import { isTestPath } from '../../model/file-kinds.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import type { LineRange } from '../../model/position.js';
import type { Pointer } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { bindFile } from '../file.js';

import type { ResolvedFact } from './resolve.js';

export interface CitedFile {
  snapshot: Snapshot;
  path: string;
  lines: LineRange[];
  /** Whether the mention can mean no other file. */
  certain: boolean;
  why: Note;
}

const MOST_MENTIONS = 6;
const MOST_CANDIDATES = 3;

/** The source's files that some mentions may mean, in their order. */
export async function citedFiles(
  context: Context,
  place: Place,
  files: readonly FileMention[],
  snapshot: Snapshot,
): Promise<CitedFile[]> {
  const cited: CitedFile[] = [];
  for (const file of files.slice(0, MOST_MENTIONS)) {
    const binding = await bindFile(context, place, file, snapshot);
    if (binding.found !== 'file') continue;
    for (const path of binding.paths.slice(0, MOST_CANDIDATES)) {
      cited.push({
        snapshot: binding.snapshot,
        path,
        lines: file.lines,
        certain: binding.paths.length === 1,
        why: binding.why,
      });
    }
  }
  return cited;
}

export const pointTo = ({ commit }: Snapshot, { path, line, endLine }: LineRange & { path: string }): Pointer => ({
  commit,
  path,
  line,
  endLine,
});

/** Where some values are given, and the constants through which they came. */
export function evidenceOf(snapshot: Snapshot, facts: readonly ResolvedFact[]): Pointer[] {
  const pointers = facts
    .slice(0, MOST_CANDIDATES)
    .flatMap((fact): Pointer[] => [
      pointTo(snapshot, fact),
      ...fact.through.map(
        (constant): Pointer => ({ ...pointTo(snapshot, constant), note: { id: 'value-through', name: constant.name } }),
      ),
    ]);
  return pointers.filter(
    (pointer, index) =>
      pointers.findIndex(({ path, line }) => path === pointer.path && line === pointer.line) === index,
  );
}

/** Tests and examples use the product's settings, and do not define them. */
export const isSidePath = (path: string): boolean =>
  isTestPath(path) || /(?:^|\/)(?:examples?|samples?|demos?)\//.test(path);
