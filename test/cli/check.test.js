import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/check.js';
import { groupLives, startCli } from '../support/process.js';
import { FALSE_CLAIM, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const project = smallProject({
  'good.md': TRUE_CLAIM,
  'bad.md': FALSE_CLAIM,
  'plain.md': 'Welcome.\n',
  '第 一 章/a b.md': TRUE_CLAIM,
});
const paths = (report) => report.chapters.map(({ path }) => path);

test('exits 0 for PASS and 1 for FAIL, with the doc line beside the source', () => {
  expect(project.run('check', 'good.md')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('PASS: nothing contradicted'),
  });
  const { status, stdout } = project.run('check', 'bad.md');
  expect(status).toBe(1);
  expect(stdout).toMatch(/bad\.md:1:\d+ error/);
  expect(stdout).toContain('1 | `MAX_JOBS` is 9.');
  expect(stdout).toContain('1 | export const MAX_JOBS = 8;');
});

test('a repeated --kinds adds to the first', () => {
  expect(project.run('check', 'bad.md', '--kinds', 'value', '--kinds', 'path').status).toBe(1);
});

test('says so when it found no claim', () => {
  expect(project.run('check', 'plain.md').stdout).toContain('PASS: No claim about the source was found');
});

test('takes files, folders, globs, Windows separators and standard input', () => {
  expect(paths(project.json('check', '第 一 章', 'g*.md'))).toEqual(['good.md', '第 一 章/a b.md']);
  expect(paths(project.json('check', '第 一 章\\a b.md'))).toEqual(['第 一 章/a b.md']);
  expect(cli(['check', '-'], { cwd: project.folder, input: FALSE_CLAIM }).stdout).toMatch(/<stdin>:1:\d+ error/);
});

test('gives paths from the project folder when run in a subfolder', () => {
  const { stdout } = cli(['check', 'a b.md', '--format', 'json'], { cwd: join(project.folder, '第 一 章') });
  expect(paths(JSON.parse(stdout))).toEqual(['第 一 章/a b.md']);
});

test('colours only when asked, and never under NO_COLOR', () => {
  const coloured = (env) => cli(['check', 'bad.md'], { cwd: project.folder, env }).stdout.includes('\u001b[');
  expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(coloured)).toEqual([false, true, false]);
});

test('writes several formats from one run', () => {
  const out = makeFolder();
  const { stdout } = project.run(
    'check',
    'bad.md',
    '--format',
    `sarif=${out}/a.sarif`,
    '--format',
    'junit',
    '--output',
    `${out}/a.xml`,
  );
  expect([stdout, existsSync(`${out}/a.sarif`), existsSync(`${out}/a.xml`)]).toEqual(['', true, true]);
});

test('the verdict goes to standard error when the report goes to a file', () => {
  const { stderr } = project.run('check', 'bad.md', '--output', join(makeFolder(), 'report.html'));
  expect(stderr).toContain('FAIL: 1 error');
});

test('--output - is standard output', () => {
  expect(project.json('check', 'good.md', '--output', '-').verdict).toBe('PASS');
});

test('a Markdown report among the docs is written again, and is not checked as a chapter', () => {
  const { run, read } = smallProject({ 'a.md': FALSE_CLAIM });
  const write = () => [run('check', '--output', 'report.md').status, read('report.md')];
  expect(write()).toEqual(write());
});

test.each(['notes.md', 'notes.txt', 'index.html'])(
  'a report does not replace %s, though git has never seen it',
  (file) => {
    const { run, read, write } = smallProject({ 'a.md': FALSE_CLAIM });
    write({ [file]: 'Mine.\n' });
    expect([run('check', 'a.md', '--output', file).status, read(file)]).toEqual([2, 'Mine.\n']);
  },
);

test('hints at --source when the repository around the docs supports nothing', () => {
  const { path: cwd } = makeRepository({ files: { 'a.md': '`drainQueue` is in `src/queue.ts`.\n' } });
  expect(cli(['check'], { cwd }).stderr).toContain('give --source');
  expect(cli(['check', '--source', project.source.path], { cwd }).stderr).not.toContain('--source');
});

describe('bad input exits 2 with one line that names the cause', () => {
  test.each([
    [['--head', 'nowhere'], /"nowhere" names no commit/],
    [['--head=--output=x'], /looks like an option/],
    [['--source', makeFolder()], /not a git repository/],
    [['missing/*.md'], /no docs match "missing/],
    [['--format', 'pdf'], /Allowed choices/],
    [['--format', 'json', '--format', 'html'], /only one format/],
    [['--outptu', 'x'], /unknown option.*--output/],
    [['--config', 'absent.json'], /cannot read .*absent\.json/],
    [['good.md', '--output', 'good.md'], /is one of the docs/],
    [['--source', ''], /--source is empty/],
    [['--format', 'json=x.out', '--format', 'sarif=x.out'], /two formats would write/],
    [['--output', 'reports/a/round-1.json'], /name of a review's round/],
    [['--output', 'crossreview.judgements.json'], /keeps its own data/],
    [['--output', 'good.md/report.html'], /good\.md: file already exists/],
    [['--dry-run', '--update-baseline'], /cannot be used with/],
    [['--changed', 'nowhere'], /names no commit/],
    [['--baseline', 'absent.json'], /--update-baseline/],
  ])('%j', (args, cause) => {
    const { status, stdout, stderr } = project.run('check', ...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.replace(/^\[\d+\/.*\n/gm, '')).toMatch(/^crossreview: .*\n$/);
    expect(stderr).toMatch(cause);
    expect(project.read('good.md')).toBe(TRUE_CLAIM);
  });
});

test('an unreadable chapter hides no other result and never reads as a PASS', () => {
  const { folder, run, json } = smallProject({
    'good.md': TRUE_CLAIM,
    'binary.md': Buffer.from([0x89, 0x50, 0, 0, 0, 0xff, 1]),
  });
  symlinkSync('gone.md', join(folder, 'link.md'));
  const report = json('check');
  expect(report.complete).toBe(false);
  expect(report.chapters.filter(({ error }) => error).map(({ path }) => path)).toEqual(['binary.md', 'link.md']);
  expect(JSON.stringify(report)).not.toContain(folder);
  expect(report.results).toContainEqual(expect.objectContaining({ status: 'supported', kind: 'value' }));
  expect(run('check')).toMatchObject({ status: 2, stdout: expect.stringContaining('INCOMPLETE') });
});

test('--strict makes a warning block', () => {
  const { run } = smallProject({ 'a.md': `<!-- crossreview-ignore -- old -->\n${TRUE_CLAIM}` });
  expect([run('check').status, run('check', '--strict').status]).toEqual([0, 1]);
});

test('--dry-run shows the diff that --fix then writes', () => {
  const { run, read } = smallProject({ 'a.md': '`drainQueue` (`src/queue.ts:40`) takes the jobs.\r\n' });
  expect(run('check', '--fix', '--dry-run').stdout).toContain('+`drainQueue` (`src/queue.ts:3`)');
  expect(read('a.md')).toContain(':40');
  expect(run('check', '--fix').status).toBe(0);
  expect(read('a.md')).toBe('`drainQueue` (`src/queue.ts:3`) takes the jobs.\r\n');
});

test('a closed pipe is quiet and keeps the exit code', async () => {
  const running = startCli(['check', 'bad.md'], { cwd: project.folder });
  running.child.stdout.destroy();
  expect(await running.ended).toBe(1);
  expect(running.output).not.toMatch(/EPIPE/);
});

test('--watch checks again on save, and Ctrl-C leaves no process behind', async () => {
  const { folder, write } = smallProject({ 'a.md': TRUE_CLAIM });
  const running = startCli(['check', '--watch'], { cwd: folder, detached: true });
  await running.until(/PASS[\s\S]*Watching/);
  write({ 'a.md': `More.\n\n${FALSE_CLAIM}` });
  await running.until(/a\.md:3:[\s\S]*FAIL/);
  running.child.kill('SIGINT');
  expect(await running.ended).toBe(130);
  await expect.poll(() => groupLives(running.child), { timeout: 60_000 }).toBe(false);
});

test('--watch checks again when the baseline changes', async () => {
  const { folder, write, run } = smallProject({ 'a.md': FALSE_CLAIM }, { baseline: 'accepted.json' });
  write({ 'accepted.json': '{ "formatVersion": 1, "findings": [] }' });
  const running = startCli(['check', '--watch'], { cwd: folder });
  await running.until(/FAIL[\s\S]*Watching/);
  run('check', '--update-baseline');
  await running.until(/PASS/);
  running.child.kill('SIGINT');
  expect(await running.ended).toBe(130);
});

test('Ctrl-C in a run long enough for threads leaves no process and no report', async () => {
  const chapter = `${'Plain words fill most of a chapter. '.repeat(20)}\n\n${TRUE_CLAIM}\n`.repeat(3000);
  const { folder } = smallProject({ 'a.md': chapter });
  const cache = makeFolder();
  const env = { ...process.env, CROSSREVIEW_CACHE_DIR: cache };
  const running = startCli(['check', '--output', 'report.html'], { cwd: folder, env, detached: true });
  await expect.poll(() => readdirSync(cache), { timeout: 60_000, interval: 10 }).not.toEqual([]);
  running.child.kill('SIGINT');
  expect(await running.ended).toBe(130);
  await expect.poll(() => groupLives(running.child), { timeout: 60_000 }).toBe(false);
  expect(readdirSync(folder).filter((name) => name.includes('report'))).toEqual([]);
});

describe('--fix', () => {
  function afterRename() {
    const project = smallProject({ 'a.md': 'See `src/queue.ts`.\n\n`MAX_JOBS` is 9.\n' }, { base: 'v1.0.0' });
    project.source.git('mv', 'src/queue.ts', 'src/line.ts');
    project.source.commit({ files: {} });
    return project;
  }

  test('comes before --update-baseline, which accepts only what is left', () => {
    const { run, read } = afterRename();
    expect(run('check', '--fix', '--baseline', 'accepted.json', '--update-baseline').status).toBe(0);
    expect(read('a.md')).toContain('src/line.ts');
    expect(JSON.parse(read('accepted.json')).findings).toMatchObject([{ rule: 'wrong-value' }]);
  });

  test('writes nothing when --update-baseline has no file', () => {
    const { run, read } = afterRename();
    expect(run('check', '--fix', '--update-baseline').status).toBe(2);
    expect(read('a.md')).toContain('src/queue.ts');
  });

  test('refuses standard input', () => {
    const { status, stderr } = afterRename().run('check', '-', '--fix');
    expect([status, stderr]).toEqual([2, expect.stringContaining('standard input')]);
  });
});

test('--watch sees a new chapter and an edited config', async () => {
  const { folder, source, write } = smallProject({ 'a.md': TRUE_CLAIM });
  const running = startCli(['check', '--watch'], { cwd: folder });
  await running.until(/PASS[\s\S]*Watching/);
  write({ 'more/b.md': FALSE_CLAIM });
  await running.until(/more\/b\.md:1:[\s\S]*FAIL/);
  write({ 'crossreview.config.json': JSON.stringify({ source: source.path, exclude: ['more'] }) });
  await running.until(/FAIL[\s\S]*PASS/);
  running.child.kill('SIGINT');
  expect(await running.ended).toBe(130);
});
