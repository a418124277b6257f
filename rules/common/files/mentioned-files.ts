import type { FileMention } from '../../../src/model/claims/files.js';
import type { Context } from '../../../src/model/context.js';
import type { Note } from '../../../src/model/message.js';
import type { Place } from '../../../src/model/place.js';
import type { LineRange } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { bindFile } from '../../../src/resolve/file.js';

export interface MentionedFile {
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
export async function mentionedFiles(
  context: Context,
  place: Place,
  files: readonly FileMention[],
  snapshot: Snapshot,
): Promise<MentionedFile[]> {
  const cited: MentionedFile[] = [];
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
