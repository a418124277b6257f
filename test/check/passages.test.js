import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClaims } from '../../rules/common/claims.ts';
import { parseDocument } from '../../src/document/index.ts';

const read = async (text) => readClaims(await parseDocument(text, 'a.md'), 'a.md');

test.each([
  ['One ends. Two, e.g. this, ends! Is `a. b` code?', ['One ends.', 'Two, e.g. this, ends!', 'Is a. b code?']],
  ['第一句。第二句（见 a.ts。很短）结束！', ['第一句。', '第二句（见 a.ts。很短）结束！']],
  ['It takes 1.5 s in v1.2.3 (at most.) And more.', ['It takes 1.5 s in v1.2.3 (at most.)', 'And more.']],
])('cuts %j into sentences', async (text, sentences) => {
  expect((await read(text)).passages.map(({ prose }) => prose.text)).toEqual(sentences);
});

test('reads nothing in struck text', async () => {
  expect((await read('~~`oldName` in `src/old.ts`~~')).claims).toEqual([]);
});

const PIECES = [
  ...[
    '`drainQueue`',
    'Queue.drain()',
    'max_jobs',
    '`job/done`',
    '`--fast`',
    '`src/a.ts:12-30`',
    '`:7`',
    'a.py#L3',
    '第 3–5 行',
  ],
  ...[
    'v1.2.0',
    'main',
    'was added in',
    '修复了',
    'defaults to',
    '默认',
    '5 seconds',
    '3 个字段',
    'calls',
    '抛错',
    'before',
    '→',
  ],
  ...[
    ' ',
    ' ',
    '. ',
    '。',
    '，',
    '(',
    ')',
    '`',
    '**',
    '😀',
    '\n',
    '\n\n',
    '\r\n',
    '\n- ',
    '\n## ',
    '\n| a | b |\n|---|---|\n| ',
    ' | ',
  ],
  ...[
    '\n```ts\n// ',
    '\n```\n',
    '\n```mermaid\nflowchart TD\nA["f()"] --> B\n```\n',
    '<!-- crossreview-ignore -- x -->',
  ],
];

test('any text gives claims whose places lie in the chapter', async () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const { claims, passages, suppressions, document } = await read(text);
      for (const { span } of [
        ...claims,
        ...passages,
        ...suppressions,
        ...passages.flatMap(({ mentions }) => mentions),
      ]) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
      }
      for (const { block } of claims) expect(document.blocks[block]).toBeDefined();
    }),
  );
});
