import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../model/lists.js';

const LEDGER = 'sizes';
/** The folder is the user's choice, and may hold files that are not the cache's. */
const VALUE_NAME = /^[0-9a-f]{32}$/;
/** Pruning goes well below the bound, so that the next runs need not prune again. */
const KEPT_SHARE = 0.7;

/** Removes the oldest values once the folder passes its bound. A ledger of bytes written spares most runs the scan. */
export function prune(folder: string, writtenBytes: number, mostBytes: number): void {
  const ledger = join(folder, LEDGER);
  appendFileSync(ledger, `${writtenBytes}\n`);
  const recorded = sum(readFileSync(ledger, 'utf8').split('\n').map(Number));
  if (recorded <= mostBytes) return;

  const newestFirst = readdirSync(folder)
    .filter((name) => VALUE_NAME.test(name))
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, size: stats.size, time: stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.time - a.time);
  let kept = 0;
  for (const { name, size } of newestFirst) {
    if (kept + size <= mostBytes * KEPT_SHARE) kept += size;
    else rmSync(join(folder, name), { force: true });
  }
  writeFileSync(ledger, `${kept}\n`);
}
