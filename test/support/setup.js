import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

// Each test file gets a folder of its own, so no test sees the user's cache or git settings.
const root = mkdtempSync(join(tmpdir(), 'crossreview-test-'));
Object.assign(process.env, {
  CROSSREVIEW_TEST_ROOT: root,
  CROSSREVIEW_CACHE_DIR: join(root, 'cache'),
  GIT_CONFIG_GLOBAL: join(root, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
  CROSSREVIEW_DEBUG: '1',
});
for (const name of ['GITHUB_STEP_SUMMARY', 'FORCE_COLOR', 'NO_COLOR']) delete process.env[name];
fc.configureGlobal({ seed: 20261225, numRuns: 200 });
afterAll(() => rmSync(root, { recursive: true, force: true }));
