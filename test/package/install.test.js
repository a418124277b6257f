import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FALSE_CLAIM, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, writeFiles } from '../support/repository.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function install(specifier) {
  const folder = makeFolder({ 'package.json': '{"type":"module"}' });
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier);
  return folder;
}

describe('installed from the tarball', () => {
  let folder;
  beforeAll(() => {
    const out = makeFolder();
    folder = install(
      join(out, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', out).trim().split('\n').at(-1)),
    );
  });

  test('runs the demo with no browser package', () => {
    expect(run(folder, 'npx', 'crossreview', 'demo')).toMatch(/\nFAIL[\s\S]*\nPASS/);
    expect(existsSync(join(folder, 'node_modules/puppeteer'))).toBe(false);
  });

  test('reads Python, writes HTML, and says what PNG pictures need', () => {
    const { source, folder: cwd, write, read } = smallProject({});
    source.commit({ files: { 'jobs.py': 'MAX_WORKERS = 4\n' } });
    write({ 'a.md': '`MAX_WORKERS` is 5.\n' });
    const installed = (...args) =>
      spawnSync(join(folder, 'node_modules/.bin/crossreview'), args, { cwd, encoding: 'utf8' });
    expect(installed('check', '--output', 'report.html').status).toBe(1);
    expect(read('report.html')).toContain('jobs.py:1');
    expect(installed('check', '--pictures', 'png').stderr).toContain('npm install @mermaid-js/mermaid-cli');
  });

  test('is a typed library', () => {
    const use =
      "import { check, type Report } from 'crossreview';\nexport const verdict = async (): Promise<Report['verdict']> => (await check()).verdict;\n";
    writeFiles(folder, { 'use.ts': `${use}// @ts-expect-error\ncheck({ lang: 'fr' });\n` });
    const flags = [
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--types',
      'node',
      '--typeRoots',
      join(ROOT, 'node_modules/@types'),
    ];
    expect(run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'use.ts')).toBe('');
    expect(run(folder, 'node', '-e', "import('crossreview').then(({ check }) => console.log(typeof check))")).toBe(
      'function\n',
    );
  });

  test('the pre-commit hook blocks only a commit with a new mistake', () => {
    const { docs } = smallProject({ 'old.md': FALSE_CLAIM, '.gitignore': 'node_modules\n', 'package.json': '{}' });
    run(docs.path, 'ln', '-s', join(folder, 'node_modules'));
    cpSync(join(ROOT, 'recipes/pre-commit'), join(docs.path, '.git/hooks/pre-commit'));
    docs.commit({ files: { 'a.md': TRUE_CLAIM } });
    expect(() => docs.commit({ files: { 'a.md': FALSE_CLAIM } })).toThrow(/FAIL/);
    const [{ entry }] = parse(readFileSync(join(ROOT, '.pre-commit-hooks.yaml'), 'utf8'));
    expect(readFileSync(join(ROOT, 'recipes/pre-commit'), 'utf8')).toContain(entry);
  });
});

test('installed from a git URL, it builds itself and runs the demo', { timeout: 900_000 }, () => {
  expect(run(install(`git+${pathToFileURL(ROOT).href}`), 'npx', 'crossreview', 'demo')).toMatch(/\nFAIL[\s\S]*\nPASS/);
});
