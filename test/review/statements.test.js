import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  adoptJudgements,
  askInRound,
  check,
  findingsOf,
  judge as judgeProject,
  listPending,
  pendingOf,
  readRound,
} from '../../src/index.ts';
import { QUEUE } from '../support/project.js';
import { makeFolder } from '../support/repository.js';
import { reviewOf } from './support.js';

const CHAPTER = `---
author: Author B
---

# Queue

## Draining

The list is left as it was.

The first jobs go first.

## Waiting

The rest are sorted by age.
`;
const QUOTES = [{ path: 'src/queue.ts', line: 4, text: 'return jobs.slice(0, MAX_JOBS);' }];

/** A review under the default config, with a round that has just begun. */
async function begun() {
  const review = reviewOf({ 'a.md': CHAPTER }, { review: {} });
  const cwd = review.folder;
  const [kept, first, sorted] = pendingOf(await review.start()).map(({ id }) => id);
  const ids = { kept, first, sorted };
  const answer = (statement, status = 'supported', more = {}) => ({
    statement,
    status,
    why: 'It slices.',
    quotes: QUOTES,
    ...more,
  });
  const into =
    (run, options) =>
    (answers, by = 'model-1', as = undefined) =>
      run({ cwd, answers: [{ by, answers }], as, ...options });
  /** Has a statement called false, and answers its second reading. */
  const object = async (run, statement, second) => {
    await into(run)([answer(statement, 'contradicted', { why: 'Nothing sorts them.' })]);
    const { questions } = await run({ cwd, dryRun: true });
    const [, challenge] = /challenge: (\w+)/.exec(questions.find(({ reading }) => reading === 'second').prompt);
    return into(run)([answer(statement, second, { challenge })], 'model-2');
  };
  const left = async () => pendingOf(await readRound({ cwd })).map(({ id }) => id);
  return { ...review, cwd, ids, answer, object, left, inRound: into(askInRound), inProject: into(judgeProject) };
}

test('by default a PASS needs every statement, and a person may settle a packet in one answer', async () => {
  const { ids, judge, close, left, read, reasons } = await begun();
  await expect(close()).rejects.toThrow('3 left to judge');
  await expect(judge(ids.kept, { packet: true, as: 'agent' })).rejects.toThrow('only a person');
  await judge(ids.kept, { packet: true, evidence: ['src/queue.ts:4'] });
  expect(await left()).toEqual([ids.sorted]);
  await judge(ids.sorted, { status: 'out-of-scope' });
  expect(await close()).toMatchObject({ verdict: 'PASS' });
  expect(await reasons()).toEqual([]);
  const report = read('reports/reviewer-a/round-1.md');
  expect(report).toContain('| Draining | 2 | Reviewer A (person) | Read it. | `src/queue.ts:4` |');
  expect(report).toMatch(/2 judged true, \d+ with no claim, 0 contradicted, 0 open/);
});

test('a PASS that left statements unread does not open a gate that requires them', async () => {
  const { configure, start, close, reasons } = await begun();
  configure({ review: { mustJudge: [] } });
  await start({ restart: true });
  await close();
  configure({});
  expect(await reasons()).toEqual(['left-unjudged']);
});

test("the list gives each statement its packet's code, and still works after a chapter is edited", async () => {
  const { cwd, run, write } = await begun();
  const { pending, packets } = await listPending({ cwd });
  expect(pending[1]).toMatchObject({ kind: 'statement', packet: packets[0].id });
  expect(pending[1].evidence.map(({ excerpt }) => excerpt).join()).toContain('jobs.slice');
  expect(run('review', 'list').stdout).toMatch(/Draining 2 statements[\s\S]*> The first jobs[\s\S]*4 \| +return jobs/);
  write({ 'a.md': 'Rewritten.\n' });
  expect(await listPending({ cwd })).toMatchObject({ pending: { length: 3 }, packets: [] });
});

describe("a model's answers in a round", () => {
  test('are verified, say who gave them, and serve the check too', async () => {
    const { cwd, ids, answer, inRound, left } = await begun();
    const invented = [{ path: 'src/queue.ts', line: 4, text: 'jobs.sort(byAge);' }];
    const { refused, round } = await inRound([
      answer(ids.first),
      answer(ids.sorted, 'supported', { quotes: invented }),
    ]);
    expect(refused).toMatchObject([{ statement: ids.sorted }]);
    expect(round.judgements).toMatchObject([
      { id: ids.first, reviewer: 'Reviewer A', by: { kind: 'model', name: 'model-1' } },
    ]);
    expect(await left()).toEqual([ids.kept, ids.sorted]);
    expect((await check({ cwd })).results).toContainEqual(
      expect.objectContaining({ id: ids.first, judgedBy: 'model-1' }),
    );
  });

  test('come from a command, and a dry run writes the prompts', async () => {
    const { cwd, ids, answer, run, left } = await begun();
    expect(run('review', 'ask', '--dry-run', '--output', 'prompts').status).toBe(0);
    expect(readdirSync(join(cwd, 'prompts'))).toHaveLength(2);
    const script = `const prompt = require('fs').readFileSync(0, 'utf8');
      const all = ${JSON.stringify(Object.values(ids).map((id) => answer(id)))};
      console.log(JSON.stringify({ answers: all.filter(({ statement }) => prompt.includes(statement)) }));`;
    const reader = join(makeFolder({ 'reader.cjs': script }), 'reader.cjs');
    expect(run('review', 'ask', '--command', `node "${reader}"`)).toMatchObject({ status: 0 });
    expect(await left()).toEqual([]);
  });

  test('make a finding only when the second reading agrees', async () => {
    const { ids, object, close, read } = await begun();
    const { round: defended } = await object(askInRound, ids.kept, 'supported');
    expect(findingsOf(defended)).toEqual([]);
    expect(pendingOf(defended)[0]).toMatchObject({ id: ids.kept, waits: 'objection', required: true });
    await object(askInRound, ids.sorted, 'contradicted');
    expect(await close()).toMatchObject({ verdict: 'FAIL', findings: [{ id: ids.sorted, number: 'F-A1' }] });
    expect(read('reports/reviewer-a/round-1.md')).toMatch(
      /Nothing sorts them[\s\S]*model-1 \(model\)\. A second reading, by model-2/,
    );
  });

  test('no longer serve the check once the reviewer says otherwise', async () => {
    const { cwd, ids, answer, inRound, object, judge } = await begun();
    await inRound([answer(ids.first), answer(ids.kept)]);
    await object(askInRound, ids.sorted, 'contradicted');
    await judge(ids.sorted, { as: 'agent', evidence: ['src/queue.ts:4'] });
    expect((await check({ cwd })).verdict).toBe('FAIL');
    await judge(ids.sorted);
    await judge(ids.first, { status: 'contradicted' });
    await judge(ids.kept);
    expect((await check({ cwd })).results.map(({ id }) => id)).toEqual([ids.kept]);
  });

  test('carry over until the code that they quote changes', async () => {
    const { source, ids, answer, inRound, start, close } = await begun();
    await inRound(Object.values(ids).map((id) => answer(id)));
    await close();
    source.commit({ files: { 'src/queue.ts': `// Moved down.\n${QUEUE}` } });
    const second = await start();
    expect(pendingOf(second)).toEqual([]);
    expect(second.judgements[0]).toMatchObject({ round: 1, evidence: [{ line: 5 }] });
    source.commit({ files: { 'src/queue.ts': QUEUE.replace('slice', 'splice') } });
    expect(pendingOf(await start({ restart: true }))).toHaveLength(3);
  });

  test("are held against the round's snapshot after the source has moved", async () => {
    const { source, ids, answer, inRound } = await begun();
    source.commit({ files: { 'src/queue.ts': '' } });
    expect(await inRound([answer(ids.first)])).toMatchObject({ accepted: [ids.first] });
  });
});

describe("the project's judgements", () => {
  test("fill a round only once they are adopted, and an author's never do", async () => {
    const { cwd, ids, answer, inProject, start, left } = await begun();
    await inProject([answer(ids.kept), answer(ids.first)]);
    await inProject([answer(ids.sorted)], 'Author B', 'person');
    expect(pendingOf(await start({ restart: true }))).toHaveLength(3);
    expect(await adoptJudgements({ cwd, by: 'another-model' })).toMatchObject({ adopted: 0 });
    const { adopted, round } = await adoptJudgements({ cwd });
    expect(adopted).toBe(2);
    expect(round.judgements).toMatchObject(Array(2).fill({ answer: 'adopted', reviewer: 'Reviewer A' }));
    expect(await left()).toEqual([ids.sorted]);
  });

  test('close the gate with an error until a reviewer has looked at it alone', async () => {
    const { ids, answer, inRound, object, start, judge, close, left, reasons } = await begun();
    for (const id of Object.values(ids)) await judge(id);
    await close();
    await object(judgeProject, ids.first, 'contradicted');
    expect(await reasons()).toEqual(['finding-unseen']);
    expect(pendingOf(await start())).toMatchObject([{ id: ids.first, waits: 'objection' }]);
    await judge(ids.first, { packet: true });
    await inRound([answer(ids.first)], 'model-3');
    expect(await left()).toEqual([ids.first]);
    await judge(ids.first);
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    expect(await reasons()).toEqual([]);
  });
});
