import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { expectVerdicts } from '../values/support.js';

const gap = Array(20).fill('');
const lines = [
  'class Tray:',
  '    def refill(self, seeds):',
  '        self.seeds.append(seeds)', // 3
  '        self.count += 1',
  ...gap,
  'def sow_row(bed, seeds):', // 25
  '    tray = Tray()',
  '    bed.seeds.extend(seeds)',
  '    bed.cover_with_soil()',
  '    return tray',
  '',
  'def water_row(bed):', // 31
  '    bed.soak_roots(litres=2)',
  '    return bed.drain_excess()',
  ...gap,
  'class TrayOptions:', // 54
  '    is_dry: bool',
  ...gap,
  'def harvest_row(bed):', // 76
  '    return bed.pick()',
];
const source = { 'garden/beds.py': lines.join('\n') };
const expectCitations = (rows) => expectVerdicts(source, rows, 'citation');
const fence = (...body) => ['```python', ...body, '```'].join('\n');

test('a retold function is at its declaration, though other lines share one of its own', () => {
  const retold = (range) =>
    fence(`# garden/beds.py:${range}`, 'def sow_row(self, seeds):', '    self.seeds.append(seeds)');
  return expectCitations([
    [retold('2-4'), 'error'],
    [retold('25-29'), 'supported'],
  ]);
});

test('a citation alone under a fence is of its code', () => {
  const signed = (range) => `${fence(...lines.slice(31, 33))}\n\nSource: \`garden/beds.py:${range}\``;
  return expectCitations([
    [signed('2-4'), 'error'],
    [signed('31-33'), 'supported'],
  ]);
});

test('a function is not the next one or a class that it builds, and a class is not one with a longer name', () =>
  expectCitations([
    ['`sow_row` (`garden/beds.py:31-33`) sows.', 'error'],
    ['`sow_row` (`garden/beds.py:24`) sows.', 'supported'],
    ['`Tray` (`garden/beds.py:54`) holds seeds.', 'warning'],
    ['`sow_row` (`garden/beds.py:1-4`) sows.', 'error'],
  ]));

test('lines with no name are wrong among wrong citations, and not next to a right one', async () => {
  const verdictAfter = async (...named) => {
    const doc = [...named, 'Excess runs off (`garden/beds.py:14`).'].join('\n\n');
    const { results } = await checkText({ source, doc, kinds: ['citation'] });
    return results.at(-1).severity ?? results.at(-1).status;
  };
  const [water, harvest] = ['`water_row` (`garden/beds.py:10`)', '`harvest_row` (`garden/beds.py:18`)'];
  expect(await verdictAfter(water, harvest)).toBe('warning');
  expect(await verdictAfter(water)).toBe('supported');
  expect(
    await verdictAfter(
      '`water_row` (`garden/beds.py:8`)',
      '`harvest_row` (`garden/beds.py:10`)',
      '`sow_row` (`garden/beds.py:25`)',
    ),
  ).toBe('supported');
});

test('lines that only use a quoted class are not its code', () =>
  expectCitations([[fence('# garden/beds.py:26', ...lines.slice(0, 4)), 'error']]));
