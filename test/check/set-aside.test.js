import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const source = { 'src/a.ts': 'export const MAX_JOBS = 8;\n' };
const WRONG = '`MAX_JOBS` is 9.\n';
const codesOf = ({ limits }) => limits.map(({ code }) => code);

test.each([
  ['作业调度', 1],
  ['后台作业', 1],
  ['源码实战', 1],
  ['Worker assignment', 1],
  ['课后作业', 0],
  ['Assignment 2', 0],
])('under the heading "%s" a wrong value gives %i findings', async (heading, count) => {
  expect(findings(await checkText({ source, doc: `## ${heading}\n\n${WRONG}` }))).toHaveLength(count);
});

test('a folder whose pages are set aside is named under the limits', async () => {
  const cwd = makeFolder({ 'archive/a.md': WRONG });
  const report = await check({ cwd, source: makeRepository({ files: source }).path });
  expect([report.verdict, ...codesOf(report)]).toEqual(['PASS', 'folder-of-the-past']);
});

test.each([
  ['over the fence that it holds', `\`\`\`sh\nmake\n\n## Jobs\n\n\`\`\`sh\nmake\n\`\`\`\n${WRONG}\`\`\`\n`, true],
  ['to the end, with no section to end it', `\`\`\`sh\nmake\n\n${WRONG}`, true],
  ['to the end, with nothing after it', '```sh\nmake\n', false],
  ['a closed sample of Markdown', `\`\`\`\`md\nText\n\n## Jobs\n\n\`\`\`sh\nmake\n\`\`\`\n\`\`\`\`\n`, false],
])('a fence that runs on, %s', async (_, doc, isNamed) => {
  expect(codesOf(await checkText({ source, doc })).includes('fence-unclosed')).toBe(isNamed);
});

test("a Chinese sentence's quote leaves the next one's backtick", async () => {
  const [{ quote }] = findings(await checkText({ source, doc: '`MAX_JOBS` 为 9。`MAX_JOBS` 很小。' }));
  expect(quote).toBe('`MAX_JOBS` 为 9。');
});
