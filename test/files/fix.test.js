import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { applyFixes, planFixes } from '../../src/fix/fixes.ts';
import { check } from '../../src/index.ts';
import { makeFolder, makeRepository } from '../support/repository.js';

const code = (name) =>
  `export function ${name}(size: number) {\n  const ${name}Size = size * 2;\n  return ${name}Size;\n}\n`;
const gap = '\n'.repeat(10);
const repository = makeRepository(
  { files: { 'src/pool.ts': code('openPool'), 'src/net/old.ts': code('dialHost') }, tag: 'v1.0.0' },
  { files: { 'src/net/old.ts': null, 'src/net/dial.ts': code('dialHost') } },
  { files: { 'src/pool.ts': gap + code('openPool'), 'src/net/dial.ts': gap + code('dialHost') } },
);
const blob = `https://github.com/acme/runtime/blob/${repository.commits.at(-1)}`;

function chapter(content) {
  const cwd = makeFolder({ 'chapter.md': content });
  const file = join(cwd, 'chapter.md');
  const options = {
    cwd,
    docs: ['chapter.md'],
    source: repository.path,
    base: 'v1.0.0',
    kinds: ['path', 'citation'],
    cache: false,
  };
  const plan = async () => planFixes(await check(options), cwd);
  const fix = async () => {
    applyFixes(await plan());
    return readFileSync(file);
  };
  return { cwd, file, options, plan, fix };
}

const REWRITES = [
  ['`openPool` (`pool.ts:1`) opens it.', '`openPool` (`pool.ts:11`) opens it.'],
  ['`openPool` 位于 `pool.ts` 第 1–4 行。', '`openPool` 位于 `pool.ts` 第 11–14 行。'],
  ['`openPool` (`src/pool.ts:2-3`) doubles.', '`openPool` (`src/pool.ts:12-13`) doubles.'],
  ['`openPool` (`src/pool.ts:90`) is far.', '`openPool` (`src/pool.ts:11`) is far.'],
  ['See `runtime/src/net/old.ts` and `net\\old.ts`.', 'See `runtime/src/net/dial.ts` and `net\\dial.ts`.'],
  ['See `old.ts`.', 'See `dial.ts`.'],
  ['`dialHost` (`src/net/old.ts:1`) dials.', '`dialHost` (`src/net/dial.ts:11`) dials.'],
  [
    `\`openPool\` ([pool.ts:1-4](${blob}/src/pool.ts#L1-L4))`,
    `\`openPool\` ([pool.ts:11-14](${blob}/src/pool.ts#L11-L14))`,
  ],
  [`[\`old.ts\`](${blob}/src/net/old.ts)`, `[\`dial.ts\`](${blob}/src/net/dial.ts)`],
];

const LEFT_ALONE = [
  '`openPool` (`pool.ts:3-8`) has no range to match.',
  '`src/net/dialer.ts` is only near a real path.',
  '`src/net/old.ts` was renamed.',
  '<!-- crossreview-ignore stale-citation -- as printed -->\n`openPool` (`pool.ts:1`) stays.',
];

test.each(REWRITES)('rewrites %s', async (before, after) => {
  expect(String(await chapter(before).fix())).toBe(after);
});

test.each(LEFT_ALONE)('leaves %s', async (text) => {
  expect(await chapter(text).plan()).toEqual({ files: [], refused: [] });
});

test('keeps the encoding that the config names', async () => {
  const [before, after] = REWRITES[1];
  const { cwd, file, options } = chapter(iconv.encode(before, 'gbk'));
  writeFileSync(join(cwd, 'crossreview.config.json'), '{ "encoding": "gbk" }');
  applyFixes(await planFixes(await check(options), cwd, 'gbk'));
  expect(readFileSync(file)).toEqual(iconv.encode(after, 'gbk'));
});

test.each([
  ['a BOM and mixed line ends', (text) => Buffer.from(`\ufeff# 池\r\n\n${text}  \r\n\t\n`)],
  ['CR line ends', (text) => Buffer.from(`# 池\r\r${text}\r`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff# 池\r\n\r\n${text}`, 'utf16le')],
])('keeps %s', async (_, save) => {
  const [before, after] = REWRITES[1];
  expect(await chapter(save(before)).fix()).toEqual(save(after));
});

test('CR line ends give the same results, and an ignore comment covers only its line', async () => {
  const text = `# Pool\n\n${REWRITES[0][0]} <!-- crossreview-ignore stale-citation -- as printed -->\n\n${REWRITES[2][0]}\n`;
  const [clean, saved] = await Promise.all(
    [text, text.replaceAll('\n', '\r')].map((each) => check(chapter(each).options)),
  );
  expect(saved.results).toEqual(clean.results);
  expect(saved.verdict).toBe('FAIL');
});

test('a plan writes nothing, and git applies its diff', async () => {
  const [before, after] = REWRITES[0].map((line) => `\ufeff${line}\r\n\r\nMore.`);
  const { cwd, file, plan } = chapter(before);
  const { files } = await plan();
  expect(readFileSync(file, 'utf8')).toBe(before);
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd, input: files[0].diff });
  expect(readFileSync(file, 'utf8')).toBe(after);
});

test('a chapter that a link gives two names is fixed once, and refused under neither', async () => {
  const [before, after] = REWRITES[0];
  const { cwd, file, options } = chapter(before);
  symlinkSync('chapter.md', join(cwd, 'index.md'));
  const plan = await planFixes(await check({ ...options, docs: ['.'] }), cwd);
  expect(applyFixes({ ...plan, together: true }).files).toHaveLength(2);
  expect(readFileSync(file, 'utf8')).toBe(after);
});

test('a chapter that changed since the check, or since the plan, is refused', async () => {
  const { cwd, file, options, plan } = chapter(REWRITES[0][0]);
  const [report, planned] = [await check(options), await plan()];
  writeFileSync(file, 'Rewritten.');
  const refusal = { files: [], refused: [{ path: 'chapter.md', reason: expect.stringContaining('changed') }] };
  expect(await planFixes(report, cwd)).toEqual(refusal);
  expect(applyFixes(planned)).toEqual(refusal);
  expect(readFileSync(file, 'utf8')).toBe('Rewritten.');
});

test('a fix changes just what it should, and a second one nothing', { timeout: 120_000 }, async () => {
  const pairs = fc.array(fc.constantFrom(...REWRITES, ...LEFT_ALONE.map((text) => [text, text])), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(pairs, fc.constantFrom('\n', '\r\n'), async (lines, lineEnd) => {
    const text = (side) =>
      lines
        .map((pair) => pair[side])
        .join('\n\n')
        .replaceAll('\n', lineEnd);
    const { fix, plan } = chapter(text(0));
    expect(String(await fix())).toBe(text(1));
    expect((await plan()).files).toEqual([]);
  });
  await fc.assert(property, { numRuns: 12 });
});

test.each([
  ['[how](../src/net/old.ts)', '[how](../src/net/dial.ts)'],
  ['[`src/net/old.ts`](../src/net/old.ts)', '[`src/net/dial.ts`](../src/net/dial.ts)'],
  ['[../src/net/old.ts](../src/net/old.ts)', '[../src/net/dial.ts](../src/net/dial.ts)'],
])('the relative link %s follows a rename', async (before, after) => {
  const { path: cwd } = makeRepository(
    { files: { 'src/net/old.ts': code('dialHost'), 'docs/net.md': `See ${before}.\n` } },
    { files: { 'src/net/old.ts': null, 'src/net/dial.ts': code('dialHost') } },
  );
  applyFixes(await planFixes(await check({ cwd, cache: false }), cwd));
  expect(readFileSync(join(cwd, 'docs/net.md'), 'utf8')).toBe(`See ${after}.\n`);
});
