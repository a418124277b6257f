import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { dropJudgements, listJudgements, overrule } from '../../src/index.ts';
import { makeFolder, makeRepository } from '../support/repository.js';
import { CHAPTER, DELAY, FALSE, OLDEST, POP, QUEUE, TRUE, WAITS } from './replies.js';
import { FILE, judgingIn, project } from './support.js';

async function judgedProject(options) {
  const made = project(options);
  await made.answer(OLDEST, FALSE);
  await made.answer(OLDEST, FALSE);
  await made.answer(WAITS, TRUE);
  return made;
}

const states = (results) => results.map(({ status, severity }) => severity ?? status);

test('moved lines, comments and reformatting open nothing', async () => {
  const { source, write, judged } = await judgedProject();
  const reformatted = QUEUE.replace("'delay';", '"delay" // why')
    .replace('Math.min(attempt * 100, 800);', 'Math.min(\n    attempt * 100, // grows\n    800,\n  )')
    .replace('this.jobs.push(job)', 'this.jobs.push(job.trim())');
  source.commit({ files: { 'src/queue.ts': `const other = 1;\n\n${reformatted}`.replaceAll('\n', '\r\n') } });
  write({
    'jobs.md': `\ufeff\n\n${CHAPTER.replace('hands out', 'hands\nout')}\nA new paragraph.\n`.replaceAll('\n', '\r\n'),
  });
  const results = await judged();
  expect(states(results)).toEqual(['error', 'supported']);
  expect(results.map(({ evidence }) => evidence[0].line)).toEqual([12, 18]);
});

test('a change to a quoted function opens only what rests on it, and check says which', async () => {
  const { source, check, due, run } = await judgedProject();
  source.commit({ files: { 'src/queue.ts': QUEUE.replace("const label = 'delay';", 'if (attempt > 1) return 0;') } });
  const report = await check();
  expect(states(report.results)).toEqual(['error']);
  expect(report.reopened).toMatchObject([{ quote: WAITS, reason: '`retryDelay` in `src/queue.ts` changed.' }]);
  expect(await due({ reopened: true })).toMatchObject([{ text: expect.stringContaining(WAITS) }]);
  expect(run('check').stdout).toContain('`retryDelay` in `src/queue.ts` changed.');
});

test.each([
  ['its heading', CHAPTER.replace('# Jobs', '# Other products'), []],
  ['its paragraph', CHAPTER.replace(OLDEST, `This was so long ago. ${OLDEST}`), ['supported']],
])('a change to %s opens a statement', async (_name, doc, left) => {
  const { write, judged } = await judgedProject();
  write({ 'jobs.md': doc });
  expect(states(await judged())).toEqual(left);
});

test('a judgement that rests on absence lapses with a new caller', async () => {
  const { source, answer, check } = project({ doc: 'Nothing else in the runtime waits for `retryDelay`.\n' });
  await answer('Nothing', TRUE);
  source.commit({ files: { 'src/other.ts': 'export const other = 1;\n' } });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: { 'src/use.ts': "import { retryDelay } from './queue';\nretryDelay(1);\n" } });
  expect((await check()).reopened).toMatchObject([{ reason: 'The places that use `retryDelay` changed.' }]);
});

const WAIT = 'export function wait(n: number) {\n  return n * STEP;\n}\n';

test.each([
  ['in its file', 'a.ts', 'const STEP = 100;\nconst OTHER = 5;\n', WAIT],
  [
    'that it imports',
    'b.ts',
    'export const STEP = 100;\nexport const OTHER = 5;\n',
    `import { STEP } from './b.js';\n${WAIT}`,
  ],
  ['of a module', 'b.py', 'STEP = 100\nOTHER = 5\n', 'import b\n\ndef wait(n):\n    return n * b.STEP\n'],
])('a judgement lapses with a constant %s that its quote reads', async (_name, file, values, code) => {
  const path = file.replace('b', 'a');
  const filesWith = (text) => (file === path ? { [path]: text + code } : { [file]: text, [path]: code });
  const { source, answer, check } = project({ doc: `${WAITS}\n`, files: filesWith(values) });
  await answer(WAITS, { ...TRUE, quotes: [{ path, text: /return.*/.exec(code)[0] }] });
  source.commit({ files: filesWith(values.replace('5', '6')) });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: filesWith(values.replace('100', '0')) });
  expect((await check()).reopened).toMatchObject([{ reason: `\`STEP\` in \`${file}\` changed.` }]);
});

test('a judgement lapses with a function that its statement names, and not with a type', async () => {
  const { source, answer, check } = project({ doc: 'Before `Queue.next` runs, a `Queue` waits.\n' });
  await answer('Before', TRUE);
  const grown = QUEUE.replace('  next()', '  clear() {}\n\n  next()');
  source.commit({ files: { 'src/queue.ts': grown } });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: { 'src/queue.ts': grown.replace('pop', 'shift') } });
  expect((await check()).reopened).toMatchObject([{ reason: expect.stringContaining('Queue.next') }]);
});

test("a person's word on no code at all lapses with any code, and not with docs, tests or reports", async () => {
  const { source, answer, check } = project({ doc: 'Patience always grows over time.\n' });
  await answer('Patience', { status: 'supported' }, { as: 'person' });
  source.commit({
    files: { 'notes.md': 'Notes.\n', 'a.test.ts': 'run();\n', 'report.json': JSON.stringify(await check(), null, 2) },
  });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: { 'settings.json': '{ "most": 1 }\n' } });
  expect((await check()).reopened).toMatchObject([{ reason: expect.stringContaining('The source changed') }]);
});

test.each(['Patience grows with `zenMode`.', 'Patience never needs `zenMode`.'])(
  "a person's word on %j, for which there is no code, lapses only when the name is used",
  async (doc) => {
    const { source, answer, check } = project({ doc });
    await answer('Patience', { status: 'supported' }, { as: 'person' });
    source.commit({ files: { 'src/other.ts': 'export const other = 1;\n' } });
    expect((await check()).reopened ?? []).toEqual([]);
    source.commit({ files: { 'src/other.ts': 'export const zenMode = 1;\n' } });
    expect((await check()).reopened).toMatchObject([{ reason: expect.stringContaining('zenMode') }]);
  },
);

test('a finding that a person overruled stays so in a renamed chapter, and comes back when its own code changes', async () => {
  const limits = (most) => ({ files: { 'src/limits.ts': `export const MAX_JOBS = ${most};\n` } });
  const { options, source, check, write } = project({ doc: '`MAX_JOBS` is 9.\n', ...limits(8) });
  const { id } = (await check()).results.find(({ severity }) => severity);
  await overrule({
    ...options,
    id,
    status: 'supported',
    why: 'One more runs.',
    by: 'Reviewer A',
    evidence: ['./src/queue.ts#L10'],
  });
  expect((await check()).verdict).toBe('PASS');
  write({ 'jobs.md': null, 'limits.md': '`MAX_JOBS` is 9.\n' });
  expect((await check()).verdict).toBe('PASS');
  source.commit(limits(2));
  expect((await check()).verdict).toBe('FAIL');
});

test('a comparison with the base lapses when the base moves on to other code', async () => {
  const { source, answer, check } = project({ doc: 'This release waits longer.\n', config: { base: 'v1.0.0' } });
  const same = source.commit({ files: { 'src/other.ts': 'export const other = 1;\n' } });
  const raised = source.commit({ files: { 'src/queue.ts': QUEUE.replace('800', '900') } });
  const quotes = [
    { ...DELAY, commit: 'base' },
    { ...DELAY, text: DELAY.text.replace('800', '900') },
  ];
  await answer('This release', { ...TRUE, quotes });
  expect((await check({ base: same })).statements.supported).toBe(1);
  expect((await check({ base: raised })).reopened).toMatchObject([{ reason: expect.stringContaining('The base') }]);
});

test('a judgement on a type lapses with a new member', async () => {
  const { source, answer, check } = project({ doc: 'The queue is a small class.\n' });
  await answer('small', { ...TRUE, quotes: [{ ...POP, line: 2, text: 'export class Queue {' }] });
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('pop()', 'shift()') } });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('  next()', '  clear() {}\n\n  next()') } });
  expect((await check()).reopened).toMatchObject([{ reason: expect.stringContaining('`Queue`') }]);
});

test('judgements made on uncommitted docs beside their source hold once all is committed', async () => {
  const repository = makeRepository({ files: { 'src/queue.ts': QUEUE.replace('800', '900') } });
  const { write, answer, check } = judgingIn(repository.path, { head: 'WORKTREE' });
  write({ 'src/queue.ts': QUEUE, 'docs/jobs.md': `${WAITS}\n\nThe queue has no \`purgeAll\` step, only a delay.\n` });
  await answer(WAITS, TRUE);
  await answer('only a delay', { ...TRUE, absent: ['purgeAll'] });
  expect((await check({ requireJudged: true })).verdict).toBe('PASS');
  repository.commit({ files: {} });
  expect((await check({ head: 'HEAD', requireJudged: true })).verdict).toBe('PASS');
});

test.each([
  ['an invented quote', (entry) => ({ ...entry, quotes: [{ ...DELAY, text: 'return attempt ** 2;' }] })],
  ['no quote', (entry) => ({ ...entry, quotes: [] })],
  ['nothing to rest on', (entry) => ({ ...entry, restsOn: [] })],
])('a stored judgement edited to have %s counts for nothing', async (_name, edit) => {
  const { answer, read, write, check } = project();
  await answer(WAITS, TRUE);
  const stored = JSON.parse(read());
  write({ [FILE]: JSON.stringify({ ...stored, judgements: stored.judgements.map(edit) }) });
  const { statements, reopened } = await check();
  expect([statements.supported, reopened.length]).toEqual([0, 1]);
});

test.each([
  ['cut short', '{"formatVersion": 1, "judgements": [{'],
  ['empty', ''],
  ['of another shape', '{"formatVersion": 1, "judgements": [{"doc": 1}]}'],
  ['newer', '{"formatVersion": 2}'],
])('a file that is %s gives exit 2 and is left alone', (_name, content) => {
  const { write, read, run } = project();
  write({ [FILE]: content, 'answers.json': '{"answers": []}' });
  for (const args of [['check'], ['judge', '--answers', 'answers.json']])
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(FILE) });
  expect(read()).toBe(content);
});

test('an entry with two statuses is refused', async () => {
  const { write, read, run } = await judgedProject();
  write({ [FILE]: read().replace('"status":"contradicted"', '"status":"contradicted","status":"supported"') });
  expect(run('check')).toMatchObject({ status: 2, stderr: expect.stringContaining('"status" is given twice') });
});

test('a file with a comment reads the same from the cache', async () => {
  const { write, read, run } = await judgedProject();
  write({ [FILE]: `// Read by Reviewer A.\n${read()}` });
  expect([run('check').status, run('check').status]).toEqual([1, 1]);
});

test('a merge conflict in the file is named as one', () => {
  const { write, run } = project();
  write({ [FILE]: '{\n"judgements": [\n<<<<<<< HEAD\n{}\n=======\n>>>>>>> other\n]}' });
  expect(run('check')).toMatchObject({ status: 2, stderr: expect.stringContaining(':3:1: a merge conflict') });
});

test.each([
  ['the same headings', () => '# Notes'],
  ['numbered headings', (n) => `# Chapter ${n}: Jobs\n\n## ${n}.1 Notes`],
  ['Chinese numbers', (n) => `# 第 ${n} 章 · 任务\n\n## ${'零一二三'[n]}、说明`],
])('judgements follow renumbered chapters with %s', async (_, headings) => {
  const { answer, write, judged, give } = project({ doc: '# Welcome\n' });
  const numbered = (...texts) =>
    Object.fromEntries(texts.map((text, at) => [`${at + 1}.md`, `${headings(at + 1)}\n\n${text}\n`]));
  write(numbered(OLDEST, WAITS));
  await answer(OLDEST, FALSE, { as: 'person' });
  await answer(WAITS, TRUE);
  write(numbered('Read on.', OLDEST, WAITS));
  await give([]);
  expect(await judged()).toMatchObject([
    { doc: { path: '2.md' }, severity: 'error' },
    { doc: { path: '3.md' }, status: 'supported' },
  ]);
});

test.each([
  ['## 1.0.0 - January 2024', '## 1.1.0 - January 2024'],
  ['## Step 1: Take', '## Step 2: Take'],
  ['## 3 retries', '## 5 retries'],
  ['## 0.5 Seconds of delay', '## 9.5 Seconds of delay'],
])('a number that says something is part of the context: %s', async (before, after) => {
  const { answer, write, isDue } = project({ doc: `${before}\n\n${WAITS}\n` });
  await answer(WAITS, TRUE);
  write({ 'jobs.md': `${after}\n\n${WAITS}\n` });
  expect(await isDue(WAITS)).toBe(true);
});

test('a judged error follows a small section that is split off, and is named when a new title opens it', async () => {
  const [rest, order] = [`## Delay\n\n${WAITS}\n\nIt has a limit.\n`, `## Order\n\n${OLDEST}\n`];
  const { answer, write, judged, check } = project({ doc: `${rest}\n${order}` });
  await answer(OLDEST, FALSE, { as: 'person' });
  for (const words of [WAITS, 'a limit']) await answer(words, TRUE);
  write({ 'jobs.md': rest, 'order.md': order });
  expect((await judged()).at(-1)).toMatchObject({ doc: { path: 'order.md' }, severity: 'error' });
  write({ 'order.md': `# Another title\n\n${order}` });
  expect((await check()).reopened).toMatchObject([{ doc: { path: 'order.md' }, was: 'contradicted' }]);
});

test.each([
  ['It runs `jobs[0](first)` and never waits.', 'never waits'],
  ['队列总是<b>丢弃</b>最早的任务。', '最早的任务'],
])('a judged error follows a renamed chapter, whatever its markup: %s', async (sentence, words) => {
  const { answer, docs, judged } = project({ doc: `${sentence}\n` });
  await answer(words, FALSE, { as: 'person' });
  renameSync(join(docs.path, 'jobs.md'), join(docs.path, 'queue.md'));
  expect(await judged()).toMatchObject([{ doc: { path: 'queue.md' }, severity: 'error' }]);
});

test('a judged error follows its section, though the text that stays has all of its words', async () => {
  const [moved, rest] = [
    '## Drop\n\nThe queue drops the job.\n',
    '## Log\n\nThe queue logs the job that a worker drops.\n',
  ];
  const { answer, write, judged } = project({ doc: `${moved}\n${rest}` });
  await answer('drops the job', FALSE, { as: 'person' });
  write({ 'jobs.md': rest, 'drop.md': moved });
  expect(await judged()).toMatchObject([{ doc: { path: 'drop.md' }, severity: 'error' }]);
});

test('an empty id drops nothing', async () => {
  const { answer, run, judged } = project();
  await answer(WAITS, TRUE);
  expect(run('judgements', 'drop', '').status).toBe(2);
  expect(await judged()).toHaveLength(1);
});

test.each([
  ['check', '--fix'],
  ['drift', '--fix', '--base', 'v1.0.0', '--head', 'v1.1.0'],
])('a judged error and its neighbour outlast the citation that %s %s moves', async (...args) => {
  const { answer, source, run, read, judged } = project({
    doc: `\`retryDelay\` is at \`src/queue.ts:14\`. ${OLDEST}\n`,
  });
  await answer('retryDelay', TRUE);
  await answer(OLDEST, FALSE, { as: 'person' });
  source.commit({ files: { 'src/queue.ts': '\n'.repeat(30) + QUEUE }, tag: 'v1.1.0' });
  run(...args);
  expect(read('jobs.md')).toContain('src/queue.ts:44');
  expect(await judged()).toMatchObject([{ status: 'supported' }, { severity: 'error' }]);
});

test('a judged error stays with the sentence that --fix rewrites, though another chapter has its old words', async () => {
  const sentence = '`retryDelay` in `src/queue.ts` never waits.';
  const { answer, source, run, write, docs } = project({ doc: `# Delay\n\n${sentence}\n` });
  await answer('never waits', FALSE, { as: 'person' });
  write({ 'copy.md': `# Copy\n\n${sentence}\n` });
  source.commit({ files: { 'src/queue.ts': null, 'lib/jobs.ts': QUEUE } });
  run('check', 'jobs.md', '--fix');
  expect(await listJudgements({ cwd: docs.path })).toMatchObject([
    { doc: 'jobs.md', text: expect.stringContaining('lib/jobs.ts') },
  ]);
});

test('an error that was judged from another folder is not passed over', async () => {
  const { path } = makeRepository({ files: { 'src/queue.ts': QUEUE, 'docs/jobs.md': `${OLDEST}\n` } });
  const top = judgingIn(path);
  await judgingIn(join(path, 'docs')).answer(OLDEST, FALSE, { as: 'person' });
  await expect(top.check()).rejects.toThrow('run this there');
  expect((await top.check({ kinds: ['path'] })).verdict).toBe('PASS');
  top.write({ 'crossreview.config.json': '{}' });
  await expect(top.questions()).rejects.toThrow(`move it to ${FILE}`);
  top.write({ [FILE]: '{ "formatVersion": 1, "judgements": [] }' });
  await expect(top.check()).rejects.toThrow('move its entries into');
  renameSync(join(path, 'docs', FILE), join(path, FILE));
  expect((await top.check()).verdict).toBe('FAIL');
});

test('a file of version 1 opens, and its judgements hold', async () => {
  const { write, check } = project();
  write({ [FILE]: readFileSync(new URL('../fixtures/judgements-v1.json', import.meta.url)) });
  const report = await check({ requireJudged: true });
  expect(states(report.results)).toEqual(['error', 'supported']);
  expect(report.unjudged).toEqual([]);
});

test('two branches that judge neighbouring statements again merge', async () => {
  const { docs, options, answer, judged } = await judgedProject();
  docs.commit({ files: {} });
  for (const [branch, status, words] of [
    ['one', 'supported', WAITS],
    ['two', 'contradicted', OLDEST],
  ]) {
    docs.git('checkout', '-b', branch, 'main');
    await dropJudgements({ ...options, status });
    await answer(words, { ...TRUE, why: branch });
    docs.commit({ files: {} });
  }
  docs.git('merge', 'one');
  expect((await judged()).map(({ message }) => message)).toEqual(['two', 'one']);
});

test('two branches that each judged a last chapter merge by keeping both sides', async () => {
  const { docs, answer, write, read, judged, check } = await judgedProject();
  docs.commit({ files: {} });
  for (const branch of ['one', 'two']) {
    docs.git('checkout', '-b', branch, 'main');
    write({ [`${branch}.md`]: `Part ${branch} is about waiting.\n` });
    await answer(`Part ${branch}`, TRUE);
    docs.commit({ files: {} });
  }
  expect(() => docs.git('merge', 'one')).toThrow();
  write({ [FILE]: read().replace(/^[<=>]{7}.*\n/gm, '') });
  expect(await judged()).toHaveLength(4);
  expect((await check({ changed: 'one' })).verdict).toBe('PASS');
});

test('two runs at once both keep their answers', async () => {
  const { due, give, judged } = project();
  const [first, second] = await due();
  await Promise.all([first, second].map(({ statement }) => give([{ statement, ...TRUE }])));
  expect(await judged()).toHaveLength(2);
});

test('judgements can be listed and dropped, and those of removed statements go', async () => {
  const { options, source, write, give, isDue } = await judgedProject();
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('800', '900') } });
  expect(await listJudgements({ ...options, select: ['jobs.md'] })).toMatchObject([
    { line: 3, status: 'contradicted' },
    { line: 5, stale: expect.stringContaining('retryDelay') },
  ]);
  await expect(dropJudgements(options)).rejects.toThrow('say which');
  expect(await dropJudgements({ ...options, stale: true })).toMatchObject([{ text: WAITS }]);
  expect(await isDue(OLDEST)).toBe(false);
  write({ 'jobs.md': `${WAITS}\n` });
  await give([]);
  expect(await listJudgements(options)).toEqual([]);
});

test('judgements move with a renamed chapter, and not to a copy', async () => {
  const { options, docs, judged, give, read, write } = await judgedProject();
  write({ 'copy.md': CHAPTER });
  expect((await judged()).map(({ doc }) => doc.path)).toEqual(['jobs.md', 'jobs.md']);
  docs.commit({ files: { 'copy.md': null, 'jobs.md': null, 'part/queue.md': CHAPTER } });
  expect(states(await judged())).toEqual(['error', 'supported']);
  expect(await dropJudgements({ ...options, stale: true })).toEqual([]);
  await give([]);
  expect(JSON.parse(read()).judgements.map(({ doc }) => doc)).toEqual(['part/queue.md', 'part/queue.md']);
});

test("a person's judgement follows a rename even where a model has judged the new page", async () => {
  const { docs, answer, read, write, judged, run } = project();
  const { statement } = await answer(WAITS, TRUE);
  run('judgements', 'overrule', statement, '--status', 'contradicted', '--why', 'It does not.', '--by', 'Reviewer A');
  const [overruled] = JSON.parse(read()).judgements;
  docs.commit({ files: { 'jobs.md': null, [FILE]: null, 'queue.md': CHAPTER } });
  await answer(WAITS, TRUE);
  write({ [FILE]: JSON.stringify({ formatVersion: 1, judgements: [...JSON.parse(read()).judgements, overruled] }) });
  expect(states(await judged())).toEqual(['error']);
});

test('an error that was judged at a copy stays when the page that a person supported is deleted', async () => {
  const { answer, write, judged, give } = project({ doc: `${OLDEST}\n` });
  await answer(OLDEST, TRUE, { as: 'person' });
  write({ 'copy.md': `${OLDEST}\n` });
  await answer(OLDEST, FALSE);
  await answer(OLDEST, FALSE);
  write({ 'jobs.md': null });
  await give([]);
  expect(await judged()).toMatchObject([{ doc: { path: 'copy.md' }, severity: 'error' }]);
});

test.each([
  ['code', ({ source }) => source.commit({ files: { 'src/queue.ts': QUEUE.replace('800', '900') } })],
  ['paragraph', ({ write }) => write({ 'jobs.md': `${OLDEST} So it goes.\n` })],
])("after a merge, a person's word whose %s has changed yields to an error that holds", async (_, change) => {
  const made = project({ doc: `${OLDEST}\n` });
  const { answer, read, write, judged } = made;
  await answer(OLDEST, TRUE, { as: 'person' });
  const theirs = JSON.parse(read()).judgements;
  change(made);
  await answer(OLDEST, FALSE);
  await answer(OLDEST, FALSE);
  write({ [FILE]: JSON.stringify({ formatVersion: 1, judgements: [...JSON.parse(read()).judgements, ...theirs] }) });
  expect(states(await judged())).toEqual(['error']);
  write({ 'jobs.md': null, 'queue.md': readFileSync(join(made.docs.path, 'jobs.md')) });
  await dropJudgements({ ...made.options, status: 'undecided' });
  expect(states(await judged())).toEqual(['error']);
  expect(JSON.parse(read()).judgements.map(({ doc }) => doc)).toEqual(['queue.md', 'queue.md']);
});

test('--changed blocks on an error that was judged before its chapter was renamed on the main branch', async () => {
  const { docs, answer, check } = project();
  docs.git('checkout', '-b', 'topic');
  await answer(OLDEST, FALSE, { as: 'person' });
  docs.commit({ files: {} });
  docs.git('checkout', 'main');
  docs.commit({ files: { 'jobs.md': null, 'queue.md': CHAPTER } });
  docs.git('rebase', 'main', 'topic');
  expect((await check({ changed: 'main' })).verdict).toBe('FAIL');
});

test("a reply's words are no names of the source", async () => {
  const reply = JSON.stringify({ answers: [{ statement: '0123456789ab', need: ['retryCeiling'] }] });
  const { check } = project({ doc: 'It reads `retryCeiling`.', files: { 'replies/1.json': reply } });
  expect(states((await check()).results)).not.toContain('supported');
});

test('the judgements of an excluded chapter are not stale', async () => {
  const { options } = await judgedProject();
  expect(await dropJudgements({ ...options, exclude: ['jobs.md'], stale: true })).toEqual([]);
});

test('a partial clone that lacks the judged code is refused, and nothing is dropped', async () => {
  const { options, source, read, check } = await judgedProject();
  source.commit({ files: { 'src/queue.ts': `${QUEUE}\nexport const more = 1;\n` } });
  source.git('config', 'uploadpack.allowFilter', 'true');
  const partial = { source: join(makeFolder(), 'clone'), head: 'v1.0.0' };
  source.git('clone', '--filter=blob:none', pathToFileURL(source.path).href, partial.source);
  const before = read();
  await expect(check(partial)).rejects.toThrow('src/queue.ts, which the partial clone');
  await expect(dropJudgements({ ...options, ...partial, stale: true })).rejects.toThrow('partial clone');
  expect(read()).toBe(before);
});

test('--changed blocks on a judged error that the change adds, and not on one before it', async () => {
  const { docs, check } = await judgedProject();
  const judgedAt = docs.commit({ files: {} });
  expect((await check({ changed: docs.commits[0] })).verdict).toBe('FAIL');
  expect((await check({ changed: judgedAt })).verdict).toBe('PASS');
});

test('a baseline, an ignore comment and the config each apply to a judged finding', async () => {
  const { check, write, read } = await judgedProject();
  expect((await check({ baseline: 'accepted.json', updateBaseline: true })).verdict).toBe('PASS');
  expect((await check({ baseline: 'accepted.json', requireJudged: true })).verdict).toBe('FAIL');
  write({ 'jobs.md': null, 'queue.md': CHAPTER });
  expect((await check({ baseline: 'accepted.json' })).verdict).toBe('PASS');
  write({
    'queue.md': null,
    'jobs.md': CHAPTER.replace(OLDEST, `<!-- crossreview-ignore judged-statement -- planned -->\n${OLDEST}`),
  });
  expect((await check()).results).toMatchObject([{ suppressed: 'planned' }, { status: 'supported' }]);
  const config = { ...JSON.parse(read('crossreview.config.json')), rules: { 'judged-statement': 'warning' } };
  write({ 'jobs.md': CHAPTER, 'crossreview.config.json': JSON.stringify(config) });
  expect(states((await check()).results)).toEqual(['warning', 'supported']);
});

test.each([
  [
    'src/pool.py',
    'class Pool:\n    def close(self):\n        stop("all", 1)\n\n    def size(self):\n        return 2\n',
    'Pool.close',
  ],
  [
    'src/pool.rs',
    'impl Pool {\n    fn close(&self) {\n        stop("all", 1);\n    }\n    fn size(&self) -> u8 {\n        2\n    }\n}\n',
    'Pool.close',
  ],
  [
    'pool.go',
    'package pool\n\nfunc (p Pool) Close() {\n\tstop("all", 1)\n}\n\nfunc Size() int {\n\treturn 2\n}\n',
    'Pool.Close',
  ],
])('in %s, a judgement rests on the quoted method alone', async (path, code, name) => {
  const { source, answer, check } = project({ doc: 'Closing stops everything.\n', files: { [path]: code } });
  await answer('Closing', { ...TRUE, quotes: [{ path, line: 3, text: 'stop("all", 1)' }] });
  const wrapped = code.replace('("all", 1)', '(\n            "all",\n            1,\n        )').replace('2', '3');
  source.commit({ files: { [path]: wrapped } });
  expect((await check()).statements.supported).toBe(1);
  source.commit({ files: { [path]: code.replace('1)', '0)') } });
  expect((await check()).reopened).toMatchObject([{ reason: expect.stringContaining(name) }]);
});

test.each([
  ['Pool.java', 'class Pool {\n  void close() {\n    if (ready)\n      stop(1);\n  }\n}\n', 'stop(1);', 'ready'],
  ['pool.json', '{\n  "close": {\n    "all": true,\n    "wait": 1\n  }\n}\n', '"all": true', '1'],
])('in %s, a change beside the quote opens a judgement', async (path, code, text, beside) => {
  const { source, answer, check } = project({ doc: 'Closing stops everything.\n', files: { [path]: code } });
  expect((await answer('Closing', { ...TRUE, quotes: [{ path, line: 3, text }] })).report.statements.supported).toBe(1);
  source.commit({ files: { [path]: code.replace(beside, 'false') } });
  expect((await check()).reopened).toHaveLength(1);
});

test('a quote of the earlier snapshot must say so', async () => {
  const { source, answer, judged } = project({ config: { base: 'v1.0.0' } });
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('800', '900') } });
  expect((await answer(WAITS, TRUE)).refused).toHaveLength(1);
  await answer(WAITS, { ...TRUE, quotes: [{ ...DELAY, commit: source.commits[0].slice(0, 10) }] });
  expect(await judged()).toMatchObject([{ evidence: [{ commit: source.commits[0], line: 16 }] }]);
});

test('a judgement does not follow its words into a chapter about another source', async () => {
  const sources = [{ name: 'next', source: project().source.path, docs: ['next'] }];
  const { answer, write, isDue } = project({ config: { sources } });
  await answer(WAITS, TRUE);
  write({ 'jobs.md': null, 'queue.md': CHAPTER });
  expect(await isDue(WAITS)).toBe(false);
  write({ 'queue.md': null, 'next/jobs.md': CHAPTER });
  expect(await isDue(WAITS)).toBe(true);
});

test("a mended sentence's error does not go to its twin in another chapter", async () => {
  const { answer, write, judged } = project({ doc: `# Order\n\n${OLDEST}\n\n${WAITS}\n` });
  await answer(OLDEST, FALSE, { as: 'person' });
  await answer(WAITS, TRUE);
  write({ 'copy.md': `# Order\n\n${OLDEST}\n`, 'jobs.md': `# Order\n\nSomething else happens.\n\n${WAITS}\n` });
  expect(await judged()).toMatchObject([{ doc: { path: 'jobs.md' }, status: 'supported' }]);
});

test('a chapter that stays keeps its judgements to itself, however its words are marked up', async () => {
  const doc = '# 队列\n\n队列**总是**先取出最早的任务。\n';
  const { answer, write, judged } = project({ doc });
  await answer('队列总是', TRUE);
  write({ 'copy.md': doc });
  expect(await judged()).toMatchObject([{ doc: { path: 'jobs.md' } }]);
});

test("dropping one reader's judgement leaves another's on the same statement", async () => {
  const { options, answer, read, write, judged } = project({ doc: `${OLDEST}\n` });
  await answer(OLDEST, FALSE, { as: 'person' });
  const [entry] = JSON.parse(read()).judgements;
  const names = ['Reader A', 'Reader B'];
  const judgements = names.map((name) => ({ ...entry, by: { ...entry.by, name } }));
  write({ [FILE]: JSON.stringify({ formatVersion: 1, judgements }) });
  expect((await listJudgements(options)).map(({ by }) => by.name)).toEqual(names);
  await dropJudgements({ ...options, by: 'Reader B' });
  expect(states(await judged())).toEqual(['error']);
});
