import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prune } from '../../src/cache/prune.ts';
import { check } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { startCli } from '../support/process.js';
import { FALSE_CLAIM, QUEUE, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const ARGS = ['check', '--format', 'json'];
const CHAPTERS = {
  'a.md': TRUE_CLAIM,
  'b.md': `${FALSE_CLAIM}\n\`drainQueues\` in \`src/queue.ts\` was added in v1.1.0.\n\nSee \`demo/toy.ts\`.\n`,
};
const valuesIn = (cache) => readdirSync(join(cache, 'values')).map((name) => join(cache, 'values', name));

function cachedProject() {
  const project = smallProject(CHAPTERS);
  const cache = makeFolder();
  const report = (args = [], env = {}) =>
    cli([...ARGS, ...args], { cwd: project.folder, env: { CROSSREVIEW_CACHE_DIR: cache, ...env } }).stdout;
  return { ...project, cache, report };
}

test('cached and uncached reports are the same bytes after each kind of change', () => {
  const { source, write, report } = cachedProject();
  const configure = (settings) =>
    write({ 'crossreview.config.json': JSON.stringify({ source: source.path, ...settings }) });
  const changes = [
    () => {},
    () => write({ 'a.md': FALSE_CLAIM }),
    () => source.commit({ files: { 'src/queue.ts': QUEUE.replace('8', '9').replace('drainQueue', 'drainQueues') } }),
    () => source.git('tag', 'v1.1.0'),
    () => write({ 'demo/toy.ts': 'export const toy = 1;\n' }),
    () => configure({ lang: 'zh', base: 'v1.0.0' }),
    () => configure({ head: 'WORKTREE' }),
    () => writeFiles(source.path, { 'src/queue.ts': QUEUE.replace('8', '7') }),
  ];
  const seen = new Set();
  for (const change of changes) {
    change();
    const fresh = report(['--no-cache']);
    expect([report(), report()]).toEqual([fresh, fresh]);
    seen.add(fresh);
  }
  expect(seen.size).toBe(changes.length);
});

test('long chapters, which a second thread reads, give the results of short runs', () => {
  const filler = `${'Plain words fill this line. '.repeat(20)}\n\n`.repeat(40);
  const { json } = smallProject({
    'a.md': filler + TRUE_CLAIM,
    'b.md': `${'> '.repeat(500)}deep`,
    'c.md': filler + FALSE_CLAIM,
  });
  const apart = ['a.md', 'b.md', 'c.md'].map((path) => json('check', path, '--no-cache'));
  const together = json('check');
  expect(together.chapters.map(({ error }) => error !== undefined)).toEqual([false, true, false]);
  expect(together.chapters).toEqual(apart.flatMap(({ chapters }) => chapters));
  expect(together.results).toEqual(apart.flatMap(({ results }) => results));
});

test('an edit to a long chapter is judged by its new text and by the source as it now stands', () => {
  const { source, write, report } = cachedProject();
  const filler = `${'Plain words fill this line. '.repeat(20)}\n\n`.repeat(60);
  const findingsAfter = (ending) => {
    write({ 'a.md': `${filler}See \`drainQeueu\` in \`src/queue.ts\`.\n\n${ending}` });
    const cached = report(['a.md']);
    expect(cached).toBe(report(['a.md', '--no-cache']));
    return JSON.parse(cached).results.flatMap(({ status, rule }) => (status === 'contradicted' ? rule : []));
  };
  expect(findingsAfter(FALSE_CLAIM)).toEqual(['unknown-symbol', 'wrong-value']);
  expect(findingsAfter(TRUE_CLAIM)).toEqual(['unknown-symbol']);
  source.commit({ files: { 'src/queue.ts': QUEUE.replace('drainQueue', 'drainQeueu') } });
  expect(findingsAfter(FALSE_CLAIM)).toEqual(['wrong-value']);
});

test('a corrupt cache is rebuilt, and one that cannot be written is passed over', () => {
  const { cache, report } = cachedProject();
  const expected = report();
  for (const file of valuesIn(cache)) writeFileSync(file, 'x'.repeat(statSync(file).size));
  expect(report()).toBe(expected);
  expect(report([], { CROSSREVIEW_CACHE_DIR: join(makeFolder({ file: '' }), 'file') })).toBe(expected);
});

test('another checkout, in another place, finds its results and its index in the cache', () => {
  const files = { ...CHAPTERS, 'package.json': '{ "name": "wren" }', 'src/queue.ts': QUEUE };
  const repository = makeRepository({ files });
  const cache = makeFolder();
  const checkClone = () => {
    const cwd = join(makeFolder(), 'checkout');
    repository.git('clone', '--no-local', '.', cwd);
    const before = new Set(existsSync(join(cache, 'values')) ? valuesIn(cache) : []);
    cli(ARGS, { cwd, env: { CROSSREVIEW_CACHE_DIR: cache } });
    return valuesIn(cache).filter((file) => !before.has(file));
  };
  const holding = (word) => (file) => readFileSync(file, 'latin1').includes(word);
  const queueBlob = repository.git('rev-parse', 'HEAD:src/queue.ts');
  expect(checkClone().some(holding(queueBlob))).toBe(true);
  expect(checkClone()).toEqual([]);
  repository.commit({ files: { 'src/pool.ts': 'export const POOL_SIZE = 4;\n' } });
  const added = checkClone();
  expect(added.some(holding(repository.git('rev-parse', 'HEAD:src/pool.ts')))).toBe(true);
  expect(added.some(holding(`${queueBlob}.ts`))).toBe(false);
});

test('a cache within the project is not taken for uncommitted source', () => {
  const { path: cwd } = makeRepository({ files: { 'a.md': TRUE_CLAIM, 'src/queue.ts': QUEUE } });
  const report = () => cli(ARGS, { cwd, env: { CROSSREVIEW_CACHE_DIR: join(cwd, '.cache') } }).stdout;
  expect(report()).toBe(report());
});

test('runs at the same time share a cache', async () => {
  const { folder, cache, report } = cachedProject();
  const out = makeFolder();
  const env = { ...process.env, CROSSREVIEW_CACHE_DIR: cache };
  const runs = [1, 2, 3].map((index) => startCli([...ARGS, '--output', `${out}/${index}`], { cwd: folder, env }));
  expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual([1, 1, 1]);
  expect(report()).toBe(report(['--no-cache']));
});

test('many checks at once in one program agree, and draw no warning from Node', async () => {
  const { folder } = cachedProject();
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  process.on('warning', onWarning);
  const reports = await Promise.all(Array.from({ length: 12 }, () => check({ cwd: folder })));
  process.off('warning', onWarning);
  expect(reports).toEqual(reports.map(() => reports[0]));
  expect(warnings).toEqual([]);
});

test('the cache stays within its bound', () => {
  const { cache, report } = cachedProject();
  const size = () => valuesIn(cache).reduce((sum, file) => sum + statSync(file).size, 0);
  report();
  const bound = Math.floor(size() / 2);
  report(['--lang', 'zh'], { CROSSREVIEW_CACHE_MB: String(bound / 2 ** 20) });
  expect(size()).toBeLessThanOrEqual(bound);
});

test("pruning removes no file that is not the cache's", () => {
  const folder = makeFolder({ 'prod.yaml': 'replicas: 3\n', ['a'.repeat(32)]: 'value' });
  prune(folder, 5, 1);
  expect(readdirSync(folder).sort()).toEqual(['prod.yaml', 'sizes']);
});
