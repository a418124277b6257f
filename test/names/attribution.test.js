import { describe, expect, test } from 'vitest';
import { verdicts } from './support.js';

const source = {
  'package.json': '{ "name": "runtime", "dependencies": { "left-pad": "1", "react": "19" } }',
  'src/queue.ts': 'export function flushQueue(retryLimit: number) { return retryLimit; }\n',
  'src/cursor-bridge.ts': 'export const toolPayload = () => ({ turn_id: 1, tool_name: 2 });\n',
};

const of = async (doc, options) => (await verdicts(source, doc, options)).drainAll;

describe('a missing name is not held against the source', () => {
  test.each([
    ['a product in the sentence', 'LangGraph does this in `drainAll`.'],
    ['a product after it', 'The same job falls to `drainAll` in Celery.'],
    ['a platform that owns it', "It works like Python's `drainAll`."],
    ['a dependency that owns it', "It passes through left-pad's own `drainAll`."],
    ['an earlier sentence', 'Kafka has no such queue. There the loop is `drainAll`.'],
    ['a heading', '## How Celery does it\n\nThe loop is `drainAll`.'],
    ['a row of an unknown product', '| Project | Loop |\n|-|-|\n| Runtime | `flushQueue` |\n| Zephyr | `drainAll` |'],
    ['a column of an unknown product', '| Aspect | Runtime | Zephyr |\n|-|-|-|\n| Loop | `flushQueue` | `drainAll` |'],
    ['a product learnt from a table', '| | Runtime | Zephyr |\n|-|-|-|\n| a | b | c |\n\nZephyr calls `drainAll`.'],
    ['a link to another repository', '[This one](https://github.com/other/thing) calls `drainAll`.'],
    ['unnamed others', '大多数框架都有一个 `drainAll`。'],
    ['an earlier mention', 'Celery calls it `drainAll`.\n\n## Later\n\n`drainAll` blocks.'],
    ['a language that the source lacks', '| Language | Loop |\n|-|-|\n| Python | `drainAll` |'],
    ['a suggested fix', '- **Suggested fix**:\n  - Call `drainAll` first.'],
    ['a how-to', '## 二次开发\n\n`drainAll` 清空队列。'],
    ['an exercise', '## Exercises\n\nMake `drainAll` return a count.'],
    ['a proposal', '建议新增 `drainAll`。'],
    ['a plan', '# Migration plan\n\n## Step one\n\n`drainAll` empties the queue.'],
    ['a possibility', 'A plugin might expose `drainAll`.'],
    ['an example', 'Pick a verb, such as `drainAll`.'],
    ["the chapter's own code", '```ts\nfunction drainAll() {}\n```\n\n`drainAll` empties it.'],
    ['a list of what is unsupported', '`drainAll` and `flushQueue` are unsupported on Windows.'],
  ])('%s', async (_, doc) => expect(await of(doc)).toBe('unverified'));

  test("the course's own files", async () => {
    expect(await of('`drainAll` empties it.', { files: { 'toy/queue.py': 'def drainAll(): pass\n' } })).toBe(
      'unverified',
    );
  });

  test("the config's outside names", async () => {
    const files = { 'crossreview.config.json': '{ "outsideNames": ["drain*"] }' };
    expect(await of('`drainAll` empties it.', { files })).toBe('unverified');
  });

  test.each([
    'There is no `drainAll`.',
    '源码里没有 `flushAll` 或 `drainAll`。',
    '`drainAll` does not exist.',
    '~~`drainAll`~~',
  ])('a denial is no claim: %s', async (doc) => expect(await of(doc)).toBeUndefined());
});

describe('a missing name is held against the source', () => {
  test.each([
    ['with no cue', '`drainAll` empties it.'],
    ['where the source is named after another product', 'Unlike Celery, Runtime has `drainAll`.'],
    ['in its own column', '| Aspect | Runtime | Celery |\n|-|-|-|\n| Loop | `drainAll` | none |'],
    ['beside the language that it is written in', 'In this TypeScript module the loop is `drainAll`.'],
    ['beside a framework that it is built on', 'The React panel then calls `drainAll`.'],
    ['in its bridge to another product', 'The Cursor bridge calls `drainAll`.'],
    ['beside names of that bridge', '## Cursor\n\nIt sends `turn_id` after `drainAll` ends.'],
    [
      'where a fence that quotes the source defines it',
      '```ts\n// src/queue.ts\nfunction drainAll() {}\n```\n\n`drainAll` empties it.',
    ],
    ['where the denial is of something else', 'It does not wait, and `drainAll` empties it.'],
  ])('%s', async (_, doc) => expect(await of(doc)).toMatch(/warning|error/));

  test('a slip of a real name, even in an exercise', async () => {
    expect(await verdicts(source, '## Exercise\n\nCall `flushQeuue` twice.')).toEqual({ flushQeuue: 'warning' });
  });
});
