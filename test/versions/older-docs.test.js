import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const PAGE = '# Winding\n\nThe crank is in `src/crank.ts`.\n';
const manifest = (version) => JSON.stringify({ name: 'winch', version });
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, PAGE]));

/** Version 2 has a motor where version 1 had a crank. */
const makeWinch = (files) =>
  makeRepository(
    {
      tag: 'v1.4.0',
      files: { 'package.json': manifest('1.4.0'), 'src/crank.ts': 'export const windUp = () => 1;\n' },
    },
    {
      tag: 'v2.1.0',
      files: {
        'package.json': manifest('2.1.0'),
        'src/crank.ts': null,
        'src/motor.ts': 'export class M {}\n',
        ...files,
      },
    },
  );

const checkWinch = (files, options) => check({ cwd: makeWinch(files).path, head: 'HEAD', cache: false, ...options });
const faulted = (report) => findings(report).map(({ doc }) => doc.path);

test.each([
  ['docs/v1/wind.md', 'docs/v2/wind.md'],
  ['docs/1.x/wind.md', 'docs/2.x/wind.md'],
  ['docs/v2.0/wind.md', 'docs/v2.1/wind.md'],
  ['docs/v1/wind.md', 'docs/wind.md'],
  ['site/versioned_docs/version-1.4/wind.md', 'site/docs/wind.md'],
  ['docs/versions/1.4.0/wind.md', 'docs/wind.md'],
  ['news/1_4_0.mdx', 'news/2_1_0.mdx'],
])('%s is not held against head, but %s is', async (older, current) => {
  const report = await checkWinch(pages(older, current));
  expect(faulted(report)).toEqual([current]);
  expect(report.limits.filter(({ code }) => code === 'docs-are-older')).toHaveLength(1);
});

test.each([
  ['the only version of the docs', ['docs/v1/wind.md']],
  ['numbered chapters', ['docs/1.1/wind.md', 'docs/1.2/wind.md', 'docs/1.md', 'docs/2.md']],
  ["head's version beside that of the next", ['docs/v2/wind.md', 'docs/v3/wind.md']],
])('%s are checked', async (_, paths) => {
  expect(faulted(await checkWinch(pages(...paths))).sort()).toEqual(paths.toSorted());
});

test('a version that the code still keeps a folder for is checked', async () => {
  const files = { ...pages('docs/v1/wind.md', 'docs/v2/wind.md'), 'src/api/v1/routes.ts': 'export {};\n' };
  expect(faulted(await checkWinch(files))).toHaveLength(2);
});

test("a course's own stages are checked, but not its edition for an earlier release", async () => {
  const cwd = makeFolder(pages('v1/wind.md', 'v2/wind.md', 'old/v1.4/wind.md', 'old/v2.1/wind.md'));
  const report = await check({ cwd, source: makeWinch().path, cache: false });
  expect(faulted(report)).toEqual(['old/v2.1/wind.md', 'v1/wind.md', 'v2/wind.md']);
});

test('older pages are checked against a release of their own', async () => {
  const files = { 'docs/v1/wind.md': `${PAGE}\nSee \`src/crank.ts:40\`.\n`, 'docs/v2/wind.md': '# Winding\n' };
  const report = await checkWinch(files, { head: 'v1.4.0' });
  expect(findings(report).map(({ rule }) => rule)).toEqual(['line-past-end']);
});

test("an older page's heading still dates what stands under it", async () => {
  const files = { 'news/v1.4.0.md': '# 1.4.0\n\nSee `src/crank.ts:40`.\n', 'news/v2.1.0.md': '# 2.1.0\n' };
  expect(findings(await checkWinch(files)).map(({ rule }) => rule)).toEqual(['line-past-end']);
});

test('a navigation tells the version of a page whose path does not', async () => {
  const versions = [
    { version: 'V1', groups: [{ group: 'Guides', pages: ['guide/wind', 'guide/shared'] }] },
    { version: 'V2', groups: [{ group: 'Guides', pages: ['next/wind', 'guide/shared'] }] },
  ];
  const files = {
    ...pages('docs/guide/wind.mdx', 'docs/guide/shared.mdx', 'docs/guide/unlisted.mdx', 'docs/next/wind.mdx'),
    'docs/docs.json': JSON.stringify({ navigation: { versions } }),
  };
  expect(faulted(await checkWinch(files))).toEqual([
    'docs/guide/shared.mdx',
    'docs/guide/unlisted.mdx',
    'docs/next/wind.mdx',
  ]);
});

test("a package's version is that of the page's pin", async () => {
  const pinned = (version) => `<!-- crossreview: snapshot=v1.4.0 -->\nThe current version of winch is ${version}.\n`;
  const rulesOn = async (version) => findings(await checkWinch({ 'a.md': pinned(version) })).map(({ rule }) => rule);
  expect([await rulesOn('1.4.0'), await rulesOn('1.3.0')]).toEqual([[], ['wrong-package-version']]);
});
