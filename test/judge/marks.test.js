import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { adoptJudgements, askInRound, closeRound, judge, startRound } from '../../src/index.ts';
import { makeRepository } from '../support/repository.js';
import { CHAPTER, DELAY, listedIn, QUEUE, TRUE, WAITS } from './replies.js';
import { judgingIn, project } from './support.js';

const DOC = `${WAITS.replace('.', ', by `retryDelay`.')}\n`;
const LEDGER = 'export function tally(sums: number[]) {\n  const start = 0;\n  return sums.length + start;\n}\n';
const TALLY = { path: 'lib/ledger.ts', line: 3, text: 'return sums.length + start;' };
const SHOWN_CHANGED = { 'src/queue.ts': QUEUE.replace("const label = 'delay';", 'if (attempt > 1) return 0;') };
const UNSHOWN_CHANGED = { 'lib/ledger.ts': LEDGER.replace('= 0', '= 1') };

function setUp(run, made = project({ doc: DOC, files: { 'lib/ledger.ts': LEDGER } })) {
  const { options, source, write } = made;
  const start = (more) => run === askInRound && startRound({ ...options, reviewer: 'Reviewer A', ...more });
  return {
    ...made,
    start,
    /** Saves a reply to the prompt that is due. */
    async reply(given) {
      const [{ prompt }] = (await run({ ...options, dryRun: true, output: 'prompts' })).questions;
      const [{ statement, mark }] = listedIn(prompt);
      write({ 'reply.json': JSON.stringify({ answers: [{ statement, mark, ...given }] }) });
      return prompt;
    },
    async change(files) {
      source.commit({ files });
      await start({ restart: true });
    },
    isTaken: async () => (await run({ ...options, answers: ['reply.json'] })).accepted.length === 1,
  };
}

describe.each([
  ['judge', judge],
  ['review ask', askInRound],
])('a file of replies to %s', (_, run) => {
  test('counts while the code that its prompt showed is unchanged', async () => {
    const { start, reply, change, isTaken } = setUp(run);
    await start();
    expect(await reply(TRUE)).not.toContain('tally');
    await change(UNSHOWN_CHANGED);
    expect([await isTaken(), await isTaken()]).toEqual([true, true]);
    await change(SHOWN_CHANGED);
    expect(await isTaken()).toBe(false);
    await reply(TRUE);
    expect(await isTaken()).toBe(true);
  });

  test('is refused, though never used before, once the words around its statement have changed', async () => {
    const { start, reply, write, isTaken } = setUp(run);
    await start();
    await reply(TRUE);
    write({ 'jobs.md': `${DOC}That is so without end.\n` });
    await start({ restart: true });
    expect(await isTaken()).toBe(false);
  });

  test.each([
    ['quoted', [], { ...TRUE, quotes: [DELAY, TALLY] }],
    ['asked for', [{ status: 'undecided', need: ['tally'] }], TRUE],
  ])('is refused once other code that it %s has changed', async (_how, earlier, last) => {
    const { start, reply, change, isTaken } = setUp(run);
    await start();
    for (const answer of [...earlier, last]) {
      await reply(answer);
      expect(await isTaken()).toBe(true);
    }
    await change(UNSHOWN_CHANGED);
    expect(await isTaken()).toBe(false);
  });
});

test("the last round's replies seal no PASS on changed code", async () => {
  const { options, source, start, reply, isTaken } = setUp(askInRound);
  await start();
  await reply(TRUE);
  await isTaken();
  expect((await closeRound(options)).seal.verdict).toBe('PASS');
  source.commit({ files: SHOWN_CHANGED });
  await start();
  await isTaken();
  await expect(closeRound(options)).rejects.toThrow('1 left to judge');
});

test('a file with no marks makes a first judgement, but renews none and vouches for nothing in a round', async () => {
  const made = project({ doc: DOC });
  const [inProject, inRound] = [setUp(judge, made), setUp(askInRound, made)];
  await inRound.start();
  await inProject.reply({ ...TRUE, mark: undefined });
  expect([await inRound.isTaken(), await inProject.isTaken()]).toEqual([false, true]);
  expect(await adoptJudgements(made.options)).toMatchObject({ adopted: 0, unmarked: 1 });
  await inProject.change(SHOWN_CHANGED);
  expect(await inProject.isTaken()).toBe(false);
});

test('prompts and replies that are saved beside uncommitted source do not outdate themselves', async () => {
  const { path } = makeRepository({ files: { 'src/queue.ts': QUEUE, 'jobs.md': DOC } });
  const { write, reply, isTaken } = setUp(judge, judgingIn(path));
  write({ 'lib/ledger.ts': LEDGER });
  await reply({ ...TRUE, quotes: [DELAY, TALLY] });
  write({ 'reply.json': `Here it is:\n${readFileSync(join(path, 'reply.json'))}` });
  expect(await isTaken()).toBe(true);
});

test.each([
  ['one to a line', (replies) => replies.join('\n'), 3],
  ['in an array', (replies) => `[${replies}]`, 3],
  ['each in a fence', (replies) => replies.map((each) => `\`\`\`json\n${each}\n\`\`\`\n`).join(''), 3],
  ['as drafts', (replies) => replies.join('\nOn second thoughts:\n'), 1],
])('a file of several replies %s gives all but drafts', async (_how, joined, taken) => {
  const { options, write } = project({ doc: CHAPTER });
  const [{ prompt }] = (await judge({ ...options, dryRun: true, output: 'prompts' })).questions;
  const replies = listedIn(prompt)
    .slice(-3)
    .map(({ statement, mark }) => JSON.stringify({ answers: [{ statement, mark, ...TRUE }] }));
  write({ 'replies.json': joined(replies) });
  expect((await judge({ ...options, answers: ['replies.json'] })).accepted).toHaveLength(taken);
});

test('a broken reply among whole ones is named, and the others are kept', async () => {
  const { due, write, options } = project({ doc: CHAPTER });
  const [whole, other] = (await due())
    .slice(-2)
    .map(({ statement }) => JSON.stringify({ answers: [{ statement, ...TRUE }] }));
  write({ 'replies.json': `${whole}\n${other.replace(/]}$/, ',]}').replace('{', '{"model":"m",')}\n` });
  expect(await judge({ ...options, answers: ['replies.json'] })).toMatchObject({
    accepted: { length: 1 },
    failed: [{ reason: expect.stringContaining('line 2 is not valid JSON') }],
  });
});
