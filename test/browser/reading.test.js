import { expect, test } from 'vitest';
import { FALSE_CLAIM, smallProject } from '../support/project.js';
import { open } from './support.js';

const LONG = `export function runJobs(jobs: string[]) {\n${'  jobs.push("more");\n'.repeat(45)}  flushLedger(jobs);\n}\nfunction flushLedger(jobs: string[]) {}\n`;
const CHAPTER = `# Overview

\`drainQueue\` keeps the first jobs. ${FALSE_CLAIM}
It is <img src=x> safe to write \`</article><i>\` about \`drainQueue\`.

\`\`\`mermaid
sequenceDiagram
  Caller->>Queue: asks for jobs
  Caller->>Queue: asks again
\`\`\`

\`runJobs\` ends with \`flushLedger(jobs)\`, whatever happens.
`;

async function read(files) {
  const project = smallProject(files);
  project.source.commit({ files: { 'src/run.ts': LONG } });
  const { page, problems } = await open(project.run('check', '--format', 'html').stdout);
  await page.click('#read');
  const picked = (words) =>
    page.waitForFunction((text) => document.querySelector('span.picked')?.textContent.includes(text), {}, words);
  const text = (selector) => page.$eval(`#reading ${selector}`, (element) => element.textContent);
  return { page, problems, picked, text };
}

test('marks each statement by its state, and keys move through the open ones with their code', async () => {
  const { page, problems, picked, text } = await read({ 'a.md': CHAPTER.replaceAll('\n', '\r\n') });
  await picked('keeps the first jobs');
  expect([await text('article .no-claim'), await text('article .contradicted')]).toEqual([
    '# Overview',
    FALSE_CLAIM.trim(),
  ]);
  expect(await text('aside')).toContain('jobs.slice(0, MAX_JOBS)');
  await page.keyboard.press('n');
  await picked('<img src=x> safe to write `</article><i>`');
  await page.keyboard.press('k');
  await picked('is 9');
  expect([await text('aside .badge'), await text('aside .deciding')]).toEqual([
    'error',
    'export const MAX_JOBS = 8;\n',
  ]);
  expect([await page.$$('#reading i, #reading img[src=x]'), problems]).toEqual([[], []]);
});

test('scrolls a long function to the lines that decide', async () => {
  const { page, picked } = await read({ 'a.md': CHAPTER });
  await picked('keeps');
  await page.click('article [data-line="13"] span');
  const inView = await page.$eval('aside .deciding', (line) => {
    const [own, box] = [line, line.parentElement].map((element) => element.getBoundingClientRect());
    return box.top <= own.top && own.bottom <= Math.min(box.bottom, innerHeight);
  });
  expect(inView).toBe(true);
});

test("a diagram's edge can be picked in its picture", async () => {
  const { page, picked } = await read({ 'a.md': CHAPTER });
  await picked('keeps');
  const { x, y } = await page.$eval('.pickable path:nth-child(2)', (edge) => {
    edge.scrollIntoView({ block: 'center' });
    const box = edge.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  await page.mouse.click(x, y);
  await picked('asks again');
  expect(await page.$$('path.picked')).toHaveLength(1);
});

test('of 100 chapters it lays out one, and the keys go on into the next', async () => {
  const names = Array.from({ length: 100 }, (_, index) => `${100 + index}.md`);
  const { page, problems, picked } = await read(
    Object.fromEntries(
      names.map((name) => [name, `${CHAPTER}\n\`drainQueue\` is last in chapter ${name.slice(0, 3)}.\n`]),
    ),
  );
  await picked('keeps');
  await page.select('#reading select', '199.md');
  await page.keyboard.press('p');
  await picked('last in chapter 198');
  expect([(await page.$$('#reading option')).length, (await page.$$('.pickable')).length, problems]).toEqual([
    100,
    1,
    [],
  ]);
});
