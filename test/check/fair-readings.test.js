import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const FILLER = Array.from({ length: 12 }, (_, at) => `export const spare${at} = ${at};\n`).join('');
const KILN = `const HEAT_VARIABLE = 'KILN_HEAT';
export function fireKiln(pots) {
  return stackShelves(pots);
}
${FILLER}function stackShelves(pots) {
  const heat = process.env[HEAT_VARIABLE];
  return pots.map((pot) => [pot, heat]);
}
function sweepFloor(broom) {
  broom.lift();
  broom.drop();
}
export function glazeWith(cls, colour) {}
export function Dip(pot) {}
`;
const source = { 'src/kiln.ts': KILN, 'src/wheel.ts': 'export class PotteryWheel {}\n' };
const rulesOn = async (doc, options) => findings(await checkText({ source, doc, ...options })).map(({ rule }) => rule);

test.each([
  [
    'the helper that does the work',
    '`fireKiln` (`src/kiln.ts:18-19`) fills it.',
    '`fireKiln` (`src/kiln.ts:22-23`) fills it.',
  ],
  [
    'the constant that holds a string',
    'It reads `KILN_HEAT` (`src/kiln.ts:18`).',
    'It reads `KILN_HEAT` (`src/kiln.ts:22`).',
  ],
  ['a parameter that is called cls', 'Call `glazeWith(Cls, colour)`.', 'Call `glazeWith(Cls, colour, depth)`.'],
  [
    "a common word that is a dependency's method",
    'The tank offers `Dip(pot, depth)`.',
    'Call `fireKiln(pots, depth)`.',
  ],
])('%s is no fault', async (_, fair, wrong) => {
  expect(await rulesOn(`${fair}\n`)).toEqual([]);
  expect(await rulesOn(`${wrong}\n`)).toHaveLength(1);
});

test('an example may import a placeholder', async () => {
  const pottery = { 'pyproject.toml': '[project]\nname = "pottery"\n', 'pottery/__init__.py': 'class Kiln: pass\n' };
  const importing = (name) => rulesOn(`\`\`\`python\nfrom pottery import ${name}\n\`\`\`\n`, { source: pottery });
  expect(await importing('SomeKiln')).toEqual([]);
  expect(await importing('GasKiln')).toEqual(['unknown-import']);
});

test('a lead-in that names several versions dates nothing below it', async () => {
  const commits = [
    { files: { 'src/wheel.ts': source['src/wheel.ts'] }, tag: 'v1.0.0' },
    { files: source, tag: 'v2.0.0' },
  ];
  const list = '\n\n- `fireKiln()` in `src/kiln.ts` heats the pots.\n';
  expect(await rulesOn(`In v1.0.0:${list}`, { commits })).not.toEqual([]);
  expect(await rulesOn(`The list is of v2.0.0. In v1.0.0:${list}`, { commits })).toEqual([]);
});

test('an entry of what was added must name something that is new in its release, unless it only mentions code', async () => {
  const wheel = { 'src/wheel.ts': 'export function spinWheel() {}\n' };
  const commits = [
    { files: { 'src/kiln.ts': KILN }, tag: 'v1.0.0' },
    { files: wheel, tag: 'v1.1.0' },
    { files: { 'src/shelf.ts': 'export {};\n' }, tag: 'v1.2.0' },
  ];
  const under = (release, opening = 'Pots can be thrown with the new') =>
    `## ${release}\n\n### Added\n\n- ${opening} \`spinWheel\` before \`fireKiln\`.\n`;
  expect(await rulesOn(under('1.1.0'), { commits })).toEqual([]);
  expect(await rulesOn(under('1.2.0'), { commits })).toEqual(['wrong-release']);
  expect(await rulesOn(under('1.2.0', 'Tall pots can be thrown with'), { commits })).toEqual([]);
});
