import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeRepository } from '../support/repository.js';
import { checkOwnPage, described, fence } from './support.js';

const foundOn = async (doc, ...commits) => described(await checkOwnPage('README.md', doc, ...commits), doc);
const manifest = (more) => JSON.stringify({ name: 'pond', version: '2.1.0', main: 'src/index.ts', ...more }, null, 2);
const example = (code) => fence('ts', `import { cast, net } from 'pond';\n${code}`);

test('options that a dependency adds to the written ones are not missing', async () => {
  const source = (extra) => ({
    'package.json': manifest(),
    'src/index.ts': `export declare function cast<T = unknown>(extra: { of?: T }): (options: ${extra}{ depth: number }) => void;
export const net = cast({});`,
  });
  const doc = example('net({ depth: 2, lure: 1 });');
  expect(await foundOn(doc, source(''))).toEqual(['error lure']);
  expect(await foundOn(doc, source('T & '))).toEqual([]);
});

test("a function that a test stands in for has a mock's members", async () => {
  const source = {
    'package.json': manifest(),
    'src/index.ts': 'export function cast() {}\nexport const net = new (class Net { size = 1 })();\n',
  };
  expect(await foundOn(example('cast.mock.calls;\ncast.mockReturnValue(1);'), source)).toEqual([]);
  expect(await foundOn(example('net.mock;'), source)).toHaveLength(1);
});

test('a binary that is called like the crate is not the crate', async () => {
  const { path, git } = makeRepository({
    files: {
      'README.md': 'Water is held back with `pond::Weir`.\n',
      'Cargo.toml': '[package]\nname = "pond"\n',
      'src/lib.rs': 'pub use pond_core::Weir;\n',
      'pond-core/Cargo.toml': '[package]\nname = "pond-core"\n',
      'pond-core/src/lib.rs': 'pub struct Weir;\n',
      'pond-cli/src/bin/pond.rs': 'fn main() {}\n',
    },
  });
  git('remote', 'add', 'origin', 'https://github.com/acme/pond.git');
  expect(findings(await check({ cwd: path, docs: ['README.md'], cache: false }))).toEqual([]);
});

test("a system's setting is not a variable that the code once had", async () => {
  const commits = [
    { 'limits.go': 'package pond\nvar maxfish int\n' },
    { 'limits.go': 'package pond\nvar stock int\n' },
  ];
  expect(await foundOn('Raise `lake.maxfish` with sysctl.\n', ...commits)).toEqual([]);
  expect(await foundOn('Raise `pond.maxfish` first.\n', ...commits)).toHaveLength(1);
  const hub = [{ 'a.py': 'class hub:\n    def broadcast(self): pass\n' }, { 'a.py': 'X = 1\n' }];
  expect(await foundOn('News goes through `hub.broadcast`.\n', ...hub)).toHaveLength(1);
});

test.each([
  ['tests/unit/test_module.py', 0],
  ['tests/unit/test_single_case.py::test_name', 0],
  ['tests/unit/test_weir.py::test_method_name', 0],
  ['tests/unit/test_fish_SpeciesNameHere.py', 0],
  ['tests/unit/X.py:12', 0],
  ['tests/unit/test_sluice.py', 1],
  ['tests/unit/test_weir.py::test_overflows', 1],
])('%s gives %i findings', async (path, count) => {
  const source = { 'pond.py': 'DEPTH = 1\n', 'tests/unit/test_weir.py': 'def test_holds():\n    pass\n' };
  expect(await foundOn(`Run one: \`pytest ${path}\`\n`, source)).toHaveLength(count);
});

test("a tree's remark may say what a folder tests", async () => {
  const source = { 'pond/weir.py': 'class StoneWeir:\n    pass\n', 'tests/weirs/test_flow.py': 'x = 1\n' };
  const tree = (remark) => fence('', `tests/\n├── weirs/      # ${remark}`);
  expect(await foundOn(tree('StoneWeir tests'), source)).toEqual([]);
  expect(await foundOn(tree('StoneWeir'), source)).toHaveLength(1);
});

test.each([
  ['The oldest version of Node for pond is 20.19.0.', 0],
  ['There is currently no date for a pond 3.0 release.', 0],
  ['`reed@1.2.0` requires `silt@4.0.0`.', 0],
  ['The version of pond is 20.19.0.', 1],
  ['It requires `silt@4.0.0`.', 1],
])('%s gives %i findings', async (sentence, count) => {
  const source = { 'package.json': manifest({ dependencies: { silt: '^5.1.0' } }) };
  expect(await foundOn(`${sentence}\n`, source)).toHaveLength(count);
});

test("today's code beside a link to an older commit is no misquote", async () => {
  const code = (state) =>
    `export function drainPond(pond, sluice) {\n  sluice.openGate(pond.waterLevel);\n  pond.${state}(sluice);\n  return sluice.closeGate();\n}`;
  const commits = ['markEmptied', 'markDrained'].map((state) => ({ files: { 'src/drain.ts': code(state) } }));
  const doc = (state) =>
    `It is done [here](https://github.com/acme/runtime/blob/{{base}}/src/drain.ts#L1-L5).\n\n${fence('ts', code(state))}`;
  const rulesOn = async (state) => findings(await checkText({ commits, doc: doc(state) })).map(({ rule }) => rule);
  expect(await rulesOn('markDrained')).not.toContain('misquote');
  expect(await rulesOn('markFlooded')).toContain('misquote');
});

test('a module passes on all names by a starred import with a comment', async () => {
  const source = (line) => ({
    'lake/__init__.py': '',
    'pond/__init__.py': '',
    'pond/errors.py': `${line}\n`,
    'lake/errors.py': 'class DryPondError(Exception):\n    pass\n',
  });
  const doc = 'It raises `pond.errors.DryPondError`.\n';
  expect(await foundOn(doc, source('import os'))).toHaveLength(1);
  expect(await foundOn(doc, source('from lake.errors import *  # noqa'))).toEqual([]);
});

test('a function that reads `arguments` takes any number', async () => {
  const source = (body) => ({
    'src/pond.js': `export class Pond {\n  static ofSize() {\n    return ${body};\n  }\n}\n`,
  });
  const doc = 'Call `Pond.ofSize(3, 4)`.\n';
  expect(await foundOn(doc, source('1'))).toHaveLength(1);
  expect(await foundOn(doc, source('lastOf(arguments)'))).toEqual([]);
  expect(await foundOn(doc, source('lastOf(...arguments)'))).toEqual([]);
  expect(await foundOn(doc, source('lastOf(call.arguments)'))).toHaveLength(1);
  const python = { 'pond.py': 'def call_tool(name, arguments):\n    pass\n' };
  expect(await foundOn('Call `call_tool(name, arguments, timeout)`.\n', python)).toHaveLength(1);
});

test("an alias of the build does not make an import the source's", async () => {
  const source = {
    'package.json': manifest(),
    'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { 'old-pond': ['src/index.ts'] } } }),
    'src/index.ts': 'export function cast() {}\nexport const net = 1;\n',
  };
  expect(await foundOn(example("import { trawl } from 'old-pond';"), source)).toEqual([]);
  expect(await foundOn(example("import { trawl } from 'pond';"), source)).toEqual(['error trawl']);
});

test('a section may say that it holds for older versions alone', async () => {
  const source = { 'package.json': manifest(), 'src/index.ts': 'export function cast() {}\n' };
  const doc = (notice) => `## Nets\n\n${notice}\n\n${example('cast();')}`;
  expect(await foundOn(doc('What is below only holds for older versions.'), source)).toEqual([]);
  expect(await foundOn(doc('What is below only holds for older versions of Node.'), source)).toEqual(['error net']);
});

test.each([
  ['docs/_bait.md', '', 0],
  ['docs/includes/bait.md', '', 0],
  ['docs/parts/bait.md', '{!parts/bait.md!}', 0],
  ['docs/parts/bait.md', '[Bait](parts/bait.md)', 1],
  ['docs/bait.md', '{!whitebait.md!}', 1],
  ['docs/parts/bait.md', '{!shop/bait.md!}', 1],
  ['docs/bait/_index.md', '', 1],
])('a link within %s, under an index with "%s", gives %i findings', async (page, index, count) => {
  const report = await checkOwnPage(page, 'See [nets](#nets).\n', { 'pond.py': 'X = 1\n', 'docs/index.md': index });
  expect(findings(report)).toHaveLength(count);
});

test("a member of a Java SDK's type is not held against its namesake in TypeScript", async () => {
  const source = {
    'node/src/pond.ts': 'export class PondConfig {\n  depth = 1;\n}\n',
    'src/other.ts': 'setDepth();\n',
  };
  const java = { 'java/src/PondConfig.java': 'class PondConfig { void setDepth(int depth) {} }\n' };
  const doc = 'Call `PondConfig.setDepth(...)` first.\n';
  expect(await foundOn(doc, source)).toHaveLength(1);
  expect(await foundOn(doc, { ...source, ...java })).toEqual([]);
  expect(await foundOn(`# TypeScript\n\n${doc}`, { ...source, ...java })).toHaveLength(1);
  expect(await foundOn(doc + fence('ts', 'go();') + fence('java', 'go();'), { ...source, ...java })).toEqual([]);
});

test("a Ruby SDK's page is neither refuted nor supported by the Python SDK", async () => {
  const source = {
    'python/pond/weir.py':
      'class StoneWeir:\n    gate_count: int = 3\n\nclass Reed:\n    def open_gates(self):\n        pass\n',
    'ruby/lib/weir.rb': 'class StoneWeir\n  include Gated\nend\n',
  };
  const doc = '`StoneWeir.gate_count` defaults to 3.\n\nCall `StoneWeir.open_gates()`.\n';
  const statesOn = async (page) => {
    const { results } = await checkOwnPage(page, doc, source);
    return [results.find(({ kind }) => kind === 'value')?.status, findings({ results }).length];
  };
  expect(await statesOn('docs/python/weir.md')).toEqual(['supported', 1]);
  expect(await statesOn('docs/ruby/weir.md')).toEqual([expect.not.stringMatching('supported'), 0]);
});

test.each([
  ['`PondKind.DEEP_WATER` — the right value is `DEEP`.', 0],
  ['`PondKind.DEEP_WATER`，正确的写法是 `DEEP`。', 0],
  ['`PondKind.DEEP_WATER` — the usual value.', 1],
])('%s gives %i findings', async (sentence, count) => {
  const source = { 'pond.py': 'from enum import Enum\nclass PondKind(Enum):\n    DEEP = 1\n' };
  expect(await foundOn(`${sentence}\n`, source)).toHaveLength(count);
});

test("a file that passes a class on may be cited for the class's method", async () => {
  const source = {
    'pond/weir.py': 'class StoneWeir:\n    def hold_back(self):\n        pass\n',
    'pond/api.py': 'from pond.weir import StoneWeir\n',
    'pond/reeds.py': 'HEIGHT = 2\n',
  };
  expect(await foundOn('See `pond/api.py:StoneWeir.hold_back()`.\n', source)).toEqual([]);
  expect(await foundOn('See `pond/reeds.py:StoneWeir.hold_back()`.\n', source)).toHaveLength(1);
});
