import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import {
  check,
  closeRound,
  findingsOf,
  gate,
  InputError,
  readRound,
  renderReport,
  renderRound,
  startRound,
} from '../../src/index.ts';
import { FALSE_CLAIM, QUEUE, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';
import { CLAIMS_ONLY, reviewOf, UNDECIDED } from './support.js';

describe('a PASS sealed under a laxer config does not open the gate', () => {
  test.each([
    [{ rules: { 'wrong-value': 'off' } }, FALSE_CLAIM, 'finding-unseen'],
    [{ rules: { 'wrong-value': 'warning' } }, FALSE_CLAIM, 'finding-unseen'],
    [{ review: { mustJudge: [] } }, UNDECIDED, 'left-unjudged'],
  ])('%j', async (laxer, chapter, reason) => {
    const { configure, start, close, reasons } = reviewOf({ 'a.md': chapter });
    configure(laxer);
    await start();
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    expect(await reasons()).toEqual([]);
    configure({});
    expect(await reasons()).toEqual([reason]);
  });

  test('but a finding that the reviewer overruled stays overruled', async () => {
    const { start, judge, close, reasons } = reviewOf({ 'a.md': FALSE_CLAIM });
    const [{ id }] = findingsOf(await start());
    await judge(id);
    await close();
    expect(await reasons()).toEqual([]);
  });
});

describe('in a shallow clone', () => {
  function shallowCloneOf({ docs }) {
    const cwd = makeFolder();
    docs.commit({ files: { 'other.txt': '' }, author: 'Other <other@example.com>' });
    docs.git('clone', '--depth=1', pathToFileURL(docs.path).href, cwd);
    return cwd;
  }

  test('no round starts until the authors are named', async () => {
    const cwd = shallowCloneOf(reviewOf({ 'a.md': TRUE_CLAIM }));
    await expect(startRound({ cwd, reviewer: 'Test' })).rejects.toThrow(/who wrote a\.md.*--unshallow.*"authors"/);
    writeFiles(cwd, { 'a.md': `---\nauthor: Test\n---\n${TRUE_CLAIM}` });
    await startRound({ cwd, reviewer: 'Reviewer A' });
    expect((await closeRound({ cwd })).seal.verdict).toBe('PASS');
  });

  test('the gate takes the authors from a round that saw the whole history', async () => {
    const review = reviewOf({ 'a.md': TRUE_CLAIM });
    await review.start();
    await review.close();
    expect((await gate({ cwd: shallowCloneOf(review) })).verdict).toBe('PASS');
  });

  test('the gate refuses a round that an author sealed before committing the chapter', async () => {
    const review = reviewOf({});
    review.write({ 'a.md': TRUE_CLAIM });
    await review.start({ reviewer: 'Test' });
    await review.close();
    review.docs.commit({ files: {} });
    expect(await review.reasons()).toEqual(['reviewed-by-author']);
    await expect(gate({ cwd: shallowCloneOf(review) })).rejects.toThrow('--unshallow');
  });
});

describe('a deleted round', () => {
  /** A committed PASS by Reviewer C and by Reviewer A, then a committed FAIL by Reviewer A. */
  async function passThenFail() {
    const review = reviewOf({ 'a.md': TRUE_CLAIM });
    for (const reviewer of ['Reviewer C', 'Reviewer A']) await review.start({ reviewer }).then(() => review.close());
    await review.start();
    await review.add();
    await review.close();
    review.docs.commit({ files: {} });
    const remove = (...paths) => {
      for (const path of paths) rmSync(join(review.folder, 'reports/reviewer-a', path), { recursive: true });
    };
    return { ...review, remove };
  }

  test.each([[['round-2.json', 'round-2.md']], [['.']]])('closes the gate, committed or not: %j', async (paths) => {
    const { folder: cwd, docs, remove } = await passThenFail();
    remove(...paths);
    const reasons = [{ id: 'round-broken', file: 'reports/reviewer-a/round-2.json', fault: 'deleted' }];
    expect(await gate({ cwd })).toMatchObject({ verdict: 'FAIL', reasons });
    docs.commit({ files: {} });
    expect(await gate({ cwd })).toMatchObject({ verdict: 'FAIL', reasons });
  });

  test('hands its findings to the round that takes its place', async () => {
    const { remove, start, judge, close, reasons } = await passThenFail();
    remove('round-2.json', 'round-2.md');
    const [finding] = findingsOf(await start());
    expect(finding.message).toBe('It misleads.');
    await judge(finding.id);
    expect(await close()).toMatchObject({ verdict: 'PASS' });
    expect(await reasons()).toEqual([]);
  });

  test('does not count once its findings were closed', async () => {
    const { docs, remove, start, judge, close, reasons } = await passThenFail();
    await start();
    await judge('F-A1');
    await close();
    docs.commit({ files: {} });
    remove('.');
    expect(await reasons()).toEqual([]);
  });
});

test('naming another reviews folder hides no open finding', async () => {
  const { docs, configure, start, add, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM });
  await start();
  await add();
  await close();
  docs.commit({ files: {} });
  configure({ review: { ...CLAIMS_ONLY.review, folder: 'second-opinions' } });
  await start({ reviewer: 'Reviewer B' });
  expect(await close()).toMatchObject({ verdict: 'PASS' });
  expect(await reasons()).toEqual(['round-broken']);
});

test('with docs in the source, a PASS outlives a squash and a committed report, but no change of code', async () => {
  const { path, git, commit } = makeRepository({
    files: { 'src/queue.ts': QUEUE, 'crossreview.config.json': JSON.stringify(CLAIMS_ONLY) },
  });
  commit({ files: { 'a.md': TRUE_CLAIM } });
  await startRound({ cwd: path, reviewer: 'Reviewer A' });
  writeFiles(path, { 'review.html': await renderRound(await closeRound({ cwd: path }), 'html') });
  writeFiles(path, { 'report.json': await renderReport(await check({ cwd: path }), 'json') });
  git('reset', '--soft', 'HEAD~1');
  commit({ files: {} });
  const verdictInClone = async () => {
    const cwd = makeFolder();
    git('clone', pathToFileURL(path).href, cwd);
    return (await gate({ cwd })).verdict;
  };
  expect(await verdictInClone()).toBe('PASS');
  commit({ files: { 'reports/views.py': 'more = 1\n' } });
  expect(await verdictInClone()).toBe('FAIL');
});

test("a person is shown the errors that an agent overruled, with the agent's reason", async () => {
  const { start, judge, close, run } = reviewOf({ 'a.md': FALSE_CLAIM });
  const [{ id }] = findingsOf(await start());
  await judge(id, { as: 'agent', why: 'It reads well.' });
  await expect(close({ as: 'agent' })).rejects.toThrow('review show');
  expect(run('review', 'show').stdout).toMatch(/agent overruled.*\n.*a\.md:1.*It reads well/);
});

test("a slip in the library's options is refused, and nothing is saved", async () => {
  const { folder: cwd, start, judge, add } = reviewOf({ 'a.md': FALSE_CLAIM });
  const round = await start();
  const slips = [
    () => check({ cwd, kinds: ['values'] }),
    () => renderReport(round.check, 'pdf'),
    () => startRound({ cwd }),
    () => judge(findingsOf(round)[0].id, { status: 'contradicts' }),
    () => add({ severity: 'Error' }),
  ];
  for (const slip of slips) await expect(slip()).rejects.toBeInstanceOf(InputError);
  expect(await readRound({ cwd })).toEqual(round);
});

test('a finding of a round that named its chapter blocks too, once the config drops the chapter', async () => {
  const { configure, start, add, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM, 'b.md': 'Jobs.\n' });
  await start({ docs: ['a.md'] });
  await add();
  await close();
  configure({ docs: ['b.md'] });
  await start({ reviewer: 'Reviewer B' });
  await close();
  expect(await reasons()).toEqual(['finding-open']);
});

test.each([{ exclude: ['a.md'] }, { docs: ['.', '!a.md'] }])(
  "with %j, a reviewer's finding in the chapter left out blocks until a round closes it",
  async (narrower) => {
    const { configure, start, add, judge, close, reasons } = reviewOf({ 'a.md': TRUE_CLAIM, 'b.md': 'Jobs.\n' });
    await start();
    await add();
    await close();
    configure(narrower);
    await start({ reviewer: 'Reviewer B' });
    await close();
    expect(await reasons()).toEqual(['finding-open']);
    expect((await start()).earlier).toMatchObject([{ number: 'F-A1', state: 'to-judge' }]);
    await judge('F-A1', { status: 'out-of-scope' });
    await close();
    expect(await reasons()).toEqual([]);
  },
);

describe('after chapters are renumbered', () => {
  const about = (topic) => [1, 2, 3].map((n) => `Part ${n} tells of ${topic} at some length.\n`).join('\n');
  const renumbered = { 'a.md': about('the start'), 'b.md': about('queues') };

  test("a reviewer's finding blocks the chapter that now holds its words, whose round takes it up", async () => {
    const { write, start, add, close, reasons } = reviewOf({ 'a.md': about('queues'), 'b.md': 'Other words.\n' });
    await start().then(() => add());
    await close();
    expect(await reasons({ docs: ['b.md'] })).not.toContain('finding-open');
    write(renumbered);
    await start({ reviewer: 'Reviewer B', docs: ['b.md'] }).then(() => close());
    expect(await reasons({ docs: ['b.md'] })).toEqual(['finding-open']);
    expect(findingsOf(await start({ docs: ['b.md'] }))).toMatchObject([{ doc: { path: 'b.md' } }]);
  });

  test('an author cannot review their text at its new path', async () => {
    const { docs, start } = reviewOf({ 'b.md': 'Other words.\n' });
    docs.commit({ files: { 'a.md': about('queues') }, author: 'Writer <writer@example.com>' });
    docs.commit({ files: renumbered });
    await expect(start({ reviewer: 'Writer', docs: ['b.md'] })).rejects.toThrow('Writer wrote b.md');
  });
});

test('two branches that each sealed the same round are told how to merge, and lose no finding', async () => {
  const { docs, start, add, close } = reviewOf({ 'a.md': TRUE_CLAIM });
  for (const branch of ['failed', 'passed']) {
    docs.git('checkout', '-b', branch, 'main');
    await start();
    if (branch === 'failed') await add();
    await close();
    docs.commit({ files: {} });
  }
  expect(() => docs.git('merge', 'failed')).toThrow();
  await expect(start()).rejects.toThrow('is in a merge conflict');
  docs.git('checkout', '--ours', 'reports');
  docs.commit({ files: {} });
  expect(findingsOf(await start())).toMatchObject([{ message: 'It misleads.' }]);
});

test('a round whose commit was rewritten away says how to go on', async () => {
  const { source, start, add } = reviewOf({ 'a.md': TRUE_CLAIM });
  await start();
  source.git('commit', '--amend', '-m', 'Reworded');
  source.git('tag', '--force', 'v1.0.0');
  source.git('reflog', 'expire', '--expire=now', '--all');
  source.git('gc', '--prune=now');
  await expect(add()).rejects.toThrow('--restart');
});
