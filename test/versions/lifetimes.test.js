import { beforeAll, expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { gistsOf, resultsOf } from './support.js';

const declaring = (...names) => names.map((name) => `export function ${name}() {}\n`).join('');
const release = (tag, names, files) => ({ tag, files: { 'loom.ts': declaring('weaveRow', ...names), ...files } });

let repository;
beforeAll(() => {
  repository = makeRepository(
    release('v1.0.0', ['windBobbin', 'cutThread', 'dyeYarn'], { 'comb.ts': 'export {};' }),
    release('v1.1.0', ['windBobbin', 'cutThread', 'dyeYarn', 'tieKnot', 'tintYarn']),
    release('v1.2.0', ['fillBobbin', 'cutThread', 'dyeYarn', 'tintYarn'], { 'comb.ts': null }),
    release('v1.3.0', ['fillBobbin', 'cutThread', 'dyeYarn', 'tintYarn'], { 'use.ts': 'fillBobbin();' }),
    release('v2.0.0-rc.1', ['fillBobbin', 'tintYarn', 'spinWool']),
    release('v2.0.0', ['fillBobbin', 'tintYarn', 'cardWool']),
  );
});

const holds = async (rows) => expect(await gistsOf(repository.path, rows)).toEqual(rows);

test('a removal or a rename is credited to no later release', async () => {
  await holds([
    ['`tieKnot` was removed in v1.2.0.', 'supported'],
    ['`tieKnot` was removed in v1.3.0.', 'error'],
    ['v2.0.0 删除了 `comb.ts`。', 'error'],
    ['v1.3.0 renamed `windBobbin` to `fillBobbin`.', 'error'],
    ['v1.3.0 renamed `dyeYarn` to `tintYarn`.', 'error'],
    ['`cutThread` was removed in v2.0.0.', 'supported'],
    // Only a pre-release had it.
    ['`spinWool` was removed in v2.0.0.', 'unverified'],
    ['`neverThere` was removed in v1.3.0.', 'unverified'],
  ]);
  const [results] = await resultsOf(repository.path, ['`windBobbin` was removed in v2.0.0.']);
  expect(results.flatMap(({ fix }) => fix ?? [])).toEqual(['Credit `v1.2.0` instead.']);
});

test('a name is dated though head lacks it, or another file began to use it', () =>
  holds([
    ['`tieKnot` was added in v1.0.0.', 'error'],
    ['`fillBobbin` was added in v1.3.0.', 'error'],
  ]));

test('each change of a sentence is judged', () =>
  holds(
    [
      '`tieKnot` was added in v1.1.0 and removed in v%.',
      '`tieKnot` was introduced in v1.1.0, then dropped in v%.',
      '`tieKnot` 于 v1.1.0 引入、v% 移除。',
      '`tieKnot` 是 v1.1.0 加入的，到 v% 又被删除了。',
      '`fillBobbin`, which was added in v%, fills one.',
      'v1.1.0 added `tintYarn` and v% added `fillBobbin`.',
    ]
      .flatMap((text) => [
        [text.replace('%', '1.2.0'), 'supported'],
        [text.replace('%', '1.3.0'), 'error'],
      ])
      .concat([
        ['v1.2.0 added `fillBobbin` and removed `tieKnot`.', 'supported'],
        ['v1.2.0 added `fillBobbin` and removed `weaveRow`.', 'error'],
        ['`tintYarn` was added in v1.1.0 to replace `dyeYarn`, which was removed in v2.0.0.', 'supported'],
      ]),
  ));

test('what had happened by a version, or in one of several, is not dated to it', async () => {
  const results = await resultsOf(repository.path, [
    'As of v1.3.0, `tieKnot` has been removed.',
    '`tieKnot` 在 v1.3.0 中已被移除。',
    '截至 v1.3.0，`tintYarn` 已经加入。',
    '`tintYarn` was added by v1.3.0.',
    '`fillBobbin` was added in v1.3.0 or v1.2.0.',
    '`tintYarn` and `fillBobbin` were added in v1.1.0 and v1.2.0 respectively.',
    '很多人以为 `tintYarn` 是 v1.3.0 引入的。',
  ]);
  expect(results.flat().flatMap(({ severity, quote }) => (severity ? quote : []))).toEqual([]);
});

test('a commit is in many releases, and lands in one', () => {
  const commit = `\`${repository.commits[2].slice(0, 10)}\``;
  return holds([
    [`Commit ${commit} is in v1.3.0.`, 'supported'],
    [`Commit ${commit} landed in v1.2.0.`, 'supported'],
    [`Commit ${commit} landed in v1.3.0.`, 'error'],
    [`提交 ${commit} 随 v1.3.0 发布。`, 'error'],
    [`Commit ${commit} is in v1.2.0 but not in v1.1.0.`, 'supported'],
    [`Commit ${commit} is in v1.2.0 and v1.1.0.`, 'error'],
    [`提交 ${commit} 没有被包含在 v1.1.0 中。`, 'supported'],
    [`Check whether commit ${commit} is in v1.1.0.`, 'nothing'],
    [`Is commit ${commit} in v1.1.0?`, 'nothing'],
  ]);
});

test('an entry may name what is new after its title, or in its second sentence', () => {
  const entry = (version, text) => `## ${version}\n\n### Added\n\n- ${text}`;
  const titled = '**Colours for every kind of yarn and thread**: Added `tintYarn` helper routines.';
  const later = 'Added a way to comb wool. It goes through `cardWool`.';
  return holds([
    [entry('1.1.0', titled), 'nothing'],
    [entry('1.3.0', titled), 'warning'],
    [entry('1.3.0', 'Yarn and thread of any kind take colour with the new `tintYarn`.'), 'warning'],
    [entry('2.0.0', later), 'nothing'],
    [entry('1.3.0', later), 'warning'],
  ]);
});

test("a merge commit's title is in its body, and a release may pick from another branch", async () => {
  const { path, git, commit } = makeRepository(release('v1.0.0', []), release('v1.1.0', ['tieKnot']));
  commit({ files: {}, tag: 'v1.2.0', message: 'Merge pull request #7 from ann/work\n\nTighten loose knots' });
  git('checkout', '-b', 'old', 'v1.1.0');
  commit({ files: {}, tag: 'v1.1.1' });
  git('checkout', 'main');
  const rows = [
    ['## 1.1.0\n\n- Loose knots are tightened by @ann in #7', 'error'],
    ['## 1.2.0\n\n- Loose knots are tightened by @ann in #7', 'nothing'],
    ['## 1.1.1\n\n- Loose knots are tightened (#7)', 'nothing'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test("a changelog's entry may come late, and is not dated by another package's tag or an earlier heading", async () => {
  const step = (tag, message) => ({ tag, message, files: { 'loom.ts': `// ${tag}` } });
  const { path } = makeRepository(
    step('loom@1.0.0'),
    step('shuttle@1.4.0'),
    step('loom@1.1.0', 'Tighten loose knots (#7)'),
    step('loom@1.2.0'),
    step('loom@1.3.0', 'Comb tangled wool (#8)'),
  );
  const log = (...parts) => `# Changelog\n\n${parts.map((part) => `## ${part}`).join('\n\n')}`;
  const [knots, wool] = ['Tighten loose knots (#7)', 'Comb tangled wool (#8)'].map((text) => `\n\n- ${text}`);
  const rows = [
    [log('v1.3.0', `v1.2.0${wool}`, 'v1.1.0', 'v1.0.0'), 'error'],
    [log('v1.3.0', `v1.2.0${knots}`, 'v1.1.0', 'v1.0.0'), 'nothing'],
    [log('v1.3.0', 'v1.2.0', `v1.1.0: Knots at last${knots}`, 'v1.0.0'), 'nothing'],
    [log(`v1.4.0${wool}`, 'v1.3.0', 'v1.2.0', 'v1.1.0'), 'nothing'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test("an old name may be an entry's place or the owner of what is new, and a remark's version does not date it", async () => {
  const results = await resultsOf(repository.path, [
    '## 1.3.0\n\n- Add `tintYarn::{pale,deep}`',
    '## 1.3.0\n\n### Added\n\n- Add hints to `tintYarn` callers',
    '## 1.2.0\n\n- `tieKnot` was removed (we had meant to take it out in 1.1.0).',
  ]);
  expect(results.flat().flatMap(({ severity, quote }) => (severity ? quote : []))).toEqual([]);
});
