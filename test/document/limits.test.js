import { expect, test } from 'vitest';
import { InputError } from '../../src/model/errors.js';
import { fenced, parse, textsOf } from './support.js';

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test('a 2.5 MB chapter is read to its end', async () => {
  const section = `## Part\n\n${'Call `run()` **first**. '.repeat(20)}\n\n- a\n  - b\n\n| a | b |\n|-|-|\n| c | d |\n\n`;
  const count = Math.ceil(2_500_000 / section.length);
  const { sections, blocks } = await parse(section.repeat(count));
  expect([sections.length, blocks.length]).toEqual([count + 1, count * 8]);
});

test.each(['[', '*a ', '_a ', '`', '![a](', '<A b={', '<a b="', '<!--', '{/*', '|'])(
  'a line of 20,000 × %j hides nothing',
  async (token) => {
    expect(await textsOf(`Start ${token.repeat(20_000)}\n\nEnd`)).toEqual([expect.stringMatching(/^Start/), 'End']);
  },
);

test.each([
  ['in a paragraph', '"<A b={"\n'],
  ['that start lines', '<A b="\n" c={"\n\n'],
])('20,000 tags %s whose braces lie in quotes hide nothing', async (_, unit) => {
  const texts = await textsOf(`${unit.repeat(20_000)}\n<Note title="a">\nEnd\n</Note>`);
  expect(texts.at(-1)).toBe('End');
});

test('50,000 fences that are never closed are read in one pass', async () => {
  expect((await parse('``` js\n\n## Part\n'.repeat(50_000))).blocks).toHaveLength(1);
});

test.each([
  ['a chapter', 'a'.repeat(10_000_001), /10000001 characters/],
  ['quotes', `Text\n\n${'> '.repeat(5000)}a`, /at line 3, .* 100 deep/],
  ['lists', lines(1500, (depth) => `${'  '.repeat(depth)}- a`), /at line 101, .* 100 deep/],
  ['a block', lines(5001, () => '> - a'), /at line 1, .* 5000 lines/],
  ["a diagram's text", fenced('graph TD', `A[${'a'.repeat(500_000)}]`), /at line 2, .* 500000 characters/],
  [
    "a diagram's edges",
    fenced('graph TD', `${'A & '.repeat(200)}A --> ${'B & '.repeat(200)}B`),
    /at line 2, .* 20000 edges/,
  ],
])('%s past the limit is refused', async (_, text, message) => {
  await expect(parse(text)).rejects.toThrow(InputError);
  await expect(parse(text)).rejects.toThrow(message);
});
