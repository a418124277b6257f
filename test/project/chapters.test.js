import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { check, renderReport } from '../../src/index.ts';
import { Workspace } from '../../src/lsp/workspace.ts';
import { withSession } from '../../src/session/session.ts';
import { cli, findings } from '../support/check.js';
import { FALSE_CLAIM, QUEUE, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

test('a linked folder of chapters is checked once, and its links start from where it lies', async () => {
  const chapter = `${FALSE_CLAIM}\nSee [the code](../src/queue.ts) and [more](b.md).\n`;
  const { path } = makeRepository({
    files: { 'src/queue.ts': QUEUE, 'docs/x.md': '', 'guide/a.md': chapter, 'guide/b.md': '' },
  });
  for (const [name, target] of Object.entries({ guide: '../guide', twice: '../guide', up: '..', self: '.' }))
    symlinkSync(target, join(path, 'docs', name));
  const report = await check({ cwd: path, docs: ['docs'] });
  expect(report.chapters.map((each) => each.path)).toEqual(['docs/guide/a.md', 'docs/guide/b.md', 'docs/x.md']);
  expect(findings(report).map(({ rule }) => rule)).toEqual(['wrong-value']);
});

const pathsOf = async (options) => (await check(options)).chapters.map(({ path }) => path);

test('what an editor or macOS leaves beside a chapter is no chapter', async () => {
  const { folder } = smallProject({ 'a.md': TRUE_CLAIM, '._a.md': '\0\x05', '~$a.md': '\0', '.draft.md': '' });
  symlinkSync('me@host.42', join(folder, '.#a.md'));
  expect(await pathsOf({ cwd: folder })).toEqual(['.draft.md', 'a.md']);
});

test('what git ignores is no chapter, unless it is tracked or asked for', async () => {
  const { folder, write, docs } = smallProject({ '.gitignore': 'site/\n*.local.md\n', 'a.md': '' });
  write({ 'site/a.md': '', 'new/b.md': '', 'new/b.local.md': '', 'kept.local.md': '' });
  docs.git('add', '--force', 'kept.local.md');
  expect(await pathsOf({ cwd: folder })).toEqual(['a.md', 'kept.local.md', 'new/b.md']);
  for (const [asked, path] of [
    ['site', 'site/a.md'],
    ['new/b.local.md', 'new/b.local.md'],
    ['new/*.local.md', 'new/b.local.md'],
  ])
    expect(await pathsOf({ cwd: folder, docs: [asked] })).toEqual([path]);
});

test.each([
  [{ exclude: ['old (v1)'] }, ['a.md']],
  [{ exclude: ['old*', '!**/keep.md'] }, ['a.md', 'old (v1)/keep.md']],
  [{ exclude: ['!a.md'] }, ['a.md']],
  [{ exclude: ['!**/keep.md', '**/b.md'] }, ['a.md', 'old (v1)/keep.md']],
  [{ docs: ['.', '!old*/**'] }, ['a.md']],
  [{ docs: ['.', '!old (v1)', '**/keep.md'] }, ['a.md', 'old (v1)/keep.md']],
])('the config %j gives %j', async (config, paths) => {
  const { folder } = smallProject({ 'a.md': '', 'old (v1)/b.md': '', 'old (v1)/keep.md': '' }, config);
  expect(await pathsOf({ cwd: folder })).toEqual(paths);
});

test('a run on excluded files alone says why it checked nothing', () => {
  const { run } = smallProject({ 'a.md': FALSE_CLAIM }, { exclude: ['a.md'] });
  expect(run('check', 'a.md').stdout).toMatch(/PASS: The docs that were named are all excluded/);
});

test('a chapter has one path, however the way to it is written', async () => {
  const { folder } = smallProject({ 'docs/a.md': FALSE_CLAIM });
  const link = join(makeFolder(), 'link');
  symlinkSync(folder, link);
  const inline = ['./docs/a.md', 'docs\\a.md', join(link, 'docs/a.md')].map((path) => ({ path, content: '' }));
  for (const doc of [join(link, 'docs'), ...inline])
    expect(await pathsOf({ cwd: folder, docs: [doc] })).toEqual(['docs/a.md']);
  const config = join(link, 'crossreview.config.json');
  expect(await pathsOf({ cwd: folder, config, docs: ['docs'] })).toEqual(['docs/a.md']);
});

test('a file of secrets is never read as a chapter', () => {
  const { folder, run } = smallProject({ '.env': 'TOKEN=swordfish\n' });
  symlinkSync('.env', join(folder, 'settings.md'));
  for (const doc of ['.', '.env']) {
    const { status, stdout, stderr } = run('evidence', doc);
    expect([status, stderr]).toEqual([2, expect.stringContaining('keeps secrets')]);
    expect(stdout).not.toContain('swordfish');
  }
});

test("text is not decoded again in the config's encoding", async () => {
  const { folder } = smallProject({}, { encoding: 'gbk' });
  const report = await check({ cwd: folder, docs: [{ path: 'a.md', content: '`MAX_JOBS` 为 9。' }] });
  expect(findings(report).map(({ quote }) => quote)).toEqual(['`MAX_JOBS` 为 9。']);
});

test.each([
  { docs: 'docs' },
  { docs: [{ path: 'a.md', text: FALSE_CLAIM }] },
  { exclude: 'drafts/*' },
  { changed: true },
  { baseline: '' },
])('the slip %j is refused by its name', async (options) => {
  const message = expect.stringContaining(Object.keys(options)[0]);
  await expect(check({ cwd: makeFolder(), ...options })).rejects.toMatchObject({ name: 'InputError', message });
});

test('an editor gets diagnostics for the files that check takes, and for one that is not saved yet', async () => {
  const { folder, write } = smallProject({ '.gitignore': 'site/\n', 'a.md': '', '.github/b.md': '' });
  write({ 'site/a.md': '' });
  const workspace = new Workspace({}, { publish() {}, complain: expect.unreachable });
  const checked = [];
  for (const path of ['a.md', '.github/b.md', 'site/a.md', 'unsaved.md']) {
    const uri = pathToFileURL(join(folder, path)).href;
    workspace.update(TextDocument.create(uri, 'markdown', 1, FALSE_CLAIM));
    if (await workspace.checked(uri)) checked.push(path);
  }
  workspace.close();
  expect(checked).toEqual(['a.md', 'unsaved.md']);
});

test('an editor gets diagnostics for a new chapter in a nested repository', async () => {
  const { folder, write, docs } = smallProject({ 'book/a.md': '' }, { docs: ['book'] });
  docs.git('init', 'book');
  const workspace = new Workspace({}, { publish() {}, complain: expect.unreachable });
  for (const path of ['book/a.md', 'book/b.md']) {
    write({ [path]: '' });
    const uri = pathToFileURL(join(folder, path)).href;
    workspace.update(TextDocument.create(uri, 'markdown', 1, FALSE_CLAIM));
    expect(await workspace.checked(uri), path).toBeDefined();
  }
  workspace.close();
});

test('a Mermaid file is read as the same diagram in a fence', async () => {
  const diagram = '---\r\ntitle: Queue\r\n---\r\nflowchart TD\r\n  A[x --> B\r\n';
  const { folder } = smallProject({ 'a.mmd': diagram, 'b.md': `\`\`\`mermaid\n${diagram}\`\`\`\n`, 'empty.mmd': '' });
  const report = await check({ cwd: folder });
  const [alone, fenced] = ['a.mmd', 'b.md'].map((path) => findings(report).find(({ doc }) => doc.path === path));
  expect(alone).toMatchObject({ rule: fenced.rule, severity: 'error', doc: { line: fenced.doc.line - 1 } });
  expect(report.complete).toBe(true);
});

test("code that git ignores is not the course's own", async () => {
  const { folder, write } = smallProject({ '.gitignore': 'local/\n' });
  write({ 'local/a.ts': 'let hush;', 'lab/b.ts': 'let hush;' });
  await withSession({ cwd: folder }, async ({ course, sources }) => {
    const opened = await course().open(sources[0], 'a.md');
    expect(await opened.course.filesWith('hush')).toEqual(['lab/b.ts']);
  });
});

const PAGES_WITH_VERDICTS = {
  'guide.html': '<pre>\nPASS: nothing contradicted.\n</pre>\n',
  'notes.txt': 'PASS: the login test.\nMore notes.\n',
  'todo.md': '# 待办\n\n未完成：补上图示。\n',
  'reply.json': '{"answers": [{"statement": "0123456789ab"}]}',
  'audit.md': '# Audit\n\n**Result: PASS**\n',
};

test('a report never replaces source, the config or a baseline, but does replace a report', () => {
  const files = { 'src/queue.ts': QUEUE, 'package.json': '{}', 'docs/a.md': TRUE_CLAIM };
  const { path, commit } = makeRepository({ files });
  writeFiles(path, {
    'src/new.ts': 'let a;',
    'crossreview.config.json': '{}',
    'accepted.json': '{"formatVersion": 1, "findings": []}',
    ...PAGES_WITH_VERDICTS,
  });
  const run = (...formats) => cli(['check', 'docs', ...formats.flatMap((each) => ['--format', each])], { cwd: path });
  const kept = ['src/queue.ts', 'src/new.ts', 'package.json', 'crossreview.config.json', 'accepted.json'];
  for (const file of [...kept, ...Object.keys(PAGES_WITH_VERDICTS)])
    expect(run(`json=${file}`), file).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/other than a report|keeps its own data/),
    });
  const all = ['json', 'html', 'sarif', 'junit', 'markdown', 'text', 'github'].map(
    (format) => `${format}=out/${format}`,
  );
  expect(run(...all).status).toBe(0);
  commit({ files: {} });
  expect(run(...all)).toMatchObject({ status: 0 });
});

test.each(['en', 'zh'])('a report in %s is no chapter', async (lang) => {
  const { path: source } = makeRepository({ files: { 'src/a.ts': 'export const MAX_JOBS = 8;\n' } });
  const cwd = makeFolder({ 'jobs.md': '`MAX_JOBS` is 9.\n' });
  writeFiles(cwd, { 'report.md': await renderReport(await check({ cwd, source, lang }), 'markdown') });
  expect((await check({ cwd, source })).chapters).toMatchObject([{ path: 'jobs.md' }]);
});

test("a course in a blog is checked, though a project's own posts tell of their day", async () => {
  const files = { 'src/a.ts': 'export const MAX_JOBS = 8;\n', 'blog/jobs.md': '`MAX_JOBS` is 9.\n' };
  const { path: source } = makeRepository({ files });
  expect((await check({ cwd: source })).verdict).toBe('PASS');
  expect((await check({ cwd: makeFolder({ 'blog/jobs.md': files['blog/jobs.md'] }), source })).verdict).toBe('FAIL');
});
