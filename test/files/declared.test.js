import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const source = {
  'src/bake.ts': `export function bakeLoaf() {
  const dough = 1;
  kneadDough(dough);
  return dough;
}



export function kneadDough(dough) {
  return dough;
}
export class BreadOven {
  heatUp() {}
}
`,
  'src/shop.ts': [
    "import { bakeLoaf } from './bake.js';",
    'export function openShop() {',
    '  // Unlike closeShop, this lights the oven.',
    ...Array(8).fill('  sweep();'),
    '}', // 12
    'export function closeShop() {',
    ...Array(8).fill('  count();'),
    '}', // 22
  ].join('\n'),
  'src/stove.ts': 'export class GasStove {\n  heatUp() {}\n}\n',
};

test.each([
  ['`kneadDough` is defined at `src/bake.ts:9`.', 'supported'],
  ['`kneadDough` is defined at `src/bake.ts:3`.', 'error'],
  ['`src/bake.ts:3` 定义了 `kneadDough`。', 'error'],
  ['`src/bake.ts:2-3` 定义了 `kneadDough` 的参数。', 'supported'],
  ['The argument for `kneadDough` is defined at `src/bake.ts:2-3`.', 'supported'],
  ['`kneadDough` (`src/bake.ts:3`) comes first.', 'supported'],
  ['`kneadDough` (`src/bake.ts:1-5`) comes first.', 'in part'],
  ['`BreadOven.heatUp` (`src/bake.ts:13`) warms it.', 'supported'],
  ['`GasStove.heatUp` (`src/bake.ts:13`) warms it.', 'warning'],
])('lines that spell a name may still be other code: %s', async (doc, verdict) => {
  const [{ severity, status, unchecked }] = (await checkText({ source, doc, kinds: ['citation'] })).results;
  expect(severity ?? (unchecked ? 'in part' : status)).toBe(verdict);
});

test.each([
  ['`openShop` (`src/shop.ts:2-12`) starts the day.', 'supported'],
  ['`openShop` (`src/shop.ts:2-22`) starts the day.', 'supported'],
  ['`openShop` (`src/shop.ts:7-17`) starts the day.', 'warning'],
  ['`closeShop` (`src/shop.ts:7-17`) ends the day.', 'warning'],
  ['`openShop` (`src/shop.ts:7-9`) starts the day.', 'in part'],
  ['`closeShop` (`src/shop.ts:3`) ends the day.', 'in part'],
  ['`bakeLoaf` (`src/shop.ts:1`) makes the bread.', 'in part'],
  ['`openShop` (`src/shop.ts:2,18`) starts the day.', 'in part'],
  ['`src/shop.ts:13-22` has `closeShop` and `openShop`.', 'in part'],
  ['`BreadOven.coolOff` (`src/bake.ts:12`) ends the day.', 'in part'],
])('lines that show only some of what is named are not wholly supported: %s', async (doc, verdict) => {
  const [{ severity, status, unchecked }] = (await checkText({ source, doc, kinds: ['citation'] })).results;
  expect(severity ?? (unchecked ? 'in part' : status)).toBe(verdict);
});
