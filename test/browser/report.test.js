import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, renderReport, renderRound } from '../../src/index.ts';
import { awkwardReports } from '../support/awkward.js';
import { findings } from '../support/check.js';
import { exampleProject } from '../support/example.js';
import { open } from './support.js';

const example = exampleProject();
const report = await check({ cwd: example.folder });

const html = await renderReport(report, 'html');

test('shows the verdict, the findings, base against head and the marked diagram, with no network', async () => {
  const { page, problems, shown } = await open(html);
  expect(await page.$eval('.verdict', (element) => element.textContent)).toMatch(/^FAIL/);
  expect(await shown()).toHaveLength(findings(report).length);
  expect(await page.$$eval('.compared figcaption b', (roles) => roles.map((role) => role.textContent))).toEqual([
    'base',
    'head',
  ]);
  expect(await page.$eval('.result img', (image) => image.naturalWidth)).toBeGreaterThan(100);
  expect(await page.$$('.code .keyword')).not.toEqual([]);
  expect(problems).toEqual([]);
});

test('a diagram that was shrunk to fit can be shown at full size', async () => {
  const { page } = await open(html);
  await page.setViewport({ width: 1000, height: 800 });
  const width = () => page.$eval('.picture img', (image) => image.clientWidth);
  const shrunk = await width();
  await page.click('.picture input');
  expect(await width()).toBeGreaterThan(shrunk * 1.5);
});

test('filters by status, chapter and rule', async () => {
  const { page, shown } = await open(html);
  const { doc, rule } = report.results.find(({ status }) => status === 'supported');
  for (const [name, value] of Object.entries({ state: 'supported', chapter: doc.path, rule }))
    await page.select(`[name=${name}]`, value);
  const wanted = report.results.filter(
    (each) => each.status === 'supported' && each.doc.path === doc.path && each.rule === rule,
  );
  expect(await shown()).toEqual(wanted.map(({ id }) => id));
});

test('works by keyboard', async () => {
  const { page, shown } = await open(html);
  for (const key of ['j', 'j', 'j', 'k']) await page.keyboard.press(key);
  expect(await page.evaluate(() => document.activeElement.closest('.result').id)).toBe('F-2');
  await page.keyboard.type('/real_tool_name');
  expect(await shown()).toHaveLength(1);
  await page.keyboard.press('Escape');
  expect(await shown()).toHaveLength(findings(report).length);
});

test('follows the colour scheme, and prints light without its controls', async () => {
  const { page } = await open(html);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  expect(await background()).not.toBe(light);
  await page.click('#theme');
  expect(await background()).toBe(light);
  await page.click('#theme');
  await page.emulateMediaType('print');
  expect([await background(), await page.$eval('#filters', (form) => form.checkVisibility())]).toEqual([light, false]);
});

test('lays out a page at a time of 10,000 results, and a link reaches the last', async () => {
  const [finding] = findings(report);
  const results = Array.from({ length: 10_000 }, (_, index) => {
    const doc = { ...finding.doc, path: `${index % 50}.md` };
    return { ...finding, id: `id${index}`, message: `Mistake ${index}.`, doc };
  });
  const chapters = results.slice(0, 50).map(({ doc }) => ({ path: doc.path }));
  const { page, shown } = await open(await renderReport({ ...report, chapters, results }, 'html'));
  expect(await shown()).toHaveLength(100);
  await page.click('#more');
  expect(await shown()).toHaveLength(200);
  await page.evaluate(() => location.assign('#id9999'));
  await page.waitForFunction(() => document.activeElement.closest('.result')?.id === 'F-10000');
});

test("users' markup stays text, in a check and in a round", async () => {
  const awkward = await awkwardReports();
  for (const each of [await renderReport(awkward.report, 'html'), await renderRound(awkward.round, 'html')]) {
    const { page, problems } = await open(each);
    expect(await page.evaluate(() => document.querySelector('main').textContent)).toContain(
      '<script>document.title="run"</script><img src=x>',
    );
    expect([(await page.$$('script')).length, await page.$$('img, i'), problems]).toEqual([2, [], []]);
  }
});

test('--pictures png draws through mermaid-cli, and the Markdown report links the picture', () => {
  expect(example.run('check', '--pictures', 'png', '--output', 'report.md').status).toBe(1);
  const [, path] = /!\[.*\]\(<(.*\.png)>\)/.exec(example.read('report.md'));
  const png = readFileSync(join(example.folder, path));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16) > 500]).toEqual(['PNG', true]);
});

test('searches the text as it is shown, quotation marks too', async () => {
  const [first, ...others] = findings(report);
  const results = [{ ...first, message: `It isn't "a" <b> & c.` }, ...others];
  const { page, shown } = await open(await renderReport({ ...report, results }, 'html'));
  await page.keyboard.type(`/isn't "a" <b> &`);
  expect(await shown()).toHaveLength(1);
});
