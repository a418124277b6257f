import type { Snapshot } from '../model/source.js';

/** Every file or folder that a written path can mean, with no regard to the text around it. */
export async function matchPath(
  _written: string,
  _snapshot: Snapshot,
): Promise<{ files: string[]; folders: string[] }> {
  return { files: [], folders: [] };
}
