import { expect, test } from 'vitest';
import { check, closeRound, findingsOf, gate, judgeClaim, pendingOf, startRound } from '../../src/index.ts';
import { QUEUE } from '../support/project.js';
import { makeRepository } from '../support/repository.js';
import { reviewOf } from './support.js';

const EVERY_STATEMENT = { review: {} };
const evidence = ['src/queue.ts:4'];
const STEPS = ['The jobs are counted.', 'The jobs are copied.'];
const sequence = (steps) =>
  `\`\`\`mermaid\nsequenceDiagram\n${steps.map((step) => `A->>B: ${step}\n`).join('')}\`\`\`\n`;

test.each([
  ['a sequence', sequence, 2],
  ['a numbered list', (steps) => steps.map((step) => `1. ${step}\n`).join(''), 2],
  ['a list of bullets', (steps) => steps.map((step) => `- ${step}\n`).join(''), 0],
])('when the steps of %s change places, the next round asks what their order bears on', async (_, page, left) => {
  const { start, judge, close, write } = reviewOf({ 'a.md': page(STEPS) }, EVERY_STATEMENT);
  for (const { id } of pendingOf(await start())) await judge(id, { evidence });
  await close();
  write({ 'a.md': page(STEPS.toReversed()) });
  expect(pendingOf(await start())).toHaveLength(left);
});

test("a packet's verdict lapses for a statement whose own code changes, though its evidence lay elsewhere", async () => {
  const chapter = '`drainQueue` leaves the list as it was.\n\n`retryDelay` grows with each attempt.\n';
  const { source, start, judge, close } = reviewOf({ 'a.md': chapter }, EVERY_STATEMENT);
  const delay = (sum) => ({
    files: { 'src/retry.ts': `export function retryDelay(n: number) {\n  return ${sum};\n}\n` },
  });
  source.commit(delay('n * 100'));
  const [drains, grows] = pendingOf(await start()).map(({ id }) => id);
  await judge(drains, { packet: true, evidence });
  expect(await close()).toMatchObject({ verdict: 'PASS' });
  source.commit(delay('100'));
  expect(pendingOf(await start()).map(({ id }) => id)).toContain(grows);
});

test('a restart keeps a statement that the reviewer called false, whatever became of its evidence', async () => {
  const { source, start, judge } = reviewOf({ 'a.md': 'The jobs are sorted.\n' }, EVERY_STATEMENT);
  const [{ id }] = pendingOf(await start());
  await judge(id, { status: 'contradicted', why: 'Nothing sorts them.', evidence });
  source.commit({ files: { 'src/queue.ts': `${QUEUE}// The end.\n` } });
  expect(findingsOf(await start({ restart: true }))).toMatchObject([{ id, message: 'Nothing sorts them.' }]);
});

test.each([
  ['with evidence', evidence, 0],
  ['with none', [], 1],
])(
  'a restart asks again about a finding that was cleared %s, once the code changes',
  async (_, cited, afterOtherCode) => {
    const { source, start, judge, add, close } = reviewOf({ 'a.md': 'The jobs are sorted.\n' });
    await start();
    await add();
    await close();
    source.commit({ files: { 'src/queue.ts': QUEUE.replace('slice', 'sort().slice') } });
    await start();
    await judge('F-A1', { evidence: cited });
    const leftAfter = async (files) => {
      source.commit({ files });
      return pendingOf(await start({ restart: true })).filter(({ number }) => number).length;
    };
    expect(pendingOf(await start({ restart: true })).filter(({ number }) => number)).toEqual([]);
    expect(await leftAfter({ 'src/other.ts': 'export const other = 1;\n' })).toBe(afterOtherCode);
    expect(await leftAfter({ 'src/queue.ts': QUEUE.replace('slice', 'reverse().slice') })).toBe(1);
  },
);

test('a restart does not leave out a chapter in which the reviewer found a fault', async () => {
  const { start, judge } = reviewOf({ 'a.md': 'The jobs are sorted.\n', 'b.md': STEPS[0] }, EVERY_STATEMENT);
  const { id } = pendingOf(await start()).find(({ doc }) => doc.path === 'a.md');
  await judge(id, { status: 'contradicted' });
  await expect(start({ restart: true, docs: ['b.md'] })).rejects.toThrow(`would drop your finding ${id}`);
  expect(findingsOf(await start({ restart: true, docs: ['a.md'] }))).toHaveLength(1);
});

test('with docs in the source, a PASS ends when the Markdown that it cites is rewritten', async () => {
  const { path: cwd, commit } = makeRepository({
    files: { 'a.md': 'The agent is told to use French.\n', 'prompt.md': 'Use French.\n' },
  });
  const [{ id }] = pendingOf(await startRound({ cwd, docs: ['a.md'], reviewer: 'Reviewer A' }));
  await judgeClaim({ cwd, id, status: 'supported', why: 'It says so.', evidence: ['prompt.md:1'] });
  await closeRound({ cwd });
  const verdictWith = async (prompt) => {
    commit({ files: { 'prompt.md': prompt } });
    return (await gate({ cwd, docs: ['a.md'] })).verdict;
  };
  expect([await verdictWith('# Rules\n\nUse French.\n'), await verdictWith('Use German.\n')]).toEqual(['PASS', 'FAIL']);
});

test('a chapter that the config gives to another source has no PASS and no judgement there', async () => {
  const other = makeRepository({ files: { 'src/queue.ts': 'export const MAX_JOBS = 3;\n' } });
  const sourcesFor = (docs) => ({ sources: [{ name: 'next', source: other.path, docs }] });
  const {
    folder: cwd,
    start,
    judge,
    close,
    configure,
    reasons,
  } = reviewOf({ 'a.md': STEPS[0] }, { ...EVERY_STATEMENT, ...sourcesFor(['next']) });
  const [{ id }] = pendingOf(await start());
  await judge(id, { packet: true });
  await close();
  expect([await reasons(), (await check({ cwd })).statements.open]).toEqual([[], 0]);
  configure(sourcesFor(['a.md']));
  expect([await reasons(), (await check({ cwd })).statements.open]).toEqual([['other-snapshots'], 1]);
  expect(pendingOf(await start())).toHaveLength(1);
});
