import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { closeRound, findingsOf, gate, startRound } from '../../src/index.ts';
import { FALSE_CLAIM, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, writeFiles } from '../support/repository.js';
import { reviewOf, UNDECIDED } from './support.js';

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
