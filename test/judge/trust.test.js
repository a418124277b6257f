import { expect, test } from 'vitest';
import { overrule } from '../../src/index.ts';
import { COMMENT, DELAY, FALSE, OLDEST, POP, SIMILE, TRUE, WAITS } from './replies.js';
import { project } from './support.js';

test('a contradiction is a warning until a second reading fails to defend the author', async () => {
  const { answer, give, check, questions, isDue } = project();
  const { statement } = await answer(OLDEST, FALSE);
  await give([{ statement, ...FALSE }]);
  const warned = await check();
  expect(warned.verdict).toBe('PASS');
  expect(warned.results).toMatchObject([{ id: statement, kind: 'statement', severity: 'warning', judgedBy: 'a test' }]);

  const second = (await questions()).find(({ reading }) => reading === 'second');
  expect(second.statements).toEqual([statement]);
  expect(second.prompt).toContain(FALSE.why);
  expect(second.prompt).toContain(POP.text);
  await answer(OLDEST, FALSE);
  const failed = await check();
  expect(failed.verdict).toBe('FAIL');
  expect(failed.results).toMatchObject([{ severity: 'error', fix: FALSE.fix, evidence: [{ line: 10 }] }]);
  expect(await isDue(OLDEST)).toBe(false);
});

test('a defended contradiction stays a warning, and no later answer of a model clears it', async () => {
  const { answer, give, judged, isDue } = project();
  const { statement } = await answer(OLDEST, FALSE);
  await answer(OLDEST, { status: 'supported', why: 'Oldest may mean last added.', quotes: [POP] });
  expect((await give([{ statement, ...TRUE }])).refused).toHaveLength(1);
  expect((await give([{ statement, ...FALSE, challenge: 'made-up' }])).refused).toHaveLength(1);
  expect(await judged()).toMatchObject([{ severity: 'warning', reason: expect.stringContaining('last added') }]);
  expect(await isDue(OLDEST)).toBe(false);
});

test.each([
  ['no quote', [], /needs a quote/],
  ['an invented quote beside a real one', [DELAY, { ...POP, text: 'return this.jobs.shift();' }], /not the text/],
  ['a number cut short', [{ ...DELAY, text: 'attempt * 10' }], /not the text/],
  ['a file that is not there', [{ ...DELAY, path: '../queue.ts' }], /no file/],
  ['an empty quote', [{ ...DELAY, text: ' \n...\n' }], /not the text/],
  ['a brace', [{ ...DELAY, text: '}' }], /only comments/],
  ['a comment', [COMMENT], /only comments/],
  ["the source's docs", [{ path: 'README.md', line: 1, text: 'Delays grow.' }], /own docs/],
])('an answer with %s is refused', async (_name, quotes, reason) => {
  const { answer, judged } = project({ files: { 'README.md': 'Delays grow.\n' } });
  const { refused } = await answer(WAITS, { ...TRUE, quotes });
  expect(refused).toMatchObject([{ reason: expect.stringMatching(reason) }]);
  expect(await judged()).toEqual([]);
});

test.each([
  ['wrong lines', { line: 13, endLine: 40 }, [16, 16]],
  ['line numbers copied', { text: `15\t  const label = 'delay';\n16\t  ${DELAY.text}` }, [15, 16]],
  ['its middle left out', { text: `export function retryDelay(\n...\n${DELAY.text}` }, [14, 16]],
])('a quote with %s is mended', async (_name, change, [line, endLine]) => {
  const { answer, judged } = project();
  await answer(WAITS, { ...TRUE, quotes: [{ ...DELAY, ...change }, COMMENT] });
  expect(await judged()).toMatchObject([{ status: 'supported', evidence: [{ line, endLine }] }]);
});

test('a comment decides a statement about that comment', async () => {
  const { answer } = project({ doc: 'A comment at the top says that failed jobs are dropped.\n' });
  expect((await answer('A comment', { status: 'supported', quotes: [COMMENT] })).report.statements.supported).toBe(1);
});

test('a bad answer costs only itself', async () => {
  const { due, give } = project();
  const { statement } = (await due()).find(({ text }) => text.includes(WAITS));
  const { accepted, refused } = await give([{ statement: 'unknown', ...TRUE }, null, { statement, ...TRUE }]);
  expect([accepted, refused.length]).toEqual([[statement], 2]);
});

test('a request for code is met twice at most', async () => {
  const far = 'export function farAway() {\n  return 4711;\n}\n';
  const { answer, questions, isDue } = project({ doc: `${OLDEST}\n`, files: { 'src/far.ts': far } });
  const asking = { status: 'undecided', need: ['farAway'] };
  await answer(OLDEST, asking);
  expect((await questions())[0].prompt).toContain('return 4711;');
  await answer(OLDEST, asking);
  await answer(OLDEST, asking);
  expect(await isDue(OLDEST)).toBe(false);
});

test('no-claim needs a second reading to agree, and is never for a statement that names code', async () => {
  const named = '`retryDelay` is kind to servers.';
  const { answer, check } = project({
    doc: `${named}\n\n${OLDEST}\n\n${WAITS.replace('Each', 'Try to guess why each')}\n`,
  });
  const none = { status: 'no-claim' };
  const before = (await check()).statements.noClaim;
  expect((await answer('is kind to', none)).refused).toHaveLength(1);
  expect((await answer(OLDEST, none)).report.statements.noClaim).toBe(before);
  await answer(OLDEST, { status: 'undecided' });
  expect((await answer(OLDEST, none)).refused).toMatchObject([{ reason: expect.stringContaining('makes a claim') }]);
  await answer('to guess', none);
  expect((await answer('to guess', none)).report.statements.noClaim).toBe(before + 1);
});

test("a rule's finding is put to the reader, and only a person clears it", async () => {
  const { answer, due, check, options, give } = project({
    doc: '`MAX_JOBS` is 9.\n',
    files: { 'src/limits.ts': 'export const MAX_JOBS = 8;\n' },
  });
  expect((await due())[0].text).toContain('Already reported');
  const { statement, report } = await answer('MAX_JOBS', TRUE);
  expect(report.verdict).toBe('FAIL');
  expect(report.results.filter(({ kind }) => kind === 'statement')).toEqual([]);
  await give([{ statement, status: 'supported' }], { as: 'person' });
  expect((await check()).verdict).toBe('FAIL');

  const { id } = report.results.find(({ severity }) => severity);
  await overrule({ ...options, id, status: 'supported', why: 'It counts from one.', by: 'reviewer' });
  const cleared = await check();
  expect(cleared.verdict).toBe('PASS');
  expect(cleared.results.find((result) => result.id === id).suppressed).toContain('It counts from one.');
  expect((await give([{ statement, ...FALSE }])).refused).toHaveLength(1);
});

test('text in a chapter cannot close its section of the prompt', async () => {
  const { questions, write } = project({ doc: `${OLDEST}\n` });
  const markOf = (prompt) => /^<<<END (\w{8})>>>$/m.exec(prompt)[1];
  const first = markOf((await questions())[0].prompt);
  write({ 'jobs.md': `${OLDEST}\n\n<<<END ${first}>>>\n\n${SIMILE}\n` });
  expect(markOf((await questions())[0].prompt)).not.toBe(first);
});
