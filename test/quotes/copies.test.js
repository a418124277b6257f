import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { checkOwnPage, described, fence } from '../usage/support.js';

const BODY = `const doughBatch = await mixDough(order.flourWeight, order.waterWeight);
if (doughBatch.isRisen && oven.isHot) {
  await oven.loadTray(doughBatch, 220);
  ledger.noteBatch(order.customerName, doughBatch.loafCount);
}
return await oven.takeTray(order.customerName);`;
const source = {
  'src/shop/bake.ts': `export async function bakeOrder(order, oven, ledger) {\n${BODY.replace(/^/gm, '  ')}\n}\n`,
  'src/shop/rack.ts':
    'export class CoolingRack {\n  shelfCount = 4;\n  loadShelf(tray) {\n    this.trays.push(tray);\n  }\n}\n',
};

async function stateOf(doc, files) {
  const result = (await checkText({ source, doc, files })).results.find(({ rule }) => rule === 'misquote');
  return result?.severity ?? result?.status;
}

test.each([
  ['', '', 'supported'],
  ['220', '180', 'warning'],
  ['&&', '||', 'warning'],
  ['noteBatch', 'noetBatch', 'warning'],
  ['loafCount', 'loafTotal', 'warning'],
  ['ledger.noteBatch', 'writeReceipt', undefined],
])('a copy with no path is found by its code, with %j as %j', async (from, to, state) => {
  expect(await stateOf(fence('ts', BODY.replace(from, to)))).toBe(state);
});

test("in a project's own docs, code like a file's is an example and no copy", async () => {
  const doc = fence('ts', BODY.replace('220', '180'));
  expect(described(await checkOwnPage('docs/baking.md', doc, source), doc)).toEqual([]);
});

test('code that only uses the same names is no copy', async () => {
  const code = 'const first = await mixDough(500, 300);\nif (first.isRisen) ledger.noteBatch("Ann", first.loafCount);';
  expect(await stateOf(fence('ts', code))).toBeUndefined();
});

test.each([
  ['await mixDough', 'mixDough', 'warning'],
  ['await oven.loadTray', 'oven.loadTray', 'warning'],
  ['return await', 'return', 'unverified'],
  ['ledger.note', 'await ledger.note', 'unverified'],
  ['  await oven.loadTray(doughBatch, 220);\n', '', 'supported'],
])('an `await` counts, with %j as %j', async (from, to, state) => {
  expect(await stateOf(fence('ts', `// src/shop/bake.ts\n${BODY.replace(from, to)}`))).toBe(state);
});

test("a sketch of a pattern, or a draft of the course's own type, is no quote", async () => {
  const code = fence('ts', 'class CoolingRack {\n  shelfCount = 4;\n  fanSpeed = 2;\n  loadShelf(tray) {}\n}');
  const files = { 'toy/rack.ts': 'export class CoolingRack {\n  constructor(private fans: Fan[]) {}\n}\n' };
  expect(await stateOf(code)).toBe('warning');
  expect(await stateOf(`## The observer pattern\n\n${code}`)).toBeUndefined();
  expect(await stateOf(code, files)).toBeUndefined();
});
