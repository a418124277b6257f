import { spawn } from 'node:child_process';
import { expect, test } from 'vitest';
import { pendingOf, readRound, startRound } from '../../src/index.ts';
import { BIN } from '../support/check.js';
import { follow } from '../support/process.js';
import { smallProject } from '../support/project.js';

const CHAPTER = `# Queue

## Draining

\`drainQueue\` leaves the list as it was. It never waits.

## Order

The first jobs go first. No job is sorted.
`;

// util-linux's `script` gives the command a real terminal; other systems' take other flags.
test.runIf(process.platform === 'linux')('on a terminal, the reviewer steps through and answers', async () => {
  const { folder: cwd } = smallProject({ 'a.md': CHAPTER });
  await startRound({ cwd, reviewer: 'Reviewer A' });
  const env = { ...process.env, NODE: process.execPath, BIN };
  const running = follow(spawn('script', ['-qec', '"$NODE" "$BIN" review list', '/dev/null'], { cwd, env }));
  const dialogue = [
    [/\[1\/2\][\s\S]*jobs\.slice[\s\S]*\[a\]ll hold/, 'a'],
    [/Why:/, 'It only slices.'],
    [/\[2\/2\][\s\S]*\[a\]ll hold/, 'e'],
    [/\[s\]upported/, 'skip'],
    [/\[s\]upported[\s\S]*\[s\]upported/, 'Supported'],
    [/\[s\]upported[\s\S]*Why:/, 'It takes from the front.'],
    [/Evidence as/, 'src/queue.ts:99'],
    [/has 5 lines[\s\S]*Evidence as/, 'src/queue.ts:4'],
    [/has 5 lines[\s\S]*\[s\]upported/, 'q'],
  ];
  for (const [question, answer] of dialogue) {
    await running.until(question);
    running.child.stdin.write(`${answer}\n`);
  }
  expect(await running.ended).toBe(0);
  const round = await readRound({ cwd });
  expect(round.judgements).toMatchObject([
    { status: 'supported', why: 'It only slices.' },
    { status: 'supported', why: 'It only slices.' },
    { status: 'supported', why: 'It takes from the front.', evidence: [{ line: 4 }] },
  ]);
  expect(pendingOf(round)).toMatchObject([{ quote: 'No job is sorted.' }]);
});
