import { describe, expect, test } from 'vitest';
import { verdicts } from './support.js';

const source = {
  'package.json': '{ "name": "runtime", "dependencies": { "left-pad": "1", "react": "19" } }',
  'src/queue.ts': 'export function flushQueue(retryLimit: number) { return retryLimit; }\n',
};

const of = async (doc, options) => (await verdicts(source, doc, options))['drainAll()'];

describe('a missing function is not held against the source', () => {
  test.each([
    ['after a paragraph on another project', 'See [Huey](https://github.com/other/huey).\n\nIts `drainAll()` is lazy.'],
    ['beside an item on another project', '- `drainAll()` is lazy.\n- That is [Huey](https://github.com/other/huey).'],
    ["beside another project's commit", '- `drainAll()` is lazy.\n- This holds for `other/huey@0a1b2c3`.'],
    ["in a page's solution", '# Stalls\n\n## Problem\n\nIt hangs.\n\n## Solution\n\n`drainAll()` empties it.'],
    ['a product that owns it', "It is like Celery's `drainAll()`."],
    ['a product after it', 'The same job falls to `drainAll()` in Celery.'],
    ['a dependency that owns it', "It passes through left-pad's own `drainAll()`."],
    ['an earlier sentence', "Kafka's queue differs. There the loop is `drainAll()`."],
    ['a heading', "## Celery's way\n\nThe loop is `drainAll()`."],
    ['a heading under a comparison', '## Comparison\n\n### Celery\n\nThe loop is `drainAll()`.'],
    ['a row of an unknown product', '| Project | Loop |\n|-|-|\n| Runtime | `flushQueue` |\n| Zephyr | `drainAll()` |'],
    [
      'a column of an unknown product',
      '| Aspect | Runtime | Zephyr |\n|-|-|-|\n| Loop | `flushQueue` | `drainAll()` |',
    ],
    ['a product learnt from a table', '| | Runtime | Zephyr |\n|-|-|-|\n| a | b | c |\n\nZephyr calls `drainAll()`.'],
    ['a link to another repository', '[This one](https://github.com/other/thing) calls `drainAll()`.'],
    ['an earlier mention', 'In Celery it is `drainAll`.\n\n## Later\n\n`drainAll()` blocks.'],
    ['a language that the source lacks', 'Java needs `drainAll()` here.'],
    ['other unknown names', 'A `pipe_reader` has `drainAll()`.'],
    ['a suggested fix', '- **Suggested fix**:\n  - Call `drainAll()` first.'],
    ['a how-to', '## 二次开发\n\n`drainAll()` 清空队列。'],
    ['an exercise', '## Exercises\n\nMake `drainAll()` return a count.'],
    ['a task that a label opens', 'Exercise 2. Give it `drainAll()`.'],
    ['a proposal', '建议新增 `drainAll()`。'],
    ['the status of a proposal', '---\nstatus: proposed\n---\n\n`drainAll()` runs first.'],
    ['a plan', '# Migration plan\n\n## Step one\n\n`drainAll()` empties the queue.'],
    ['a possibility', 'A plugin might expose `drainAll()`.'],
    ['a guess', 'I think `drainAll()` runs first.'],
    ['a question', 'Does `drainAll()` run first?'],
    ['speech', 'The user types "please run `drainAll()` for me" and waits.'],
    ['an example', 'Pick a verb, such as `drainAll()`.'],
    ['the old side of a rename', 'Rename `drainAll()` to something shorter.'],
    ["the chapter's own code", '```ts\nfunction drainAll() {}\n```\n\n`drainAll()` empties it.'],
    ['a list of what is unsupported', '`drainAll()` and `flushQueue` are unsupported on Windows.'],
  ])('%s', async (_, doc) => expect(await of(doc)).toBe('unverified'));

  test("the course's own files", async () => {
    const files = { 'toy/queue.py': 'def drainAll(): pass\n' };
    expect(await of('`drainAll()` empties it.', { files })).toBe('unverified');
  });

  test("the config's outside names", async () => {
    const files = { 'crossreview.config.json': '{ "outsideNames": ["drain*"] }' };
    expect(await of('`drainAll()` empties it.', { files })).toBe('unverified');
  });

  test.each([
    'There is no `drainAll()`.',
    '源码里没有 `flushAll` 或 `drainAll()`。',
    '`drainAll()` does not exist.',
    '~~`drainAll()`~~',
  ])('a denial is no claim: %s', async (doc) => expect(await of(doc)).toBeUndefined());
});

describe('a missing function is held against the source', () => {
  test.each([
    ['in the solution to one of many faults', '## It hangs\n\n### Solution\n\n`drainAll()` empties it.'],
    [
      'in the section after another project',
      'See [Huey](https://github.com/other/huey).\n\n## Ours\n\n`drainAll()` is lazy.',
    ],
    ['with no cue', '`drainAll()` empties it.'],
    ['where the source is named after another product', 'Unlike Celery, Runtime has `drainAll()`.'],
    ['in its own column', '| Aspect | Runtime | Celery |\n|-|-|-|\n| Loop | `drainAll()` | none |'],
    ['where a cited file works with another product', "Celery's jobs reach `drainAll()` in `src/queue.ts`."],
    ['where the denial is of something else', 'It does not wait, and `drainAll()` empties it.'],
  ])('%s', async (_, doc) => expect(await of(doc)).toMatch(/warning|error/));

  test('a slip of a real name, even in an exercise', async () => {
    expect(await verdicts(source, '## Exercise\n\nCall `flushQeuue` twice.')).toEqual({ flushQeuue: 'warning' });
  });
});
