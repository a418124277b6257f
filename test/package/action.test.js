import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { FALSE_CLAIM, smallProject } from '../support/project.js';
import { makeRepository } from '../support/repository.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('actionlint accepts the action, as the recipe uses it', () => {
  const workflow = read('recipes/github.yml').replace('OWNER/crossreview@main', './');
  const { path } = makeRepository({
    files: { 'action.yml': read('action.yml'), '.github/workflows/docs.yml': workflow },
  });
  const { status, stdout, error } = spawnSync('actionlint', { cwd: path, encoding: 'utf8' });
  expect({ status, stdout, error }).toEqual({ status: 0, stdout: '', error: undefined });
});

test("the action's script passes its inputs as text", () => {
  const { folder } = smallProject({ 'a $(touch run).md': FALSE_CLAIM, 'other.md': FALSE_CLAIM });
  const { env: names, run } = parse(read('action.yml')).runs.steps.at(-1);
  const empty = Object.fromEntries(Object.keys(names).map((name) => [name, '']));
  const env = {
    ...process.env,
    ...empty,
    GITHUB_ACTION_PATH: ROOT,
    INPUT_DOCS: 'a $(touch run).md\n',
    INPUT_SARIF: 'out.sarif',
  };
  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', run], { cwd: folder, env, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout.match(/^::error file=[^,]*/gm)).toEqual(['::error file=a $(touch run).md']);
  expect(['out.sarif', 'run'].map((name) => existsSync(join(folder, name)))).toEqual([true, false]);
});

test("the GitLab recipe's command writes the reports that it keeps", () => {
  const { docs, folder, write } = smallProject({});
  write({ 'a.md': FALSE_CLAIM });
  const { script, artifacts } = parse(read('recipes/gitlab-ci.yml')).crossreview;
  const command = script.at(-1).replace('npx crossreview', 'node "$BIN"');
  const env = {
    ...process.env,
    BIN: join(ROOT, 'bin/crossreview.js'),
    CI_MERGE_REQUEST_DIFF_BASE_SHA: docs.commits[0],
  };
  expect(spawnSync('sh', ['-c', command], { cwd: folder, env }).status).toBe(1);
  expect([...artifacts.paths, artifacts.reports.junit].map((name) => existsSync(join(folder, name)))).toEqual([
    true,
    true,
  ]);
});
