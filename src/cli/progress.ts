import type { CheckOptions } from '../index.js';
import { oneLine } from '../report/escape.js';

const QUIET_MS = 1000;
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = '\r\u001b[2K';

/**
 * Runs a job, with progress on stderr once it has taken a while: on a terminal one line that is rewritten, in a log a
 * line now and then.
 */
export async function withProgress<Options extends Pick<CheckOptions, 'onProgress'>, Outcome>(
  job: (options?: Options) => Promise<Outcome>,
  options: NoInfer<Options>,
): Promise<Outcome> {
  const { stderr } = process;
  let dueAt = performance.now() + (stderr.isTTY ? QUIET_MS : LOG_EVERY_MS);
  let drawn = false;
  const onProgress: CheckOptions['onProgress'] = ({ done, total, path }) => {
    if (performance.now() < dueAt) return;
    const line = `[${done + 1}/${total}] ${oneLine(path)}`;
    drawn = stderr.isTTY;
    // Chinese takes two columns a character, and a wrapped line cannot be cleared.
    stderr.write(drawn ? CLEAR_LINE + line.slice(0, (stderr.columns || 80) / 2) : `${line}\n`);
    if (!drawn) dueAt = performance.now() + LOG_EVERY_MS;
  };
  try {
    return await job({ ...options, onProgress });
  } finally {
    if (drawn) stderr.write(CLEAR_LINE);
  }
}
