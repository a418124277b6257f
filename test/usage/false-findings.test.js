import { expect, test } from 'vitest';
import { checkOwnPage, described, fence } from './support.js';

const POND = { 'src/pond.ts': 'export class Pond {\n  fillUp() {}\n  drainOff() {}\n}\n' };

const foundOn = async (page, doc, ...commits) => described(await checkOwnPage(page, doc, ...commits), doc);

test('a guide in a folder of migrations may name what the source lacks', async () => {
  const doc = 'Call `Pond.skimLeaves()` daily.\n';
  expect(await foundOn('docs/care.md', doc, POND)).toHaveLength(1);
  expect(await foundOn('docs/migrations/lake.md', doc, POND)).toEqual([]);
  expect(await foundOn('docs/migrating-from-lake.md', doc, POND)).toEqual([]);
});

test('what is said to have no equivalent is not claimed', async () => {
  expect(await foundOn('docs/care.md', '`Pond.skimLeaves()` has no equivalent.\n', POND)).toEqual([]);
});

test('a Go package is known by its clause, whatever its folder is called', async () => {
  const source = {
    'sdk-go/nets.go': 'package heron\n\nfunc CastNet() {}\n',
    'tools/heron.py': 'def wade():\n    pass\n',
  };
  const doc = 'Call `heron.CastNet()` first.\n\nThen call `heron.HaulNet()`.\n';
  expect(await foundOn('docs/nets.md', doc, source)).toEqual([expect.stringContaining('HaulNet')]);
});

test('a script that the reader is told to create need not exist', async () => {
  const source = { 'src/pond.py': 'depth = 1\n', 'src/reed.py': 'height = 2\n' };
  expect(await foundOn('docs/start.md', 'Open the script (`src/wade.py`).\n', source)).toHaveLength(1);
  expect(await foundOn('docs/start.md', 'Create a small script (`src/wade.py`).\n', source)).toEqual([]);
});

test('an uncited class that two files declare is held to neither', async () => {
  const declared = (base) =>
    `class CatchTotals(${base}):\n${['perch', 'roach', 'tench', 'bream', 'carp', 'pike', 'rudd', 'dace'].map((fish) => `    ${fish}_count: float\n`).join('')}`;
  const doc = fence('python', declared('BaseModel'));
  const one = { 'heron/inputs.py': declared('TypedDict') };
  expect(await foundOn('docs/totals.md', doc, one)).toHaveLength(1);
  expect(await foundOn('docs/totals.md', doc, { ...one, 'heron/models.py': declared('WireBase') })).toEqual([]);
});

test("a page that a folder's own .gitignore lists is made by the build", async () => {
  const doc = 'See [the pond](api/pond.md).\n';
  const first = { ...POND, 'docs/api/pond.md': '# Pond\n' };
  const removal = { 'docs/api/pond.md': null };
  expect(await foundOn('docs/care.md', doc, first, removal)).toHaveLength(1);
  expect(await foundOn('docs/care.md', doc, first, { ...removal, 'docs/.gitignore': 'api/\n' })).toEqual([]);
});

test('a name after a slash may share the start of the one before', async () => {
  const source = {
    'heron/events.py': 'class DiveStart: ...\nclass DiveStop: ...\nclass DiveError: ...\nclass DiveSkip: ...\n',
  };
  const list = (last) => `- \`DiveStart\`/\`${last}\`: a dive\n- \`DiveError\`: a miss\n- \`DiveSkip\`: a rest\n`;
  expect(await foundOn('docs/events.md', list('Stop'), source)).toEqual([]);
  expect(await foundOn('docs/events.md', list('Halt'), source)).toHaveLength(1);
});

test('a handler may be found by a name that is built from an event', async () => {
  const source = {
    'heron/events.py':
      'KINDS = ["fish-seen"]\n\ndef send(to, kind):\n    getattr(to, f"on_{kind}".replace("-", "_"))()\n',
  };
  const doc = 'A find goes to `on_fish_seen`.\n\nA loss goes to `on_fish_lost`.\n';
  expect(await foundOn('docs/events.md', doc, source)).toEqual([expect.stringContaining('on_fish_lost')]);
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

test("a page on an integration may name the other product's things", async () => {
  const doc = 'Keep one `OtterSession` open.\n';
  expect(await foundOn('docs/otter.md', doc, POND)).toHaveLength(1);
  expect(await foundOn('docs/integrations/otter.md', doc, POND)).toEqual([]);
});
