import { expect, test } from 'vitest';
import { makeRepository, writeFiles } from '../support/repository.js';
import { open } from './support.js';

async function answerOf(path, head, answer) {
  const source = await open(path, { head, cache: true });
  const given = await source.head.remember('question', async () => answer);
  source.close();
  return given;
}

test('an answer is kept for later runs on the same files, and for no others', async () => {
  const { path } = makeRepository({ files: { 'a.ts': 'one' }, tag: 'v1' }, { files: { 'a.ts': 'two' } });
  expect([await answerOf(path, 'v1', 1), await answerOf(path, 'v1', 2), await answerOf(path, 'HEAD', 3)]).toEqual([
    1, 1, 3,
  ]);
  expect([await answerOf(path, 'WORKTREE', 4), await answerOf(path, 'WORKTREE', 5)]).toEqual([4, 4]);
  writeFiles(path, { 'a.ts': 'three' });
  expect(await answerOf(path, 'WORKTREE', 6)).toBe(6);
});
