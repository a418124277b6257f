import type { Step } from '../../rules/common/versions/code-change.js';
import type { Pointer } from '../model/rule.js';
import type { Snapshot } from '../model/source.js';
import { clip } from '../text/slices.js';

const MOST_LINES = 40;
const MOST_EDITS = 2000;
const LONGEST_LINE = 200;

async function textAt(snapshot: Snapshot, pointer: Pointer | undefined): Promise<string> {
  const lines = pointer && (await snapshot.read(pointer.path))?.split(/\r?\n/).slice(pointer.line - 1, pointer.endLine);
  return lines?.map((line) => `${line}\n`).join('') ?? '';
}

/** How some code differs, as unified hunks with the files' own line numbers. The n-th range at base goes with the n-th at head. */
export async function diffOf({ before, after }: Step, evidence: readonly Pointer[]): Promise<string | undefined> {
  const { structuredPatch } = await import('diff');
  const current = evidence.filter(({ commit }) => commit === after.commit);
  const lines: string[] = [];
  for (const [index, old] of evidence.filter(({ commit }) => commit === before.commit).entries()) {
    const now = current[index];
    const [was, is] = await Promise.all([textAt(before, old), textAt(after, now)]);
    const options = { context: 2, maxEditLength: MOST_EDITS };
    for (const hunk of structuredPatch('', '', was, is, '', '', options)?.hunks ?? []) {
      const from = `${old.line - 1 + hunk.oldStart},${hunk.oldLines}`;
      const to = now ? `${now.line - 1 + hunk.newStart},${hunk.newLines}` : '0,0';
      lines.push(`@@ -${from} +${to} @@ ${(now ?? old).path}`, ...hunk.lines);
    }
  }
  const shown = lines.slice(0, MOST_LINES).map((line) => clip(line, LONGEST_LINE));
  return [...shown, ...(lines.length > MOST_LINES ? [`… +${lines.length - MOST_LINES}`] : [])].join('\n') || undefined;
}
