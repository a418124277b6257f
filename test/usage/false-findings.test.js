import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { makeRepository } from '../support/repository.js';
import { checkOwnPage, described, fence, found } from './support.js';

const POND = { 'src/pond.ts': 'export class Pond {\n  fillUp() {}\n  drainOff() {}\n}\n' };

const foundOn = async (page, doc, ...commits) => described(await checkOwnPage(page, doc, ...commits), doc);

test('a guide in a folder of migrations may name what the source lacks', async () => {
  const doc = 'Call `Pond.skimLeaves()` daily.\n';
  expect(await foundOn('docs/care.md', doc, POND)).toHaveLength(1);
  expect(await foundOn('docs/migrations/lake.md', doc, POND)).toEqual([]);
  for (const page of [
    'migrating-from-lake.md',
    'migrate-v2.md',
    'lake-migration-guide.mdx',
    '03-upgrade-guides/two.md',
  ])
    expect(await foundOn(`docs/${page}`, doc, POND)).toEqual([]);
  expect(await foundOn('docs/database-migration-guide.md', doc, POND)).toHaveLength(1);
  expect(await foundOn('docs/care.md', `> 本文是池塘的早期设计记录。\n\n${doc}`, POND)).toEqual([]);
});

test('what is said to have no equivalent is not claimed', async () => {
  expect(await foundOn('docs/care.md', '`Pond.skimLeaves()` has no equivalent.\n', POND)).toEqual([]);
});

test("a page that a folder's own .gitignore lists is made by the build", async () => {
  const doc = 'See [the pond](api/pond.md).\n';
  const first = { ...POND, 'docs/api/pond.md': '# Pond\n' };
  const removal = { 'docs/api/pond.md': null };
  expect(await foundOn('docs/care.md', doc, first, removal)).toHaveLength(1);
  expect(await foundOn('docs/care.md', doc, first, { ...removal, 'docs/.gitignore': 'api/\n' })).toEqual([]);
});

test("another service's key is read by its client, unless the project once read it", async () => {
  const reads = (...names) => ({ 'src/keys.ts': names.map((name) => `use(process.env.${name});\n`).join('') });
  const doc = 'Set `LAKE_API_KEY`, `RIVER_API_KEY` and `MARSH_API_KEY`.\n';
  const two = reads('LAKE_API_KEY', 'RIVER_API_KEY');
  expect(await foundOn('docs/keys.md', doc, two)).toEqual([]);
  expect(await foundOn('docs/keys.md', doc, reads('LAKE_API_KEY', 'RIVER_API_KEY', 'MARSH_API_KEY'), two)).toEqual([
    expect.stringMatching(/^error .*MARSH_API_KEY/),
  ]);
});

test("a project's own diagram may make up a call among real types, where a course may not", async () => {
  const source = { 'src/pond.ts': 'export class FishPond {}\n' };
  const doc = '```mermaid\nflowchart LR\n  A[FishPond] --> B["skimLeaves()"]\n```\n';
  expect(await foundOn('docs/care.md', doc, source)).toEqual([]);
  expect(await found(source, doc)).toEqual(['warning skimLeaves()']);
});

test('a constant that holds its own name is a key, and no default', async () => {
  const doc = '`POND_DEPTH` defaults to `"shallow"`.\n';
  const holding = (value) => ({ 'src/keys.ts': `export const POND_DEPTH = '${value}';\n` });
  expect(await foundOn('docs/care.md', doc, holding('POND_DEPTH'))).toEqual([]);
  expect(await foundOn('docs/care.md', doc, holding('deep'))).toHaveLength(1);
});

const TACKLE = {
  'pyproject.toml': '[project]\nname = "tackle"\n',
  'tackle/__init__.py':
    'from pydantic import BaseModel\n\nclass Named:\n    def __init__(self, name): ...\n\nclass Rod(BaseModel, Named):\n    length: int\n\nclass Net:\n    def __init__(self, mesh): ...\n    def haul(self): ...\n',
  'tackle/store/cache/redis/__init__.py': 'class RedisStore: ...\n',
};
const inPython = (...codes) =>
  foundOn('docs/use.md', codes.map((code) => fence('python', `from tackle import Net, Rod\n${code}`)).join(''), TACKLE);

test.each([
  ['Net(\n    mesh: int = 3,\n)', 'Net(int=3)'],
  ['Rod(length=2)', 'Rod(height=2)'],
  ['# Invalid on purpose\nNet(size=1)', 'Net(size=1)'],
  ['# this will not work\nNet(1).cast()', 'Net(1).cast()'],
  ['import redis\nredis.Redis()', 'import tackle\ntackle.Redis()'],
])('an example is right: %s', async (right, wrong) => {
  expect(await inPython(right)).toEqual([]);
  expect(await inPython(wrong)).toHaveLength(1);
});

test('a variable that examples give several types may be of any of them', async () => {
  expect(await inPython('gear = Rod(length=1)', 'gear.haul()')).toHaveLength(1);
  expect(await inPython('gear = Net(1)', 'gear = Rod(length=1)', 'gear.haul()')).toEqual([]);
});

test("a library's docs may cover a tool of its name that is kept elsewhere", async () => {
  const library = {
    'pyproject.toml': '[project]\nname = "tackle"\n',
    'tackle/env.py': 'key = os.getenv("TACKLE_KEY")\n',
  };
  const withCommand = { ...library, 'tackle/cli.py': 'parser.add_argument("--bait")\n' };
  const doc = fence('sh', 'tackle --depth 2');
  expect(await foundOn('docs/use.md', doc, library)).toEqual([]);
  expect(await foundOn('docs/use.md', doc, withCommand)).toEqual(['error --depth']);
});

test("a page on a sibling package may name that package's variables, but not those that the source dropped", async () => {
  const reading = (...names) => ({
    'package.json': '{ "name": "@tackle/tackle" }',
    'src/env.ts': names.map((name) => `use(process.env.TACKLE_${name});\n`).join(''),
  });
  const doc = (name) => `Install \`${name}\`.\n\n${fence('sh', 'export TACKLE_POND=1')}`;
  expect(await foundOn('docs/use.md', doc('@tackle/tackle'), reading('KEY'))).toEqual(['error TACKLE_POND']);
  expect(await foundOn('docs/use.md', doc('@tackle/editor'), reading('KEY'))).toEqual([]);
  expect(await foundOn('docs/use.md', doc('@tackle/editor'), reading('KEY', 'POND'), reading('KEY'))).toHaveLength(1);
});

test('a package that no project file installs is not the dependency of its name', async () => {
  const doc = fence('python', 'from reeds import Thatch');
  const module = { ...TACKLE, 'adapters/reeds/__init__.py': '' };
  expect(await foundOn('docs/use.md', doc, module)).toEqual([]);
  expect(await foundOn('docs/use.md', doc, { ...module, 'adapters/setup.py': '' })).toEqual(['error Thatch']);
});

test('a text may show a mistake on purpose', async () => {
  const source = { ...TACKLE, 'tackle/more.py': 'def haul_in(): ...\n' };
  const example = fence('python', 'from tackle import Spear');
  expect(await foundOn('docs/use.md', `Avoid:\n\n${example}`, source)).toEqual([]);
  expect(await foundOn('docs/use.md', `Write:\n\n${example}`, source)).toHaveLength(1);
  expect(await foundOn('docs/use.md', 'Typos are let through. So is `hual_in`.', source)).toEqual([]);
  expect(await foundOn('docs/use.md', 'Fish are let through. So is `hual_in`.', source)).toHaveLength(1);
});

test('a bundle that still holds an old variable does not hide its removal', async () => {
  const reads = (name) => `export const depth = process.env.${name};\n`;
  const bundle = `${'var a=function(){return process.env.POND_DEPTH};'.repeat(600)}\nvar sql=\`\n${'a\n'.repeat(200)}\``;
  const first = { 'src/pond.ts': reads('POND_DEPTH'), 'plugin/pond.cjs': bundle };
  expect(await foundOn('docs/care.md', 'Set `POND_DEPTH`.\n', first, { 'src/pond.ts': reads('POND_LEVEL') })).toEqual([
    'error POND_DEPTH',
  ]);
});

test('an import means the package at the root, and not a copy of it', async () => {
  const pump = (parameters) => `class Pump:\n    def __init__(self, ${parameters}):\n        pass\n`;
  const source = {
    'attic/water/__init__.py': '',
    'attic/water/pump.py': pump('flow_rate'),
    'water/__init__.py': '',
    'water/pump.py': pump('flow_rate, hose_width'),
  };
  const doc = (keyword) => fence('python', `from water.pump import Pump\nPump(flow_rate=1, ${keyword}=2)`);
  expect(await found(source, doc('hose_width'))).toEqual([]);
  expect(await found(source, doc('hose_length'))).toEqual(['error hose_length']);
});

test('a page may add a member, or show an example as what not to do', async () => {
  const source = { 'water/__init__.py': 'from enum import Enum\nclass Fish(Enum):\n    CARP = 1\n' };
  const use = 'from water import Fish\nstock(Fish.GOLDEN_ORFE)';
  expect(await found(source, fence('python', use))).toEqual(['error GOLDEN_ORFE']);
  expect(await found(source, fence('python', `# A sketch: don't do this\n${use}`))).toEqual([]);
  const added = fence('python', 'class Fish(Enum):\n    ...\n    GOLDEN_ORFE = 2');
  expect(await found(source, added + fence('python', use))).not.toContain('error GOLDEN_ORFE');
});

test("an example's own parameter, or a call in pseudo-code, is no removed name of the source", async () => {
  const first = { 'water/__init__.py': 'def top_up(bucket_count):\n    pass\n\ndef skim_leaves():\n    pass\n' };
  const removal = { 'water/__init__.py': 'def top_up():\n    pass\n' };
  const on = (doc) => foundOn('docs/care.md', doc, first, removal);
  expect(await on(fence('python', 'pond.pour(1, bucket_count=3)'))).toEqual(['error bucket_count']);
  expect(await on(fence('python', 'def pour(pond, bucket_count=3):\n    pass'))).toEqual([]);
  expect(await on(fence('text', 'morning\n  -> skim_leaves()'))).toHaveLength(1);
  expect(await on(fence('text', 'loop:\n  heap = skim_leaves(pond)'))).toEqual([]);
});

test('a section on one dated release tells of its own time', async () => {
  const doc = (heading) => `## ${heading}\n\nCall \`Pond.skimLeaves()\` daily.\n`;
  expect(await foundOn('docs/care.md', doc('The skimmer'), POND)).toHaveLength(1);
  expect(await foundOn('docs/care.md', doc('v0.3: the skimmer (May 2024)'), POND)).toEqual([]);
});

test('a part of a page links on from the page that includes it', async () => {
  const [doc, source] = ['See [care](./care.md).\n', { ...POND, 'docs/guide/care.md': '# Care\n' }];
  expect(await foundOn('docs/notes/warning.md', doc, source)).toHaveLength(1);
  expect(await foundOn('docs/_snippets/warning.md', doc, source)).toEqual([]);
});

test("a path may leave out the prefix of its package's folder", async () => {
  const source = { 'src/lib.rs': 'mod a;\n', 'crates/pond-pump/src/lib.rs': 'mod a;\n'.repeat(30) };
  expect(await foundOn('docs/care.md', 'See `pump/src/lib.rs:20`.\n', source)).toEqual([]);
  expect(await foundOn('docs/care.md', 'See `pump/src/lib.rs:40`.\n', source)).toHaveLength(1);
});

test.each(['Before the refactoring', '重构前（旧分支）'])('what stands under "%s" is former code', async (label) => {
  const commits = [{ ...POND, 'src/pump.ts': 'export {};\n' }, { 'src/pump.ts': null }];
  const tree = fence('text', 'src/\n├── pond.ts\n└── pump.ts');
  expect(await foundOn('docs/care.md', `**Layout**:\n\n${tree}`, ...commits)).toHaveLength(1);
  expect(await foundOn('docs/care.md', `**${label}**:\n\n${tree}`, ...commits)).toEqual([]);
});

test("a type that the code also takes from a dependency may be the dependency's", async () => {
  const source = (type) => ({
    'go.mod': 'module example.com/pond\n',
    'pump/task.go': 'package pump\n\ntype PumpTask struct {\n\tDepth int\n}\n',
    'weir/weir.go': `package weir

import (
\t"example.com/pond/pump"
\t"example.org/river/protocol"
)

type Weir struct {
\tFlowRate int
\tTask     ${type}.PumpTask
}
`,
  });
  const doc = 'Read `PumpTask.FlowRate` first.\n';
  expect(await foundOn('docs/care.md', doc, source('pump'))).toHaveLength(1);
  expect(await foundOn('docs/care.md', doc, source('protocol'))).toEqual([]);
});

test('a stack trace claims nothing', async () => {
  const source = { 'src/pond.ts': 'export class FishPond {\n  fillUp() {}\n}\n' };
  expect(await foundOn('docs/care.md', fence('', 'FishPond.skimLeaves()'), source)).toHaveLength(1);
  const trace = 'TypeError: no net\n    at FishPond.skimLeaves (src/pond.ts:2:18)';
  expect(await foundOn('docs/care.md', fence('', trace), source)).toEqual([]);
});

test('a comment among the arguments of a Python call stands for the rest', async () => {
  const source = { 'pond/__init__.py': 'def fill(depth, source=None):\n    pass\n' };
  const call = (first) => fence('python', `from pond import fill\nfill(\n${first}    source="well",\n)`);
  expect(await found(source, call(''))).toEqual(['warning fill']);
  expect(await found(source, call('    # as above\n'))).toEqual([]);
});

test('a type that is mapped from an empty interface has the members that other modules add', async () => {
  const source = (members) => ({
    'package.json': '{ "name": "pond", "main": "src/index.ts" }',
    'src/index.ts': `export interface Kinds {${members}}
type Names = keyof Kinds;
export declare const pond: { [Name in Names]: number } & { depth: number };
`,
  });
  const doc = fence('ts', "import { pond } from 'pond';\npond.carp;");
  expect(await found(source(' pike: 1 '), doc)).toEqual(['error carp']);
  expect(await found(source(''), doc)).toEqual([]);
});

test("an entry point is the file that the bundler's config builds it from", async () => {
  const source = {
    'package.json': '{ "name": "pond", "exports": { "./nets": "./dist/nets.js" } }',
    'tsup.config.ts': "export default { entry: { nets: 'src/gear/index.ts' } };\n",
    'src/nets.ts': 'export function mendNet() {}\n',
    'src/gear/index.ts': 'export function castNet() {}\n',
  };
  expect(await found(source, fence('ts', "import { castNet, mendNet } from 'pond/nets';"))).toEqual(['error mendNet']);
});

test('a variable may be read by the program that an SDK is named after and depends on', async () => {
  const sdk = (dependencies) => ({
    'package.json': JSON.stringify({ name: 'pond-sdk', bin: { 'pond-sdk': 'start.js' }, dependencies }),
    'start.js': 'start(process.env.POND_CLI_PATH);\n',
  });
  const doc = fence('sh', 'export POND_WATER_LEVEL=3');
  expect(await foundOn('docs/care.md', doc, sdk({}))).toEqual(['error POND_WATER_LEVEL']);
  expect(await foundOn('docs/care.md', doc, sdk({ '@lake/pond': '1' }))).toEqual([]);
});

test('a parser that keeps what it does not know does so for the commands of other files', async () => {
  const source = (parse) => ({
    'pyproject.toml': '[project]\nname = "pond"\n[project.scripts]\npond = "pond.cli:main"\n',
    'pond/cli.py': `subs = parser.add_subparsers()\nadd_fill(subs)\nparser.${parse}()\n`,
    'pond/fill.py': 'def add_fill(subs):\n    fill = subs.add_parser("fill")\n    fill.add_argument("--litres")\n',
  });
  const doc = fence('sh', 'pond fill --water_source rain');
  expect(await foundOn('docs/care.md', doc, source('parse_args'))).toEqual(['error --water_source']);
  expect(await foundOn('docs/care.md', doc, source('parse_known_args'))).toEqual([]);
});

test("a sample is held to today's settings, not a migration's", async () => {
  const struct = (...keys) =>
    `package p\ntype PondConfig struct {\n${keys.map((key, at) => `\tF${at} int \`json:"${key}"\`\n`).join('')}}\n`;
  const kept = ['water_level', 'fish_count', 'reed_count'];
  const source = { 'config/config.go': struct(...kept), 'migrate/old_config.go': struct(...kept, 'pump_speed') };
  const sample = (key) => fence('yaml', [...kept, key].map((each) => `${each}: 1`).join('\n'));
  const { results } = await checkOwnPage('docs/config.md', sample('pump_speed'), source);
  expect(results.map(({ status }) => status)).toEqual(['supported', 'supported', 'supported', 'unverified']);
  expect(await foundOn('docs/config.md', `Set:\n\n${sample('lakeside_mode')}`, source)).toHaveLength(1);
});

test('bytes may be written as text, and a type that the page never names is only a guess', async () => {
  const source = {
    'net/haul.go':
      'package net\ntype Haul struct {\n\tBoatName string `json:"boat_name"`\n\tRawPhoto []byte `json:"raw_photo"`\n\tFishCount int `json:"fish_count"`\n}\n',
  };
  const table =
    '| Field | Type |\n| --- | --- |\n| `boat_name` | string |\n| `raw_photo` | string |\n| `fish_count` | boolean |\n';
  expect(await found(source, `A \`Haul\` has:\n\n${table}`)).toEqual(['error boolean']);
  expect(await found(source, table)).toEqual(['warning boolean']);
});

test('a record in JSON may have more keys than its type, but no misspelt one', async () => {
  const source = {
    'net/haul.py':
      'class Haul(BaseModel):\n    boat_name: str\n    fish_count: int\n    mesh_size: int\n    net_length: int\n    crew_size: int\n',
  };
  const sample =
    '{ "boat_name": "a", "fish_count": 1, "mesh_size": 2, "crew_size": 2, "net_lenght": 3, "sent_by": "b" }';
  expect(await found(source, fence('json', sample))).toEqual(['error net_lenght', 'warning sent_by']);
});

test('a choice that the code has is right though a JSON Schema lags behind', async () => {
  const properties = { mesh_size: {}, net_length: {}, knot_kind: { enum: ['reef', 'bowline'] } };
  const schema = { 'config.schema.json': JSON.stringify({ properties }, null, 2) };
  const code = {
    'tie.py': 'KNOTS = ["reef", "bowline", "hitch"]\ndef tie(given):\n    return given["knot_kind"] in KNOTS\n',
  };
  const doc = fence('yaml', 'mesh_size: 1\nnet_length: 2\nknot_kind: hitch');
  expect(await found(schema, doc)).toEqual(['warning hitch']);
  expect(await found({ ...schema, ...code }, doc)).toEqual([]);
});

test("a call on a variable is not held against an example's module of that name", async () => {
  const code = 'def reset():\n    pass\n';
  const doc = 'It calls `pond.reset(seed=1)`.\n';
  expect(await found({ 'heron/pond.py': code }, doc)).toEqual(['error pond.reset(seed=1)']);
  expect(await found({ 'examples/one/pond.py': code }, doc)).toEqual([]);
});

test("an example in the notes on a release may have been brought up to today's code", async () => {
  const doc = `# Features\n\n## 1.1.0\n\nMore.\n\n## 1.0.0\n\n${fence('python', 'from heron import cast\ncast(mesh_size=1, knot_count=2)')}## 0.9.0\n\nThe first.\n`;
  const code = (parameters) => ({ 'heron/__init__.py': `def cast(${parameters}):\n    pass\n` });
  const files = { ...code('depth=1'), 'pyproject.toml': '[project]\nname = "heron"\n', 'features.md': doc };
  const { path } = makeRepository({ files, tag: 'v1.0.0' }, { files: code('mesh_size=1'), tag: 'v1.1.0' });
  const report = await check({ cwd: path, docs: ['features.md'], cache: false });
  expect(described(report, doc)).toEqual(['warning mesh_size', 'error knot_count']);
});

test('a type that has moved to a dependency keeps the members that the examples use', async () => {
  const example = { 'examples/feed.py': 'from pond.keys import PondKeys\nprint(PondKeys.WATER_LEVEL)\n' };
  const own = { ...example, 'pond/keys.py': 'class PondKeys:\n    WATER_LEVEL = "level"\n' };
  const doc = 'Read `PondKeys.WATER_LEVEL`.\n';
  expect(await foundOn('docs/keys.md', doc, own, { 'pond/keys.py': 'from lakes import PondKeys\n' })).toEqual([]);
  expect(await foundOn('docs/keys.md', doc, own, { 'pond/keys.py': 'class PondKeys:\n    pass\n' })).toHaveLength(1);
});

const HERON = {
  'pyproject.toml': '[project]\nname = "heron"\n',
  'heron/__init__.py': '',
  'heron/config.py': 'class Config(BaseModel):\n    log_level: str\n    idle_secs: int\n    max_depth: int\n',
};

test('a made-up name needs no module, and no setting', async () => {
  const imports = (line) => foundOn('docs/a.md', fence('python', line), HERON);
  expect(await imports('from heron.baits import MyBait')).toEqual([]);
  expect(await imports('from heron.mybait import cast')).toEqual([]);
  expect(await imports('from heron.new_location import *')).toEqual([]);
  expect(await imports('from heron.baits import Worm, MyBait')).toEqual(['error baits']);
  const sets = (key) => foundOn('docs/a.md', fence('yaml', `log_level: a\nidle_secs: 1\n${key}: 1`), HERON);
  expect([await sets('new_option'), await sets('new_pond')]).toEqual([[], ['error new_pond']]);
});

test('a type that is given to a proxy takes any member', async () => {
  const source = (value) => ({
    'package.json': JSON.stringify({ name: 'heron', main: 'src/index.ts' }),
    'src/index.ts': `type Flock = { call(): void };\nexport function gather(): Flock {\n  return ${value};\n}\n`,
  });
  const doc = fence('ts', "import { gather } from 'heron';\nconst flock = gather();\nflock.takeWing();");
  expect(await foundOn('docs/a.md', doc, source('new Proxy({ call() {} }, {})'))).toEqual([]);
  expect(await foundOn('docs/a.md', doc, source('{ call() {} }'))).toEqual(['error takeWing']);
});

test('a table of one field is not of a type that its introduction names in passing', async () => {
  const table = '| Field | Type |\n| --- | --- |\n| `catch_count` | `int` |\n';
  const source = { 'heron/net.py': 'class FishNet:\n    mesh_size: int\n\nclass Haul:\n    catch_count: int\n' };
  expect(await found(source, `It is sent when a bird empties its \`FishNet\` at dusk.\n\n${table}`)).toEqual([]);
  expect(await found(source, `\`FishNet\` holds the catch.\n\n${table}`)).toHaveLength(1);
});

test("a page that is about someone's plugin may name its variables, and one that only lists it may not", async () => {
  const source = { 'src/env.ts': 'use(process.env.TACKLE_KEY);\n', 'package.json': '{ "name": "tackle" }' };
  async function foundAfter(text) {
    const doc = `${text}\n\n## Settings\n\n${fence('sh', '# env\nexport TACKLE_POND=1')}`;
    const project = makeRepository({ files: { ...source, 'use.md': doc } });
    project.git('remote', 'add', 'origin', 'https://github.com/acme/tackle.git');
    return described(await check({ cwd: project.path, docs: ['use.md'], cache: false }), doc);
  }
  const link = 'See [tackle-reel](https://github.com/ada/tackle-reel).';
  expect(await foundAfter(link)).toEqual(['error TACKLE_POND']);
  expect(await foundAfter(`${link} Run \`npx tackle-reel\`.`)).toEqual([]);
  expect(await foundAfter('Install `github:acme/tackle-reel`.')).toEqual([]);
});

test('types that are written by hand may lack what their script has', async () => {
  const source = {
    'package.json': JSON.stringify({ name: 'heron', main: 'index.js', types: 'index.d.ts' }),
    'index.d.ts': 'export function fish(options: { depth?: number }): void;\n',
    'index.js': 'export function fish(options) {\n  options.onCatch(options.depth);\n}\n',
  };
  const doc = fence('js', "import { fish } from 'heron';\nfish({ onCatch: log, onMiss: log });");
  expect(await foundOn('docs/a.md', doc, source)).toEqual(['warning onCatch', 'error onMiss']);
  source['index.d.ts'] += 'export function trawl(options: { onCatch: Function }): void;\n';
  expect(await foundOn('docs/a.md', doc, source)).toEqual(['error onCatch', 'error onMiss']);
});

test("a variable's default in one service says nothing of another's, in another language", async () => {
  const reader = { 'reader/main.py': 'import os\n\nlevel = os.environ.get("POND_LEVEL", "low")\n' };
  const server = (level) => ({
    'server/level.go': `package server\n\nfunc level() string {\n\tswitch os.Getenv("POND_LEVEL") {\n\tcase "dry":\n\t\treturn "dry"\n\t}\n\treturn "${level}"\n}\n`,
  });
  const doc = '`POND_LEVEL` defaults to `high`.\n';
  expect(await foundOn('docs/a.md', doc, { ...reader, ...server('high') })).toEqual([]);
  expect(await foundOn('docs/a.md', doc, { ...reader, ...server('low') })).toHaveLength(1);
});

test("a sample of the reader's dot file is no quote of the project's own", async () => {
  const foundWith = (path) =>
    foundOn('docs/a.md', fence('toml', `# ${path}\n[pond]\nshore_kind = "sand"\nfish_count = 3\nreed_count = 9`), {
      [path]: '[pond]\nshore_kind = "sand"\nfish_count = 3\nreed_count = 4\n',
    });
  expect(await foundWith('.config/heron.toml')).toEqual([]);
  expect(await foundWith('settings/heron.toml')).toHaveLength(1);
});
