import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { checkOwnPage, described } from '../usage/support.js';
import { expectVerdicts } from './support.js';

const source = {
  'app/settings.py': `class Settings(BaseSettings):
    port: int = Field(default=8000, alias="APP_PORT")
    log_level: Literal["debug", "info", "error"] = "info"

class Client:
    read_timeout: int = 30

class SlowClient(Client):
    read_timeout: int = 600
`,
  'docker-compose.yml': 'services:\n  app:\n    environment:\n      APP_PORT: 9000\n      POOL_SIZE: 3\n',
  'conf/app.yaml': 'queue_depth: ${QUEUE_DEPTH:-64}\n',
  'src/pool.rs': 'const IDLE_LIMIT: usize = 8;\n#[cfg(test)]\nmod tests {\n    const IDLE_LIMIT: usize = 2;\n}\n',
  'src/job.ts': "export type JobState = 'queued' | 'running' | 'done' | 'failed';\nexport const MAX_JOBS = 4;\n",
  'examples/job.ts': 'export const MAX_JOBS = 99;\n',
};

test("a default is the schema's, not one deployment's", () =>
  expectVerdicts(source, [
    ['`APP_PORT` defaults to 8000.', 'supported'],
    ['`APP_PORT` defaults to 9000.', 'error'],
    ['`POOL_SIZE` defaults to 5.', 'unverified'],
    ['`queue_depth` defaults to 64.', 'supported'],
    ['`queue_depth` defaults to 32.', 'unverified'],
  ]));

test('tests, examples and overrides prove no value', () =>
  expectVerdicts(source, [
    ['`IDLE_LIMIT` is 2.', 'error'],
    ['`MAX_JOBS` is 99.', 'error'],
    ['`read_timeout` defaults to 600.', 'error'],
    ['`Client.read_timeout` defaults to 600.', 'error'],
    ['`SlowClient.read_timeout` defaults to 30.', 'error'],
    ['`SlowClient.read_timeout` defaults to 600.', 'supported'],
    ['`SlowClient` waits longer. `read_timeout` defaults to 600.', 'supported'],
  ]));

test('tables and lists are held against the real choices', () => {
  const list = (...items) => items.map((item) => `- \`${item}\`: one state`).join('\n');
  const table = (choices) => `| Option | Values | Default |\n| - | - | - |\n| \`log_level\` | ${choices} | \`info\` |`;
  return expectVerdicts(source, [
    [table('`debug`, `info`, `error`'), 'supported supported'],
    [table('`debug`, `info`, `trace`'), 'error supported'],
    [`These are all the values of \`JobState\`:\n\n${list('queued', 'running', 'done')}`, 'warning'],
    [`The main values of \`JobState\`:\n\n${list('queued', 'running', 'done')}`, 'supported'],
    [`The values of \`JobState\`:\n\n${list('queued', 'running', 'done', 'paused')}`, 'warning'],
    [`What changes a \`JobState\`:\n\n${list('start', 'stop', 'done')}`, 'nothing'],
  ]);
});

test('a sentence is proved only when it says nothing but its value, and a wrong one is not rewritten', async () => {
  const report = (doc) => checkText({ source, doc });
  expect((await report('`MAX_JOBS` is 4.')).statements.supported).toBe(1);
  expect((await report('`MAX_JOBS` is 4, so nothing ever waits.')).statements.supported).toBe(0);
  const wrong = (await report('`MAX_JOBS` is 5.')).results.find(({ severity }) => severity);
  expect(wrong.fix).toContain('4');
  expect(wrong.edits).toBeUndefined();
});

test("a default may stand in a row's description", () => {
  const tool = (name, start) =>
    `class ${name}(BaseModel):\n    first_line: int = Field(description="Where", default=${start})\n`;
  const row = (start) =>
    `| Parameter | Type | Description |\n| - | - | - |\n| \`first_line\` | int | Where to begin, default ${start}. May be negative |`;
  return expectVerdicts({ 'app/read.py': tool('Params', 2) }, [
    [row(2), 'supported'],
    [row(1), 'error'],
  ]);
});

test('a setting is found in the case style of its schema', () =>
  expectVerdicts(
    {
      'app/schema.py': 'class Chat(Base):\n    show_typing: bool = True\n',
      'app/pager.py': 'FORM = {"showTyping": field("bool", default=False)}\n',
    },
    [['`showTyping` defaults to `true`.', 'supported']],
  ));

test('of several defaults, history shows the one that is meant', async () => {
  const code = (size) => ({ 'app/jobs.py': `def pull(page_size=${size}): ...\ndef push(page_size=7): ...\n` });
  const doc = '`page_size` defaults to 20.\n';
  expect(described(await checkOwnPage('guide.md', doc, code(30)), doc)).toEqual([]);
  expect(described(await checkOwnPage('guide.md', doc, code(20), code(30)), doc)).toEqual(['error 20']);
});

test("a class's fields may be counted without its computed ones", () =>
  expectVerdicts(
    { 'app/box.py': 'class JobBox:\n    key: str\n    size: int\n    @property\n    def area(self): ...\n' },
    [['`JobBox` 定义了两个属性。', 'supported']],
  ));

test('of several unions with a plain name, history shows the one that is meant', async () => {
  const code = (last) => ({
    'src/parts.ts': `export interface Part { kind: 'text' | 'image'${last} }\n`,
    'src/jobs.ts': "export interface Job { kind: 'quick' | 'slow' }\n",
  });
  const doc = "- `kind`: `'text'`, `'image'` or `'sound'`.\n";
  expect(described(await checkOwnPage('guide.md', doc, code('')), doc)).toEqual([]);
  expect(described(await checkOwnPage('guide.md', doc, code(" | 'sound'"), code('')), doc)).toHaveLength(1);
});

test('a default that is worked out later is not settled by a namesake', () =>
  expectVerdicts({ 'app/run.py': 'class Saved:\n    call_timeout: int = 60\ndef run(call_timeout=None): ...\n' }, [
    ['`call_timeout` defaults to 90.', 'unverified'],
  ]));

test('the other rows of a table show which of several namesakes has a default', () => {
  const source = {
    'app/pond.py': 'class Pond(BaseModel):\n    max_depth: int\n    water_kind: str\n    timeout: int = 30\n',
    'app/net.py': 'class Net(BaseModel):\n    timeout: int = 5\n',
    'src/rod.ts': `export interface Rod { lineLength: number; reelKind: string; retries?: number }
export const cast = (rod: Rod) => rod.retries ?? 2;`,
    'src/boat.ts': 'export const row = (retries = 7) => retries;',
  };
  const table = (first, second, last, value) =>
    `| Option | Default |\n| --- | --- |\n| \`${first}\` | |\n| \`${second}\` | |\n| \`${last}\` | ${value} |`;
  return expectVerdicts(source, [
    [table('max_depth', 'water_kind', 'timeout', 30), 'supported'],
    [table('max_depth', 'water_kind', 'timeout', 45), 'error'],
    [table('lineLength', 'reelKind', 'retries', 4), 'error'],
    [table('max_size', 'ice_kind', 'timeout', 45), 'unverified'],
  ]);
});

test('a constant of zero is a value, while a default of zero may be a blank', () =>
  expectVerdicts({ 'src/log.ts': 'export const LOG_VERSION = 0;\nexport function open(poolSize = 0) {}\n' }, [
    ['`LOG_VERSION` is 2.', 'error'],
    ['`poolSize` defaults to 4.', 'unverified'],
  ]));

const verdictsOn = async (doc, ...commits) =>
  (await checkOwnPage('docs/tools.md', doc, ...commits)).results
    .filter(({ rule }) => rule === 'wrong-value')
    .map(({ severity, status }) => severity ?? status);

test("a table's heading picks one of many owners, so that another's default cannot vouch for it", async () => {
  const defaults = (hits) => ({
    'conf/defaults.go': `package conf\nfunc DefaultConfig() Config {\n\treturn Config{\n\t\tWell: WellConfig{MaxHits: 5},\n\t\tDeepSea: DeepSeaConfig{MaxHits: ${hits}},\n\t}\n}\n`,
  });
  const doc = '## Deep Sea\n\n| Key | Default |\n| --- | --- |\n| `max_hits` | 5 |\n';
  expect(await verdictsOn(doc, defaults(5))).toEqual(['supported']);
  expect(await verdictsOn(doc, defaults(10))).toEqual(['unverified']);
  const form = { 'web/form.ts': 'export const shown = (given) => given.max_hits || 5;\n' };
  expect(await verdictsOn(doc, { ...defaults(10), ...form })).toEqual(['unverified']);
  expect(await verdictsOn(doc, defaults(5), defaults(10))).toEqual(['error']);
});

test('a row that is named after a module speaks of that module', async () => {
  const tool = (seconds) => `def run(wait_secs: int = ${seconds}):\n    pass\n`;
  const doc = '| Tool | Use |\n| --- | --- |\n| `ring_bell` | `wait_secs` (default 600). |\n';
  const first = { 'tools/ring_bell.py': tool(600), 'tools/knock.py': tool(600) };
  expect(await verdictsOn(doc, first)).toEqual(['supported']);
  expect(await verdictsOn(doc, first, { 'tools/ring_bell.py': tool(300) })).toEqual(['error']);
});

test('a constant that is called the default is not its own default', () =>
  expectVerdicts({ 'mode.go': 'package oven\nconst HeatModeSlow = "slow"\n' }, [
    ['- `HeatModeSlow` (default): takes a day.', 'nothing'],
  ]));

test("another SDK's default supports nothing, and still keeps a namesake from being taken for the setting", async () => {
  const source = {
    'web/wait.ts': 'export function wait(poll_gap_ms = 300) {}\n',
    'core/dial.py': 'def dial(poll_gap_ms: int = 150):\n    pass\n',
  };
  expect(await verdictsOn('# Python\n\n`poll_gap_ms` defaults to 300.\n', source)).toEqual(['unverified']);
  expect(await verdictsOn('# TypeScript\n\n`poll_gap_ms` defaults to 300.\n', source)).toEqual(['supported']);
});

test('a path that the code builds from its file name may be the default of a namesake', () =>
  expectVerdicts(
    {
      'vault.py':
        'SEALED = "sealed-key.enc"\ndef read(conf):\n    return conf.get("seal_file", "~/.vault/plain.key")\n',
    },
    [
      ['`seal_file` defaults to `"~/.vault/sealed-key.enc"`.', 'unverified'],
      ['`seal_file` defaults to `"~/.vault/spare.key"`.', 'error'],
      ['`seal_file` defaults to `"~/.safe/plain.key"`.', 'error'],
    ],
  ));
