import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { applyFixes, check, drift, planDriftFixes } from '../../src/index.ts';
import { cli, findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const declared = (name, result) => `export function ${name}(size: number) {\n  return size + ${result};\n}\n`;
const HEADER = 'export const POOL_NAME = "main";\nexport const POOL_KIND = "idle";\nexport const POOL_LOAD = "lazy";\n';
const modes = (...names) => `export type PoolMode = ${names.map((name) => `'${name}'`).join(' | ')};\n`;
const drain = (name) =>
  `export function ${name}(jobs: string[]) {\n  return jobs.filter((job) => job !== 'held').length;\n}\n`;

let repository;
beforeAll(() => {
  repository = makeRepository(
    {
      tag: 'v1.0.0',
      files: {
        'src/pool.ts': `${declared('openPool', 1)}\n${declared('closePool', 2)}export const MAX_IDLE = 4;\n`,
        'src/modes.ts': modes('eager', 'lazy'),
        'src/queue.ts': drain('drainQueue'),
        'src/tools.ts': declared('trimName', 7),
        'src/wait.ts': 'export const RETRY_DELAY = 250;\n',
        'src/pair.ts': declared('firstHalf', 1) + declared('secondHalf', 2),
      },
    },
    {
      tag: 'v2.0.0',
      files: {
        'src/pool.ts': `${HEADER.repeat(2).replace(/POOL/, 'SPARE')}${declared('openPool', 1)}\n${declared('closePool', 5)}export const MAX_IDLE = 8;\n`,
        'src/modes.ts': modes('eager', 'lazy', 'manual'),
        'src/queue.ts': HEADER + drain('emptyQueue'),
        'src/tools.ts': null,
        'src/text/names.ts': declared('trimName', 7),
        'src/wait.ts': "import { measure } from 'clock';\nexport const RETRY_DELAY = measure();\n",
        'src/pair.ts': HEADER + declared('firstHalf', 1) + declared('secondHalf', 3),
      },
    },
  );
  repository.git('remote', 'add', 'origin', 'https://github.com/acme/runtime.git');
});

const link = (ref, lines) => `[source](https://github.com/acme/runtime/blob/${ref}/src/pool.ts#${lines})`;
const config = (head) =>
  `{\r\n\t// The release that we teach.\r\n\t"head":   "${head}",\r\n\t"source": ${JSON.stringify(repository.path)},\r\n}\r\n`;
const POOL = '# Pool\n\n`openPool` is at `src/pool.ts:1-3`.\n\n`closePool` is at `src/pool.ts:5-7`.\n';

function course(chapters) {
  const cwd = makeFolder({ 'crossreview.config.json': config('v1.0.0'), ...chapters });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const fix = async ({ accept, ...options } = {}) =>
    applyFixes(await planDriftFixes(await drift({ cwd, ...options }), cwd, undefined, { accept }));
  const left = async (options) => (await drift({ cwd, ...options })).entries;
  return { cwd, read, fix, left, write: (path, text) => writeFileSync(join(cwd, path), text) };
}

test('a course goes to the next release by --fix and accepting, and only what needs new words is left', async () => {
  const { cwd, read, left } = course({
    'pool.md': `${POOL}\n\`MAX_IDLE\` is 4.\n\nSee \`openPool\` (${link('v1.0.0', 'L1-L3')}).\n`,
    'tools.md': '`trimName` lives in `src/tools.ts`.\n\n`secondHalf` is at `src/pair.ts:4-6`.\n',
  });
  expect(findings(await check({ cwd }))).toEqual([]);

  const fixed = cli(['drift', '--head', 'v2.0.0', '--fix'], { cwd });
  expect(fixed).toMatchObject({ status: 1, stdout: expect.stringContaining('+  return size + 5;') });
  expect(read('crossreview.config.json')).toBe(config('v2.0.0'));
  expect(read('pool.md')).toContain(link('v2.0.0', 'L7-L9'));
  expect(read('pool.md')).toContain('`closePool` is at `src/pool.ts:5-7`');

  const { item } = (await left()).find(({ cites }) => cites?.base === 'src/pool.ts:5-7');
  expect(fixed.stdout).toContain(`[${item}]`);
  cli(['drift', '--accept', item], { cwd });
  expect(read('pool.md')).toContain('`closePool` is at `src/pool.ts:11-13`');
  expect(read('tools.md')).toContain('src/pair.ts:4-6');
  cli(['drift', '--accept', 'tools.md', '--accept', 'pool.md'], { cwd });

  expect(read('tools.md')).toBe('`trimName` lives in `src/text/names.ts`.\n\n`secondHalf` is at `src/pair.ts:7-9`.\n');
  const needsWords = [{ rule: 'wrong-value', quote: '`MAX_IDLE` is 4.' }];
  expect(findings(await check({ cwd }))).toMatchObject(needsWords);
  expect(await left()).toMatchObject(needsWords);
});

test('each finding that head adds is listed with the id, place and severity that check gives it', async () => {
  const { cwd, left } = course({
    'a.md': `${POOL}\n\`MAX_IDLE\` is 4. \`drainQueue()\` counts. \`openPoool()\` is misspelt.\n`,
  });
  const old = new Set(findings(await check({ cwd })).map(({ id }) => id));
  const gist = (all) =>
    all.map(({ id, doc, rule, severity }) => ({ id, doc, rule, severity })).sort((a, b) => a.id.localeCompare(b.id));
  const added = findings(await check({ cwd, head: 'v2.0.0' })).filter(({ id }) => !old.has(id));
  expect([old.size, added.length]).toEqual([1, 4]);
  expect(gist((await left({ head: 'v2.0.0' })).filter(({ severity }) => severity))).toEqual(gist(added));
});

test('after a check at each end, drift checks no chapter again', async () => {
  const { cwd, left } = course({ 'a.md': POOL });
  const checked = [];
  const onProgress = ({ path }) => checked.push(path);
  await check({ cwd, onProgress });
  await check({ cwd, head: 'v2.0.0', onProgress });
  expect(await left({ head: 'v2.0.0', onProgress })).not.toEqual([]);
  expect(checked).toEqual(['a.md', 'a.md']);
});

test('chapters that move ahead of the others are pinned until the config follows', async () => {
  const first = `---\r\ntitle: Pool\r\n---\r\n${POOL.replaceAll('\n', '\r\n')}`;
  const { cwd, read, fix } = course({ 'a.md': first, 'b.mdx': POOL, 'c.md': POOL });
  await fix({ docs: ['a.md', 'b.mdx'], head: 'v2.0.0' });
  await fix({ docs: ['a.md', 'b.mdx'], accept: ['a.md', 'b.mdx'] });
  expect(read('a.md')).toContain('---\r\n<!-- crossreview: snapshot=v2.0.0 -->\r\n\r\n# Pool');
  expect(read('crossreview.config.json')).toBe(config('v1.0.0'));
  expect(findings(await check({ cwd }))).toEqual([]);

  await fix({ docs: ['c.md'], accept: ['c.md'] });
  const moved = (text) => text.replace(':1-3', ':7-9').replace(':5-7', ':11-13');
  expect(['a.md', 'b.mdx', 'c.md'].map(read)).toEqual([first, POOL, POOL].map(moved));
  expect(read('crossreview.config.json')).toBe(config('v2.0.0'));
});

test('a link to a branch stays on it, and a pinned section stays where it is', async () => {
  const old = '## Old\n\n<!-- crossreview: snapshot=v1.0.0 -->\n\n`openPool` is at `src/pool.ts:1-3`.\n';
  const { read, fix } = course({ 'a.md': `\`openPool\` (${link('main', 'L1-L3')}) opens it.\n\n${old}` });
  await fix({ head: 'v2.0.0' });
  expect(read('a.md')).toBe(`\`openPool\` (${link('main', 'L7-L9')}) opens it.\n\n${old}`);
});

test('a citation that names nothing is moved once, and again after the rewrite was undone', async () => {
  const text = 'It starts at `src/pair.ts:1`.\n';
  const { read, write, fix } = course({ 'a.md': text });
  const refs = { base: 'v1.0.0', head: 'v2.0.0' };
  await fix(refs);
  write('later.md', text);
  await fix(refs);
  expect(['a.md', 'later.md'].map(read)).toEqual([text.replace(':1', ':4'), text]);
  write('a.md', text);
  await fix(refs);
  expect(read('a.md')).toBe(text.replace(':1', ':4'));
});

test('a moved citation that now reads like one to reread is not moved with it', async () => {
  const text = (first, second) => `One is at \`src/pair.ts:${first}\`.\n\nAnother is at \`src/pair.ts:${second}\`.\n`;
  const [kept, reworded] = [course({ 'a.md': text('1-3', '4-6') }), course({ 'a.md': text('1-3', '4-6') })];
  for (const { fix } of [kept, reworded]) await fix({ head: 'v2.0.0' });
  expect(kept.read('a.md')).toBe(text('4-6', '4-6'));
  await kept.fix({ accept: ['a.md'] });
  expect(kept.read('a.md')).toBe(text('4-6', '7-9'));

  reworded.write('a.md', text('4-6', '4-6').replace('One', 'The first'));
  expect(await reworded.left()).toMatchObject([{ state: 'changed', byHand: true, edits: undefined }]);
});

test('a citation that cannot be rewritten waits for a hand, or for its own item to be accepted', async () => {
  const text = `\`openPool\` is in \`src/pool.ts\`.\n\n${link('release/v1.0.0', 'L1-L3')}\n`;
  repository.git('tag', 'release/v1.0.0', 'v1.0.0');
  const { read, fix, left } = course({ 'a.md': text });
  await fix({ head: 'v2.0.0', accept: ['a.md'] });
  const [{ state, byHand, item }] = await left();
  expect([state, byHand]).toEqual(['moved', true]);
  await fix({ accept: [item] });
  expect([read('a.md'), JSON.parse(read('crossreview.drift.json')).finished]).toEqual([text, true]);
});

test('an item can be accepted after its sentence was rewritten', async () => {
  const { read, write, fix, left } = course({ 'a.md': POOL });
  const { item } = (await left({ head: 'v2.0.0' })).find(({ state, cites }) => state === 'changed' && cites);
  await fix({ head: 'v2.0.0' });
  write('a.md', `New words.\n\n${read('a.md').replace('`closePool` is at', 'Five is added at')}`);
  await fix({ accept: [item] });
  expect(read('a.md')).toContain('Five is added at `src/pool.ts:11-13`');
  await expect(fix({ accept: [item] })).rejects.toThrow('no item to reread');
});

test('a claim that head leaves open, a list that grew and a rename are each told as such', async () => {
  const { left } = course({
    'a.md': '`RETRY_DELAY` is 250.\n',
    'b.md': '`PoolMode` decides when it fills:\n\n- `eager` fills it at once.\n- `lazy` waits.\n',
    'c.md': '`drainQueue()` is at `src/queue.ts:1-3`.\n',
  });
  const entries = await left({ head: 'v2.0.0' });
  const about = (path) => entries.filter(({ doc }) => doc.path === path);
  expect(about('a.md')).toContainEqual(
    expect.objectContaining({
      state: 'changed',
      kind: 'value',
      diff: expect.stringContaining('+export const RETRY_DELAY = measure()'),
    }),
  );
  expect(about('b.md')).toMatchObject([{ state: 'changed', message: expect.stringContaining('has gained `manual`') }]);
  const renamed = { from: 'drainQueue', to: 'emptyQueue' };
  expect(about('c.md')).toMatchObject([
    { state: 'broke', kind: 'symbol', renamed },
    { state: 'moved', renamed, cites: { head: 'src/queue.ts:4-6' } },
  ]);
});

test('it says which change opened a judged statement', async () => {
  const { cwd, write, left } = course({ 'a.md': 'Closing a pool adds two to its size.\n\nOpening a pool adds one.\n' });
  const { unjudged } = await check({ cwd, requireJudged: true });
  const quotes = [
    { path: 'src/pool.ts', line: 6, endLine: 6, text: '  return size + 2;' },
    { path: 'src/pool.ts', line: 2, endLine: 2, text: '  return size + 1;' },
  ];
  const answers = unjudged.map(({ id }, at) => ({
    statement: id,
    status: 'supported',
    why: 'It does.',
    quotes: [quotes[at]],
  }));
  write('answers.json', JSON.stringify({ answers }));
  expect(cli(['judge', '--answers', 'answers.json'], { cwd }).status).toBe(0);
  expect(await left({ head: 'v2.0.0' })).toMatchObject([
    {
      kind: 'statement',
      doc: { line: 1 },
      message: expect.stringContaining('closePool'),
      diff: expect.stringContaining('-  return size + 2;'),
    },
  ]);
});

test('nothing is written when one file cannot be, or while another move is unfinished', async () => {
  const { cwd, read, write, fix } = course({ 'a.md': POOL });
  const plan = await planDriftFixes(await drift({ cwd, head: 'v2.0.0' }), cwd);
  write('crossreview.config.json', `${config('v1.0.0')}\n`);
  expect(() => applyFixes(plan)).toThrow('nothing was moved');
  expect([read('a.md'), existsSync(join(cwd, 'crossreview.drift.json'))]).toEqual([POOL, false]);

  await fix({ head: 'v2.0.0' });
  await expect(fix({ head: 'v1.0.0' })).rejects.toThrow('Finish that move');
  write('crossreview.drift.json', '{}');
  await expect(drift({ cwd })).rejects.toThrow('not a record');
});

test("a diagram's file waits for the last chapters, as it can hold no pin", async () => {
  const diagram = 'flowchart TD\n  A["openPool src/pool.ts:1"] --> B\n';
  const { cwd, read, fix } = course({ 'a.md': POOL, 'flow.mmd': diagram });
  const plan = await planDriftFixes(await drift({ cwd, docs: ['flow.mmd'], head: 'v2.0.0' }), cwd);
  expect(plan).toMatchObject({ files: [], refused: [{ path: 'flow.mmd' }] });
  await fix({ head: 'v2.0.0' });
  expect(read('flow.mmd')).toContain('src/pool.ts:7');
});

test('a chapter that is renamed with items left to reread stops the move', async () => {
  const { cwd, fix, left } = course({ 'a.md': POOL });
  await fix({ head: 'v2.0.0' });
  renameSync(join(cwd, 'a.md'), join(cwd, 'b.md'));
  await expect(left()).rejects.toThrow('a.md is gone with items left to reread');
});

test('a citation that is left to reread is still listed after its chapter was split', async () => {
  const { fix, left, read, write } = course({ 'a.md': POOL });
  await fix({ head: 'v2.0.0' });
  const [title, moved, waiting] = read('a.md').split('\n\n');
  write('a.md', `${title}\n\n${moved}\n`);
  write('b.md', waiting);
  await fix();
  expect((await left()).map(({ doc, cites }) => [doc.path, cites?.base])).toContainEqual(['b.md', 'src/pool.ts:5-7']);
  await fix({ accept: ['b.md'] });
  expect(read('b.md')).toContain('src/pool.ts:11-13');
});

test('a pin is known after a formatter has changed the blank lines around it', async () => {
  const { fix, left, read, write } = course({ 'a.md': `---\ntitle: Pool\n---\n${POOL}`, 'b.md': '# Other\n' });
  await fix({ head: 'v2.0.0', docs: ['a.md'] });
  write('a.md', read('a.md').replace(/(<!--.*)\n/, '\n$1'));
  expect((await left()).map(({ cites }) => cites?.base)).toContain('src/pool.ts:5-7');
  await fix();
  expect(read('a.md')).toMatch(/^---\ntitle: Pool\n---\n\n# Pool\n/);
});

test('a page of front matter alone is left as it is', async () => {
  const home = '---\nlayout: home\n---';
  const { fix, read } = course({ 'index.md': home, 'a.md': POOL });
  await fix({ head: 'v2.0.0', docs: ['index.md'] });
  expect(read('index.md')).toBe(home);
});

test("another source's chapter is never pinned to this source's release", async () => {
  const other = makeRepository({ files: { 'lib/port.ts': 'export const OPEN_PORT = 80;\n' } });
  const sources = [
    { name: 'pool', source: repository.path, head: 'v1.0.0' },
    { name: 'gateway', source: other.path, docs: ['port.md'] },
  ];
  const port = '# Port\n\n`OPEN_PORT` is 80.\n';
  const { fix, read } = course({
    'crossreview.config.json': JSON.stringify({ sources }),
    ...{ 'a.md': POOL, 'b.md': POOL, 'c.md': POOL, 'port.md': port },
  });
  await fix({ head: 'v2.0.0', docs: ['a.md', 'port.md'] });
  await fix({ docs: ['b.md'] });
  expect([read('a.md').startsWith('<!--'), read('port.md')]).toEqual([true, port]);
});

const BARE = { 'a.md': 'The sum is at `src/pool.ts:2`.\n', 'b.md': 'It ends at `src/pool.ts:2-3`.\n' };

test.each([1, 2, 3])('a move that was killed after %i of its files ends as a whole one does', async (written) => {
  const { cwd, fix, read } = course(BARE);
  const plan = await planDriftFixes(await drift({ cwd, head: 'v2.0.0' }), cwd);
  applyFixes({ ...plan, files: plan.files.slice(0, written) });
  await fix({ head: 'v2.0.0' });
  expect(read('a.md') + read('b.md')).toMatch(/:8`.*:8-9`/s);
  expect(read('crossreview.config.json')).toBe(config('v2.0.0'));
});

test('a run stops when another has moved the docs under it', async () => {
  const { cwd, fix, read } = course(BARE);
  const plan = await planDriftFixes(await drift({ cwd, head: 'v2.0.0' }), cwd);
  await expect(fix({ head: 'v2.0.0', cache: false, onProgress: () => applyFixes(plan) })).rejects.toThrow(
    'another drift',
  );
  expect(read('a.md')).toContain(':8`');
});

test('a move to the work tree holds once that is committed, and not after further edits', async () => {
  const doc = 'The sum is at `src/pool.ts:2`.\n';
  const {
    path: cwd,
    commit,
    commits,
  } = makeRepository({ files: { 'src/pool.ts': declared('openPool', 1), 'a.md': doc } });
  const edit = (lead) => writeFileSync(join(cwd, 'src/pool.ts'), lead + declared('openPool', 1));
  const fix = async () => applyFixes(await planDriftFixes(await drift({ cwd, base: commits[0] }), cwd));
  edit(HEADER);
  await fix();
  edit(`${HEADER}\n`);
  await expect(fix()).rejects.toThrow('has changed since');
  edit(HEADER);
  commit({ files: {} });
  await fix();
  expect(readFileSync(join(cwd, 'a.md'), 'utf8')).toBe(doc.replace(':2', ':5'));
});

test.each([
  ['with no new head', 'v2.0.0', {}, 'give it as --base'],
  ['when its head is gone', 'abcdef1234', { head: 'v2.0.0' }, 'names no commit'],
])("citations are never moved from the config's base %s", async (_, head, flags, message) => {
  const settings = JSON.stringify({ source: repository.path, base: 'v1.0.0', head });
  const { fix } = course({ 'a.md': 'See `src/pool.ts:1-3`.\n', 'crossreview.config.json': settings });
  await expect(fix(flags)).rejects.toThrow(message);
});
