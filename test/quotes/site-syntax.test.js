import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const source = {
  'src/retry.ts': 'export function nextDelay(attempt: number) {\n  const delay = 250 * attempt;\n  return delay;\n}\n',
};
const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines, '```'].join('\n');
const rulesOf = async (doc) => findings(await checkText({ source, doc })).map(({ rule }) => rule);
const link = (lines) => `https://github.com/acme/runtime/blob/{{head}}/src/retry.ts#${lines}`;

test.each([
  fence('mermaid', 'flowchart TD', '--8<-- "charts/retry.mmd"'),
  fence('mermaid', 'sequenceDiagram', '  {{#include charts/retry.mmd}}'),
  fence('ts title="src/retry.ts"', '--8<-- "src/retry.ts:next_delay_body"'),
  fence('ts title="src/retry.ts"', 'const delay = 100 * attempt; // [!code --]', 'const delay = 250 * attempt;'),
  fence('ts title="src/retry.ts"', '// [!code --:2]', 'const delay = 100 * attempt;', 'waitOldWay(delay);'),
  fence('ts title="src/retry.ts"', 'const delay = 900 * attempt; // [!code ++]'),
  fence('ts reference title="src/retry.ts"', link('L1-L4')),
])('what a site generator replaces or strikes out is no fault: %#', async (doc) => {
  expect(await rulesOf(doc)).toEqual([]);
});

test('the rest of such a fence is still checked', async () => {
  const lines = ['const delay = 100 * attempt; // [!code --]', 'const delay = 200 * attempt; // [!code focus]'];
  expect(await rulesOf(fence('ts title="src/retry.ts"', ...lines))).toEqual(['misquote']);
  expect(await rulesOf(fence('ts reference', link('L40-L44')))).toEqual(['line-past-end']);
});
