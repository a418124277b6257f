import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../bin/crossreview.js', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads'; import { writeSync } from 'node:fs';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the whole command on a laid-out course. */
export const check = ({ folder, docs, clone, head }, cache) =>
  checkIn(folder, [...docs, '--source', clone, '--head', head], cache);

/** Runs `check` in a folder. Gives the results, the wall time and the peak memory. */
export function checkIn(folder, given, cache) {
  const { output, ...cost } = run(folder, ['check', ...given], cache);
  return { results: output.results, ...cost };
}

/** Runs a command in a folder. Gives its JSON, the wall time and the peak memory. */
export function run(folder, given, cache) {
  const args = ['--import', REPORT_MEMORY, BIN, ...given, '--format', 'json'];
  const env = { ...process.env, ...(cache && { CROSSREVIEW_CACHE_DIR: cache }) };
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    cwd: folder,
    env,
    maxBuffer: 2 ** 31,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`${given[0]} in ${folder} failed: ${output[2]}`);
  return { output: JSON.parse(output[1]), seconds, megabytes: Number(output[3]) / 1024 };
}
