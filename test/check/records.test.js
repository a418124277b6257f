import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const GONE = 'src/kiln/bellows.ts';
const CLAIM = `Air is blown by \`${GONE}\`.\n`;
const SOURCE = { 'src/kiln/fire.ts': 'export const heat = 1;\n', [GONE]: 'export const air = 1;\n' };

/** A project whose pages were written long before the file went. */
const projectWith = (pages) =>
  makeRepository({ day: '2024-01-10', files: { ...SOURCE, ...pages } }, { day: '2024-09-01', files: { [GONE]: null } });

const checkPage = (path, text, others = {}) =>
  check({ cwd: projectWith({ [path]: text, ...others }).path, docs: [path], head: 'HEAD', cache: false });

const rulesOf = (report) => findings(report).map(({ rule }) => rule);

test.each([
  ['docs/air.md', '# Airflow audit\n\n**Date:** 2024-01-09'],
  ['docs/air.md', '# Airflow\n\nDate: January 9, 2024\nBranch: more-air'],
  ['docs/air.md', '# 送风复盘报告\n\n> **时间**：2024年1月9日'],
  ['docs/air.md', '# Airflow design\n\n## Non-goals\n\nSmoke.\n\n## Risks'],
  ['docs/air.md', '# Code review: airflow'],
  ['docs/air.md', '# Airflow\n\n> Design document for more air.'],
  ['docs/dev_notes/air.md', '# Airflow design'],
  ['docs/air-plan.md', '# Airflow\n\n## Files modified'],
  ['docs/notes/2024-01-09-air.md', '# Airflow'],
  ['docs/design-docs/air.md', '# Airflow'],
  ['docs/exec-plans/air.md', '# Airflow'],
  ['TODO.md', '# Airflow'],
  ['docs/air.md', '# Kiln roadmap (2024)'],
])('%s with %j is a record, and the report says so', async (path, opening) => {
  const report = await checkPage(path, `${opening}\n\n${CLAIM}`);
  expect(rulesOf(report)).toEqual([]);
  expect(report.limits.map(({ code }) => code).join()).toMatch(/review-is-dated|records-are-dated/);
});

test.each([
  ['docs/air.md', '# Airflow'],
  ['docs/firing-plan.md', '# Firing plan'],
  ['docs/air.md', '# Airflow\n\n**Date:** 2024-01-09'],
  ['docs/air.md', '# Airflow\n\nLast updated: 2024-01-09\nStatus: stable'],
  ['docs/air.md', '# Airflow guide\n\nDate: 2024-01-09\nOwner: the potter'],
  ['docs/air.md', '---\ndate: 2024-01-09\nauthor: the potter\n---\n\n# Airflow'],
  ['docs/reference/air.md', '# Airflow review\n\nScope: one kiln'],
  ['docs/air.md', '# Airflow\n\n```yaml\nstatus: draft\n```'],
  ['docs/design/air.md', '# Airflow\n\nStatus: in step with the code'],
  ['docs/2024-01-09/air.md', '# Airflow'],
  ['docs/todos.md', '# Todos'],
  ['docs/pricing-plans/air.md', '# Airflow'],
  ['docs/air.md', '# Airflow and roadmap\n\n## Air'],
  ['README.md', '# Kiln\n\nStatus: under way\n\n## Motivation\n\nHeat.\n\n## Non-goals'],
  ['ARCHITECTURE.md', '# Kiln design\n\nDate: 2024-01-09'],
  ['docs/air.md', '# Airflow design\n\nStatus: stable\nDate: 2024-01-09'],
  ['docs/specs/air.md', '# Airflow protocol\n\nStatus: draft\nDate: 2024-01-09'],
  ['docs/code-review.md', '# Code review\n\nScope: the open files'],
  ['docs/air.md', '---\ndescription: Have the air looked at.\n---\n\n# Code review: airflow'],
  ['skills/air/SKILL.md', '# Airflow audit\n\n## Findings\n\nList them.\n\n## Verdict'],
  ['docs/air.md', '# Chapter 3: airflow analysis\n\nDate: 2024-01-09'],
  ['docs/air.md', '# Airflow audit\n\nDate: 2024-08-31'],
  ['docs/air.md', '<!-- crossreview: snapshot=head -->\n# Airflow audit\n\nDate: 2024-01-09'],
])('%s with %j is held against head', async (path, opening) => {
  expect(rulesOf(await checkPage(path, `${opening}\n\n${CLAIM}`))).toEqual(['dead-path']);
});

const severitiesOf = (report) => findings(report).map(({ severity }) => severity);
const limitsOf = (report) => report.limits.map(({ code }) => code);

test.each([
  ['docs/air.md', '# Airflow\n\n> **Draft**'],
  ['docs/air.md', '# Airflow\n\nStatus: Draft'],
  ['docs/air.md', '# Airflow design\n\nDate: 2024-09-01'],
  ['docs/plans/studio.md', '# Studio plan'],
])('%s with %j may be a record, so it only warns, unless it is pinned', async (path, opening) => {
  const report = await checkPage(path, `${opening}\n\n${CLAIM}`);
  expect([severitiesOf(report), limitsOf(report)]).toEqual([['warning'], ['page-may-be-record']]);
  const pinned = await checkPage(path, `<!-- crossreview: snapshot=head -->\n${opening}\n\n${CLAIM}`);
  expect([severitiesOf(pinned), limitsOf(pinned)]).toEqual([['error'], []]);
});

test.each([
  ['docs/air.md', '# Airflow\n\nStatus: Draft', { 'README.md': 'See [the air](docs/air.md).\n' }],
  ['docs/air.md', '# Printing a firing report', {}],
  ['docs/air.md', '# Airflow\n\nAn open door makes a\ndraft. Shut it.', {}],
  ['docs/air.md', '# Airflow design', {}],
  ['docs/api/tickets/air.md', '# Airflow', {}],
  ['docs/air.md', '# Airflow audit\n\nDate: 2024-09-01', {}],
  ['docs/air.md', '# Airflow guide\n\nStatus: Draft', {}],
  ['docs/design/air.md', '# Airflow', {}],
  ['docs/plans/studio.md', '---\ndescription: What a studio pays.\n---\n\n# Studio plan', {}],
])('%s with %j and %j blocks', async (path, opening, others) => {
  expect(severitiesOf(await checkPage(path, `${opening}\n\n${CLAIM}`, others))).toEqual(['error']);
});

test('a broken link blocks on a page that may be a record', async () => {
  const page = `# Airflow\n\nStatus: Draft\n\nSee [the bellows](../${GONE}) and [the soot](#soot).\n`;
  expect(severitiesOf(await checkPage('docs/air.md', page))).toEqual(['error', 'error']);
});

test('a plan or a draft of a design is one in any docs, but a draft of a chapter is checked', async () => {
  expect(await inCourse(`# Airflow design\n\nStatus: Draft\n\n${CLAIM}`)).toEqual([]);
  expect(await inCourse(`# Airflow\n\nStatus: Draft\n\n${CLAIM}`)).toEqual(['dead-path']);
  expect(rulesOf(await checkPage('docs/plans/air.md', `# More air\n\n## Goal\n\n${CLAIM}`))).toEqual([]);
});

test('the limits name a folder only if all its pages are records', async () => {
  const limitWith = async (other) => {
    const report = await checkPage('docs/2024-01-09-air.md', `# Airflow\n\n${CLAIM}`, { [other]: '# Fire\n' });
    return report.limits[0].message;
  };
  expect(await limitWith('docs/2024-01-08-fire.md')).toMatch(/^`docs\/` /);
  expect(await limitWith('docs/fire.md')).toMatch(/^`docs\/2024-01-09-air.md` /);
});

test('a word in brackets is a slot, unless the source names files so', async () => {
  const page = 'Tests lie in `src/kiln/[part].ts`, and glazes in `src/kiln/yourglaze.ts`.\n';
  expect(rulesOf(await checkPage('docs/air.md', page))).toEqual([]);
  expect(rulesOf(await checkPage('docs/air.md', page, { 'src/kiln/[id].ts': 'export {};\n' }))).toEqual(['dead-path']);
});

test('a path with an optional letter is no file', async () => {
  expect(await inCourse('Flues are in `src/kiln/flue.ts?`.\n')).toEqual([]);
  expect(await inCourse('Is the flue in `src/kiln/flue.ts`?\n')).toEqual(['dead-path']);
});

test('a page that the README sends readers to is no record, unless it has many signs of one', async () => {
  const front = { 'README.md': '# Kiln\n\nRead about [the air](docs/air.md).\n' };
  const page = (fields) => `# Airflow design\n\n${fields}\n\n${CLAIM}`;
  expect(rulesOf(await checkPage('docs/air.md', page('Status: built')))).toEqual([]);
  expect(rulesOf(await checkPage('docs/air.md', page('Status: built'), front))).toEqual(['dead-path']);
  expect(rulesOf(await checkPage('docs/air.md', page('Status: built\nDate: 2024-01-09'), front))).toEqual([]);
});

test.each([[[]], [['--depth=1']]])(
  'an undated record is checked while it is edited, in a clone with %j',
  async (depth) => {
    const page = `# Airflow audit\n\nScope: one kiln\n\n${CLAIM}`;
    const project = projectWith({ 'docs/air.md': page });
    const cwd = makeFolder();
    project.git('clone', ...depth, `file://${project.path}`, cwd);
    const rulesWith = async () => rulesOf(await check({ cwd, docs: ['docs/air.md'] }));
    expect(await rulesWith()).toEqual([]);
    writeFiles(cwd, { 'docs/air.md': `${page}\nIt still is.\n` });
    expect(await rulesWith()).toEqual(['dead-path']);
    project.git('-C', cwd, 'commit', '--all', '--message=Edit');
    expect(await rulesWith()).toEqual(['dead-path']);
  },
);

test('a plan of today may name a file that is yet to come, and a report may not', async () => {
  const page = (title) => `# ${title}\n\nDate: 2024-09-01\n\nSmoke leaves by \`src/kiln/flue.ts\`.\n`;
  expect(rulesOf(await checkPage('docs/air.md', page('Airflow plan')))).toEqual([]);
  expect(rulesOf(await checkPage('docs/air.md', page('Airflow report')))).toEqual(['dead-path']);
});

test('a roadmap that the README links to is checked as a proposal', async () => {
  const page = '# Roadmap\n\n## Smoke\n\nIt leaves by `src/kiln/flue.ts`, from `src/kiln/fire.ts`.\n';
  const { results } = await checkPage('ROADMAP.md', page, { 'README.md': 'See [what is next](ROADMAP.md).\n' });
  expect(results.filter(({ rule }) => rule === 'dead-path').map(({ status }) => status)).toEqual([
    'unverified',
    'supported',
  ]);
});

test('a section on what is to come claims no file, and one on a type called Future does', async () => {
  const under = (heading) => inCourse(`# Kiln\n\n## ${heading}\n\nSmoke leaves by \`src/kiln/flue.ts\`.\n`);
  expect(await under('Future enhancements')).toEqual([]);
  expect(await under('Airflow (Future)')).toEqual([]);
  expect(await under('Future combinators')).toEqual(['dead-path']);
});

test("a tree is not the source's because it has an AGENTS.md", async () => {
  const tree = (file) => `\`\`\`\nsrc/kiln/\n├── ${file}\n└── flue.ts\n\`\`\`\n`;
  const rulesBeside = async (file) =>
    rulesOf(await checkPage('docs/air.md', tree(file), { 'src/kiln/AGENTS.md': 'Hi.\n' }));
  expect(await rulesBeside('AGENTS.md')).toEqual([]);
  expect(await rulesBeside('fire.ts')).toEqual(['dead-path']);
});

test('a template is one while it has slots to fill', async () => {
  const slots = '# [Kiln name]\n\n[What it fires]\n\n[How hot it gets]';
  expect(rulesOf(await checkPage('docs/kiln-template.md', `${slots}\n\n${CLAIM}`))).toEqual([]);
  expect(rulesOf(await checkPage('docs/kiln-template.md', `# Templates\n\n${CLAIM}`))).toEqual(['dead-path']);
});

const commits = [{ files: SOURCE }, { files: { [GONE]: null } }];
const inCourse = async (doc) => rulesOf(await checkText({ commits, doc }));

test('a course is checked, whatever its date and title', async () => {
  expect(await inCourse(`# Airflow analysis\n\nDate: 2020-01-09\nAuthor: a reader\n\n${CLAIM}`)).toEqual(['dead-path']);
});

test('a history is checked where it speaks of the present, and in code that it gives no time', async () => {
  const quote = (path) => `\`\`\`ts\n// ${path}:1\nexport const warmth = 2;\n\`\`\`\n`;
  const history = (heading, text) => inCourse(`# Project history\n\n## ${heading}\n\n${text}`);
  expect(await history('Air', `Air is now blown by \`${GONE}\`.\n`)).toEqual(['dead-path']);
  expect(await history('The kiln today', CLAIM)).toEqual(['dead-path']);
  expect(await history('Air', quote('src/kiln/flue.ts'))).toEqual(['dead-path']);
  expect(await history('Air in 2019', quote('src/kiln/flue.ts'))).toEqual([]);
  expect(await history('Air', quote(GONE))).toEqual([]);
});

test("a user's home is no checkout, though the user is called like the source", async () => {
  expect(await inCourse('Cron runs `/home/runtime/src/kiln/backup.ts`.\n')).toEqual([]);
  expect(await inCourse('See `/home/ada/runtime/src/kiln/backup.ts`.\n')).toEqual(['dead-path']);
});

test("a folder that is called the reader's own need not exist", async () => {
  expect(await inCourse('It lies in `src/kiln/myglaze/`.\n')).toEqual([]);
  expect(await inCourse('It lies in `src/kiln/glaze/`.\n')).toEqual(['dead-path']);
});

test('a name that is shown with its correction is no claim', async () => {
  const source = { 'kiln/kiln.go': 'package kiln\n\ntype Shelf struct{}\n' };
  const rulesOn = async (doc) => rulesOf(await checkText({ source, doc }));
  expect(await rulesOn('Avoid long names (`kiln.KilnShelf` → `kiln.Shelf`).\n')).toEqual([]);
  expect(await rulesOn('Pots move on (`kiln.KilnShelf` → `kiln.Shelf`).\n')).toEqual(['unknown-member']);
});

test('a version in brackets dates the name before it', async () => {
  const kiln = (...names) => ({ 'kiln.py': `class Kiln:\n${names.map((name) => `    ${name} = 1\n`).join('')}` });
  const releases = [
    { files: kiln('top_heat'), tag: 'v1.0.0' },
    { files: kiln('top_heat', 'soak_time'), tag: 'v2.0.0' },
    { files: kiln('top_heat', 'soak_time', 'vent') },
  ];
  const doc = 'It has `Kiln.top_heat` (issue 7, v1.0.0) and `Kiln.soak_time` (v2.0.0).\n';
  expect(rulesOf(await checkText({ commits: releases, doc }))).toEqual([]);
});

test("a field of GraphQL's root types is the reader's", async () => {
  const source = (dependencies) => ({
    'package.json': JSON.stringify({ name: 'runtime', dependencies }),
    'src/run.ts': 'export class Mutation {\n  run() {}\n}\n',
  });
  const doc = 'It calls `Mutation.glazePot`.\n';
  expect(rulesOf(await checkText({ source: source({ graphql: '16' }), doc }))).toEqual([]);
  expect(rulesOf(await checkText({ source: source({}), doc }))).toEqual(['unknown-member']);
});

test('a page that shows a changelog several times shows samples', async () => {
  const releases = [
    { files: { 'kiln.py': 'def glaze_pot():\n    pass\n' }, tag: 'v0.9.0' },
    { files: { 'fire.py': 'HEAT = 1\n' }, tag: 'v1.0.0' },
  ];
  const log = '# Changelog\n\n## 1.0.0\n\n- Add `glaze_pot`\n\n';
  expect(rulesOf(await checkText({ commits: releases, doc: log }))).toEqual(['wrong-release']);
  expect(rulesOf(await checkText({ commits: releases, doc: log.repeat(3) }))).toEqual([]);
});

test('slides that repeat their title are checked', async () => {
  const source = { 'src/kiln.py': 'HEAT = 1\n' };
  const doc = '# The kiln\n\nIt fires pots.\n\n'.repeat(3).concat('`HEAT` in `src/kiln.py` is 2.\n');
  expect(rulesOf(await checkText({ source, doc }))).toEqual(['wrong-value']);
});

test('a manifest without backticks is no member', async () => {
  const source = { 'go.mod': 'module example.com/kiln\n', 'kiln.go': 'package kiln\n' };
  const { results } = await checkText({ source, doc: 'Run `go work use go.mod`, and commit go.mod and go.sum.\n' });
  expect(results.filter(({ rule }) => rule === 'unknown-member')).toEqual([]);
});
