import { beforeAll, expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { gistsOf, resultsOf } from './support.js';

const pool = ({ extra = '', option = '', limit = 4, close = 'return 1;' }) => `
export const MAX_IDLE = ${limit};
export interface PoolOptions {
  minSize: number;
  ${option}
}
export class Pool {
  closeAll() { ${close} }
  countIdle() { return MAX_IDLE; }
}
export function openPool(options: PoolOptions) { return options.minSize; }
${extra}`;
const DRAIN = 'export function drainPool() { return 2; }';
const OLD = 'export function legacyFlush() { return 3; }';
const LATEST = { extra: `${DRAIN}\nexport function resizePool() { return 5; }`, option: 'maxWait?: number;', limit: 8 };

let path;
beforeAll(() => {
  const others = {
    'packages/note-store/package.json': '{ "name": "note-store" }',
    'packages/note-store/src/save.ts': 'export const saveNote = () => 1;',
    'packages/note-store/src/list.ts': 'export const listNotes = () => 1;',
  };
  ({ path } = makeRepository(
    { tag: 'v1.0.0', files: { ...others, 'src/pool.ts': pool({ extra: OLD }) } },
    { tag: 'v1.1.0', files: { 'src/pool.ts': pool({ extra: `${OLD}\n${DRAIN}` }), 'src/stats.ts': 'export {};' } },
    { tag: 'v1.2.0', files: { 'src/pool.ts': pool(LATEST) } },
    {
      files: {
        'src/pool.ts': pool({ ...LATEST, close: 'return 0;' }),
        'packages/note-store/src/list.ts': 'export const listNotes = () => 2;',
      },
    },
  ));
});

const holds = async (rows, options) => expect(await gistsOf(path, rows, { base: 'v1.2.0', ...options })).toEqual(rows);

/** Each phrasing with its true version, and with a false one. */
const bothWays = (right, wrong, phrasings) =>
  phrasings.flatMap(([text, severity = 'error']) => [
    [text.replace('%', right), 'supported'],
    [text.replace('%', wrong), severity],
  ]);

test('ways to say when something came', () =>
  holds(
    bothWays('1.1.0', '1.2.0', [
      ['`drainPool` was introduced in version %.'],
      ['`drainPool()` is new in v%.'],
      ['The `drainPool` function first appeared in %.'],
      ['`drainPool` (added in v%) empties the pool.'],
      ['`drainPool` (since v%) empties the pool.', 'warning'],
      ['Release % adds a `drainPool` helper.'],
      ['In v%, we added `drainPool`.'],
      ['New in v%: `drainPool`.'],
      ['v% introduced `src/stats.ts`.'],
      ['`drainPool` has existed since v%.', 'warning'],
      ['v% 新增了 `drainPool` 函数。'],
      ['`drainPool` 于 v% 引入。'],
      ['`drainPool` 是在 % 版本中加入的。'],
      ['在 v% 中，新增了 `drainPool`。'],
      ['`drainPool`（v% 新增）会清空连接池。'],
      ['`drainPool` 自 v% 起可用。', 'warning'],
      ['v%新增drainPool。'],
      ['## v%\n\n- feat(pool): add `drainPool`'],
      ['## %（2024-05-01）\n\n- 新增 `drainPool`'],
      ['| 版本 | 变更 |\n| --- | --- |\n| v% | 新增 `drainPool` |'],
    ]),
  ));

test('a file is not what a note in its brackets adds', () =>
  holds([['`src/pool.ts` (v1.1.0: 新增 drainPool 配置)', 'nothing']]));

test('ways to say when something went, or changed', () =>
  holds(
    bothWays('1.2.0', '1.1.0', [
      ['`legacyFlush` was dropped in v%.'],
      ['v% removes the old `legacyFlush` function.'],
      ['`legacyFlush` 已于 v% 移除。'],
      ['v% 删除了 `legacyFlush`。'],
      ['v% added the `maxWait` option to `PoolOptions`.'],
      ['`PoolOptions.maxWait` was added in v%.'],
      ['`PoolOptions` 在 v% 中新增了 `maxWait` 字段。'],
      ['`MAX_IDLE` 在 v% 中由 4 提高到 8。'],
      ['v% increased `MAX_IDLE` to 8.'],
      ['## %\n\n- Change `MAX_IDLE`: 4 → 8'],
    ]),
  ));

test('ways to credit head with a fix', () =>
  holds([
    ...bothWays('`Pool.closeAll`', '`openPool`', [
      ['% has been fixed on main.'],
      ['The main branch fixes a race in %.'],
      ['A leak in % was fixed in main.'],
      ['master 分支修复了 % 的泄漏问题。'],
      ['% 的泄漏问题已在 main 上修复。'],
      ['% 在 main 中修复了泄漏。'],
      ['## Summary\n\n- Fix % on Windows\n\n## Test plan\n\nRun it.'],
      ['本 PR 修复了 %。'],
      ['Main fixed the behaviour of %.'],
    ]),
    ['main修复了note-store里list的排序。', 'supported'],
    ['main修复了note-store里save的顺序。', 'error'],
    ['Main fixed the ordering of save in note-store.', 'error'],
    ['Main fixed the ordering in note-store.', 'unverified'],
  ]));

test('a true sentence in words that no rule reads draws no finding', async () => {
  const texts = [
    '`drainPool` made its debut in 1.1.0.',
    '`drainPool` did not exist until v1.1.0.',
    'Before v1.1.0 there was no `drainPool`.',
    '`drainPool` requires v1.1.0 or later.',
    '直到 v1.1.0 才有了 `drainPool`。',
    'v1.1.0 之前没有 `drainPool`。',
    '`legacyFlush` no longer exists in v1.2.0.',
    'As of v1.2.0, `legacyFlush` is gone.',
    'v1.2.0 has no `legacyFlush`.',
    'v1.0.0 lacks `drainPool`.',
    '`drainPool` is missing in v1.0.0.',
    'v1.2.0 got rid of `legacyFlush`.',
    '`legacyFlush` disappeared in 1.2.0.',
    'The removal of `legacyFlush` came in v1.2.0.',
    'v1.2.0 里已经没有 `legacyFlush` 了。',
    '`legacyFlush` 在 v1.2.0 中不复存在。',
    '`drainPool` 在 v1.0.0 中还不存在。',
    'v1.2.0 把 `legacyFlush` 砍掉了。',
    'The new version fixes `closeAll`.',
    'v1.2.0 未修复 `openPool`。',
    '`openPool` 未在 v1.2.0 中删除。',
    'v1.2.0 不会删除 `openPool`。',
    'Between v1.0.0 and main, `openPool` did not change.',
  ];
  const results = await resultsOf(path, texts, { base: 'v1.2.0' });
  expect(results.flat().flatMap(({ severity, quote }) => (severity ? quote : []))).toEqual([]);
});

test('words that date no change', () =>
  holds(
    [
      'v1.2.0 did not add `drainPool`.',
      '`openPool` will be removed in v1.2.0.',
      'If v1.2.0 removed `openPool`, callers would break.',
      'main 没有修复 `openPool`。',
      'In v1.1.0, `openPool` removed stale entries.',
      'In v1.1.0, `openPool` resolves the address.',
      '`openPool` in v1.1.0 fixes the size.',
      'v1.1.0 的 `openPool` 没有参数校验。',
      'Was `openPool` added in v1.2.0?',
      'A future release might remove `openPool`.',
      'Add `openPool` to the main module.',
      'The main loop fixes `openPool` up.',
      'Section 1.2.0 added `openPool`.',
      'v1.2.0 ships `openPool` and supports `drainPool`.',
      '第 1.2.0 节新增了 `openPool`。',
      '`openPool` was added in Node.js v1.2.0.',
      '### 1.2.0 Adding pools\n\n- Add `openPool`.',
      '## Pools in v1.2.0\n\n1. 删除 `openPool`\n2. Add `drainPool`',
      'It takes 1.2 seconds once `openPool` is added.',
    ].map((text) => [text, 'nothing']),
  ));

test('a name is looked for at the version of its sentence, column or heading', () =>
  holds(
    [
      ['In v1.1.0, `legacyFlush` writes everything out.', 'supported'],
      ['v1.0.0 里的 `legacyFlush` 会写出全部内容。', 'supported'],
      ['Before v1.2.0, `legacyFlush` wrote everything out.', 'supported'],
      ['| v1.1.0 | v1.2.0 |\n| --- | --- |\n| `legacyFlush` | `resizePool` |', 'supported'],
      ['## Pools in v1.0.0\n\n`legacyFlush` writes everything out.', 'supported'],
      ['<!-- crossreview: snapshot=1.1.0 -->\n\n`legacyFlush` writes everything out.', 'supported'],
      ['## Resizing (pools, v1.0.0)\n\n`resizePool` makes room.', 'supported'],
      ['Unlike v1.0.0, the pool has `resizePool`.', 'supported'],
      ['In v1.0.0, `resizePool` makes room.', 'error'],
      ['`legacyFlush` writes everything out.', 'error'],
      ['In v7.0.0, `growPool` makes room.', 'unverified'],
    ],
    { kind: 'symbol' },
  ));

test('a finding says what history has instead, with evidence at both ends', async () => {
  const texts = [
    '`drainPool` was added in v1.2.0.',
    'v1.1.0 removed `legacyFlush`.',
    'Call `legacyFlush`.',
    'Main fixed `openPool`.',
  ];
  const results = await resultsOf(path, texts, { base: 'v1.2.0' });
  const [added, removed, missing, fixed] = results.map((each) => each.find(({ severity }) => severity));
  expect(added.message).toContain('The first release with `drainPool` is `v1.1.0`');
  expect(removed.fix).toContain('v1.2.0');
  expect(missing.message).toMatch(/removed by commit `[\da-f]{10}`, first released in `v1.2.0`/);
  expect(new Set(fixed.evidence.map(({ commit }) => commit)).size).toBe(2);
});

test('a claim that needs a base says so when there is none', async () => {
  const results = await resultsOf(path, ['Main fixed `openPool`.', 'This pull request adds `resizePool`.'], {
    kinds: ['version'],
  });
  expect(results.flat().map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('--base')));
});

test('a name in the config stands for its ref', () =>
  holds(
    [
      ['`drainPool` was added in lts.', 'supported'],
      ['LTS added `resizePool`.', 'error'],
    ],
    { files: { 'crossreview.config.json': '{ "snapshots": { "lts": "v1.1.0" } }' } },
  ));

test('an entry may deny a change, and may name code that it did not change', () =>
  holds([
    ['## v1.2.0\n\n### Changed\n\n- No changes to `MAX_IDLE`.', 'error'],
    ['## v1.2.0\n\n### Fixed\n\n- `openPool` calls that hung are now ended.', 'nothing'],
    ['## v1.2.0\n\n- New `openPool(maxWait=1)` attribute.', 'nothing'],
    ['## v1.2.0\n\n- Removed `legacyFlush` (use `drainPool`).', 'supported'],
    ['## v1.2.0\n\n- Add missing `openPool` to the guide.', 'nothing'],
    ['## v1.2.0\n\n- Adds tests for `drainPool`.', 'nothing'],
  ]));

test('an entry that only mentions a name is dated by it', async () => {
  const { path: source } = makeRepository(
    { tag: 'v1.0.0', files: { 'pool.py': 'def open_pool():\n    return 1\n' } },
    { tag: 'v1.1.0', files: { 'tests/test_pool.py': 'def test_pool():\n    assert open_pool(idle_hint=1)\n' } },
    {
      tag: 'v1.2.0',
      files: { 'size.py': 'def pool_size(idle_hint):\n    raise RuntimeError(environ["POOLSIZE"])\n' },
    },
  );
  const rows = [
    ['## 1.2.0\n\n### Added\n\n- Sizes come from the environment (`POOLSIZE`).', 'nothing'],
    ['## 1.1.0\n\n### Added\n\n- Sizes come from the environment (`POOLSIZE`).', 'warning'],
    ['## 1.1.0\n\n- Added a way to pass hints through, among them `idle_hint`.', 'nothing'],
    ['## 1.2.0\n\n### Added\n\n- Both the old pool and `open_pool` now support sizes.', 'nothing'],
    ['## 1.1.0\n\n- Closing twice gave a `RuntimeError`.', 'nothing'],
  ];
  expect(await gistsOf(source, rows)).toEqual(rows);
});

test('an entry that opens with an old file may tell of what that file gained', async () => {
  const entry = (file) => `# Changelog\n\n## 1.1.0\n\n### Added\n\n- \`${file}\` export`;
  const rows = [
    [entry('pool.ts'), 'unverified'],
    [entry('save.ts'), 'warning'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});
