import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import {
  check,
  closeRound,
  gate,
  judgeClaim,
  pendingOf,
  REPORT_FORMATS,
  readRound,
  renderReport,
  renderRound,
  startRound,
} from '../src/index.ts';
import { readSettings } from '../src/session/settings.ts';
import { makeFolder } from './support/repository.js';

const FIXTURES = fileURLToPath(new URL('fixtures/0.1.0', import.meta.url));
const stored = (path, folder = FIXTURES) => readFileSync(join(folder, path), 'utf8');

/** The project as release 0.1.0 left it, with one edition of the course in `docs/`. */
function storedProject(edition = 'docs') {
  const cwd = makeFolder();
  cpSync(FIXTURES, cwd, { recursive: true });
  cpSync(join(FIXTURES, edition), join(cwd, 'docs'), { recursive: true });
  execFileSync('git', ['clone', '--quiet', '--bare', 'wren.bundle', 'wren.git'], { cwd });
  return cwd;
}

test('a config keeps every key', async () => {
  expect((await readSettings({ cwd: FIXTURES })).config).toMatchObject(JSON.parse(stored('crossreview.config.json')));
});

test('a baseline still accepts each of its findings', async () => {
  const { results, fixedSinceBaseline, verdict } = await check({ cwd: storedProject('draft') });
  const { findings } = JSON.parse(stored('crossreview.baseline.json'));
  expect(findings).toHaveLength(5);
  for (const { id, rule } of findings)
    expect(results).toContainEqual(expect.objectContaining({ id, rule, suppressed: expect.any(String) }));
  expect({ fixedSinceBaseline, verdict }).toEqual({ fixedSinceBaseline: [], verdict: 'PASS' });
});

test.each(REPORT_FORMATS)('a JSON report renders as %s, with its findings', async (format) => {
  const rendering = await renderReport(JSON.parse(stored('report.json')), format);
  for (const words of ['is credited with a fix', 'draws no end to the retries', 'The nearest real name is'])
    expect(rendering).toContain(words);
});

test.each([
  ['reviewer-a', 1, 'A hook cannot rewrite the input.'],
  ['reviewer-a', 2, 'It now says allow or deny.'],
  ['reviewer-c', 1, 'It throws when the map already has the name.'],
])('round %s %i opens whole and renders', async (name, number, words) => {
  const round = await readRound({ cwd: FIXTURES, name, round: number });
  expect(await renderRound(round, 'json')).toBe(stored(`reports/${name}/round-${number}.json`));
  for (const format of ['markdown', 'html']) expect(await renderRound(round, format)).toContain(words);
});

test('a sealed PASS opens the gate for the text that it passed, and for no other', async () => {
  expect(await gate({ cwd: storedProject() })).toMatchObject({
    verdict: 'PASS',
    covered: Array(3).fill({ review: 'reviewer-a', round: 2 }),
  });
  const { reasons } = await gate({ cwd: storedProject('draft') });
  expect(reasons.map(({ id }) => id)).toEqual(Array(3).fill('chapter-edited'));
});

test('an open round is judged to its end and sealed', async () => {
  const cwd = storedProject();
  const required = pendingOf(await readRound({ cwd })).filter((each) => each.required);
  expect(required).toHaveLength(2);
  await expect(closeRound({ cwd })).rejects.toThrow('2 left to judge');
  for (const { id } of required) await judgeClaim({ cwd, id, status: 'supported', why: 'Read it.' });
  expect(await closeRound({ cwd })).toMatchObject({ judgements: { length: 3 }, seal: { verdict: 'PASS' } });
  expect((await gate({ cwd })).covered).toContainEqual(expect.objectContaining({ review: 'reviewer-c' }));
});

test('a sealed review goes on to a new round, and its old rounds stay as they were', async () => {
  const cwd = storedProject();
  const name = 'reviewer-a';
  const round = await startRound({ cwd, reviewer: 'Reviewer A' });
  expect(round.judgements).toContainEqual(expect.objectContaining({ why: expect.stringContaining('It throws') }));
  for (const { id } of pendingOf(round).filter((each) => each.required))
    await judgeClaim({ cwd, name, id, status: 'supported', why: 'Read it.' });
  expect(await closeRound({ cwd, name })).toMatchObject({ round: 3, seal: { verdict: 'PASS' } });
  expect((await gate({ cwd })).covered).toMatchObject(Array(3).fill({ review: name, round: 3 }));
  for (const file of ['round-1.json', 'round-1.md', 'round-2.json', 'round-2.md'])
    expect(stored(`reports/${name}/${file}`, cwd)).toBe(stored(`reports/${name}/${file}`));
});
