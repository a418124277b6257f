import { expect, test } from 'vitest';
import { makesNoClaim } from '../../src/document/no-claim.ts';
import { readChapter } from '../../src/session/run/read-chapter.ts';

async function lastMakesNoClaim(text) {
  const chapter = await readChapter({ path: 'chapter.md', text, key: '' });
  return makesNoClaim(chapter, chapter.statements.at(-1));
}

test.each([
  '## Overview',
  '## 3.2 Error handling',
  '## How does the queue work?',
  '## 二、会话的生命周期',
  '## 为什么这样设计？',
  '**Key points**:',
  '| Name | Meaning |\n| --- | --- |',
  'Next: [Sending mail](2-sending.md)',
  '[← 上一章](#top) | [目录](#contents)',
  '## Exercises\n\n1. Write a plugin that logs each letter.',
  '## 思考题\n\n1. 如果队列满了，你会怎样处理新的消息？',
  'Reading time: 20 minutes',
])('%j makes no claim', async (text) => {
  expect(await lastMakesNoClaim(text)).toBe(true);
});

test.each([
  '## Plugins load lazily',
  '## The cache is shared',
  '## Why the queue never drops a job',
  '## Three retries, then 1 warning',
  '## 工具是串行执行的',
  '## 三种重试策略',
  '## `drainQueue`',
  'Jobs run in order:',
  'It retries.',
  '- Fast startup',
  '| Name | Default (30 s) |\n| --- | --- |',
  'The queue is bounded; see [Limits](limits.md).',
  '## Exercises\n\nHint: the queue drops the oldest job.',
])('%j may say something', async (text) => {
  expect(await lastMakesNoClaim(text)).toBe(false);
});
