import type { FileSizeClaim } from '../../model/claims/values.js';
import type { Context } from '../../model/context.js';
import type { Snapshot } from '../../model/source.js';
import { type CitedFile, citedFiles } from './cited.js';

/** Each set of files that a claim may be measuring: one file for each of its mentions. */
export async function sizedFiles(context: Context, claim: FileSizeClaim, snapshot: Snapshot): Promise<CitedFile[][]> {
  const candidates = await Promise.all(claim.files.map((file) => citedFiles(context, claim, [file], snapshot)));
  const [only = []] = candidates;
  if (candidates.length === 1) return only.map((file) => [file]);
  return candidates.every((each) => each.length === 1) ? [candidates.flat()] : [];
}
