import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { cli, findings } from '../support/check.js';
import { exampleProject } from '../support/example.js';

const { folder } = exampleProject();

test('the demo shows FAIL for the draft, then PASS for the correction', () => {
  const { status, stdout } = cli(['demo']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/check draft[\s\S]*\nFAIL[\s\S]*check corrected[\s\S]*\nPASS/);
});

test.each([
  ['en', 'recorded earlier'],
  ['zh', '事先录制'],
])('the %s demo shows one judged error, and says that its answers are recorded', (lang, words) => {
  const { stdout } = cli(['demo', '--lang', lang]);
  expect(stdout).toContain(words);
  expect(stdout.match(/(?:error|错误) judged-statement/g)).toHaveLength(1);
});

test.each(['en', 'zh'])('the %s draft has its four faults, and the correction has none', async (lang) => {
  const draft = await check({ cwd: folder, docs: [`draft/${lang}`], lang });
  expect(new Set(findings(draft).map(({ kind, severity }) => `${kind} ${severity}`))).toEqual(
    new Set(['version error', 'diagram error', 'behaviour error', 'symbol error']),
  );
  for (const finding of findings(draft)) {
    expect(finding).toMatchObject({ impact: expect.any(String), fix: expect.any(String) });
    expect(finding.evidence[0].excerpt).not.toBe('');
  }
  expect(findings(await check({ cwd: folder, docs: [`corrected/${lang}`] }))).toEqual([]);
});

test.each(['en', 'zh'])('in %s, one guarantee holds for the shell and fails for the mount', async (lang) => {
  const { results } = await check({ cwd: folder, docs: [`draft/${lang}/2-mcp.md`] });
  const [shell, mount] = results.filter(({ kind, quote }) => kind === 'behaviour' && quote.includes('reject'));
  const files = ({ evidence }) => evidence.map(({ path }) => path);
  expect([shell.status, mount.status]).toEqual(['supported', 'contradicted']);
  expect(files(shell)).toEqual(expect.arrayContaining(['src/resources/pool.ts', 'src/resources/shell-session.ts']));
  expect(files(mount)).toEqual(
    expect.arrayContaining(['src/resources/pool.ts', 'src/resources/mcp-mount.ts', 'src/mcp/connection.ts']),
  );
});
