import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { open, snapshotOf } from './support.js';

const PIECES = ['ab', 'Ab', 'nab', '_1', 'é', '中', '$', '\\', '\\n', '.', '/', '--', "'", ' ', '\n', '//'];
const textOf = (most) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: most }).map((all) => all.join(''));

test('a glance finds all that the index does', async () => {
  const files = Object.fromEntries(fc.sample(textOf(30), 40).map((text, at) => [`f${at}.ts`, text]));
  const { path } = makeRepository({ files });
  const [sifted, indexed] = [(await open(path)).head, (await open(path)).head];
  let found = 0;
  await fc.assert(
    fc.asyncProperty(textOf(3), async (text) => {
      const uses = await indexed.occurrences(text);
      found += uses.length;
      expect(await sifted.glance(text, Infinity)).toEqual(expect.arrayContaining(uses));
    }),
  );
  expect(found).toBeGreaterThan(200);
});

test('a glance reads any encoding, and passes over longer names, comments, tests and bundles', async () => {
  const snapshot = await snapshotOf({
    'a.test.ts': 'retryLimit',
    'bundle.js': 'retryLimit;'.repeat(5000),
    'joined.ts': 'let old$retryLimit;',
    'comment.ts': '// retryLimit',
    'gbk.ts': iconv.encode('// 这是一个很普通的中文注释，说明重试的次数\nsay("retryLimit");', 'gbk'),
    'wide.ts': Buffer.from('\uFEFFlet retryLimit = 1;\n', 'utf16le'),
  });
  expect((await snapshot.glance('retryLimit', 9)).map(({ path }) => path)).toEqual(['gbk.ts', 'wide.ts']);
});

test('a glance covers both the files that another snapshot has sifted and those that differ', async () => {
  const { path } = makeRepository(
    { files: { 'a.ts': 'oldName()', 'b.ts': 'let oldName;' }, tag: 'v1' },
    { files: { 'b.ts': 'let newName;' } },
  );
  const { head, base } = await open(path, { base: 'v1' });
  expect(await head.glance('oldName', 9)).toEqual([{ path: 'a.ts', line: 1, in: 'code' }]);
  expect((await base.glance('oldName', 9)).map((use) => use.path)).toEqual(['a.ts', 'b.ts']);
  expect(await base.glance('newName', 9)).toEqual([]);
});
