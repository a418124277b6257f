import type { Note } from '../model/message.js';
import type { Pointer } from '../model/rule.js';
import type { Located, Snapshot } from '../model/source.js';

export const pointerTo = (
  { commit }: Snapshot,
  { path, line, endLine }: Pick<Located, 'path' | 'line' | 'endLine'>,
  note?: Note,
): Pointer => ({
  commit,
  path,
  line,
  endLine,
  ...(note && { note }),
});
