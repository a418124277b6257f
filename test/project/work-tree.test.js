import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { cli, findings } from '../support/check.js';
import { FALSE_CLAIM, QUEUE, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const NINE = { 'src/queue.ts': QUEUE.replace('8', '9') };

function docsWithCode(files = {}) {
  const repository = makeRepository({
    files: { 'src/queue.ts': QUEUE, 'docs/a.md': TRUE_CLAIM, ...files },
    tag: 'v1.0.0',
  });
  return {
    ...repository,
    write: (changed) => writeFiles(repository.path, changed),
    run: (options) => check({ cwd: repository.path, docs: ['docs'], ...options }),
  };
}

describe('with no head given, docs that lie in the source', () => {
  test('are held against its uncommitted code', async () => {
    const { write, run } = docsWithCode();
    write(NINE);
    expect(await run()).toMatchObject({ verdict: 'FAIL', snapshots: { head: { commit: 'WORKTREE' } } });
    expect((await run({ head: 'HEAD' })).verdict).toBe('PASS');
    expect((await run({ committed: true })).verdict).toBe('PASS');
    write({ 'docs/a.md': FALSE_CLAIM });
    expect((await run()).verdict).toBe('PASS');
  });

  test('are so also when checked from outside, and docs that lie elsewhere are not', async () => {
    const { path, write } = docsWithCode();
    write(NINE);
    const cwd = makeFolder({ 'b.md': TRUE_CLAIM });
    expect((await check({ cwd, source: path, docs: [join(path, 'docs')] })).verdict).toBe('FAIL');
    expect((await check({ cwd, source: path })).verdict).toBe('PASS');
  });

  test('keep the commit while only chapters and stray files are uncommitted', async () => {
    const { write, run, commits } = docsWithCode({ 'docs/b.md': 'See [the queue](a.md).\n' });
    write({ 'docs/a.md': FALSE_CLAIM, 'docs/new.md': 'New.\n', 'out.json': '', 'run.log': 'x' });
    expect((await run()).snapshots.head).toEqual({ ref: 'HEAD', commit: commits[0] });
    write({ 'docs/b.md': 'See `docs/new.md:1`.\n' });
    expect((await run()).snapshots.head.commit).toBe('WORKTREE');
  });

  test('see a new folder that they cite, though none of its files is code', async () => {
    const { write, run } = docsWithCode({ 'docs/a.md': 'The pictures lie in `src/icons/`.\n' });
    write({ 'src/icons/small/stop.png': 'x' });
    expect((await run()).results).toMatchObject([{ kind: 'path', status: 'supported' }]);
  });

  test('stay at HEAD when they only use the name of a new folder as a word', async () => {
    const { write, run } = docsWithCode({ 'docs/a.md': 'The queue holds prompts.\n' });
    write({ 'prompts/first.txt': 'x' });
    expect((await run()).snapshots.head.ref).toBe('HEAD');
  });

  test('can be checked before the first commit', async () => {
    const { path } = makeRepository();
    writeFiles(path, {
      'src/queue.ts': QUEUE,
      'a.md': `${FALSE_CLAIM}\nSee \`src/gone.ts\` and \`drainQueues()\`, new in v1.0.0.\n`,
    });
    const report = await check({ cwd: path });
    expect(report).toMatchObject({ complete: true, verdict: 'FAIL' });
  });

  test('keep their version claims and permalinks', async () => {
    const { write, run, commit, git, commits } = docsWithCode();
    git('remote', 'add', 'origin', 'https://github.com/acme/runtime.git');
    const last = commit({ files: { 'src/pool.ts': 'export function fillPool() {}\n' }, tag: 'v1.1.0' });
    const link = (ref) => `[queue](https://github.com/acme/runtime/blob/${ref}/src/queue.ts)`;
    const claims = [
      '`fillPool` was added in v1.1.0.',
      '`drainQueue` was added in v1.1.0.',
      link(last),
      link(commits[0]),
    ];
    write({ 'docs/a.md': claims.join('\n\n') });
    const outcomes = async () => (await run()).results.map(({ id, rule, status, fix }) => [id, rule, status, fix]);
    const clean = await outcomes();
    write(NINE);
    expect(await outcomes()).toEqual(clean);
    expect(clean.filter(([, , status]) => status === 'contradicted').map(([, rule]) => rule)).toEqual([
      'wrong-release',
    ]);
    expect(clean.filter(([, rule, status]) => rule === 'dead-path' && status === 'supported')).toHaveLength(2);
  });

  test('have uncommitted code parsed in a run long enough for threads', () => {
    const { path, write } = docsWithCode({ 'docs/a.md': TRUE_CLAIM + '\nSome words.\n'.repeat(3000) });
    write(NINE);
    expect(cli(['check'], { cwd: path })).toMatchObject({ status: 1, stdout: expect.stringContaining('MAX_JOBS = 9') });
  });
});

test('a name does not come to exist by standing in a report or a baseline', () => {
  const { path, commit } = docsWithCode({
    'docs/a.md': 'Call `drainQueues()` in `src/queue.ts`, then `flushEverything()`.\n',
  });
  const run = (...args) => JSON.parse(cli(['check', ...args, '--format', 'json'], { cwd: path }).stdout);
  const statuses = ({ results }) => results.map(({ status }) => status);
  const formats = ['json=r.json', 'html=r.html', 'sarif=r.sarif', 'junit=r.xml'].flatMap((each) => ['--format', each]);
  const first = run(...formats, '--baseline', 'accepted.json', '--update-baseline');
  expect(run().snapshots).toEqual(first.snapshots);
  commit({ files: {} });
  expect(statuses(run())).toEqual(statuses(first));
});

test.each([
  'check',
  'check --verbose --lang zh',
  'evidence',
  'evidence --lang zh',
  'evidence --format json',
  'locate flushEverything --format json',
  'outline fillPool --format json',
  'diff --base HEAD --head WORKTREE',
])('the saved output of %s is neither source nor a chapter', (command) => {
  const { path, write } = docsWithCode({
    'docs/a.md': 'Call `drainQueues()` in `src/queue.ts`. The queue hands out the oldest job first.\n',
  });
  const checked = () => {
    const { chapters, results, snapshots } = JSON.parse(cli(['check', '--format', 'json'], { cwd: path }).stdout);
    return { chapters, results, snapshots };
  };
  write({ 'src/pool.ts': 'export function fillPool() {}\n' });
  const before = checked();
  const { stdout } = cli(command.split(' '), { cwd: path });
  expect(stdout).toMatch(/drainQueues|flushEverything|fillPool/);
  write({ saved: stdout, 'docs/saved.md': stdout });
  expect(checked()).toEqual(before);
});

test("a name does not come to exist by standing in a round's list or a list of judgements", () => {
  const { path, write } = docsWithCode({ 'docs/a.md': 'Then `flushEverything()` runs.\n' });
  const json = (command) => cli([...command.split(' '), '--format', 'json'], { cwd: path }).stdout;
  const [{ id, status }] = JSON.parse(json('check')).results;
  json('review start --reviewer Ann');
  const pending = json('review list');
  const overrule = `judgements overrule ${id} --status contradicted --why No. --by Ann --evidence src/queue.ts:1`;
  cli(overrule.split(' '), { cwd: path });
  for (const saved of [pending, json('judgements list')]) {
    expect(saved).toContain('flushEverything');
    write({ 'saved.json': saved });
    const { results, snapshots } = JSON.parse(json('check'));
    expect([snapshots.head.ref, results.find((each) => each.id === id).status]).toEqual(['HEAD', status]);
  }
});

test.each(['# Evidence\n\n- The request head: `GET`\n', '# Notes of 10:30:00 on retries\n  - They wait.\n'])(
  'the chapter %j is not taken for saved output',
  async (text) => {
    const { run } = docsWithCode({ 'docs/a.md': '', 'docs/b.md': text });
    expect((await run()).chapters.map(({ path }) => path)).toContain('docs/b.md');
  },
);

test('a report in Chinese is no uncommitted file of the source', () => {
  const { path } = docsWithCode({ 'docs/a.md': 'The findings go to review.md.\n' });
  cli(['check', '--lang', 'zh', '--output', 'review.md'], { cwd: path });
  expect(JSON.parse(cli(['check', '--format', 'json'], { cwd: path }).stdout).snapshots.head.ref).toBe('HEAD');
});

test('a relative link gives the same result from any folder', async () => {
  const { path } = docsWithCode({ 'docs/guide/a.md': '[Wrong](../src/queue.ts)\n\n[Right](../../src/queue.ts)\n' });
  for (const cwd of [path, join(path, 'docs'), join(path, 'docs/guide'), makeFolder(), dirname(path)]) {
    const report = await check({ cwd, source: path, docs: [join(path, 'docs/guide/a.md')] });
    expect(
      report.results.map(({ status }) => status),
      cwd,
    ).toEqual(['contradicted', 'supported']);
    expect(findings(report)[0].rule).toBe('dead-path');
  }
});

describe('a source folder', () => {
  test('that is an empty submodule is refused, with the mend', async () => {
    const { path, git, commits, run } = docsWithCode();
    git('update-index', '--add', '--cacheinfo', `160000,${commits[0]},lib`);
    mkdirSync(join(path, 'lib'));
    await expect(run({ source: 'lib' })).rejects.toThrow('git submodule update --init');
  });

  test('is refused when the repository around it holds none of it', async () => {
    const { write, run } = docsWithCode({ 'kept/.gitkeep': '' });
    write({ 'unpacked/queue.ts': QUEUE });
    for (const source of ['unpacked', 'kept'])
      await expect(run({ source })).rejects.toThrow('neither a git repository');
    expect((await run({ source: 'src' })).verdict).toBe('PASS');
  });
});
