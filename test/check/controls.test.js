import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const source = { 'src/a.ts': 'export const MAX_JOBS = 8;\n' };
const WRONG = '`MAX_JOBS` is 9.';
const states = async (doc) =>
  findings(await checkText({ source, doc })).map(
    ({ doc: { line }, rule, suppressed }) => `${line} ${suppressed ?? (rule === 'unused-ignore' ? rule : 'open')}`,
  );

test.each([
  ['its own line', `${WRONG} <!-- crossreview-ignore -- soon -->\n${WRONG}`, ['1 soon', '2 open']],
  [
    'the next block',
    `<!-- crossreview-ignore -- soon -->\n\n${WRONG}\n${WRONG}\n\n${WRONG}`,
    ['3 soon', '4 soon', '6 open'],
  ],
  [
    'a whole list',
    `<!-- crossreview-ignore -- soon -->\n- ${WRONG}\n- ${WRONG}\n\nSo ${WRONG}`,
    ['2 soon', '3 soon', '5 open'],
  ],
  [
    "what a list's last item holds",
    `<!-- crossreview-ignore -- soon -->\n- Jobs\n  - ${WRONG}\n\nSo ${WRONG}`,
    ['3 soon', '5 open'],
  ],
  ['the next line', `<!-- crossreview-ignore-next-line -- soon -->\n${WRONG}\n${WRONG}`, ['2 soon', '3 open']],
  ['the file', `${WRONG}\n\n<!-- crossreview-ignore-file -- 待合并 -->\n\n${WRONG}`, ['1 待合并', '5 待合并']],
  ['nothing without a reason', `<!-- crossreview-ignore -->\n${WRONG}`, ['1 unused-ignore', '2 open']],
  [
    'nothing under an unknown rule',
    `<!-- crossreview-ignore no-such-rule -- soon -->\n${WRONG}`,
    ['1 unused-ignore', '2 open'],
  ],
])('an ignore comment covers %s', async (_name, doc, expected) => {
  expect(await states(doc)).toEqual(expected);
});

test('a suppressed finding stays in the report and does not block', async () => {
  const [{ rule }] = findings(await checkText({ source, doc: WRONG }));
  const report = await checkText({ source, doc: `${WRONG} <!-- crossreview-ignore ${rule} -- soon -->` });
  expect(report.verdict).toBe('PASS');
  expect(findings(report)).toMatchObject([{ rule, suppressed: 'soon' }]);
});

const commits = [{ files: { 'src/a.ts': 'export const MAX_JOBS = 9;\n' }, tag: 'v1.0.0' }, { files: source }];

test('a comment pins its section to a snapshot, and front matter the chapter', async () => {
  const sections = `## Then\n\n<!-- crossreview: snapshot=v1.0.0 -->\n\n${WRONG}\n\n## Now\n\n${WRONG}\n`;
  expect(findings(await checkText({ commits, doc: sections })).map(({ doc }) => doc.line)).toEqual([9]);
  expect(
    findings(await checkText({ commits, doc: `---\ncrossreview:\n  snapshot: v1.0.0\n---\n\n${WRONG}\n` })),
  ).toEqual([]);
});

test.each([
  '<!-- crossreview：snapshot=v1.0.0 -->',
  '<!-- crossreview snapshot=v1.0.0 -->',
  '---\ntitle: Jobs: a tour\ncrossreview:\n  snapshot: v1.0.0\n---',
])('the slip in %j does not lose the pin', async (pin) => {
  expect(findings(await checkText({ commits, doc: `${pin}\n\n${WRONG}\n` }))).toEqual([]);
});

test('a pin in front matter that does not parse is a finding', async () => {
  const report = await checkText({ commits, doc: '---\ncrossreview:\n\tsnapshot: "v1.0.0\n---\n' });
  expect(findings(report)).toMatchObject([{ rule: 'dead-pin', doc: { line: 2 } }]);
});

test('a folder pin chooses between two declarations of one name', async () => {
  const twice = { 'old/a.ts': 'export const MAX_JOBS = 9;\n', 'new/a.ts': 'export const MAX_JOBS = 8;\n' };
  const verdict = async (folder) =>
    (await checkText({ source: twice, doc: `<!-- crossreview: folder=${folder} -->\n\n${WRONG}` })).verdict;
  expect([await verdict('old'), await verdict('new')]).toEqual(['PASS', 'FAIL']);
});

test('an id survives moved lines, another status and another language', async () => {
  const idOf = async (options) => (await checkText(options)).results.find(({ kind }) => kind === 'value').id;
  expect(await idOf({ commits, head: 'v1.0.0', lang: 'zh', doc: `# Title\n\n${WRONG}` })).toBe(
    await idOf({ source, doc: WRONG }),
  );
});

test('a version in front matter keeps its last zero', async () => {
  const commits = [
    { files: { 'src/a.ts': 'export const MAX_JOBS = 1;\n' }, tag: 'v1.1.0' },
    { files: source, tag: 'v1.10.0' },
  ];
  const report = await checkText({ commits, doc: '---\ncrossreview:\n  snapshot: 1.10\n---\n\n`MAX_JOBS` is 8.\n' });
  expect(report.results.map(({ status }) => status)).toEqual(['supported', 'supported']);
});

test('a pin to a base that the run lacks is an error, and an empty one is none', async () => {
  const pinnedTo = (snapshot) => `---\ncrossreview:\n  snapshot: ${snapshot}\n---\n\n${WRONG}\n`;
  expect(await states(pinnedTo('base'))).toEqual(['2 open']);
  expect(await states(pinnedTo('null'))).toEqual(['6 open']);
});

test('a slip in front matter is found on its line', async () => {
  const report = await checkText({ source, doc: '---\ntitle: Jobs\ncrossreview:\n  snapshots: v1\n---\n' });
  expect(findings(report)).toMatchObject([{ rule: 'dead-pin', doc: { line: 3 } }]);
});
