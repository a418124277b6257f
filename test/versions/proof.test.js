import { expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { proofsOf } from './support.js';

async function expectProofs(before, after, rows) {
  const { path } = makeRepository({ tag: 'v1.0.0', files: before }, { tag: 'v1.1.0', files: after });
  expect(await proofsOf(path, rows)).toEqual(rows);
}

test('a value goes the way that its verb says', () =>
  expectProofs({ 'a.py': 'MAX_POTS = 3\nMAX_LIDS = 9\n' }, { 'a.py': 'MAX_POTS = 8\nMAX_LIDS = 0\n' }, [
    ['v1.1.0 raised `MAX_POTS` from 3 to 8.', 'proved'],
    ['v1.1.0 把 `MAX_POTS` 增加到 8。', 'proved'],
    ['v1.1.0 lowered `MAX_POTS` from 3 to 8.', 'warning'],
    ['v1.1.0 调低了 `MAX_POTS`。', 'warning'],
    ['`MAX_POTS` was doubled in v1.1.0.', 'partly'],
    ['v1.1.0 raised `MAX_LIDS` from 9 to 0.', 'partly'],
  ]));

test('two namesakes are no change from the one to the other', () =>
  expectProofs({ 'a.py': 'DOOR_PORT = 81\n', 'b.py': 'DOOR_PORT = 82\n' }, { 'c.py': 'x = 1\n' }, [
    ['v1.1.0 changed `DOOR_PORT` from 81 to 82.', 'unverified'],
  ]));

test('what else is said of a change stays unchecked', () =>
  expectProofs(
    {
      'a.py':
        'LID_SIZE = 2\nRIM_SIZE = 1\n\ndef trim_foot(pot):\n    return pot\n\ndef fit_lid():\n    return RIM_SIZE\n',
    },
    {
      'a.py':
        'LID_SIZE = 2\nRIM_SIZE = 4\n\ndef turn_foot(pot):\n    return pot\n\ndef fit_lid():\n    return RIM_SIZE\n',
      'b.py': 'def pull_handle():\n    return 1\n',
    },
    [
      ['`pull_handle` was added in v1.1.0.', 'proved'],
      ['`pull_handle` was added in v1.1.0 as a class.', 'partly'],
      ['`pull_handle` was added in v1.1.0 at the request of potters.', 'partly'],
      ['`trim_foot` was removed in v1.1.0.', 'partly'],
      ['`LID_SIZE` is unchanged between v1.0.0 and v1.1.0.', 'proved'],
      ['`LID_SIZE` and `fit_lid` are unchanged between v1.0.0 and v1.1.0.', 'partly'],
    ],
  ));

test("a mark on a member, a parameter or a plan is not the declaration's", () => {
  const code = (member, parameter, plan) => ({
    'a.ts': `export class PotWheel {\n  /** ${member} */\n  kickStart() {}\n}\n/**\n * @param speed ${parameter}\n */\nexport function spinUp(speed) {}\n// ${plan}\nexport function spinDown() {}\n`,
  });
  return expectProofs(
    code('Starts.', 'How fast.', 'Stops.'),
    code('@deprecated', '(deprecated)', 'TODO: mark DEPRECATED'),
    [
      ['`PotWheel.kickStart` was deprecated in v1.1.0.', 'proved'],
      ['`PotWheel` was deprecated in v1.1.0.', 'unverified'],
      ['`spinUp` was deprecated in v1.1.0.', 'unverified'],
      ['`spinDown` was deprecated in v1.1.0.', 'unverified'],
    ],
  );
});

test('a range does not prove the version in use', () =>
  expectProofs({ 'package.json': '{"name":"pots","dependencies":{"clay-mixer":"^2.1.0"}}' }, { 'a.js': 'x();\n' }, [
    ['The project depends on `clay-mixer` 2.1.0.', 'proved'],
    ['The project depends on `clay-mixer` 2.4.0.', 'partly'],
  ]));

test('a change to a bound is not held against the default', () => {
  const code = (most) => ({ 'a.py': `class FiringPlan:\n    soak_time: int = Field(default=6, le=${most})\n` });
  return expectProofs(code(30), code(90), [
    ['v1.1.0 把 `FiringPlan.soak_time` 的上限从 30 提高到 90。', 'unverified'],
    ['v1.1.0 把 `FiringPlan.soak_time` 的默认值从 30 提高到 90。', 'error'],
  ]);
});

test('what "unchanged" is said of decides whether a new comment counts', () => {
  const code = (comment, limit) => ({
    'kiln.py': `def fire_kiln():\n    # ${comment}\n    return 1\n`,
    'glaze.py': `def mix_glaze():\n    return 1\n\ndef dip_pot():\n    return ${limit}\n`,
  });
  return expectProofs(code('Slowly.', 1), code('Gently.', 2), [
    ['`kiln.py` is byte-for-byte identical in v1.0.0 and v1.1.0.', 'error'],
    ['`kiln.py` 在 v1.0.0 和 v1.1.0 中逐字节相同。', 'error'],
    ['`kiln.py` did not change between v1.0.0 and v1.1.0.', 'warning'],
    ['`fire_kiln` 在 v1.0.0 和 v1.1.0 中完全相同。', 'warning'],
    ['`fire_kiln` is unchanged in v1.1.0.', 'partly'],
    ['`kiln.py` 的逻辑在 v1.1.0 中没有变化。', 'proved'],
    ['`kiln.py` is unchanged in v1.1.0, apart from a comment.', 'partly'],
    ['`mix_glaze` is byte-identical in v1.0.0 and v1.1.0.', 'proved'],
    ['`glaze.py` is unchanged in v1.1.0 except for `dip_pot`.', 'unverified'],
    ['`mix_glaze` and `wedge_clay` are unchanged in v1.1.0.', 'partly'],
  ]);
});

test('a change proves no more than it was checked for', () =>
  expectProofs(
    { 'a.py': 'def trim_foot():\n    return 1\n', 'b.py': 'class PotRack:\n    size = 1\n' },
    { 'a.py': null, 'b.py': 'class PotRack:\n    size = 2\n', 'c.py': 'def pull_handle():\n    return 1\n' },
    [
      ['v1.1.0 removed `trim_foot` from `a.py`.', 'proved'],
      ['v1.1.0 removed `trim_foot` from `b.py`.', 'partly'],
      ['v1.1.0 removed `trim_foot` from `PotRack`.', 'partly'],
      ['v1.1.0 only changed `b.py`.', 'partly'],
      ['v1.1.0 fixed `pull_handle`.', 'unverified'],
    ],
  ));

test.each([
  [
    'src/lib.rs',
    (n) => `pub struct WaterWheel { pace: u32 }\nimpl Turn for WaterWheel {\n    fn turn(&self) -> u32 { ${n} }\n}\n`,
  ],
  [
    'mill.go',
    (n) => `package mill\n\ntype WaterWheel struct{ pace int }\n\nfunc (w WaterWheel) Turn() int { return ${n} }\n`,
  ],
])('in %s a type changes with the methods that stand outside it', async (file, code) => {
  const { path } = makeRepository(...[0, 1].map((n) => ({ tag: `v1.${n}.0`, files: { [file]: code(n) } })));
  const rows = [
    ['v1.1.0 fixed `WaterWheel`.', 'partly'],
    ['`WaterWheel` is unchanged between v1.0.0 and v1.1.0.', 'partly'],
  ];
  expect(await proofsOf(path, rows)).toEqual(rows);
});
