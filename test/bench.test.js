import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { makeFolder } from './support/repository.js';

const BENCH = fileURLToPath(new URL('../bench/run.js', import.meta.url));

test('the bench names a repository that it cannot clone, and where to put one', () => {
  const clones = makeFolder();
  // Git refuses the transport, so nothing reaches the network.
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: 'file' };
  const { status, stderr } = spawnSync(process.execPath, [BENCH, clones], { env, encoding: 'utf8' });

  expect(status).toBe(2);
  expect(stderr).toMatch(/Cannot clone \S+\/\S+\. Put a clone at .*https/);
  expect(stderr).toContain(clones);
  expect(stderr).not.toContain('    at ');
  expect(readdirSync(clones)).toEqual([]);
});
