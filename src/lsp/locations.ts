import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Location, Range } from 'vscode-languageserver';
import { cacheFolder } from '../cache/folder.js';
import type { LineRange } from '../model/position.js';
import type { DocRange } from '../model/report.js';
import type { Snapshot } from '../model/source.js';
import type { OpenSource } from '../source/source.js';
import { hashOf } from '../text/hash.js';
import { writeAtomically } from '../text/write.js';

export const rangeOf = ({ line, column, endLine, endColumn }: DocRange): Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

/** The checkout's own file where it has the same text; else a read-only copy, which also serves a bare clone. */
function fileWith(text: string, path: string, { root }: OpenSource): string {
  const own = join(root, path);
  if (existsSync(own) && readFileSync(own, 'utf8').replaceAll('\r\n', '\n') === text.replaceAll('\r\n', '\n'))
    return own;
  // A tree may hold any name, even `..`, so only the last part of the path is kept.
  const copy = join(cacheFolder(), 'files', hashOf(text), path.split(/[\\/]/).at(-1) ?? '');
  if (!existsSync(copy)) {
    writeAtomically(copy, text);
    chmodSync(copy, 0o444);
  }
  return copy;
}

/** Where an editor can open some lines of a snapshot. */
export async function locationOf(
  source: OpenSource,
  snapshot: Snapshot | undefined,
  { path, line, endLine }: LineRange & { path: string },
): Promise<Location | []> {
  const text = await snapshot?.read(path);
  if (text === undefined) return [];
  return {
    uri: pathToFileURL(fileWith(text, path, source)).href,
    range: { start: { line: line - 1, character: 0 }, end: { line: endLine, character: 0 } },
  };
}
