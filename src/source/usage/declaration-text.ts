import type { Located, Snapshot } from '../../model/source.js';

/** The lines of a declaration, from its first keyword unless another line is given. */
export async function textOf(snapshot: Snapshot, { path, line, endLine }: Located, from = line): Promise<string> {
  return ((await snapshot.read(path)) ?? '')
    .split('\n', endLine)
    .slice(from - 1)
    .join('\n');
}
