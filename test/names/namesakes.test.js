import { expect, test } from 'vitest';
import { fence, found } from '../usage/support.js';
import { verdicts } from './support.js';

const LOOM = {
  'src/loom.py':
    'class HandLoom:\n    def before_weaving(self):\n        pass\n\n    def cut_thread(self):\n        pass\n\n    def __len__(self):\n        return 0\n',
};

test("a member is not missing when other code takes the owner's name from a dependency", async () => {
  const own = { 'src/api.ts': 'export type ThreadSpec = { colour: string };\nexport class Reel {\n  windUp() {}\n}\n' };
  const user =
    "import type { ThreadSpec } from 'spinning';\nexport const wind = (spec: ThreadSpec) => spec.windUp();\n";
  const doc = '`ThreadSpec.windUp()` fills the reel.';
  expect(await found(own, doc)).toEqual(['error ThreadSpec.windUp()']);
  expect(await found({ ...own, 'src/wind.ts': user }, doc)).toEqual([]);
});

test('a class with many namesakes keeps the members that it inherits', async () => {
  const fields = [...'abcde'].map((name) => [`a/${name}.ts`, 'export const parts = { LoomFrame: 1 };\n']);
  const source = {
    ...Object.fromEntries(fields),
    'web/base.ts': 'export class Timber {\n  standUp() {}\n}\n',
    'web/frame.ts': "import { Timber } from './base.js';\nexport class LoomFrame extends Timber {}\n",
    'a/a.py': 'class LoomFrame:\n    pass\n',
  };
  expect(await found(source, '`LoomFrame.standUp()` raises it.')).toEqual([]);
  expect(await found(source, '`LoomFrame.sitDown()` lowers it.')).toEqual(['error LoomFrame.sitDown()']);
});

test('a text diagram may cut a member short, and prose may not', async () => {
  expect(await found(LOOM, fence('', '│ HandLoom.before_weav() │'))).toEqual([]);
  expect(await found(LOOM, fence('', '│ HandLoom.after_weav() │'))).toHaveLength(1);
  expect(await found(LOOM, '`HandLoom.before_weav()` runs first.')).toHaveLength(1);
});

test('a built-in call stands for its special method', async () => {
  const table = (call) =>
    `## HandLoom\n\n| Method | Use |\n|-|-|\n| \`cut_thread()\` | a |\n| \`before_weaving()\` | b |\n| \`${call}\` | c |\n`;
  expect(await found(LOOM, table('len(loom)'))).toEqual([]);
  expect(await found(LOOM, table('count_rows()'))).toHaveLength(1);
});

test("a column's own head names its owner", async () => {
  const source = {
    'src/a.ts':
      'export interface YarnBall { fibreKind: string; plyCount: number }\nexport interface DyeBath { waterHeat: number; plyCount: number; fibreKind: string }\n',
  };
  const table = (head) =>
    `The fields of \`YarnBall\`:\n\n| ${head} | Use |\n|-|-|\n| \`waterHeat\` | a |\n| \`plyCount\` | b |\n| \`fibreKind\` | c |\n`;
  expect(await found(source, table('Field'))).toEqual(['error waterHeat']);
  expect(await found(source, table('Field on `DyeBath`'))).toEqual([]);
});

test("a row's file need not declare its callers, nor a folder its own module", async () => {
  const source = { ...LOOM, 'src/shop.py': 'def sell_cloth():\n    pass\n' };
  const table = (head) => `| File | ${head} |\n|-|-|\n| \`src/loom.py\` | \`sell_cloth()\` |\n`;
  expect(await found(source, table('Function'))).toHaveLength(1);
  expect(await found(source, table('Called by'))).toEqual([]);
  const crate = { 'src/lib.rs': 'pub mod dyeing;\n', 'src/dyeing/mod.rs': 'pub fn dip() {}\n' };
  expect(await found(crate, '| Module | Path |\n|-|-|\n| `dyeing` | `src/dyeing/` |\n')).toEqual([]);
});

test("a default is not that of a namesake whose file lacks the table's other rows", async () => {
  const table = '| Option | Default |\n|-|-|\n| `waitMs` | `900` |\n| `reedWidth` | `2` |\n| `warpCount` | `4` |\n';
  const loom = (more) => ({ 'src/a.ts': `export function weave({ waitMs = 50${more} }) {}\n` });
  expect(await found(loom(', reedWidth = 2, warpCount = 4'), table, { kinds: ['value'] })).toEqual(['error 900']);
  expect(await found(loom(''), table, { kinds: ['value'] })).toEqual([]);
});

test("the length of a function is not its file's", async () => {
  expect(await found(LOOM, '- `src/loom.py`：约 90 行', { kinds: ['value'] })).toHaveLength(1);
  expect(await found(LOOM, '- `src/loom.py::cut_thread`：约 90 行', { kinds: ['value'] })).toEqual([]);
});

test("a sentence may cite a line of a type's method, which in Rust stands apart from it", async () => {
  const filler = '// filler\n'.repeat(30);
  const source = {
    'src/loom.rs': `pub struct HandLoom {\n    width: u32,\n}\n${filler}impl HandLoom {\n    pub fn weave(&self) {\n${'        pass();\n'.repeat(6)}    }\n}\n${filler}fn other() {\n${'    pass();\n'.repeat(6)}}\n`,
  };
  expect(await found(source, 'It is done by `HandLoom` (`src/loom.rs:39`).')).toEqual([]);
  expect(await found(source, 'It is done by `HandLoom` (`src/loom.rs:78`).')).toHaveLength(1);
});

test('a quote may be labelled with the file that exports it again', async () => {
  const type = 'type WeavePlan = {\n  warpCount: number;\n  weftColour: string;\n  reedWidth: number;\n};';
  const source = {
    'src/loom/plans.ts': "export type { WeavePlan } from './plan-types.js';\n",
    'src/loom/plan-types.ts': `export ${type}\n`,
  };
  const quote = (text) => fence('ts', `// src/loom/plans.ts\n${text}`);
  expect(await found(source, quote(type))).toEqual([]);
  expect(await found(source, quote(type.replace('weftColour', 'shuttleSpeed')))).toHaveLength(1);
});

test('a file name may hold a slot, and a name may be the start of several', async () => {
  const source = { ...LOOM, 'tests/looms/test_hand.py': '' };
  expect(await found(source, 'Each has `tests/looms/test_<kind>_loom.py`.')).toEqual([]);
  const list = (name) => `Search for:\n\n- \`before_weaving\`\n- \`cut_thread\`\n- \`HandLoom\`\n- \`${name}\`\n`;
  expect(await found(source, list('_before_weav'))).toHaveLength(1);
  expect(await found(source, list('_before_weav_'))).toEqual([]);
});

test("a length in the notes on one release is that release's record", async () => {
  const commits = [{ files: LOOM, tag: 'v1.0.0' }];
  const doc = (heading) => `## ${heading}\n\n- \`src/loom.py\`：约 90 行`;
  expect(await found({}, doc('织机'), { commits, kinds: ['value'] })).toHaveLength(1);
  expect(await found({}, doc('v1.0.0'), { commits, kinds: ['value'] })).toEqual([]);
});

test('a length that a design would have led to is no claim', async () => {
  expect(await found(LOOM, '你得到一个 900 行的 `src/loom.py`。', { kinds: ['value'] })).toHaveLength(1);
  expect(await found(LOOM, '如果没有分层，你会得到一个 900 行的 `src/loom.py`。', { kinds: ['value'] })).toEqual([]);
});

test('a default may be set under a key in brackets', async () => {
  const source = {
    'src/about.ts': "export const shown = process.env['LOOM_PATTERN'] || 'unknown';\n",
    'src/start.ts': "export function start() {\n  return (process.env['LOOM_PATTERN'] ??= 'twill');\n}\n",
  };
  expect(await found(source, '`LOOM_PATTERN` defaults to `"twill"`.', { kinds: ['value'] })).toEqual([]);
});

test('a bare file name is not that of a test which has moved', async () => {
  const text = 'export const shuttle = 1;\n'.repeat(5);
  const moved = (from, to) => [{ files: { ...LOOM, [from]: text } }, { files: { [from]: null, [to]: text } }];
  const doc = 'It is in `shuttle.ts`.';
  expect(await found({}, doc, { commits: moved('src/shuttle.ts', 'src/bobbin.ts') })).toEqual(['error shuttle.ts']);
  expect(await found({}, doc, { commits: moved('tests/shuttle.ts', 'tests/bobbin.ts') })).not.toContain(
    'error shuttle.ts',
  );
});

test('a quote may call a variable of its own naming', async () => {
  const code = (name, called = name) =>
    `export function wrapLoom(loom: Loom) {\n  const ${name} = loom.weave;\n  checkThreads(loom.warp, loom.weft);\n  const cloth = ${called}(loom.warp, loom.weft);\n  return trimEdges(cloth);\n}`;
  const source = { 'src/loom/wrap.ts': `${code('weave')}\n` };
  const quote = (...names) => fence('ts', `// src/loom/wrap.ts\n${code(...names)}`);
  expect(await found(source, quote('plainWeave'))).toEqual([]);
  expect(await found(source, quote('weave', 'plainWeave'))).toHaveLength(1);
});

test('a list of objects is not counted for its fields', async () => {
  const source = {
    'src/loom.py': 'LOOM_TOOL = [{"type": "tool", "fields": {"warp": 1, "weft": 2}}]\nLOOM_KEYS = ["warp"]\n',
  };
  expect(await found(source, '`LOOM_KEYS` has 2 fields.', { kinds: ['value'] })).toHaveLength(1);
  expect(await found(source, '`LOOM_TOOL` has 2 fields.', { kinds: ['value'] })).toEqual([]);
});

test('a Python package has only those names of its modules that it imports', async () => {
  const source = {
    'mill/__init__.py': '',
    'mill/looms/__init__.py': 'from .hand import HandLoom\n',
    'mill/looms/hand.py': 'class HandLoom:\n    pass\n\nclass LoomFrame:\n    pass\n',
  };
  expect(await verdicts(source, 'Use `mill.looms.HandLoom` or `mill.looms.LoomFrame`.')).toEqual({
    'mill.looms.HandLoom': 'supported',
    'mill.looms.LoomFrame': 'unverified',
  });
});

test('a product that is called after a platform has variables of its own', async () => {
  const source = { 'package.json': '{"name": "docker-loom"}', 'src/env.ts': 'use(process.env.DOCKER_LOOM_WIDTH);\n' };
  const doc = 'It reads the environment variables `DOCKER_LOOM_SPEED` and `DOCKER_HOST`.';
  expect(await found(source, doc)).toEqual(['error DOCKER_LOOM_SPEED']);
});

test('a title that lists a migration guide among its topics excuses nothing', async () => {
  const page = (title) => `# ${title}\n\n\`HandLoom.after_weaving()\` runs last.`;
  expect(await found(LOOM, page('Migration guide'))).toEqual([]);
  expect(await found(LOOM, page('Warps, wefts, shuttles & migration guide'))).toHaveLength(1);
});

test('a trait that a type derives or implements may be written as its member', async () => {
  const source = {
    'src/lib.rs':
      '#[derive(PartialEq, Ord)]\npub enum YarnWeight { Lace, Aran }\nimpl Display for YarnWeight { fn fmt(&self) {} }\n',
  };
  expect(await found(source, '`YarnWeight::Ord` sorts them and `YarnWeight::Display` names them.')).toEqual([]);
  expect(await found(source, '`YarnWeight::Chunky` is the last.')).toEqual(['error YarnWeight::Chunky']);
});

test('a name may be built from a prefix that ends in two underscores', async () => {
  const source = { 'src/loom.py': 'class HandLoom:\n    def name_of(self, key):\n        return "dye__" + key\n' };
  expect(await found(source, '`HandLoom.dye__red()` tints it.')).toEqual([]);
});
