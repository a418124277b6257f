import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { judge, REPORT_FORMATS, renderReport } from '../../src/index.ts';
import { readReplies } from '../../src/judge/reply.ts';
import { cli } from '../support/check.js';
import { startCli } from '../support/process.js';
import { makeFolder } from '../support/repository.js';
import { FALSE, listedIn, OLDEST, QUEUE, replyTo, SIMILE, TRUE, WAITS } from './replies.js';
import { FILE, project } from './support.js';

const pathTo = (name) => fileURLToPath(new URL(name, import.meta.url));
const COMMAND = `"${process.execPath}" "${pathTo('script-reader.js')}"`;
const TWO_SECTIONS = `# Waiting\n\n${WAITS}\n\n# Order\n\n${OLDEST}\n`;

function withScript(options) {
  const made = project(options);
  const log = join(makeFolder({ log: '' }), 'log');
  const env = { ...process.env, PROMPT_LOG: log };
  const calls = () => readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse);
  const ask = (...args) => cli(['judge', '--command', COMMAND, ...args], { cwd: made.docs.path, env });
  return { ...made, env, calls, ask };
}

test('a command gives both readings in an empty folder, and a second run asks nothing', () => {
  const { ask, calls, run, read } = withScript();
  expect(run('check', '--require-judged')).toMatchObject({ status: 1, stdout: expect.stringContaining(WAITS) });
  expect(ask()).toMatchObject({ status: 0, stdout: expect.stringMatching(/3 prompts.*tokens/) });
  expect(calls().map(({ files }) => files)).toEqual([[], [], []]);
  const saved = read();
  expect([ask().status, calls().length, read()]).toEqual([0, 3, saved]);
  const { status, stdout } = run('check', '--require-judged', '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ statements: { open: 0, supported: 1, contradicted: 1 }, unjudged: [] });
});

test('with no reader it says how to give one, and the config cannot name one', () => {
  const { run, write, read } = project();
  expect(run('judge')).toMatchObject({ status: 2, stderr: expect.stringContaining('--command') });
  write({
    'crossreview.config.json': JSON.stringify({ ...JSON.parse(read('crossreview.config.json')), command: 'true' }),
  });
  expect(run('judge').status).toBe(2);
});

test('a killed run keeps what it had, and the next asks only the rest', async () => {
  const { docs, env, ask, calls } = withScript({ doc: TWO_SECTIONS });
  const args = ['judge', '--command', COMMAND, '--concurrency', '1'];
  const running = startCli(args, { cwd: docs.path, env: { ...env, HANG_ON: OLDEST } });
  await vi.waitFor(() => expect(calls()).toHaveLength(2), { timeout: 60_000, interval: 200 });
  running.child.kill();
  await running.ended;
  expect(ask().status).toBe(0);
  expect(calls().filter(({ prompt }) => prompt.includes(WAITS))).toHaveLength(1);
});

test('--max-tokens stops cleanly', async () => {
  const { ask, calls, questions } = withScript({ doc: TWO_SECTIONS });
  const [{ tokens }] = await questions();
  expect(ask('--max-tokens', String(tokens + 500))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Stopped'),
  });
  expect(calls()).toHaveLength(1);
});

test.each([
  ['fails', 'echo broken >&2; exit 3', /ended with 3: broken/, 2],
  ['is not there', './no-such-reader', /full path/, 1],
  ['names a script by a short path', 'node reader.cjs', /reader\.cjs'; it runs in an empty folder/, 1],
  ['prints prose', 'echo I cannot help.', /no answers/, 2],
  ['hangs', 'sleep 600', /no reply in 1 s/, 2],
])('a command that %s fails its packets', async (_name, command, reason, count) => {
  const { options, docs } = project({ doc: TWO_SECTIONS });
  const { failed } = await judge({ ...options, command, timeout: 1, concurrency: 1 });
  expect(failed).toMatchObject(Array(count).fill({ reason: expect.stringMatching(reason) }));
  expect(existsSync(join(docs.path, FILE))).toBe(false);
});

test("a reply cannot answer another packet's statement", async () => {
  const { options, due, judged } = project({ doc: TWO_SECTIONS, files: {} });
  const [{ statement }] = await due();
  const folder = makeFolder({ reply: JSON.stringify({ answers: [{ statement, ...TRUE }] }) });
  const command = `if grep -q oldest; then cat "${folder}/reply"; else exit 1; fi`;
  expect((await judge({ ...options, command })).refused).toContainEqual({
    statement,
    reason: 'the prompt did not ask about it',
  });
  expect(await judged()).toEqual([]);
});

test('nothing is asked when the answers could not be kept', async () => {
  const { options, docs } = project();
  const asked = join(makeFolder({}), 'asked');
  // A file in the place of the lock stops a privileged user too, as a read-only folder would not.
  const lock = join(docs.path, `${FILE}.lock`);
  writeFileSync(lock, '');
  utimesSync(lock, 0, 0);
  await expect(judge({ ...options, command: `touch "${asked}"` })).rejects.toThrow();
  expect(existsSync(asked)).toBe(false);
});

test('replies that are saved as Markdown are not taken for docs', async () => {
  const { run, write, questions } = project({ doc: TWO_SECTIONS });
  const [{ prompt }] = await questions();
  write({ 'a.md': '{"answers": []}', 'b.md': `Here it is:\n\n\`\`\`json\n${replyTo(prompt)}\n\`\`\`\n` });
  expect(run('judge', '--answers', 'a.md', 'b.md', 'jobs.md').stdout).toMatch(/^[1-9]\d* answers? accepted, 0 refused/);
});

test('prompts go out as files and answers come back as a folder, until nothing is due', () => {
  const { run, write, read, docs } = project({ doc: TWO_SECTIONS });
  const exported = () => {
    expect(run('judge', '--dry-run', '--output', 'prompts').status).toBe(0);
    return readdirSync(join(docs.path, 'prompts'));
  };
  for (const reading of ['first', 'second']) {
    const names = exported();
    expect(names[0]).toContain(reading);
    for (const name of names) write({ [`${reading}/${name}.json`]: `\ufeff${replyTo(read(`prompts/${name}`))}` });
    write({ 'cut.json': '{"answers": [{"statement": "' });
    expect(run('judge', '--answers', 'cut.json', reading, 'jobs.md')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^crossreview: cut.json(?!.*jobs.md)/s),
    });
  }
  expect(exported()).toEqual([]);
  expect(run('check').status).toBe(1);
});

test('a person confirms and overrules on the command line', async () => {
  const { answer, run } = project();
  const { statement } = await answer(OLDEST, FALSE);
  const say = (status) =>
    run('judgements', 'overrule', statement.slice(0, 6), '--status', status, '--why', 'I read it.', '--by', 'reviewer');
  expect([say('contradicted').status, run('check').status]).toEqual([0, 1]);
  expect([say('supported').status, run('check').status]).toEqual([0, 0]);
  expect(run('judgements', 'list').stdout).toContain('supported, by reviewer (person)');
});

test('every report format shows a judged finding and who gave it', async () => {
  const { answer, check } = project();
  await answer(OLDEST, FALSE);
  await answer(OLDEST, FALSE);
  const report = await check({ requireJudged: true });
  for (const format of REPORT_FORMATS) {
    const text = await renderReport(report, format);
    for (const words of ['It takes the newest', 'a test']) expect(text, format).toContain(words);
  }
  expect(await renderReport(report, 'junit')).toMatch(/<testsuites [^>]*failures="3"/);
});

test('the CI recipe judges the changed chapter and what a change of code opened, and no backlog', async () => {
  const { docs, source, env, answer, calls } = withScript({ doc: `${WAITS}\n\n${SIMILE}\n` });
  await answer(WAITS, TRUE);
  docs.git('update-ref', 'refs/remotes/origin/main', docs.commit({ files: {} }));
  docs.commit({ files: { 'new.md': `${OLDEST}\n` } });
  source.commit({ files: { 'src/queue.ts': QUEUE.replace("'delay'", 'attempt') } });
  const RUNNER_TEMP = makeFolder();
  symlinkSync(pathTo('../..'), join(RUNNER_TEMP, 'tool'));
  const { steps } = parse(readFileSync(pathTo('../../recipes/judge-github.yml'), 'utf8')).jobs.judge;
  const settings = {
    cwd: docs.path,
    env: { ...env, RUNNER_TEMP, GITHUB_BASE_REF: 'main', CROSSREVIEW_COMMAND: COMMAND },
  };
  const scripts = steps.filter(({ run }) => run?.includes('crossreview.js'));
  expect(scripts.map(({ run }) => spawnSync('bash', ['-ec', run], settings).status)).toEqual([0, 1]);
  const asked = calls().flatMap(({ prompt }) => listedIn(prompt).map(({ text }) => text));
  expect(asked).toEqual([OLDEST, OLDEST, WAITS].map((words) => expect.stringContaining(words)));
});

test('a reply is found amid any prose', () => {
  const answers = fc.array(fc.record({ why: fc.string() }, { noNullPrototype: true }));
  fc.assert(
    fc.property(fc.string(), answers, fc.string(), (before, answers, after) => {
      expect(readReplies(`${before}\n${JSON.stringify({ answers }, null, 1)}\n${after}`)).toEqual([{ answers }]);
    }),
    { seed: 15 },
  );
});
