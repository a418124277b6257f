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
