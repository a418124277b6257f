import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { makeRepository } from '../support/repository.js';
import { proofsOf } from '../versions/support.js';

const expectProofs = async (files, rows) =>
  expect(await proofsOf(makeRepository({ files }).path, rows, 'value')).toEqual(rows);

const KILNS = {
  'kilns.py': [
    'class GasKiln:',
    '    soak: int = 30',
    '    vent_delay_ms: int = 15000',
    'class WoodKiln:',
    '    soak: int = 60',
    '    label_chars: int = 40',
    '',
  ].join('\n'),
};

test('a bare number has the unit of its column or row', () =>
  expectProofs(KILNS, [
    ['| Field | Default (seconds) |\n|---|---|\n| `vent_delay_ms` | 15 |', 'proved'],
    ['| 字段 | 默认值（秒） |\n|---|---|\n| `vent_delay_ms` | 15000 |', 'error'],
    ['| Field | Default | Unit |\n|---|---|---|\n| `vent_delay_ms` | 15 | seconds |', 'proved'],
    ['| Field | Default | Shown in |\n|---|---|---|\n| `vent_delay_ms` | 15000 | seconds |', 'proved'],
  ]));

test('a name that may hold an unusual unit refutes no time', () =>
  expectProofs({ 'a.ts': 'export const SPARK_MICROS = 2000;\nexport const COOL_HOUR = 2;\n' }, [
    ['`SPARK_MICROS` is 2 ms.', 'proved'],
    ['`SPARK_MICROS` is 2 seconds.', 'error'],
    ['`COOL_HOUR` is 120 minutes.', 'unverified'],
  ]));

test('an owner in words counts as one in a dotted name', () =>
  expectProofs(KILNS, [
    ['`GasKiln` 的 `soak` 默认为 30。', 'proved'],
    ['`GasKiln` 的 `soak` 默认为 60。', 'error'],
    ['The `soak` of `WoodKiln` defaults to 30.', 'error'],
    ['`GasKiln` 的 `label_chars` 默认为 40。', 'partly'],
  ]));

test('words that say what kind of value it is stay unchecked', () =>
  expectProofs(KILNS, [
    ['`label_chars` defaults to 40 characters.', 'proved'],
    ['`label_chars` 默认 40 个字符。', 'proved'],
    ['`label_chars` defaults to 40 tokens.', 'partly'],
    ['The minimum of `label_chars` is 40.', 'partly'],
  ]));

test('what the environment or a caller may set is not proved to be its first value', () =>
  expectProofs(
    {
      'a.py': 'import os\nSHELF_LIMIT = int(os.getenv("SHELF_LIMIT", "5"))\n',
      'b.ts': 'export let OPEN_VENTS = 4;\nexport function setVents(count) { OPEN_VENTS = count; }\n',
    },
    [
      ['`SHELF_LIMIT` defaults to 5.', 'proved'],
      ['`SHELF_LIMIT` is 5.', 'partly'],
      ['`OPEN_VENTS` is 4.', 'partly'],
    ],
  ));

test('only the full count is proved', () =>
  expectProofs(
    {
      'a.ts':
        'export interface GlazeOptions {\n  tint: string;\n  coats?: number;\n  onDry: () => void;\n}\nexport function dipPot(pot, tint, coats = 1) {}\n',
    },
    [
      ['`GlazeOptions` has 3 fields.', 'proved'],
      ['`GlazeOptions` has 2 fields.', 'partly'],
      ['`GlazeOptions` has 3 required fields.', 'partly'],
      ['`dipPot` takes 2 parameters.', 'partly'],
    ],
  ));

test('a size that is rounded to a whole unit is not wrong', () =>
  expectProofs({ 'a.py': 'LOG_BYTES = 30_000\n' }, [
    ['`LOG_BYTES` is 29 KB.', 'unverified'],
    ['`LOG_BYTES` is 28 KB.', 'error'],
  ]));

test('a value is given to each name of a list', () =>
  expectProofs({ 'a.ts': 'export const LID_SIZE = 4;\nexport const RIM_SIZE = 6;\nexport const FOOT_SIZE = 6;\n' }, [
    ['`LID_SIZE` 和 `RIM_SIZE` 都是 6。', 'error'],
    ['`RIM_SIZE` and `LID_SIZE` are 6.', 'error'],
    ['`RIM_SIZE` and `FOOT_SIZE` are 6.', 'proved'],
    ['`LID_SIZE`, `RIM_SIZE` and `FOOT_SIZE` are 6.', 'error'],
  ]));

test('whole numbers agree to the last digit, and a bound is not rounded', () =>
  expectProofs(
    {
      'a.rs': 'const MIX_PRIME: u64 = 0x100000001b3;\nconst MIX_BASIS: u64 = 0xcbf29ce484222325;\n',
      'long.ts': 'turn();\n'.repeat(96),
    },
    [
      ['`MIX_PRIME` is `0x100000001b3`.', 'proved'],
      ['`MIX_PRIME` is `0x100000001b4`.', 'error'],
      ['`MIX_BASIS` is `0xcbf29ce484222326`.', 'unverified'],
      ['`long.ts` has 100 lines.', 'proved'],
      ['`long.ts` has more than 100 lines.', 'unverified'],
    ],
  ));

test("Go's defaults are in its constructors, and its constants are spelt like types", () =>
  expectProofs(
    {
      'kiln.go': [
        'package kiln',
        'const GlazeKey = "celadon"',
        'type Kiln struct { SoakMinutes int; VentOpen bool }',
        'type Log struct { PageCount int }',
        'func NewKiln() *Kiln {',
        '\tkeep(Log{PageCount: 3})',
        '\tkiln := &Kiln{SoakMinutes: 20, VentOpen: true}',
        '\treturn kiln',
        '}',
        '',
      ].join('\n'),
    },
    [
      ['`SoakMinutes` defaults to 20.', 'proved'],
      ['`VentOpen` 默认关闭。', 'error'],
      ['`PageCount` defaults to 8.', 'unverified'],
      ['`GlazeKey` is `"celadon"`.', 'proved'],
      ['`GlazeKey` is `"tenmoku"`.', 'error'],
    ],
  ));

test('a name that ends an opening phrase is not of the list after it', async () => {
  const source = { 'a.ts': 'export const LID_SIZE = 4;\nexport const RIM_SIZE = 6;\nexport const FOOT_SIZE = 6;\n' };
  const report = await checkText({ source, doc: 'Unlike `LID_SIZE`, `RIM_SIZE` and `FOOT_SIZE` are 6.\n' });
  expect(report.results.filter(({ rule }) => rule === 'wrong-value').map(({ status }) => status)).toEqual([
    'supported',
    'supported',
  ]);
});
