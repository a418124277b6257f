import { expect, test } from 'vitest';
import { fence, found } from '../usage/support.js';

const source = {
  'src/oven/timer.ts': 'export function ringBell(times: number) {\n  const left = times - 1;\n  return left;\n}\n',
  'src/oven/door.ts': 'export const isShut = true;\n',
};

test.each([
  '计时逻辑在 `src/oven/clock.ts`（新）。',
  '## 需要新增\n\n- `src/oven/clock.ts`',
  '# Late bell\n\n## Solution\n\nThe time is kept in `src/oven/clock.ts`.',
])('a file that is only proposed need not exist: %s', async (doc) => expect(await found(source, doc)).toEqual([]));

test("a fence's label may say that its code is only supposed", async () => {
  const quote = (label) =>
    fence(
      'ts',
      `// ${label}\nexport function ringBell(times: number) {\n  const left = softenTone(times);\n  return left;\n}`,
    );
  expect(await found(source, quote('src/oven/timer.ts'))).not.toEqual([]);
  expect(await found(source, quote('src/oven/timer.ts (hypothetical)'))).toEqual([]);
});
