import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addFinding, closeRound, findingsOf, gate, pendingOf, readRound, startRound } from '../../src/index.ts';
import { startCli } from '../support/process.js';
import { FALSE_CLAIM, QUEUE, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';
import { CLAIMS_ONLY, reviewOf, UNDECIDED } from './support.js';

describe('an author cannot review', () => {
  test.each([
    ['front matter', { 'a.md': '---\nauthors: [Other, {name: reviewer a}]\n---\n' }, {}],
    ['config', { 'a.md': '' }, { authors: { '*.md': ['Reviewer A'] } }],
  ])('by %s', async (by, files, config) => {
    await expect(reviewOf(files, config).start()).rejects.toThrow(`Reviewer A wrote a.md (by ${by})`);
  });

  test('by a name with a comma in it', async () => {
    const { start } = reviewOf({ 'a.md': '---\nauthor: A, Reviewer\n---\n' });
    await expect(start({ reviewer: 'A, Reviewer' })).rejects.toThrow('wrote a.md');
  });

  test('by git history, through the mailmap and a rename', async () => {
    const { docs, start } = reviewOf({ '.mailmap': 'Reviewer A <a@example.com> <old@example.com>\n' });
    docs.commit({ files: { 'old.md': TRUE_CLAIM }, author: 'old <old@example.com>' });
    docs.commit({ files: { 'old.md': null, 'a.md': TRUE_CLAIM } });
    await expect(start()).rejects.toThrow('by git');
    await expect(start({ reviewer: 'old@example.com' })).rejects.toThrow('by git');
  });

  test('through a link to their page', async () => {
    const { docs, start } = reviewOf({});
    docs.commit({ files: { 'first.md': TRUE_CLAIM }, author: 'Reviewer A <a@example.com>' });
    symlinkSync('first.md', join(docs.path, 'a.md'));
    docs.commit({ files: {} });
    await expect(start({ docs: ['a.md'] })).rejects.toThrow('by git');
  });

  test('and unknown authorship is stated', async () => {
    const { write, start, close, read } = reviewOf({});
    write({ 'a.md': TRUE_CLAIM });
    await start();
    await close();
    expect(read('reports/reviewer-a/round-1.md')).toContain('The authors of `a.md` are unknown');
  });
});

describe('sealing', () => {
  test('an unjudged claim stops a PASS, unless the config leaves its kind out', async () => {
    const { start, judge, close } = reviewOf({ 'a.md': UNDECIDED });
    const [{ id, kind }] = pendingOf(await start());
    expect(kind).toBe('version');
    await expect(close()).rejects.toThrow('1 left to judge');
    await judge(id.slice(0, 5));
    expect(await close()).toMatchObject({ verdict: 'PASS' });

    const lenient = reviewOf({ 'a.md': UNDECIDED }, { review: { mustJudge: [] } });
    await lenient.start();
    expect(await lenient.close()).toMatchObject({ verdict: 'PASS' });
  });

  test("an author's suppression awaits judgement", async () => {
    const { start, close } = reviewOf({ 'a.md': `<!-- crossreview-ignore -- trust me -->\n${FALSE_CLAIM}` });
    expect(pendingOf(await start())[0]).toMatchObject({ waits: 'suppressed', required: true });
    await expect(close()).rejects.toThrow('left to judge');
  });

  test("a reviewer overrules a finding without altering the tool's result", async () => {
    const { start, judge, close } = reviewOf({ 'a.md': FALSE_CLAIM });
    const round = await start();
    expect((await judge(findingsOf(round)[0].id, { status: 'out-of-scope' })).check).toEqual(round.check);
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    await expect(judge(findingsOf(round)[0].id)).rejects.toThrow('is sealed');
  });

  test('uncommitted source is refused, and a restart keeps the findings', async () => {
    const { start, add, close } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start({ head: 'WORKTREE' });
    await add();
    await expect(close()).rejects.toThrow('uncommitted source');
    await expect(start()).rejects.toThrow('still open');
    await start({ restart: true, head: 'main' });
    expect(await close()).toMatchObject({ verdict: 'FAIL', findings: [{ number: 'F-A1' }] });
  });

  test.each([
    [{ evidence: ['src/absent.ts:1'] }, 'names no file'],
    [{ evidence: ['src/queue.ts:90'] }, 'has 5 lines'],
    [{ evidence: ['src/queue.ts'] }, 'PATH:LINES'],
    [{ at: 'a.md:7' }, 'holds no text'],
    [{ at: 'b.md:1' }, 'not a chapter'],
    [{ why: ' ' }, '--why is empty'],
    [{ name: '../out' }, 'cannot name a review'],
  ])('add refuses %j', async (options, cause) => {
    const { start, add } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await expect(add(options)).rejects.toThrow(cause);
  });
});

describe('the next round', () => {
  test('carries a judgement only while its claim and its evidence are unchanged', async () => {
    const { source, write, start, judge, close } = reviewOf({ 'a.md': UNDECIDED });
    const judgeAndClose = async (round) => {
      for (const { id } of pendingOf(round).filter(({ required }) => required))
        await judge(id, { evidence: ['src/queue.ts:3'] });
      await close();
      return round.judgements.length;
    };
    await judgeAndClose(await start());
    write({ 'a.md': `Welcome!\n\n${UNDECIDED}` });
    source.commit({ files: { 'src/other.ts': '' } });
    expect(await judgeAndClose(await start())).toBe(1);
    source.commit({ files: { 'src/queue.ts': QUEUE.replace('slice', 'splice') } });
    expect(await judgeAndClose(await start())).toBe(0);
    write({ 'a.md': UNDECIDED.replace('changed', 'fixed') });
    expect(await judgeAndClose(await start())).toBe(0);
  });

  test('keeps the number of a finding that is still open, also when it is reworded', async () => {
    const { write, start, close } = reviewOf({ 'a.md': FALSE_CLAIM });
    await start();
    await close();
    write({ 'a.md': `\`MAX_JOBS\` is 10.\n\nToday ${FALSE_CLAIM}` });
    expect((await start()).earlier).toMatchObject([{ number: 'F-A1', state: 'open' }]);
    expect((await close()).findings.map(({ number }) => number)).toEqual(['F-A2', 'F-A1']);
  });

  test("leaves a reviewer's finding to a reviewer, even when its chapter is renamed", async () => {
    const { folder, start, add, judge, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await add();
    await close();
    expect((await start()).earlier).toMatchObject([{ state: 'open' }]);
    expect(await close()).toMatchObject({ verdict: 'FAIL' });
    renameSync(join(folder, 'a.md'), join(folder, 'b.md'));
    expect(await reasons()).toContain('finding-open');
    expect((await start()).earlier).toMatchObject([{ state: 'to-judge' }]);
    await expect(close()).rejects.toThrow('left to judge');
    await judge('F-A1');
    await close();
    expect(await reasons()).toEqual([]);
  });

  test("a restart takes the reviewer's findings along to a renamed chapter", async () => {
    const text = 'It never waits.\n\nIt always logs.\n';
    const { write, start, add, judge, close } = reviewOf({ 'a.md': text });
    await judge((await start()).statements[0].id, { status: 'contradicted', why: 'It waits.' });
    await add({ at: 'a.md:3' });
    write({ 'a.md': null, 'b.md': `# Queue\n\n${text}` });
    await start({ restart: true });
    expect((await close()).findings).toMatchObject([
      { message: 'It waits.', doc: { path: 'b.md', line: 3 } },
      { message: 'It misleads.', doc: { path: 'b.md', line: 5 } },
    ]);
  });

  test('follows findings to a chapter that was split off, and calls none of them fixed', async () => {
    const rest = `It never waits.\n\n${FALSE_CLAIM}`;
    const { write, start, add, judge, close } = reviewOf({ 'a.md': `# Queue\n\n${rest}` });
    await start();
    await add({ at: 'a.md:3' });
    await close();
    write({ 'a.md': '# Queue\n', 'b.md': rest });
    expect((await start()).earlier).toMatchObject([
      { number: 'F-A1', state: 'to-judge', doc: { path: 'b.md', line: 1 } },
      { number: 'F-A2', state: 'open', doc: { path: 'b.md', line: 3 } },
    ]);
    write({ 'b.md': 'It never waits.\n' });
    await start({ restart: true });
    await judge('F-A1', { as: 'agent' });
    await expect(close({ as: 'agent' })).rejects.toThrow('an agent overruled');
  });

  test.each(['\n', '\r\n', '\r'])(
    'keeps a finding on its own line of two alike, with lines that end in %j',
    async (end) => {
      const { start, judge, close } = reviewOf({
        'a.md': 'It never\nwaits.\n\nIt never\nwaits.\n'.replaceAll('\n', end),
      });
      await judge((await start()).statements[1].id, { status: 'contradicted' });
      await close();
      expect((await start()).earlier).toMatchObject([{ state: 'open', doc: { line: 4 } }]);
    },
  );
});

describe('the gate', () => {
  test('lets several reviewers cover different chapters', async () => {
    const { start, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM, 'b.md': TRUE_CLAIM });
    await start({ docs: ['a.md'] });
    await close();
    expect(await reasons()).toEqual(['not-reviewed']);
    await start({ docs: ['b.md'], reviewer: 'Reviewer C' });
    await close();
    expect(await reasons()).toEqual([]);
  });

  test("a second reviewer's PASS leaves the first one's finding blocking", async () => {
    const { start, add, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await add();
    await close();
    await start({ reviewer: 'Reviewer C' });
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    expect(await reasons()).toEqual(['finding-open']);
  });

  test('fails when the source moves, a rendering is edited or an earlier round is missing', async () => {
    const { source, folder, read, write, start, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM });
    for (const _round of [1, 2]) await start().then(() => close());
    source.commit({ files: { 'src/other.ts': '' } });
    expect(await reasons()).toEqual(['other-snapshots']);
    const rendering = 'reports/reviewer-a/round-2.md';
    write({ [rendering]: read(rendering).replaceAll('\n', '\r\n') });
    expect(await reasons({ head: 'v1.0.0' })).toEqual([]);
    write({ [rendering]: 'PASS' });
    rmSync(join(folder, 'reports/reviewer-a/round-1.json'));
    expect((await gate({ cwd: folder, head: 'v1.0.0' })).reasons).toMatchObject([
      { fault: 'missing' },
      { fault: 'edited' },
    ]);
    await expect(start()).rejects.toThrow('round-1.json is missing');
  });

  test('fails when the last round of a review has had its seal taken off', async () => {
    const { read, write, start, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM });
    for (const reviewer of ['Reviewer A', 'Reviewer C']) await start({ reviewer }).then(() => close());
    const file = 'reports/reviewer-a/round-1.json';
    write({ [file]: JSON.stringify({ ...JSON.parse(read(file)), seal: undefined }) });
    expect(await reasons()).toEqual(['round-broken']);
  });

  test('still passes once the round is committed beside the code, and not once the code changes', async () => {
    const { path: cwd, commit } = makeRepository({ files: { 'src/queue.ts': QUEUE, 'a.md': TRUE_CLAIM } });
    writeFiles(cwd, { 'crossreview.config.json': JSON.stringify(CLAIMS_ONLY) });
    await startRound({ cwd, reviewer: 'Reviewer A' });
    await closeRound({ cwd });
    commit({ files: {} });
    expect((await gate({ cwd })).verdict).toBe('PASS');
    commit({ files: { 'src/queue.ts': '' } });
    expect((await gate({ cwd })).verdict).toBe('FAIL');
  });
});

test('a review keeps to HEAD while the code beside the docs has uncommitted changes', async () => {
  const { path: cwd, commits } = makeRepository({ files: { 'src/queue.ts': QUEUE, 'a.md': TRUE_CLAIM } });
  writeFiles(cwd, { 'src/queue.ts': QUEUE.replace('8', '9'), 'crossreview.config.json': JSON.stringify(CLAIMS_ONLY) });
  expect((await startRound({ cwd, reviewer: 'Reviewer A' })).check.snapshots.head.commit).toBe(commits[0]);
  await closeRound({ cwd });
  expect((await gate({ cwd })).verdict).toBe('PASS');
});

describe('no judgement is lost', () => {
  const addArgs = (why) => ['review', 'add', 'a.md:1', '--why', why, '--evidence', 'src/queue.ts:1'];

  test('when commands run at once', async () => {
    const { folder: cwd, start } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    const reasons = ['one', 'two', 'three', 'four'];
    await Promise.all(reasons.map((why) => startCli(addArgs(why), { cwd }).ended));
    expect((await readRound({ cwd })).added.map(({ message }) => message).sort()).toEqual(reasons.sort());
  });

  test('when a command was killed in mid-write', async () => {
    const { folder, start, add, close } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await add();
    const review = join(folder, 'reports/reviewer-a');
    writeFiles(review, { '.round-1.json.0.tmp': '{"formatVer', 'round-1.md': '# Half' });
    mkdirSync(join(review, '.lock'));
    utimesSync(join(review, '.lock'), 0, 0);
    await add({ why: 'Another.' });
    expect((await close()).findings).toHaveLength(2);
  });
});

test('flags given to start are remembered by the later commands', async () => {
  const { source } = smallProject({});
  const cwd = makeFolder({ 'docs/a.md': TRUE_CLAIM, 'notes.md': FALSE_CLAIM });
  await startRound({ cwd, docs: ['docs'], source: source.path, head: 'v1.0.0', reviewer: 'Reviewer A' });
  await addFinding({ cwd, at: 'docs/a.md:1', why: 'It misleads.', evidence: ['src/queue.ts:1'] });
  await closeRound({ cwd });
  expect(await startRound({ cwd, reviewer: 'Reviewer A' })).toMatchObject({
    chapters: [{ path: 'docs/a.md' }],
    check: { snapshots: { head: { ref: 'v1.0.0' } } },
  });
});

test("show takes its format from the file's name, and never writes over a round", async () => {
  const { start, run, read } = reviewOf({ 'a.md': TRUE_CLAIM });
  await start();
  run('review', 'show', '--output', 'review.html');
  expect(read('review.html')).toMatch(/^<!doctype html>/);
  for (const file of ['review.md', 'review.md', 'review.txt', 'review.txt'])
    expect(run('review', 'show', '--output', file).status).toBe(0);
  expect(run('review', 'show', '--output', 'reports/reviewer-a/round-1.json').status).toBe(2);
  expect(run('review', 'show', '--output', 'review.sarif').stderr).toContain('cannot be written as sarif');
});

test('places may be pasted from a report or a link', async () => {
  const { start, add } = reviewOf({ 'a.md': TRUE_CLAIM });
  await start();
  const { added } = await add({ at: 'a.md:1:2', evidence: ['src/queue.ts#L3-L5'] });
  expect(added).toMatchObject([{ doc: { line: 1 }, evidence: [{ line: 3, endLine: 5 }] }]);
  await expect(add({ evidence: ['src/queue.ts:3@base'] })).rejects.toThrow('the round has no base snapshot');
});

test('evidence that several sources hold must name one', async () => {
  const other = makeRepository({ files: { 'src/queue.ts': 'export const MAX_JOBS = 3;\n' } });
  const { start, add } = reviewOf({ 'a.md': TRUE_CLAIM }, { sources: [{ name: 'other', source: other.path }] });
  await start();
  await expect(add({ evidence: ['src/queue.ts:1'] })).rejects.toThrow('@other');
  const { added } = await add({ evidence: ['src/queue.ts:1@other'] });
  expect(added[0].evidence).toMatchObject([{ commit: other.commits[0] }]);
});

describe('a finding that is judged away', () => {
  const stateIn = (rendering) => /\| F-A1 \| ([a-z ]+) \|/.exec(rendering)[1];

  test.each([
    ['withdrawn', 'the tool', FALSE_CLAIM, FALSE_CLAIM],
    ['withdrawn', 'the tool, now suppressed', FALSE_CLAIM, `<!-- crossreview-ignore -- meant -->\n${FALSE_CLAIM}`],
    ['withdrawn', 'a reviewer', TRUE_CLAIM, `# Title\n\n${TRUE_CLAIM}`],
    ['fixed', 'a reviewer', TRUE_CLAIM, '`MAX_JOBS` defaults to 8.\n'],
  ])('is %s: one of %s', async (state, _origin, before, after) => {
    const { start, add, judge, close, write, read } = reviewOf({ 'a.md': before });
    if (findingsOf(await start()).length === 0) await add();
    await close();
    write({ 'a.md': after });
    await start();
    await judge('F-A1');
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    expect(stateIn(read('reports/reviewer-a/round-2.md'))).toBe(state);
  });

  test('is not fixed by turning its rule off', async () => {
    const { start, close, configure } = reviewOf({ 'a.md': FALSE_CLAIM });
    await start();
    await close();
    configure({ rules: { 'wrong-value': 'off' } });
    expect((await start()).earlier).toMatchObject([{ state: 'to-judge' }]);
  });
});

describe("a reviewer's finding", () => {
  test('stands when it is added again after it was withdrawn, and no agent can soften it', async () => {
    const { start, add, judge, close } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await judge((await add()).added[0].id);
    await add();
    await expect(add({ as: 'agent', severity: 'warning' })).rejects.toThrow('only a person');
    expect(await close()).toMatchObject({ verdict: 'FAIL' });
  });

  test("does not go into another's round while one's own is in a merge conflict", async () => {
    const { start, add, write } = reviewOf({ 'a.md': TRUE_CLAIM });
    await start();
    await start({ reviewer: 'Reviewer B' });
    write({ 'reports/reviewer-a/round-1.json': '<<<<<<< HEAD\n' });
    await expect(add()).rejects.toThrow('choose a review');
  });

  test.each([
    [{}, 'PASS', 'Warnings of the reviewer'],
    [{ strict: true }, 'FAIL', 'Findings of the reviewer'],
  ])('that is a warning, with the config %j, gives %s', async (config, verdict, heading) => {
    const { start, run, close, read, reasons } = reviewOf({ 'a.md': TRUE_CLAIM }, config);
    await start();
    expect(run('review', 'add', 'a.md:1', '--why', 'It is vague.', '--severity', 'warning').status).toBe(0);
    expect(await close()).toMatchObject({ verdict });
    expect(read('reports/reviewer-a/round-1.md')).toMatch(
      new RegExp(`## ${heading}\\s+### .*It is vague\\.\\s+.*, warning`),
    );
    expect((await reasons()).length > 0).toBe(verdict === 'FAIL');
  });

  test('may rest on another place in the docs, and is looked at again when that place changes', async () => {
    const { start, add, close, read, write } = reviewOf({
      'a.md': 'Jobs never wait.\n',
      'b.md': 'Jobs wait in line.\n',
    });
    await start();
    await add({ evidence: undefined, against: ['b.md:1'] });
    expect(await close()).toMatchObject({ verdict: 'FAIL' });
    expect(read('reports/reviewer-a/round-1.md')).toMatch(/show this by themselves[\s\S]*b\.md:1\nJobs wait in line/);
    write({ 'b.md': 'Jobs start at once.\n' });
    expect((await start()).earlier).toMatchObject([{ state: 'to-judge' }]);
  });
});

test("a round keeps neither the token in its source's URL nor a path from the machine's root", async () => {
  const { source, start, add, close } = reviewOf({ 'a.md': TRUE_CLAIM });
  const round = await start({ source: `file://ci:swordfish@${source.path}` });
  expect(round.request.source).toMatch(/^\.\.\//);
  expect(JSON.stringify(round)).not.toContain('swordfish');
  expect(JSON.stringify(round)).not.toContain(source.path);
  expect((await add({ severity: 'warning' })).added[0].evidence[0].excerpt).toContain('drainQueue');
  expect((await close()).verdict).toBe('PASS');
});
