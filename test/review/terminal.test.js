import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { readRound, startRound } from '../../src/index.ts';
import { BIN } from '../support/check.js';
import { follow } from '../support/process.js';
import { smallProject } from '../support/project.js';

// util-linux's `script` gives the command a real terminal; other systems' take other flags.
test.runIf(process.platform === 'linux')('on a terminal, the reviewer steps through and answers', async () => {
  const { folder: cwd } = smallProject({ 'a.md': 'Main changed `drainQueue`.\n\nMain changed `MAX_JOBS`.\n' });
  await startRound({ cwd, reviewer: 'Reviewer A' });
  const env = { ...process.env, NODE: process.execPath, BIN };
  const running = follow(spawn('script', ['-qec', '"$NODE" "$BIN" review list', '/dev/null'], { cwd, env }));
  const dialogue = [
    [/\[1\/2\][\s\S]*\[q\]uit/, 's'],
    [/Why:/, 'Read the diff.'],
    [/Evidence as/, 'src/queue.ts:99'],
    [/has 5 lines[\s\S]*Evidence as/, 'src/queue.ts:3'],
    [/\[2\/2\][\s\S]*\[q\]uit/, 'q'],
  ];
  for (const [question, answer] of dialogue) {
    await running.until(question);
    running.child.stdin.write(`${answer}\n`);
  }
  expect(await running.ended).toBe(0);
  expect((await readRound({ cwd })).judgements).toMatchObject([
    { status: 'supported', why: 'Read the diff.', evidence: [{ line: 3 }] },
  ]);
});
