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
