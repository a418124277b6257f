import { applyFixes, type FixPlan, followFixes, type ProjectOptions } from '../index.js';
import { counted } from '../model/wording.js';
import { visible } from '../report/escape.js';
import { hint, print } from './output.js';

/** Writes the fixes, or with `dryRun` prints their diff. True when a file was rewritten. */
export async function writeOrShowFixes(plan: FixPlan, flags: ProjectOptions & { dryRun?: boolean }): Promise<boolean> {
  const { dryRun } = flags;
  const { files, refused } = dryRun ? plan : applyFixes(plan);
  if (!dryRun) await followFixes({ files, refused }, flags);
  const diff = files.map((file) => file.diff).join('');
  // Off a terminal the diff must stay exact, for `git apply`.
  if (dryRun) print(process.stdout.isTTY ? visible(diff) : diff);
  const chapters = files.filter(({ fixed }) => fixed.length > 0);
  const count = files.flatMap(({ fixed }) => fixed).length;
  hint(`${dryRun ? 'Would fix' : 'Fixed'} ${counted(count, 'finding')} in ${counted(chapters.length, 'chapter')}.`);
  for (const { path, reason } of refused) hint(`Left ${path} alone: ${reason}`);
  return !dryRun && files.length > 0;
}
