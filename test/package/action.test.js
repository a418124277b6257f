import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { FALSE_CLAIM, smallProject } from '../support/project.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const action = parse(read('action.yml'));
const { steps } = action.runs;
const stepNamed = (wanted) => steps.find(({ name }) => name === wanted);

test('actionlint accepts the action, as the recipe uses it', () => {
  const workflow = read('recipes/github.yml').replace('OWNER/crossreview@main', './');
  // actionlint reads the steps of a workflow, but not those of a composite action.
  const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
  const inlined = { on: { workflow_call: { inputs } }, jobs: { steps: { 'runs-on': 'ubuntu-latest', steps } } };
  const { path } = makeRepository({
    files: {
      'action.yml': read('action.yml'),
      '.github/workflows/docs.yml': workflow,
      '.github/workflows/steps.yml': stringify(inlined),
    },
  });
  const { status, stdout, error } = spawnSync('actionlint', { cwd: path, encoding: 'utf8' });
  expect({ status, stdout, error }).toEqual({ status: 0, stdout: '', error: undefined });
});

test("the action's script passes its inputs as text", () => {
  const { folder } = smallProject({ 'a $(touch run).md': FALSE_CLAIM, 'other.md': FALSE_CLAIM });
  const { env: names, run } = stepNamed('Check the docs');
  const empty = Object.fromEntries(Object.keys(names).map((name) => [name, '']));
  const env = {
    ...process.env,
    ...empty,
    CROSSREVIEW_CACHE_DIR: join(folder, 'kept'),
    GITHUB_ACTION_PATH: ROOT,
    INPUT_DOCS: 'a $(touch run).md\n',
    INPUT_SARIF: 'out.sarif',
  };
  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', run], { cwd: folder, env, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout.match(/^::error file=[^,]*/gm)).toEqual(['::error file=a $(touch run).md']);
  expect(['out.sarif', 'kept/values', 'run'].map((name) => existsSync(join(folder, name)))).toEqual([
    true,
    true,
    false,
  ]);
});

test("the action leaves the job's Node alone, and keeps the folder in which the check caches", () => {
  const path = `${stepNamed('Check the docs').env.CROSSREVIEW_CACHE_DIR}/values`;
  expect(steps.filter(({ uses }) => uses)).toMatchObject([
    { uses: 'actions/cache/restore@v5', with: { path } },
    { uses: 'actions/cache/save@v5', with: { path } },
  ]);
  expect(read('action.yml')).not.toMatch(/GITHUB_(?:PATH|ENV)/);
});

test.each([
  ['18.20.0', 2],
  ['20.18.3', 2],
  ['20.19.0', 0],
  ['24.1.0', 0],
])('on Node %s the build step exits %i', (version, status) => {
  const cwd = makeFolder({
    'version.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
  });
  const env = { ...process.env, NODE_OPTIONS: '--require ./version.cjs' };
  const script = `npm() { :; }\n${stepNamed('Build crossreview').run}`;
  expect(spawnSync('bash', ['-eo', 'pipefail', '-c', script], { cwd, env }).status).toBe(status);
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
