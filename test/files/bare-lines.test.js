import { expect, test } from 'vitest';
import { found } from '../usage/support.js';

const source = {
  'src/glaze.ts': 'export function mixGlaze() {}\n',
  'src/wheel.ts': `${'\n'.repeat(39)}export function throwPot() {}\n`,
};

test.each([
  'See `src/glaze.ts:1`; the caller is at line 40.',
  '`src/glaze.ts:1` is used by the wheel (`:40`).',
  '`src/glaze.ts` serves `throwPot` (`:40`).',
  '见 `src/glaze.ts:1`，调用方在第 40 行。',
])('bare lines may be of a file that is not named: %s', async (doc) => {
  expect(await found(source, doc)).toEqual([]);
});

test.each([
  'See `src/glaze.ts:1`, and then `:40`.',
  '`src/glaze.ts` mixes it at line 40.',
  'See `src/glaze.ts`; the work is in `mixGlaze` (`:40`).',
  '见 `src/glaze.ts:1`，随后在第 40 行混合。',
])('bare lines that stay with their file must be in it: %s', async (doc) => {
  expect(await found(source, doc)).toEqual([expect.stringMatching(/^error .*40/)]);
});

test('a library in a table is no file, unless its column lists files', async () => {
  const files = { 'bin/start.js': 'start();\n', 'bin/stop.js': 'stop();\n' };
  const table = (first) => `| Job | By |\n| --- | --- |\n| a | ${first} |\n| b | plotter.js |\n`;
  expect(await found(files, table('hand'))).toEqual([]);
  expect(await found(files, table('start.js'))).toEqual(['warning plotter.js']);
});

test('a document that is only named does not take the lines after it', async () => {
  const files = { ...source, 'NOTES.md': '# Notes\n' };
  expect(await found(files, 'It writes `NOTES.md` (`L40`).')).toEqual([]);
  expect(await found(files, 'See `NOTES.md:1` and `:40`.')).toEqual([expect.stringMatching(/^error .*40/)]);
});

test("a function's lines are not those of the settings file in its row", async () => {
  const files = { ...source, 'conf/kiln.yaml': 'heat: 900\n' };
  const row = (cell) => `| Settings | Code |\n| --- | --- |\n| \`conf/kiln.yaml\` | ${cell} |\n`;
  expect(await found(files, row('`mixGlaze()` lines 70-75<br>`throwPot()` lines 80-85'))).toEqual([]);
  expect(await found(files, row('lines 70-75'))).toEqual([expect.stringMatching(/^error .*70/)]);
});

test("a number in a column of lines may be the file's length", async () => {
  const table = (lines) =>
    `| File | Lines |\n| --- | --- |\n| \`src/glaze.ts\` | 1-1 |\n| \`src/wheel.ts\` | ${lines} |`;
  expect(await found(source, table(41))).toEqual([]);
  expect(await found(source, table(42))).toEqual(['error 42']);
});

test("a range that runs past the end may be of the course's own file of that name", async () => {
  const doc = 'See `wheel.ts:30-60`.';
  expect(await found(source, doc)).toEqual(['warning wheel.ts:30-60']);
  expect(await found(source, doc, { files: { 'toy/wheel.ts': '\n'.repeat(70) } })).toEqual([]);
});
