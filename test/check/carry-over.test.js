import { describe, expect, test } from 'vitest';
import { check, describeRules } from '../../src/index.ts';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';
import { commitsOf, fencesOf } from '../support/rule-pages.js';

const SOURCE = {
  'src/queue.ts': 'export const QUEUE_LIMIT = 8;\nexport function drainQueue() {}\n',
  'src/pool.ts': 'export const POOL_SIZE = 4;\n',
  'src/other.ts': 'export const other = 1;\n',
};
const CHAPTERS = {
  'docs/queue.md': '`QUEUE_LIMIT` in `src/queue.ts` is 8.\n',
  'docs/pool.md': '`POOL_SIZE` in `src/pool.ts` is 4.\n',
  'docs/lease.md': 'Then `renewLease` runs.\n',
};

/** The chapters that a check did not take from the cache. Its report must be that of a check without one. */
async function checkedAnew(options) {
  const paths = [];
  const report = await check({ ...options, onProgress: ({ path }) => paths.push(path) });
  expect(JSON.stringify(report, null, 1)).toBe(JSON.stringify(await check({ ...options, cache: false }), null, 1));
  return paths.sort();
}

/** A project with its docs beside its source, checked once into a cache of its own. */
async function checkedProject(settings = {}, chapters = CHAPTERS) {
  process.env.CROSSREVIEW_CACHE_DIR = makeFolder();
  const repository = makeRepository({ files: { ...SOURCE, ...chapters }, tag: 'v1.0.0' });
  const anew = (more) => checkedAnew({ cwd: repository.path, ...settings, ...more });
  await anew();
  const after = (files, more) => {
    repository.commit({ files });
    return anew(more);
  };
  return { ...repository, anew, after };
}

test('a commit has only the chapters that read its files checked again', async () => {
  const { after } = await checkedProject();
  expect(await after({ 'src/other.ts': 'export const other = 2;\n' })).toEqual([]);
  expect(await after({ 'src/pool.ts': 'export const POOL_SIZE = 5;\n' })).toEqual(['docs/pool.md']);
  expect(await after({ 'docs/lease.md': 'Later `renewLease` runs.\n' })).toEqual(['docs/lease.md']);
});

test('a name that comes to, or leaves, a file which the chapter never read is noticed', async () => {
  const { after, git } = await checkedProject();
  expect(await after({ 'src/other.ts': 'export function renewLease() {}\n' })).toEqual(['docs/lease.md']);
  git('tag', 'v1.1.0');
  expect(await after({ 'src/other.ts': 'export const other = 3;\n' })).toEqual(['docs/lease.md']);
});

test('a file that was searched in vain matters only once it holds the text', async () => {
  const prompt = '```text\nDrain the pool before you close the queue.\nThen tell the user what was left in it.\n```\n';
  const { after } = await checkedProject({}, { 'docs/a.md': prompt });
  const words = (text) => ({ 'src/other.ts': `export const words = ['${text}'];\n` });
  await after(words('Drain the queue before you close the pool.'));
  expect(await after(words('close the pool before you Drain the queue.'))).toEqual([]);
  expect(await after(words('Drain the pool before you close the queue.'))).toEqual(['docs/a.md']);
});

test('a new tag is noticed by the chapter that names it', async () => {
  const { after, anew, git } = await checkedProject(
    {},
    { ...CHAPTERS, 'docs/news.md': '`drainQueue` was added in v1.1.0.\n' },
  );
  await after({ 'src/other.ts': 'export const other = 2;\n' });
  git('tag', 'v1.1.0');
  expect(await anew()).toContain('docs/news.md');
});

test('a new use of a declared name has no chapter checked again', async () => {
  const { after } = await checkedProject({}, { 'docs/a.md': 'At the end, call `drainQueue`.\n' });
  expect(await after({ 'src/other.ts': "import { drainQueue } from './queue';\ndrainQueue();\n" })).toEqual([]);
});

test('of a manifest, only the names matter to most chapters', async () => {
  const manifest = (version, name) => ({ 'package.json': JSON.stringify({ dependencies: { [name]: version } }) });
  const { after } = await checkedProject({}, { ...manifest('1.0.0', 'left'), 'docs/a.md': 'It runs `lease_kit`.\n' });
  expect(await after(manifest('2.0.0', 'left'))).toEqual([]);
  expect(await after(manifest('2.0.0', 'lease_kit'))).toEqual(['docs/a.md']);
});

describe('a changelog', () => {
  async function withChangelog(entry) {
    const project = await checkedProject();
    project.commit({ files: { 'src/pool.ts': 'export function growPool() {}\n' }, tag: 'v1.1.0' });
    await project.after({ 'CHANGELOG.md': `# Changelog\n\n## 1.1.0\n\n- ${entry}\n\n## 1.0.0\n\n- The start.\n` });
    return project;
  }

  test('is not checked again when the code of its releases changes later', async () => {
    const { after } = await withChangelog('Added `growPool`.');
    expect(await after({ 'src/other.ts': "import { growPool } from './pool';\ngrowPool();\n" })).toEqual([]);
  });

  test('is checked again when a name that its release lacks arrives', async () => {
    const { after } = await withChangelog('Added `shrinkPool`.');
    expect(await after({ 'src/other.ts': 'export function shrinkPool() {}\n' })).toContain('CHANGELOG.md');
  });
});

test('results carry over between heads that are given by id, and between states of the work tree', async () => {
  const { anew, commit, path } = await checkedProject();
  await anew({ head: commit({ files: { 'src/other.ts': 'export const other = 0;\n' } }) });
  expect(await anew({ head: commit({ files: { 'src/pool.ts': 'export const POOL_SIZE = 5;\n' } }) })).toEqual([
    'docs/pool.md',
  ]);
  writeFiles(path, { 'src/other.ts': 'export const other = 2;\n' });
  await anew();
  writeFiles(path, { 'src/queue.ts': 'export const QUEUE_LIMIT = 9;\n' });
  expect(await anew()).toEqual(['docs/queue.md']);
});

test('a chapter that names the commit keeps that name', async () => {
  const source = makeRepository({ files: SOURCE });
  const cwd = makeFolder({ 'a.md': `\`POOL_SIZE\` is 4.\n\nThe build is called ${source.commits[0]}x.\n` });
  await checkedAnew({ cwd, source: source.path });
  source.commit({ files: { 'src/other.ts': 'export const other = 2;\n' } });
  expect(await checkedAnew({ cwd, source: source.path })).toEqual(['a.md']);
});

test('the work tree is read again when the config names it as another snapshot', async () => {
  const { anew, path } = await checkedProject(
    { head: 'HEAD' },
    {
      'crossreview.config.json': JSON.stringify({ snapshots: { nightly: 'WORKTREE' } }),
      'docs/a.md': 'In nightly, `POOL_SIZE` in `src/pool.ts` is 4.\n',
    },
  );
  writeFiles(path, { 'src/pool.ts': 'export const POOL_SIZE = 5;\n' });
  expect(await anew()).toEqual(['docs/a.md']);
});

test('with `changed`, a chapter that the change leaves alone is checked at neither end', async () => {
  const { after } = await checkedProject();
  await after({ 'src/other.ts': 'export const other = 2;\n' });
  const files = { 'src/pool.ts': 'export const POOL_SIZE = 5;\n' };
  expect(await after(files, { changed: 'HEAD^' })).toEqual(['docs/pool.md']);
});

describe('the examples of each rule give the same with the cache as without, as their files change', () => {
  test.each(describeRules())('$id', async ({ page }) => {
    const fences = fencesOf(page);
    const source = makeRepository(...commitsOf(fences));
    const chapters = fences.filter((fence) => fence.expect).map(({ line, text }) => [`${line}.md`, text]);
    const options = { cwd: makeFolder(Object.fromEntries(chapters)), source: source.path };
    await check(options);
    const paths = source.git('ls-files').split('\n');
    for (const path of paths.slice(0, 2)) {
      source.commit({ files: { [path || 'a.ts']: '' } });
      await checkedAnew(options);
    }
  });
});
