import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const filler = Array.from({ length: 20 }, (_, at) => `export const PIN_${at} = ${at};`).join('\n');
const source = {
  'src/mill/grind.ts': `import {
  StoneError,
} from './errors';
export function runMill(sack) {
  const label = 'MillWorks';
  weigh(sack);
  sift(sack);
}
${filler}
export enum GrindMode { Fine, Coarse }
function sift(sack) {
  if (sack.lumpCount > 3) throw new StoneError();
}
`,
};

test.each([
  ['GrindMode enum', 6, 'error', 29],
  ['GrindMode 定义', 6, 'error', 29],
  ['GrindMode enum', 29, 'supported', 29],
  ['too many: lumpCount is over the limit', 6, 'warning', 31],
  ['throws a StoneError at last', 6, 'warning', 31],
  ['too many: lumpCount is over the limit', 7, 'supported', 7],
  ['as MillWorks does it', 31, 'supported', 31],
])('a row that says %j and cites line %i', async (cell, line, state, shown) => {
  const doc = `| What | Where |\n| --- | --- |\n| ${cell} | \`src/mill/grind.ts:${line}\` |\n`;
  const { severity, status, evidence } = (await checkText({ source, doc })).results.find(
    ({ rule }) => rule === 'stale-citation',
  );
  expect([severity ?? status, evidence[0].line]).toEqual([state, shown]);
});
