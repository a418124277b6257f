import { oneLine } from '../report/escape.js';

const QUIET_MS = 1000;
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = '\r\u001b[2K';

/** Progress on stderr once a run has taken a while: one line that is rewritten on a terminal, a line now and then in a log. */
export function progressReporter() {
  const { stderr } = process;
  let dueAt = performance.now() + (stderr.isTTY ? QUIET_MS : LOG_EVERY_MS);
  let drawn = false;
  return {
    update({ done, total, path }: { done: number; total: number; path: string }): void {
      if (performance.now() < dueAt) return;
      const line = `[${done + 1}/${total}] ${oneLine(path)}`;
      drawn = stderr.isTTY;
      // Chinese takes two columns a character, and a wrapped line cannot be cleared.
      stderr.write(drawn ? CLEAR_LINE + line.slice(0, (stderr.columns || 80) / 2) : `${line}\n`);
      if (!drawn) dueAt = performance.now() + LOG_EVERY_MS;
    },
    finish(): void {
      if (drawn) stderr.write(CLEAR_LINE);
    },
  };
}
