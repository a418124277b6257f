import { definedIn } from '../../claims/names/definitions.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { Context } from '../../model/context.js';
import type { FileClaim } from './claimed-file.js';

const MOST_NAMES = 12;

/** Whether a path stands in a fence most of whose names the source lacks, so that it is the docs' own example. */
export async function headsOwnExample({ chapter, source }: Context, { block, file }: FileClaim): Promise<boolean> {
  const fence = chapter.document.blocks[block];
  if (fence?.type !== 'code' || file.lines.length > 0) return false;
  const names = [...new Set(definedIn(fence))].filter(isDistinctive).slice(0, MOST_NAMES);
  const known = await Promise.all(names.map(async (name) => (await source.head.filesWith(name)).length > 0));
  return names.length > 0 && known.filter(Boolean).length * 2 <= names.length;
}
