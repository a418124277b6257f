import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './check.js';

/** Follows a running program: `until` waits for its output to match, `ended` gives its exit code. */
export function follow(child) {
  const running = { child, output: '', ended: once(child, 'close').then(([status]) => status) };
  const waiting = new Set();
  const onData = (chunk) => {
    running.output += chunk;
    for (const look of waiting) look();
  };
  child.stdout.on('data', onData);
  child.stderr.on('data', onData);
  running.until = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(running.output) && resolve(waiting.delete(look));
      waiting.add(look);
      running.ended.then(() => reject(new Error(`ended before ${pattern}:\n${running.output}`)));
      look();
    });
  return running;
}

export const startCli = (args, options) => follow(spawn(process.execPath, [BIN, ...args], options));

/** Whether any process is left of a child that was started `detached`, in a group of its own. */
export function groupLives(child) {
  try {
    return process.kill(-child.pid, 0);
  } catch {
    return false;
  }
}
