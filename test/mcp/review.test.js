import { expect, onTestFinished, test } from 'vitest';
import { closeRound, judgeClaim, readRound } from '../../src/index.ts';
import { FALSE_CLAIM, QUEUE, smallProject } from '../support/project.js';
import { makeRepository } from '../support/repository.js';
import { connect, REVISIONS } from './support.js';

const chapter = (sentence) => `# Queue

## Draining

\`drainQueue\` hands back the first jobs.

${sentence}

Some people like queues.
`;

async function agentOn(files, revision) {
  const project = smallProject(files);
  const agent = await connect(project.folder, revision);
  onTestFinished(() => agent.client.close());
  return { ...project, ...agent };
}

/** Answers every prompt as a reader would: it finds the code with the tools, and quotes what it read. */
async function readAll({ data }) {
  const [{ path, line }] = (await data('search', { text: 'jobs.slice' })).items;
  const quotes = [{ path, line, text: (await data('read', { path, line, endLine: line })).text.replace(/^\d+\|/, '') }];
  const readings = [];
  for (let next = await data('next'); !next.done; next = await data('next')) {
    const answers = next.statements.map((statement) => {
      const [listed] = new RegExp(`^${statement} .*(?:\\n  .*)*`, 'm').exec(next.prompt);
      const challenge = /challenge:? (\w+)/.exec(listed)?.[1];
      if (listed.includes('people')) return { statement, status: 'no-claim', challenge };
      const status = listed.includes('removes') ? 'contradicted' : 'supported';
      return { statement, status, why: 'It slices a copy.', quotes, challenge };
    });
    expect(await data('answer', { answers, by: 'test-agent' })).toMatchObject({
      accepted: answers.length,
      refused: [],
    });
    readings.push(next.reading);
  }
  return readings;
}

test.each(Object.keys(REVISIONS))('an agent takes a review from start to gate, on revision %s', async (revision) => {
  const agent = await agentOn({ 'a.md': chapter('It removes them from the list.') }, revision);
  const { data, write, read } = agent;
  await expect(data('start', { reviewer: 'Test' })).rejects.toThrow('wrote a.md');
  expect(await data('start', { reviewer: 'Agent A' })).toMatchObject({ round: 1, findings: 0 });
  await expect(data('close')).rejects.toThrow('left to judge');
  expect(await readAll(agent)).toEqual(['first', 'second', 'second']);
  await data('add', { at: 'a.md:5', why: 'It does not say how many.', severity: 'warning' });
  const { verdict, findings, files } = await data('close', { limits: 'Nothing was run.' });
  expect({ verdict, findings }).toEqual({ verdict: 'FAIL', findings: 1 });
  expect(read(files[1])).toContain('test-agent (agent). A second reading');
  expect(await data('gate')).toMatchObject({ verdict: 'FAIL', items: [{ id: 'finding-open' }, { id: 'not-passed' }] });

  write({ 'a.md': chapter('It leaves the list as it was.') });
  await data('start', { reviewer: 'Agent A' });
  expect(await readAll(agent)).toEqual(['first']);
  expect((await data('list')).items).toMatchObject([{ number: 'F-A1' }]);
  await data('judge', { id: 'F-A1', status: 'supported', why: 'Mended.', evidence: ['src/queue.ts:4'] });
  expect(await data('close')).toMatchObject({ verdict: 'PASS' });
  expect(await data('gate')).toMatchObject({ verdict: 'PASS', covered: 1 });
});

test('an agent gets no shortcut past the readings', async () => {
  const { data, folder: cwd } = await agentOn({ 'a.md': '# Queue\n\nThe first jobs go first.\n' });
  await data('start', { reviewer: 'Agent A' });
  const [{ id, evidence }] = (await data('list')).items;
  expect(JSON.stringify(evidence)).toContain('jobs.slice');
  await expect(data('judge', { id, status: 'supported', why: 'Sure.' })).rejects.toThrow('needs a quote');
  const quotes = [{ path: 'src/queue.ts', text: 'jobs.shift()' }];
  expect(await data('answer', { answers: [{ statement: id, status: 'supported', quotes }] })).toMatchObject({
    refused: [{ reason: expect.stringContaining('not the text') }],
  });
  expect(await data('judge', { id, status: 'out-of-scope', why: 'Skip it.' })).toMatchObject({ required: 1 });
  await expect(data('judge', { id, status: 'out-of-scope', why: 'Skip it.' })).rejects.toThrow('second reading');
  expect((await readRound({ cwd })).judgements).toEqual([]);
});

test('only a person seals a PASS in which an agent overruled an error', async () => {
  const agent = await agentOn({ 'a.md': FALSE_CLAIM });
  const { data, folder: cwd } = agent;
  await data('start', { reviewer: 'Agent A' });
  await readAll(agent);
  expect(await data('list')).toMatchObject({ findings: 1 });
  await data('judge', { id: (await data('check')).items[0].id, status: 'supported', why: 'Near enough.' });
  await expect(data('close')).rejects.toThrow('a person must');
  expect((await closeRound({ cwd })).seal.verdict).toBe('PASS');
});

test("an agent cannot undo a person's finding by itself", async () => {
  const { data, source, folder: cwd } = await agentOn({ 'a.md': '# Queue\n\nThe last jobs go first.\n' });
  await data('start', { reviewer: 'Reviewer A' });
  const [{ id }] = (await data('list')).items;
  await judgeClaim({ cwd, id, status: 'contradicted', why: 'The first do.' });
  const clear = { status: 'supported', why: 'Near enough.', evidence: ['src/queue.ts:4'] };
  await expect(data('judge', { id, ...clear })).rejects.toThrow('only a person');
  await data('close');
  source.commit({ files: { 'src/other.ts': '' } });
  await data('start', { reviewer: 'Reviewer A' });
  await data('judge', { id: 'F-A1', ...clear });
  await expect(data('close')).rejects.toThrow('a person must');
});

test("read and search keep to the round's snapshot, and to files that hold no secret", async () => {
  const { data, source } = await agentOn({ 'a.md': '# Queue\n' });
  const long = Array.from({ length: 400 }, (_, at) => `export const NAME_${at} = '${'x'.repeat(200)}';`).join('\n');
  source.commit({ files: { '.env': 'MAX_JOBS=made-up-secret\n', 'src/long.ts': long } });
  await data('start', { reviewer: 'Agent A' });
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('8', '9') } });
  expect((await data('read', { path: 'src/queue.ts' })).text).toContain('1|export const MAX_JOBS = 8;');
  expect((await data('search', { text: 'MAX_JOBS' })).items.map(({ path }) => path)).toEqual(
    Array(2).fill('src/queue.ts'),
  );
  expect((await data('search')).items).toEqual([{ path: 'src/long.ts' }, { path: 'src/queue.ts' }]);
  const { endLine, lines } = await data('read', { path: 'src/long.ts' });
  expect(endLine).toBeLessThan(lines);
  expect((await data('read', { path: 'a.md', chapter: true })).text).toBe('1|# Queue');
  await expect(data('read', { path: '.env' })).rejects.toThrow('keeps secrets');
  await expect(data('read', { path: '../a.md' })).rejects.toThrow('has no text file');
  await expect(data('read', { path: 'crossreview.config.json', chapter: true })).rejects.toThrow('configured docs');
});

test("every tool keeps to the round's snapshot of each source", async () => {
  const gateway = (port) => ({
    files: { 'lib/port.ts': `export function openPort() {\n  return listen(${port});\n}\n` },
  });
  const other = makeRepository(gateway(80), gateway(81));
  const { data, source, write } = await agentOn({ 'a.md': '# Port\n\nThe gateway listens when it starts.\n' });
  const sources = [
    { name: 'queue', source: source.path },
    { name: 'gateway', source: other.path, base: other.commits[0], docs: ['a.md'] },
  ];
  write({ 'crossreview.config.json': JSON.stringify({ sources }) });
  await data('start', { reviewer: 'Agent A' });
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('8', '9') } });
  other.commit({ files: { 'lib/port.ts': null } });
  const within = (tool, input) => data(tool, { ...input, source: 'gateway' });
  expect((await data('locate', { symbol: 'MAX_JOBS' })).items[0].excerpt).toContain('= 8');
  expect((await within('read', { path: 'lib/port.ts' })).text).toContain('listen(81)');
  expect((await within('outline', { symbol: 'openPort' })).items[0].text).toContain('listen');
  expect((await within('diff')).items).toMatchObject([{ path: 'lib/port.ts', status: 'modified' }]);
  expect((await data('next')).prompt).toContain('listen(81)');
});

test("a server that was given docs still goes on with the last round's", async () => {
  const { folder } = smallProject({ 'docs/a.md': FALSE_CLAIM, 'docs/b.md': '# Queue\n', 'draft.md': '# Draft\n' });
  const { client, data } = await connect(folder, undefined, ['docs']);
  onTestFinished(() => client.close());
  await data('start', { reviewer: 'Agent A', docs: ['docs/a.md'] });
  await data('close');
  expect((await data('start', { reviewer: 'Agent A' })).chapters).toBe(1);
  expect((await data('start', { reviewer: 'Agent B' })).chapters).toBe(2);
});

test('search finds a text in a prompt too, after the code', async () => {
  const { data, source } = await agentOn({ 'a.md': '# Queue\n' });
  source.commit({ files: { 'prompts/plan.md': '# Plan\n\nKeep to MAX_JOBS.\n', 'secrets.txt': 'MAX_JOBS=1\n' } });
  expect((await data('search', { text: 'MAX_JOBS' })).items.slice(2)).toEqual([
    { path: 'prompts/plan.md', line: 3, text: 'Keep to MAX_JOBS.' },
  ]);
});

test('with no docs named, the gate blocks on a finding in any chapter', async () => {
  const { data, write, source } = await agentOn({ 'a.md': 'Jobs.\n', 'b.md': 'Queues.\n' });
  await data('start', { reviewer: 'Reviewer A', docs: ['a.md'] });
  await data('add', { at: 'a.md:1', why: 'It misleads.' });
  write({ 'crossreview.config.json': JSON.stringify({ source: source.path, docs: ['b.md'] }) });
  expect((await data('gate')).items).toContainEqual(expect.objectContaining({ id: 'finding-open', path: 'a.md' }));
});
