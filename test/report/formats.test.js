import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { check, exportPictures, renderReport } from '../../src/index.ts';
import { cli, findings } from '../support/check.js';
import { exampleProject } from '../support/example.js';
import { FALSE_CLAIM, smallProject } from '../support/project.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const { folder } = exampleProject();
const report = await check({ cwd: folder });

test('Markdown has the parts of a review, in either language', async () => {
  const markdown = await renderReport(report, 'markdown');
  const { head, base } = report.snapshots;
  const parts = [
    'Verdict: FAIL',
    head.commit,
    base.commit,
    '### F-1',
    '**Location**',
    '**Quote**',
    '**Evidence**',
    '**Impact**',
    '**Fix**',
    '```mermaid',
  ];
  for (const part of [
    ...parts,
    '## What was verified',
    '## How the snapshots differ',
    'descriptive text',
    '## Limits',
  ]) {
    expect(markdown).toContain(part);
  }
  expect(await renderReport(await check({ cwd: folder, lang: 'zh' }), 'markdown')).toMatch(
    /结论：FAIL[\s\S]*原文[\s\S]*范围限制/,
  );
});

test('the commands in a report show its evidence', async () => {
  const commands = (await renderReport(report, 'markdown')).match(/^git .*/gm);
  const output = commands
    .map((command) => execSync(command, { cwd: join(folder, 'wren.git'), encoding: 'utf8' }))
    .join('');
  expect(output).toMatch(/^\+.*Give this before the content/m);
  expect(output).toContain('tool_name: call.name');
});

test('repeats of one mistake are shown once, with their places', () => {
  const { stdout } = smallProject({ 'a.md': FALSE_CLAIM, 'b.md': `\n${FALSE_CLAIM}` }).run('check');
  expect(stdout.match(/ error /g)).toHaveLength(1);
  expect(stdout).toMatch(/Also at: b\.md:2[\s\S]*2 errors/);
});

test('SARIF is valid, leaves out what is suppressed, and has the ids as fingerprints', async () => {
  const {
    $schema: _draft,
    id: _id,
    ...schema
  } = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const odd = smallProject({
    '第 1 章.md': `${FALSE_CLAIM}\n${FALSE_CLAIM.trim()} <!-- crossreview-ignore -- later -->\n\n\`drainQueue\` (\`src/queue.ts:40\`)\n`,
  });
  for (const each of [report, odd.json('check')]) {
    const log = JSON.parse(await renderReport(each, 'sarif'));
    expect(validate(log) || validate.errors).toBe(true);
    expect(log.runs[0].results.map((result) => result.partialFingerprints['crossreview/v1'])).toEqual(
      findings(each).flatMap(({ id, suppressed }) => (suppressed ? [] : id)),
    );
  }
});

test('JUnit fails the errors and skips what is unverified', async () => {
  const { testsuites } = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseAttributeValue: true,
  }).parse(await renderReport(report, 'junit'), true);
  const having = (status) => report.results.filter((result) => result.status === status).length;
  expect(testsuites).toMatchObject({
    tests: report.results.length,
    failures: having('contradicted'),
    skipped: having('unverified'),
  });
});

test('annotations give paths from the root of the repository, and the step summary is appended to', () => {
  const config = JSON.stringify({ source: smallProject({}).source.path });
  const { path } = makeRepository({ files: { 'site/a,b.md': FALSE_CLAIM, 'site/crossreview.config.json': config } });
  const summary = join(makeFolder({ summary: 'before\n' }), 'summary');
  const { stdout } = cli(['check', '--format', 'github'], {
    cwd: join(path, 'site'),
    env: { GITHUB_STEP_SUMMARY: summary },
  });
  expect(stdout).toMatch(/^::error file=site\/a%2Cb\.md,line=1,[^:]*::site\/a,b\.md:1: /);
  expect(readFileSync(summary, 'utf8')).toMatch(/^before\n# Cross-review/);
});

test('an open statement that blocks is annotated at its place', () => {
  const { run } = smallProject({ 'a.md': '# Queue\n\nThe first jobs go first.\n' });
  expect(run('check', '--format', 'github').stdout).not.toContain('::error');
  expect(run('check', '--format', 'github', '--require-judged').stdout).toMatch(
    /^::error file=a\.md,line=3,.*::a\.md:3: Open statements/m,
  );
});

test('a marked diagram is drawn as SVG with no browser', async () => {
  const [{ file }] = await exportPictures(report, 'svg', makeFolder());
  expect(readFileSync(file, 'utf8')).toMatch(/^<svg[\s\S]*this\.policy\./);
});

test('PNG pictures with no browser say what to install', () => {
  const { status, stderr } = cli(['check', '--pictures', 'png'], {
    cwd: folder,
    env: { CROSSREVIEW_CHROMIUM: join(folder, 'absent') },
  });
  expect(status).toBe(2);
  expect(stderr).toContain('need Chromium');
});
