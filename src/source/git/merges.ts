import type { Merge } from '../../model/history.js';
import { addUnder } from '../../model/lists.js';
import type { Ask } from './history-files.js';

/** A merge commit has the title in its body, and a squashed one in its subject. */
const MERGE = /^(\w+) (\d+) (?:Merge pull request #(\d+) .*\n(.*)|(.*)\(#(\d+)\)\n)/;

/** The commits up to `tip` that merged each pull request. One walk serves every number. */
export async function mergesUpTo(ask: Ask, tip: string): Promise<Map<number, Merge[]>> {
  const log = (await ask(['log', '--format=%x01%H %ct %s%n%<(120,trunc)%b', tip, '--'])) ?? '';
  const merges = new Map<number, Merge[]>();
  for (const entry of log.split('\x01')) {
    const [, commit, time, merged, body, subject, squashed] = MERGE.exec(entry) ?? [];
    const title = (body ?? subject ?? '').trim();
    if (commit) addUnder(merges, Number(merged ?? squashed), { commit, time: Number(time), title });
  }
  return merges;
}
