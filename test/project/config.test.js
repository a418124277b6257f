import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { check } from '../../src/index.ts';
import { configJsonSchema } from '../../src/session/config-schema.ts';
import { listCourse } from '../../src/session/course.ts';
import { findings } from '../support/check.js';
import { FALSE_CLAIM, QUEUE, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const source = makeRepository(
  { files: { 'src/queue.ts': QUEUE }, tag: 'v1.0.0' },
  { files: { 'src/queue.ts': QUEUE.replace('8', '9') } },
);
const withFile = (config, files = { 'a.md': TRUE_CLAIM }, options = {}) =>
  check({ cwd: makeFolder({ ...files, 'crossreview.config.json': config }), ...options });
const withConfig = (config, ...rest) => withFile(JSON.stringify({ source: source.path, ...config }), ...rest);

test('the published schema is the one in use', async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../../schema/config.json');
});

test.each([
  ['{"exlude": []}', /unknown key "exlude"; did you mean "exclude"\?/],
  ['{"review": {"mustjudge": []}}', /review: unknown key "mustjudge"; did you mean "mustJudge"\?/],
  ['{"docs": "docs"}', /docs: .*expected array/],
  ['{"head": "a",\n "head": "b"}', /:2:2: "head" is given twice/],
  ['{"head": v1}', /:1:10: not valid JSON/],
  ['', /not valid JSON/],
  ['{"rules": {"dead-path": "Warning"}}', /"Warning" is not allowed; did you mean "warning"\?/],
  ['{"head": "a", "sources": [{"name": "x", "source": "x"}]}', /"head" belongs to no source/],
  ['{"source": "x", "name": "x", "sources": [{"name": "x", "source": "y"}]}', /two sources are named "x"/],
  [
    JSON.stringify({ source: source.path, rules: { 'unused-ignores': 'off' } }),
    /unknown rule "unused-ignores"; did you mean "unused-ignore"\?/,
  ],
])('refuses %s', async (config, cause) => {
  await expect(withFile(config)).rejects.toThrow(cause);
});

test.each([
  [{ docs: [] }, /leaves no docs/],
  [{ exclude: ['*.md'] }, /leaves no docs/],
  [{ folders: ['scr'] }, /"folders" names "scr"/],
  [{ snapshots: { old: 'v0.9' } }, /snapshot "old" is "v0.9", which names no commit/],
])('refuses %j, which would quietly check less', async (config, cause) => {
  await expect(withConfig(config)).rejects.toThrow(cause);
});

test('reads paths written with Windows separators', async () => {
  const config = { source: source.path.replaceAll('/', '\\'), head: 'v1.0.0', folders: ['.\\src\\'] };
  expect((await withConfig(config)).verdict).toBe('PASS');
});

test('reads a config as editors save it', async () => {
  const text = `\ufeff{\r\n\t// 注释\r\n\t"source": ${JSON.stringify(source.path)},\r\n\t"head": "v1.0.0",\r\n}`;
  for (const encoding of ['utf8', 'utf16le'])
    expect((await withFile(Buffer.from(text, encoding))).verdict).toBe('PASS');
});

test('a config in GBK opens, and is read whole once it names its encoding', async () => {
  const gbk = (text) => iconv.encode(text, 'gbk');
  const settings = `// 注释\n"source": ${JSON.stringify(source.path)}, "head": "v1.0.0"`;
  expect((await withFile(gbk(`{${settings}}`))).verdict).toBe('PASS');
  const cwd = makeFolder({
    'crossreview.config.json': gbk(`{${settings}, "encoding": "gbk", "docs": ["教材"]}`),
    '教材/a.md': gbk('`MAX_JOBS` 的值是 9。'),
  });
  expect(await check({ cwd })).toMatchObject({ complete: true, verdict: 'FAIL' });
  await expect(withConfig({ encoding: 'klingon' })).rejects.toThrow('encoding: no such encoding');
});

test('flags win over the config, and snapshots can have names', async () => {
  const config = { head: 'stable', snapshots: { stable: 'v1.0.0' } };
  expect((await withConfig(config)).verdict).toBe('PASS');
  expect((await withConfig(config, undefined, { head: 'main' })).verdict).toBe('FAIL');
});

test('sets docs and excludes', async () => {
  const files = { 'docs/a.md': '', 'docs/old/b.md': '', 'docs/c.draft.md': '', 'other.md': '' };
  const { chapters } = await withConfig({ docs: ['docs'], exclude: ['docs/old', '**/*.draft.md'] }, files);
  expect(chapters.map(({ path }) => path)).toEqual(['docs/a.md']);
});

test('a rule can warn, and one that is off leaves its claim unverified', async () => {
  const [{ rule, id }] = findings(await withConfig({}));
  const resultWith = async (severity) =>
    (await withConfig({ rules: { [rule]: severity } })).results.find((each) => each.id === id);
  expect(await resultWith('warning')).toMatchObject({ status: 'contradicted', severity: 'warning' });
  expect(await resultWith('off')).toMatchObject({ status: 'unverified' });
});

test('known outside names are no findings', async () => {
  const files = { 'a.md': '`drainQueues` is in `src/queue.ts`.\n' };
  expect(findings(await withConfig({}, files))).not.toEqual([]);
  expect(findings(await withConfig({ outsideNames: ['drainQueue*'] }, files))).toEqual([]);
});

test('each claim goes to the source that its sentence, row, heading or chapter names', async () => {
  const sources = [
    { name: 'alpha-cli', source: source.path, head: 'v1.0.0' },
    { name: 'beta', source: source.path, docs: ['second.md'] },
  ];
  const first = [
    'In Alpha CLI `MAX_JOBS` is 8. In Beta `MAX_JOBS` is 9.',
    '| Runtime | Limit |\n| --- | --- |\n| Beta | `MAX_JOBS` = 8 |',
    '## Beta',
    FALSE_CLAIM,
  ].join('\n\n');
  const report = await withFile(JSON.stringify({ sources }), { 'first.md': first, 'second.md': FALSE_CLAIM });
  expect(Object.keys(report.sources)).toEqual(['alpha-cli', 'beta']);
  expect(
    report.results.filter(({ kind }) => kind === 'value').map((result) => `${result.source} ${result.status}`),
  ).toEqual(['alpha-cli supported', 'beta supported', 'beta contradicted', 'beta supported', 'beta supported']);
});

test("a source whose name begins another's is told from it", async () => {
  const sources = [
    { name: 'alpha-cli', source: source.path },
    { name: 'alpha', source: source.path, head: 'v1.0.0' },
  ];
  const docs = {
    'a.md': `In Alpha CLI ${FALSE_CLAIM}`,
    'b.md': `<!-- crossreview: source=alpha-cli -->\n\nIn Alpha ${FALSE_CLAIM}`,
    'c.md': '<!-- crossreview: source=alpha-server -->\n',
  };
  const { results } = await withFile(JSON.stringify({ sources }), docs);
  const seen = results.filter(({ kind, severity }) => kind === 'value' || severity);
  expect(
    seen.filter(({ doc }) => doc.path in docs).map(({ rule, source }) => (rule === 'dead-pin' ? rule : source)),
  ).toEqual(['alpha-cli', 'alpha-cli', 'dead-pin']);
});

test("a pin to a fork's name in the config is not taken for its original", async () => {
  const [original, fork] = [1, 2].map(() =>
    makeRepository({ files: { 'package.json': '{"name": "alpha"}', 'a.ts': 'export const MAX_JOBS = 8;' } }),
  );
  const sources = [
    { name: 'upstream', source: original.path },
    { name: 'alpha', source: fork.path },
  ];
  const { results } = await withFile(JSON.stringify({ sources }), {
    'a.md': `<!-- crossreview: source=alpha -->\n\n${TRUE_CLAIM}`,
  });
  expect(results.find(({ kind, doc }) => kind === 'value' && doc.path === 'a.md').source).toBe('alpha');
});

describe('a source given as a URL', () => {
  test('is cloned into the cache, and follows a branch, a moved tag and a new default branch', async () => {
    const { source: remote, folder } = smallProject({ 'a.md': TRUE_CLAIM });
    const verdict = async (head) =>
      (await check({ cwd: folder, source: pathToFileURL(remote.path).href, head })).verdict;
    expect(await verdict('main')).toBe('PASS');
    remote.commit({ files: { 'src/queue.ts': QUEUE.replace('8', '9') } });
    expect(await verdict('main')).toBe('FAIL');
    remote.git('tag', '--force', 'v1.0.0');
    expect(await verdict('v1.0.0')).toBe('FAIL');
    remote.git('switch', '--create', 'stable', remote.commits[0]);
    expect(await verdict(undefined)).toBe('PASS');
  });

  test('that cannot be reached is read from its clone, and the report says so', async () => {
    const { source: remote, folder } = smallProject({ 'a.md': TRUE_CLAIM });
    const run = (head) => check({ cwd: folder, source: pathToFileURL(remote.path).href, head });
    await run('main');
    rmSync(remote.path, { recursive: true });
    expect(await run('main')).toMatchObject({ verdict: 'PASS', limits: [{ code: 'remote-unreachable' }] });
    expect((await run(remote.commits[0])).limits).toEqual([]);
  });

  test.each(['ann@example.com:swordfish', `ci:${'swordfish'.repeat(100)}`])(
    'is named without its credentials (%#)',
    async (credentials) => {
      const path = join(makeFolder(), 'absent');
      const { message } = await withConfig({ source: `file://${credentials}@${path}` }).catch((error) => error);
      expect(message).toContain(`cannot fetch file://${path}`);
      expect(message).not.toContain('swordfish');
    },
  );

  test('that cannot be cloned is named', async () => {
    const url = pathToFileURL(join(makeFolder(), 'absent')).href;
    await expect(withConfig({ source: url })).rejects.toThrow(`cannot fetch ${url}`);
  });
});

test("a cache that lies in the project is not among the course's own files", async () => {
  const folder = makeFolder({ 'a.md': '', '.cache/values/entry': '' });
  const fingerprint = () => listCourse(folder, []).fingerprint();
  vi.stubEnv('CROSSREVIEW_CACHE_DIR', join(folder, '.cache'));
  onTestFinished(vi.unstubAllEnvs);
  const before = await fingerprint();
  writeFiles(folder, { '.cache/values/another': '' });
  expect(await fingerprint()).toBe(before);
});

test('a config that is named from outside any repository takes the one around it', async () => {
  const { path } = makeRepository({
    files: { 'src/queue.ts': QUEUE, 'a.md': FALSE_CLAIM, 'crossreview.config.json': '{}' },
  });
  expect((await check({ cwd: makeFolder(), config: join(path, 'crossreview.config.json') })).verdict).toBe('FAIL');
});

test('a single backslash that JSON takes for an escape is refused', async () => {
  const cwd = makeFolder({ 'crossreview.config.json': String.raw`{ "exclude": ["docs\temp"] }` });
  await expect(check({ cwd })).rejects.toThrow(/exclude\.0: .*backslash/);
});
