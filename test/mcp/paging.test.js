import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { outline } from '../../src/index.ts';
import { page } from '../../src/mcp/paging.ts';
import { makeRepository } from '../support/repository.js';
import { connect } from './support.js';

const MOST_BYTES = 33_000;
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

test('pages hold every item once and in order, however large the items are', () => {
  const sizes = fc.array(fc.oneof(fc.nat(50), fc.nat(40_000)), { maxLength: 30 });
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 200 }), (lengths, limit) => {
      const all = lengths.map((length, id) => ({ id, text: '字'.repeat(length) }));
      const pages = [page(all, { limit })];
      while (pages.at(-1).nextCursor) pages.push(page(all, { limit, cursor: pages.at(-1).nextCursor }));
      expect(Math.max(...pages.map(bytesOf))).toBeLessThan(MOST_BYTES);
      const items = pages.flatMap((each) => each.items);
      expect(items.map(({ id }) => id)).toEqual(all.map(({ id }) => id));
      expect(items.filter(({ id, text, clipped }) => text !== all[id].text && !clipped)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('a huge outline comes in parts that add up to its text', async () => {
  const steps = Array.from({ length: 700 }, (_, at) => `  if (job.stageNumber${at}) await runStageNumber${at}(job);`);
  const code = `export async function runAll(job) {\n${steps.join('\n')}\n}\n`;
  const { path: cwd } = makeRepository({ files: { 'src/stages.ts': code, 'a.md': '# A\n' } });
  const { client, pages } = await connect(cwd);
  onTestFinished(() => client.close());
  const [whole] = (await outline({ cwd, symbol: 'runAll' })).functions;
  expect(bytesOf(whole)).toBeGreaterThan(3 * MOST_BYTES);
  const all = await pages('outline', { symbol: 'runAll' });
  expect(Math.max(...all.map(bytesOf))).toBeLessThan(MOST_BYTES);
  expect(all.flatMap(({ items }) => items.map(({ text }) => text)).join('\n')).toBe(whole.text);
});
