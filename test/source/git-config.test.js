import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../../src/model/errors.ts';
import { cli } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';
import { open } from './support.js';

const configure = (key, value) => {
  const variables = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: value };
  for (const [name, each] of Object.entries(variables)) vi.stubEnv(name, each);
};
afterEach(() => vi.unstubAllEnvs());

/** A file that the root commit adds and a merge changes. */
function withMerge() {
  const repository = makeRepository({ files: { 'a.ts': 'let first;\n', 'b.ts': 'let b;\n' } });
  repository.git('switch', '--create', 'topic');
  repository.commit({ files: { 'a.ts': 'let second;\n', 'b.ts': null } });
  repository.git('switch', 'main');
  repository.git('merge', '--no-ff', '--no-edit', 'topic');
  return repository;
}

test.each([
  ['log.diffMerges', 'combined'],
  ['log.showRoot', 'false'],
  ['diff.orderFile', 'absent'],
  ['i18n.logOutputEncoding', 'UTF-16'],
  ['color.ui', 'always'],
])('history is the same with %s=%s', async (key, value) => {
  const repository = withMerge();
  const merge = repository.git('rev-parse', 'HEAD');
  repository.git('config', key, value);
  const { history } = await open(repository.path);
  const revisions = await history.revisionsOf('a.ts', merge, 'main-line');
  expect(revisions.map(({ commit }) => commit)).toEqual([repository.commits[0], merge]);
  expect(await history.commitThat('added', 'second', ['a.ts'], repository.commits[0], merge)).toBe(merge);
  expect(await history.removedPaths(merge)).toEqual(['b.ts']);
});

test('a git call that fails is an error, not an empty history', async () => {
  const repository = withMerge();
  repository.git('config', 'log.date', 'nonsense');
  const { history, head } = await open(repository.path);
  const error = await history.revisionsOf('a.ts', head.commit, 'all').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/git log failed .*nonsense/);
});

test('settings given through the environment reach git', async () => {
  configure('remote.origin.url', 'https://example.com/acme/motor.git');
  expect((await open(withMerge().path)).names).toContain('acme/motor');
});

test('a bare source and a URL open under safe.bareRepository=explicit', async () => {
  const repository = withMerge();
  const cwd = makeFolder({ 'a.md': 'See `a.ts`.\n', gitconfig: '[safe]\nbareRepository = explicit\n' });
  repository.git('clone', '--bare', '.', join(cwd, 'bare'));
  const url = pathToFileURL(repository.path).href;
  for (const source of ['bare', url, url]) {
    const env = { GIT_CONFIG_GLOBAL: join(cwd, 'gitconfig') };
    const { stdout } = cli(['check', 'a.md', '--source', source, '--format', 'json'], { cwd, env });
    expect(JSON.parse(stdout)).toMatchObject({ results: [{ status: 'supported' }], limits: [] });
  }
});

test('a tag of a tag names its commit', async () => {
  const repository = withMerge();
  repository.git('tag', '--annotate', '--message=inner', 'inner');
  repository.git('tag', '--annotate', '--message=outer', 'v1.0.0', 'inner');
  const { history, head } = await open(repository.path);
  expect(await history.tags()).toContainEqual({ name: 'v1.0.0', commit: head.commit, time: expect.any(Number) });
});

test('a clone is no longer partial once it has fetched everything', async () => {
  const repository = withMerge();
  repository.git('config', 'uploadpack.allowFilter', 'true');
  const clone = join(makeFolder(), 'clone');
  repository.git('clone', '--filter=blob:none', pathToFileURL(repository.path).href, clone);
  expect((await open(clone)).history.partial).toBe(true);
  repository.git('-C', clone, 'fetch', '--refetch', '--no-filter');
  expect((await open(clone)).history.partial).toBe(false);
});

test('line ends that git converts are no uncommitted change', async () => {
  const repository = withMerge();
  repository.git('config', 'core.autocrlf', 'true');
  const file = join(repository.path, 'a.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace('\n', '\r\n'));
  repository.git('add', 'a.ts');
  const { head, base } = await open(repository.path, { head: 'WORKTREE', base: 'HEAD' });
  expect(await head.entries()).toEqual(await base.entries());
});
