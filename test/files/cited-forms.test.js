import { expect, test } from 'vitest';
import { check, evidence } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const STEPS = ['wedge', 'centre', 'open', 'pull', 'shape', 'trim', 'dry', 'sand', 'wax', 'glaze', 'load', 'fire'].map(
  (step) => `  await studio.${step}Clay(batch);`,
);
const FILE = 'packages/kiln/src/firing.ts';
const lines = [
  'export namespace Firing {',
  '  export const Plan = object({',
  '    peakTemperature: number(),',
  '    holdMinutes: number(),',
  '  });',
  ...Array(14).fill(''),
  '  export const begin = checked(Plan, (plan) => heat(plan));', // 20
  '}',
  'export async function makePots(studio, batch) {',
  ...STEPS, // 23 to 34
  '}',
  ...Array(14).fill(''),
  'export function coolDown(kiln) {', // 50
  '  return kiln.vent();',
  '}',
];
const source = {
  [FILE]: lines.join('\n'),
  'packages/kiln/src/config/cones.ts': 'export const CONES = [];\n',
  'packages/kiln/examples/raku.ts': 'export {};\n',
};
const fence = (info, ...body) => [`\`\`\`${info}`, ...body, '```'].join('\n');
const faults = async (doc, options) =>
  findings(await checkText({ source, doc, ...options })).map(({ severity, rule }) => `${severity} ${rule}`);
const [ERROR, WARNING] = ['error stale-citation', 'warning stale-citation'];
const COOL_DOWN = lines.slice(49);

test.each([`FROM:TO:${FILE}`, `ts:FROM:TO:${FILE}`, `ts path=${FILE} start=FROM`, `ts file=${FILE} lines=FROM-TO`])(
  'the lines in the fence info %s are a citation',
  async (info) => {
    const at = (line) => fence(info.replace('FROM', line).replace('TO', line + 2), ...COOL_DOWN);
    expect(await faults(at(50))).toEqual([]);
    expect(await faults(at(24))).toEqual([ERROR]);
  },
);

test.each([
  `\`notes/upstream/runtime/${FILE}:LINE\``,
  `\`/srv/work/runtime/${FILE}:LINE\``,
  `[there](file:///d:/work/runtime/${FILE}#LLINE)`,
  `${FILE}†LLINE`,
])('%s cites the source', async (form) => {
  expect(await faults(`See ${form.replace(/LINE/, 50)} for it.`)).toEqual([]);
  expect(await faults(`See ${form.replace(/LINE/, 500)} for it.`)).toEqual(['error line-past-end']);
});

test('a path under a deep checkout is dead, and a short form of a real one is still checked', async () => {
  const real = `Read \`notes/upstream/runtime/${FILE}\`.\n\n`;
  expect(await faults(`${real}Then read \`notes/upstream/runtime/packages/kiln/src/slip.ts\`.`)).toEqual([
    'error dead-path',
  ]);
  expect(await faults(`${real}\`coolDown\` (\`firing.ts:24\`) vents it.`)).toEqual([ERROR]);
  expect(await faults(`It runs from \`/srv/runtime/${FILE}\` and loads \`/srv/runtime/packages/own.ts\`.`)).toEqual([]);
});

test('a range that has slid along its quote is a finding, though the two overlap', async () => {
  const cited = (range) => fence('ts', `// ${FILE}:${range}`, ...STEPS.slice(0, 8));
  expect(await faults(cited('28-35'))).toEqual([WARNING]);
  for (const range of ['23-30', '22-35', '25-32', '26-27']) expect(await faults(cited(range))).toEqual([]);
});

test('a quote in several pieces may be cited for one of them', async () => {
  const [head, method] = ['class PotteryWheel:', '    def spin_up(self, speed):'];
  const body = ['        self.motor.start(speed)', '        self.lamp.light(speed)'];
  const file = [head, ...Array(9).fill(''), method, ...body, ...Array(12).fill('        pass')].join('\n');
  const doc = fence('python', '# kiln/wheel.py:11-23', head, method, ...body);
  expect(await faults(doc, { source: { 'kiln/wheel.py': file } })).toEqual([]);
});

test('a true quote proves its fence only where the label puts it', async () => {
  const { path } = makeRepository({ files: source });
  const stateAt = async (line) => {
    const cwd = makeFolder({ 'a.md': fence('ts', `// ${FILE}:${line}`, ...STEPS.slice(8)) });
    const { packets } = await evidence({ cwd, docs: ['a.md'], source: path, cache: false, all: true });
    return packets[0].statements[0].state;
  };
  expect(await stateAt(31)).toBe('supported');
  expect(await stateAt(24)).toBe('open');
});

test('a fence that joins two constants may cite either', async () => {
  const body = [...lines.slice(1, 5), '', 'const begin = checked(Plan, (plan) => Result)'];
  const at = (range) => `**Place:** \`${FILE}:${range}\`\n\n${fence('ts', ...body)}`;
  expect(await faults(at('19-21'), { kinds: ['citation'] })).toEqual([]);
  expect(await faults(at('50-52'), { kinds: ['citation'] })).toEqual([ERROR]);
});

test("a namespace's constant marks a place as a file's does", async () => {
  expect(await faults(`\`begin\` (\`${FILE}:20\`) starts it.`)).toEqual([]);
  expect(await faults(`\`begin\` (\`${FILE}:26\`) starts it.`)).toEqual([ERROR]);
});

test('a citation after a full stop is of the sentence before it', async () => {
  expect(await faults(`- \`coolDown\` lets the heat out. \`${FILE}:50\``)).toEqual([]);
  expect(await faults(`- \`coolDown\` lets the heat out. \`${FILE}:35\``)).toEqual([WARNING]);
  expect(await faults(`- \`coolDown\` lets the heat out. Throwing ends at \`${FILE}:35\`.`)).toEqual([]);
});

test('a folder that stands for any is a placeholder, unless it is a slip of a real one', async () => {
  expect(await faults('See `packages/kiln/src/example/cones.ts`.')).toEqual([]);
  expect(await faults('See `packages/kiln/src/tables/cones.ts`.')).toEqual(['error dead-path']);
  expect(await faults('See `packages/kiln/example/raku.ts`.')).toEqual(['error dead-path']);
});

test("a chapter on another project's tree is not held to a package's namesake folder", async () => {
  const own = 'Settings are read in `src/config/loader.ts`, by `readAllSettings()`.';
  expect(await faults(own)).toEqual(['warning dead-path', 'warning unknown-symbol']);
  expect(await faults(`${own} Hooks are in \`src/config/hooks.ts\` and \`src/agents/scout.ts\`.`)).toEqual([]);
});

test.each([
  ['Project history', []],
  ['代码演进', []],
  ['Conversation history', ['dead-path']],
])('under the title %s, a file that is gone gives %j', async (title, rules) => {
  const old = 'packages/kiln/src/bellows.ts';
  const { path } = makeRepository({ files: { ...source, [old]: 'export {};\n' } }, { files: { [old]: null } });
  const cwd = makeFolder({ 'a.md': `# ${title}\n\n## Air\n\nAir is blown by \`${old}\`.\n` });
  expect(findings(await check({ cwd, source: path, cache: false })).map(({ rule }) => rule)).toEqual(rules);
});

test.each([
  `${FILE}#FROM-TO`,
  `\`${FILE}\` (FROM-TO)`,
  `\`${FILE}\` FROM–TO`,
  `\`${FILE}\` - Lines FROM-TO`,
  `\`${FILE}\` [LFROM-TO]`,
  `\`${FILE}\` (行 FROM-TO)`,
  `\`${FILE}\` 第 FROM 行到第 TO 行`,
  `\`${FILE}:FROM\u2011TO\``,
  `\`${FILE}:FROM:1-TO:2\``,
  `\`${FILE}@LFROM-LTO\``,
  `\`@/srv/work/runtime/${FILE}:FROM-TO\``,
  `[there](file:///srv/work/runtime/${FILE}#FROM-TO)`,
  `[there](vscode://file/D:/work/runtime/${FILE}:FROM:1-TO:1)`,
  `[there](https://bitbucket.org/acme/runtime/src/{{head}}/${FILE}#lines-FROM:TO)`,
])('%s gives both ends of a range', async (form) => {
  const at = (from, to) => `\`coolDown\` is in ${form.replace('FROM', from).replace('TO', to)}.`;
  expect(await faults(at(50, 52))).toEqual([]);
  expect(await faults(at(23, 51))).toEqual([]);
  expect(await faults(at(24, 27))).toEqual([ERROR]);
});

test.each([
  `\`${FILE}\` (2023-2024)`,
  `\`${FILE}\` (200-300)`,
  `\`${FILE}\` (125-175 lines)`,
  `\`${FILE}\` (655)`,
  `\`${FILE}\` 1850-11-17`,
  `\`${FILE}\`: 120-second waits`,
  `\`${FILE}\` 执行 300 次`,
  `${FILE}#196`,
  `\`@kiln/${FILE}:500\``,
  'Node.js 118-122',
])('%s cites no lines', async (doc) => {
  expect((await checkText({ source, doc })).results.filter(({ kind }) => kind === 'citation')).toEqual([]);
});

test('lines after a name in a path are of that name', async () => {
  expect(await faults(`See \`${FILE}:coolDown():50\`.`)).toEqual([]);
  expect(await faults(`See \`${FILE}:coolDown():24\`.`)).toEqual([ERROR]);
});

test('a tilde makes lines rough', async () => {
  const far = { source: { [FILE]: [...lines, ...Array(99).fill(''), 'run();'].join('\n') } };
  expect(await faults(`\`coolDown\` is in \`${FILE}\` (line ~24).`, far)).toEqual([]);
  expect(await faults(`\`coolDown\` is in \`${FILE}\` (line ~140).`, far)).toEqual([ERROR]);
});

test('a cci link counts its lines from 0, and is not rewritten', async () => {
  const results = async (text, range) =>
    (await checkText({ source, doc: `[${text}](cci:1://file:///c:/work/runtime/${FILE}:${range})` })).results;
  expect(await results('coolDown()', '49:0-51:1')).toContainEqual(
    expect.objectContaining({ kind: 'citation', evidence: [expect.objectContaining({ line: 50, endLine: 52 })] }),
  );
  expect((await results('firing.ts', '0:0-0:0')).map(({ kind, status }) => [kind, status])).toEqual([
    ['path', 'supported'],
  ]);
  const [stale] = findings({ results: await results('coolDown()', '23:0-25:1') });
  expect([stale.rule, stale.edits]).toEqual(['stale-citation', undefined]);
});

test('a function may be named like a keyword', async () => {
  const file = ['export function loop(kiln) {', '  kiln.turn();', '}', ...lines, 'await import(plan);'].join('\n');
  const cited = (name, line) => faults(`\`${name}\` (\`${FILE}:${line}\`) turns it.`, { source: { [FILE]: file } });
  for (const name of ['loop()', 'loop(kiln)', 'loop']) {
    expect(await cited(name, 1)).toEqual([]);
    expect(await cited(name, 28)).toEqual([ERROR]);
  }
  expect(await cited('import()', 28)).toEqual([]);
});

test.each([
  'Ported from https://github.com/acme/runtime/blob/main/packages/kiln/src/gone.ts',
  'Ported from https://github.com/acme/runtime/blob/main/packages/kiln/src/firing.ts#L500',
  `As in ${FILE}:500`,
])("the comment %j is at fault only when it is the chapter's own", async (comment) => {
  const code = ['export function stackShelves(kiln) {', `  // ${comment}`, '  return kiln.shelves;', '}'];
  const errors = async (file) =>
    (
      await faults(fence('ts', ...code), { source: { ...source, 'packages/kiln/src/stack.ts': file.join('\n') } })
    ).filter((fault) => fault.startsWith('error'));
  expect(await errors(code)).toEqual([]);
  expect(await errors(code.toSpliced(1, 1))).toHaveLength(1);
});

test('one number after lines= is a height, and no citation', async () => {
  expect(await faults(fence(`screen path=${FILE} lines=500`))).toEqual([]);
});

const snippet = (range, path = `/home/potter/repos/runtime/${FILE}`) =>
  `<ref_snippet file="${path}" lines="${range}" />`;
const symbol = (line, path = `d:\\work\\runtime\\${FILE.replaceAll('/', '\\')}`) =>
  `<mcsymbol name="coolDown" filename="firing.ts" path="${path}" startline="${line}" type="function"></mcsymbol>`;

test("an assistant's tags cite their file, lines and name", async () => {
  expect(await faults(`The kiln vents in \`coolDown\` ${snippet('50-52')}, or see ${symbol(50)}.`)).toEqual([]);
  expect(await faults(`The kiln vents in \`coolDown\` ${snippet('24-26')}.`)).toEqual([ERROR]);
  expect(await faults(`It vents.\n\n${snippet('500-502')}`)).toEqual(['error line-past-end']);
  expect(await faults(`窑由${symbol(24)}降温。`)).toEqual([ERROR]);
  expect(await faults('See <ref_file file="/home/potter/repos/runtime/packages/kiln/src/slip.ts" />.')).toEqual([
    'error dead-path',
  ]);
  expect(await faults(`Write \`${snippet('500-502')}\` to cite.`)).toEqual([]);
});
