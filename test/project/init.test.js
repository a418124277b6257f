import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { check, init } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { QUEUE, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const runtime = makeRepository(
  { files: { 'src/queue.ts': QUEUE }, tag: 'wren-v1.0.0-rc.1' },
  { files: { 'src/queue.ts': QUEUE.replace('8', '9') } },
);
const unrelated = makeRepository({ files: { 'other.txt': '' } });
const [first, second] = runtime.commits;
const link = (commit) => `[queue](https://github.com/acme/wren/blob/${commit}/src/queue.ts)\n`;

function besideClones(files) {
  const parent = makeFolder(Object.fromEntries(Object.entries(files).map(([path, text]) => [`course/${path}`, text])));
  unrelated.git('clone', '.', join(parent, 'another'));
  runtime.git('clone', '.', join(parent, 'wren'));
  return join(parent, 'course');
}

test.each([
  [
    'README prose, above more links',
    { 'README.md': `Verified against \`${first.slice(0, 9)}\`.`, 'a.md': link(second).repeat(5) },
    first,
  ],
  ['front matter', { 'a.md': `---\ncommit: ${first}\n---\n` }, first],
  [
    'a badge',
    { 'README.md': '![wren](https://img.shields.io/badge/studied-wren_1.0.0--rc.1-blue)' },
    'wren-v1.0.0-rc.1',
  ],
  ['most permalinks', { 'a.md': link(second) + link(first) + link(first.slice(0, 8)) }, first],
  ['nothing but a range', { 'a.md': 'Wren needs a version >=1.0.0-rc.1.' }, 'HEAD'],
  ['nothing', { 'a.md': 'A course on Wren.' }, 'HEAD'],
])('finds a sibling clone, and the snapshot from %s', async (_name, files, head) => {
  expect((await init({ cwd: besideClones(files) })).config).toMatchObject({ source: '../wren', head });
});

test('takes the clone that holds the cited files over the one that is named most', async () => {
  const cwd = besideClones({ 'a.md': 'One job after another, then another: see `src/queue.ts`.' });
  expect((await init({ cwd })).config.source).toBe('../wren');
});

test('leaves out housekeeping, but not a chapter of a like name', async () => {
  const cwd = besideClones({ 'AGENTS.md': '', 'security-model.md': 'A course on Wren.' });
  expect((await init({ cwd })).config.docs).toEqual(['.', '!AGENTS.md']);
});

test('a chapter that is written after init is checked too', async () => {
  const cwd = besideClones({ '1.md': 'A course on Wren.', 'CHANGELOG.md': '' });
  await init({ cwd });
  writeFiles(cwd, { '2.md': '' });
  expect((await check({ cwd })).chapters.map(({ path }) => path)).toEqual(['1.md', '2.md']);
});

test('finds a submodule, and leaves its Markdown out of the docs', async () => {
  const course = makeRepository({ files: { 'docs/a.md': TRUE_CLAIM, 'LICENSE.md': '' } });
  course.git('-c', 'protocol.file.allow=always', 'submodule', 'add', runtime.path, 'vendor/runtime');
  writeFiles(course.path, { 'vendor/runtime/README.md': '' });
  expect((await init({ cwd: course.path })).config.source).toBe('vendor/runtime');
  expect((await check({ cwd: course.path })).chapters.map(({ path }) => path)).toEqual(['docs/a.md']);
});

test('takes the repository itself when the docs live with the code, despite a stray link', async () => {
  const readme = TRUE_CLAIM + link('0123456789');
  const { path } = makeRepository({ files: { 'package.json': '{}', 'src/queue.ts': QUEUE, 'README.md': readme } });
  expect((await init({ cwd: path })).config).toEqual({ $schema: expect.any(String), docs: ['.'], source: '.' });
});

test.each([
  ['is only mentioned', 'Unlike wren, `MAX_JOBS` is 8.'],
  ['has a file of the same name', 'Unlike wren, it has `src/queue.ts`.'],
])('prefers its own source to a clone next door that %s', async (_, text) => {
  const cwd = join(besideClones({ 'a.md': '' }), '..', 'finch');
  makeRepository({ files: { 'src/queue.ts': QUEUE, 'README.md': text } }).git('clone', '.', cwd);
  expect((await init({ cwd })).config.source).toBe('.');
});

test('with no clone at hand, writes the URL that the permalinks give, or asks', async () => {
  const alone = (text) => join(makeFolder({ 'course/a.md': text }), 'course');
  expect((await init({ cwd: alone(link(first)) })).config).toMatchObject({
    source: 'https://github.com/acme/wren',
    head: first,
  });
  await expect(init({ cwd: alone('Hello.') })).rejects.toThrow('--source');
});

test('writes a config that check then uses, and does not replace one unasked', () => {
  const cwd = besideClones({ 'README.md': `Pinned to ${first}.\n\n${TRUE_CLAIM}` });
  expect(['init', 'check', 'init'].map((command) => cli([command], { cwd }).status)).toEqual([0, 0, 2]);
});

test("the config gets neither a URL's credentials nor a path from the machine's root", async () => {
  const cwd = besideClones({ 'a.md': TRUE_CLAIM });
  const { stdout, stderr } = cli(['init', '--source', 'https://ci:swordfish@example.test/acme/wren.git'], { cwd });
  expect(JSON.parse(stdout).source).toBe('https://example.test/acme/wren.git');
  expect(stderr).toContain('credentials were left out');
  const { config } = await init({ cwd, force: true, source: pathToFileURL(join(cwd, '../wren')).href });
  expect(config.source).toBe('../wren');
});
