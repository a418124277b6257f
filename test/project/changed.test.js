import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, evidence, judge, overrule } from '../../src/index.ts';
import { FALSE_CLAIM, QUEUE, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const CODE = { 'src/queue.ts': QUEUE, 'src/pool.ts': 'export const POOL_SIZE = 4;\n' };
const NINE = { 'src/queue.ts': QUEUE.replace('8', '9') };
const DOCS = { 'docs/queue.md': TRUE_CLAIM, 'docs/pool.md': '`POOL_SIZE` is 5.\n' };
const config = (settings) => ({ 'crossreview.config.json': JSON.stringify({ docs: ['docs'], ...settings }) });

/** The verdict, then the chapters that were checked. */
async function outcome({ path, commits }) {
  const { verdict, chapters } = await check({ cwd: path, changed: commits[0] });
  return [verdict, ...chapters.map((chapter) => chapter.path)];
}

describe('with the source in the same repository', () => {
  const project = (files) => makeRepository({ files: { ...CODE, ...DOCS, ...config(), ...files } });

  test('a change of code alone fails the chapter that it breaks, committed or not, and no other', async () => {
    const repository = project();
    writeFiles(repository.path, NINE);
    expect(await outcome(repository)).toEqual(['FAIL', 'docs/queue.md']);
    repository.commit({ files: {} });
    expect(await outcome(repository)).toEqual(['FAIL', 'docs/queue.md']);
    writeFiles(repository.path, { 'docs/queue.md': FALSE_CLAIM });
    expect(await outcome(repository)).toEqual(['PASS', 'docs/queue.md']);
  });

  test('a chapter that rests on a changed file is checked, and its older error does not block', async () => {
    const repository = project();
    repository.commit({ files: { 'src/pool.ts': `${CODE['src/pool.ts']}export const more = 1;\n` } });
    expect(await outcome(repository)).toEqual(['PASS', 'docs/pool.md']);
    const { results } = await check({ cwd: repository.path, changed: repository.commits[0] });
    expect(results).toContainEqual(expect.objectContaining({ suppressed: 'It is older than this change.' }));
  });

  test('a new file breaks a chapter that never cited it', async () => {
    const repository = project({ 'docs/queue.md': 'There is no `flushQueue()` function.\n' });
    repository.commit({ files: { 'src/flush.ts': 'export function flushQueue() {}\n' } });
    expect(await outcome(repository)).toContain('docs/queue.md');
  });

  test('a change reaches a chapter that names no code, through the judgement that rests on it', async () => {
    const repository = project({
      'docs/prose.md': 'The agent is told to be brief.\n',
      'src/prompt.ts': "export const prompt = 'Answer briefly.';\n",
    });
    const cwd = repository.path;
    const { packets } = await evidence({ cwd, docs: ['docs/prose.md'] });
    const quotes = [{ path: 'src/prompt.ts', line: 1, endLine: 1, text: "export const prompt = 'Answer briefly.';" }];
    const answers = [
      { statement: packets[0].statements[0].id, status: 'supported', why: 'The prompt says so.', quotes },
    ];
    const folder = makeFolder({ 'answers.json': JSON.stringify({ answers }) });
    await judge({ cwd, docs: ['docs/prose.md'], answers: [join(folder, 'answers.json')], as: 'person' });
    const changed = repository.commit({ files: {} });
    repository.commit({ files: { 'src/prompt.ts': "export const prompt = 'Answer at length.';\n" } });
    const report = await check({ cwd, changed, requireJudged: true });
    expect(report).toMatchObject({
      verdict: 'FAIL',
      chapters: [{ path: 'docs/prose.md' }],
      reopened: [{ was: 'supported' }],
    });
    expect((await judge({ cwd, changed, dryRun: true })).questions).toHaveLength(1);
  });

  test('--update-baseline keeps an accepted finding that is older than the change', async () => {
    const { path: cwd, commit, commits } = project();
    const options = { cwd, baseline: 'accepted.json', updateBaseline: true };
    await check(options);
    commit({ files: { 'src/pool.ts': `${CODE['src/pool.ts']}export const more = 1;\n` } });
    await check({ ...options, changed: commits[0] });
    expect((await check({ cwd, baseline: 'accepted.json' })).verdict).toBe('PASS');
  });

  test('a deleted chapter fails the one that links to it', async () => {
    const repository = project({ 'docs/index.md': 'See [the queue](queue.md).\n' });
    repository.commit({ files: { 'docs/queue.md': null } });
    expect(await outcome(repository)).toEqual(['FAIL', 'docs/index.md']);
  });

  test('a change of code leaves pinned docs alone', async () => {
    const repository = makeRepository(
      { files: { ...CODE, ...DOCS, ...config({ head: 'v1' }) }, tag: 'v1' },
      { files: NINE },
    );
    expect(await outcome(repository)).toEqual(['PASS']);
  });

  test('before the first commit, a hook checks everything', async () => {
    const { path } = makeRepository();
    writeFiles(path, { ...CODE, ...DOCS });
    expect((await check({ cwd: path, changed: 'HEAD' })).verdict).toBe('FAIL');
  });
});

test('a submodule that moves', async () => {
  const source = makeRepository({ files: CODE }, { files: NINE });
  const docs = makeRepository();
  docs.git('-c', 'protocol.file.allow=always', 'submodule', 'add', source.path, 'lib');
  docs.git('-C', 'lib', 'checkout', source.commits[0]);
  docs.commits.push(docs.commit({ files: { ...DOCS, ...config({ source: 'lib' }) } }));
  expect(await outcome(docs)).toEqual(['PASS']);
  docs.git('-C', 'lib', 'checkout', source.commits[1]);
  docs.commit({ files: {} });
  expect(await outcome(docs)).toEqual(['FAIL', 'docs/queue.md']);
});

test('an outside source whose pin moves', async () => {
  const source = makeRepository({ files: CODE, tag: 'v1' }, { files: NINE, tag: 'v2' });
  const docs = makeRepository({ files: { ...DOCS, ...config({ source: source.path, head: 'v1' }) } });
  expect(await outcome(docs)).toEqual(['PASS']);
  docs.commit({ files: config({ source: source.path, head: 'v2' }) });
  expect(await outcome(docs)).toEqual(['FAIL', 'docs/queue.md']);
});

test('a head that the job gives in place of the pin', async () => {
  const source = makeRepository({ files: CODE, tag: 'v1' }, { files: NINE, tag: 'v2' });
  const { path } = makeRepository({ files: { ...DOCS, ...config({ source: source.path, head: 'v1' }) } });
  expect((await check({ cwd: path, changed: 'HEAD', head: 'v2' })).verdict).toBe('FAIL');
});

test.each([[{ head: 'v2' }], [{}]])('a workflow that moves the source to another tag, with %j', async (flags) => {
  const source = makeRepository({ files: CODE, tag: 'v1' }, { files: NINE, tag: 'v2' });
  const docs = makeRepository({ files: { ...DOCS, ...config({ source: source.path }) }, day: '2030-01-01' });
  const verdictAfter = async (files) => {
    docs.commit({ files });
    return (await check({ cwd: docs.path, changed: 'HEAD~1', ...flags })).verdict;
  };
  expect(await verdictAfter({ 'ci.yml': 'ref: v1\n', 'docs/new.md': 'Read about v2.\n' })).toBe(
    flags.head ? 'FAIL' : 'PASS',
  );
  expect(await verdictAfter({ 'ci.yml': 'ref: v2\n' })).toBe('FAIL');
  expect(await verdictAfter({ 'ci.yml': 'ref: v2\nname: docs\n' })).toBe('PASS');
});

test('a snapshot that no file names may have been another, so every chapter counts', async () => {
  const source = makeRepository({ files: CODE, tag: 'v1' }, { files: NINE, tag: 'v2' });
  const files = {
    ...DOCS,
    ...config({ source: source.path }),
    'ci.yml': 'uses: actions/cache@v2\n',
    'go.mod': 'theme v2\n',
    'theme.yml': 'rev: v2\n',
  };
  const docs = makeRepository({ files, day: '2030-01-01' });
  const verdictWith = async (flags) => (await check({ cwd: docs.path, changed: 'HEAD', ...flags })).verdict;
  expect(await verdictWith({})).toBe('PASS');
  expect(await verdictWith({ base: 'v1' })).toBe('FAIL');
  expect(await check({ cwd: docs.path, changed: 'HEAD', head: 'v2' })).toMatchObject({
    verdict: 'FAIL',
    limits: [{ code: 'nothing-to-compare' }],
  });
  source.git('checkout', 'v2');
  expect(await verdictWith({})).toBe('PASS');
  docs.commit({ files: { 'pin.sh': 'git checkout v2\n' } });
  expect(await verdictWith({ changed: 'HEAD~1' })).toBe('FAIL');
  docs.commit({ files: { 'pin.sh': null } });
  // A job's clone is new, so it has no record of where it stood.
  source.git('reflog', 'expire', '--expire=all', '--all');
  expect(await verdictWith({})).toBe('FAIL');
  docs.commit({ files: { 'ci.yml': 'head: v2\nbase: v1\n' } });
  expect(await verdictWith({ base: 'v1' })).toBe('PASS');
});

test('a workflow that moves from a release candidate to its release', async () => {
  const source = makeRepository({ files: CODE, tag: 'v1.2.0-rc.1' }, { files: NINE, tag: 'v1.2.0' });
  const files = { ...DOCS, ...config({ source: source.path }), 'ci.yml': 'ref: v1.2.0-rc.1\n' };
  const { path } = makeRepository({ files }, { files: { 'ci.yml': 'ref: v1.2.0\n' } });
  expect((await check({ cwd: path, changed: 'HEAD~1', head: 'v1.2.0' })).verdict).toBe('FAIL');
});

test.each(['refs/heads/main', 'latest'])('a pin that moves with the commits: %s', async (head) => {
  const { path } = makeRepository({ files: { ...CODE, ...DOCS, ...config({ head }) } }, { files: NINE, tag: 'latest' });
  expect((await check({ cwd: path, changed: 'HEAD~1' })).verdict).toBe('FAIL');
});

test('a hook at the top of a monorepo does not pass over the config of a folder', async () => {
  const source = makeRepository({ files: CODE });
  const settings = JSON.stringify({ source: source.path });
  const { path } = makeRepository({
    files: { 'course/a.md': FALSE_CLAIM, 'course/crossreview.config.json': settings },
  });
  await expect(check({ cwd: path, changed: 'HEAD' })).rejects.toThrow('belong to course/crossreview.config.json');
  expect((await check({ cwd: path, source: source.path })).verdict).toBe('FAIL');
});

test('an outside branch that has moved since the merge base was made', async () => {
  const source = makeRepository({ files: CODE });
  const docs = makeRepository({ files: { ...DOCS, ...config({ source: source.path }) } });
  expect(await outcome(docs)).toEqual(['PASS']);
  source.commit({ files: NINE });
  expect(await outcome(docs)).toEqual(['FAIL', 'docs/queue.md']);
});

test('the pre-commit hook fires whatever a commit touches', () => {
  const [hook] = parse(readFileSync(join(import.meta.dirname, '../../.pre-commit-hooks.yaml'), 'utf8'));
  expect(hook.always_run).toBe(true);
});

describe.each([
  ['in', () => ({ ...CODE, ...config() })],
  ['apart from', () => config({ source: makeRepository({ files: CODE, tag: 'v1' }).path, head: 'v1' })],
])('with docs %s the source', (_, files) => {
  const LINKED = { 'docs/a.md': 'See [how](b.md#setting-up).\n', 'docs/b.md': '## Setting up\n', 'docs/c.md': 'Hi.\n' };

  test('renaming a heading fails the page that links to it', async () => {
    const repository = makeRepository({ files: { ...files(), ...LINKED } });
    writeFiles(repository.path, { 'docs/b.md': '## Starting\n' });
    expect(await outcome(repository)).toEqual(['FAIL', 'docs/a.md', 'docs/b.md']);
  });

  test("it is found also when the link names no file, as one to a folder's own page", async () => {
    const pages = { 'docs/index.md': '## Setting up\n', 'docs/more/a.md': 'See [how](../#setting-up).\n' };
    const { path } = makeRepository({ files: { ...files(), ...pages } });
    writeFiles(path, { 'docs/index.md': '## Starting\n' });
    const { results } = await check({ cwd: path, changed: 'HEAD' });
    expect(results.filter(({ severity }) => severity)).toMatchObject([{ rule: 'dead-anchor' }]);
  });

  test('so it does in a clone that lacks the earlier page', async () => {
    const repository = makeRepository(
      { files: { ...files(), ...LINKED } },
      { files: { 'docs/b.md': '## Starting\n' } },
    );
    const path = makeFolder();
    repository.git('config', 'uploadpack.allowFilter', 'true');
    repository.git('clone', '--filter=blob:none', pathToFileURL(repository.path).href, path);
    expect((await outcome({ ...repository, path }))[0]).toBe('FAIL');
  });

  test('a link that was dead before does not block', async () => {
    const repository = makeRepository({ files: { ...files(), ...LINKED, 'docs/b.md': '## Starting\n' } });
    repository.commit({ files: { 'docs/b.md': '## Starting\n\nMore.\n' } });
    expect((await outcome(repository))[0]).toBe('PASS');
  });
});

describe('an old error blocks again', () => {
  const files = { ...CODE, ...DOCS };

  test("when its baseline's entry is removed", async () => {
    const repository = makeRepository({ files: { ...files, ...config({ baseline: 'accepted.json' }) } });
    await check({ cwd: repository.path, updateBaseline: true });
    const accepted = repository.commit({ files: {} });
    writeFiles(repository.path, { 'accepted.json': '{"formatVersion": 1, "findings": []}' });
    expect(await outcome({ ...repository, commits: [accepted] })).toEqual(['FAIL', 'docs/pool.md']);
  });

  test('when its overruling is dropped', async () => {
    const repository = makeRepository({ files: { ...files, ...config() } });
    const cwd = repository.path;
    const { id } = (await check({ cwd })).results.find(({ severity }) => severity);
    await overrule({ cwd, id, status: 'supported', why: 'It counts the spare.', by: 'Reviewer A' });
    const overruled = repository.commit({ files: {} });
    repository.commit({ files: { 'crossreview.judgements.json': null } });
    expect(await outcome({ ...repository, commits: [overruled] })).toEqual(['FAIL', 'docs/pool.md']);
  });

  test('when the config that excluded it is deleted', async () => {
    const repository = makeRepository({ files: { ...files, ...config({ exclude: ['docs/pool.md'] }) } });
    repository.commit({ files: { 'crossreview.config.json': null } });
    expect((await outcome(repository))[0]).toBe('FAIL');
  });

  test('when a new link brings its folder into the docs', async () => {
    const repository = makeRepository({
      files: { ...CODE, ...config(), 'docs/a.md': '', 'old/pool.md': DOCS['docs/pool.md'] },
    });
    symlinkSync('../old', join(repository.path, 'docs/more'));
    expect(await outcome(repository)).toEqual(['FAIL', 'docs/more/pool.md']);
  });
});

test('a link from the README makes a draft block, though the draft was not edited', async () => {
  const draft = `# Jobs\n\nStatus: Draft\n\n${FALSE_CLAIM}`;
  const project = makeRepository({ files: { ...CODE, 'README.md': '# Queue\n', 'docs/jobs.md': draft } });
  const verdict = async (changed) => (await check({ cwd: project.path, changed })).verdict;
  expect(await verdict()).toBe('PASS');
  project.commit({ files: { 'README.md': '# Queue\n\nRead about [jobs](docs/jobs.md).\n' } });
  expect(await verdict('HEAD~1')).toBe('FAIL');
});
