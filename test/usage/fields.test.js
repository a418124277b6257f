import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../src/document/index.ts';
import { readPassages } from '../../src/document/passages.ts';
import { findings } from '../support/check.js';
import { checkOwnPage, described, fence } from './support.js';

const foundOn = async (doc, ...commits) => described(await checkOwnPage('docs/kiln.mdx', doc, ...commits), doc);
const statementsOf = async (doc) => readPassages(await parseDocument(doc, 'kiln.mdx')).statements;
const wordsOf = async (doc) => (await statementsOf(doc)).map(({ words }) => words);

const kiln = (parameters = 'max_heat: int = 900, cool_down: bool = True, glaze: str = "ash"', name = 'Kiln') =>
  `class ${name}:\n    def __init__(self, door_code: str, ${parameters}):\n        pass\n`;
const KILN = { 'pottery/kiln.py': kiln() };
const field = (name, props = '', body = 'Some words.') =>
  `<ParamField body="${name}" ${props}>\n  ${body}\n</ParamField>\n\n`;
const FIELDS =
  'A `Kiln` takes these.\n\n' +
  field('door_code', 'type="str" required') +
  field('max_heat', 'type="int" default="900"') +
  field('cool_down', 'default={true} type="bool"') +
  field('glaze', 'type="str"', 'The coat. Defaults to `"ash"`.');

describe('fields written as tags', () => {
  test('each is a row, and its body is sentences', async () => {
    const doc = `${field('heat', 'default="9" type="int"')}> <ResponseField name="ash" type="str"> Left over. </ResponseField>\n`;
    expect(await wordsOf(doc)).toEqual(['heat | int | 9', 'Some words.', 'ash | str', 'Left over.']);
    const [{ span }] = await statementsOf(doc);
    expect(doc.slice(span.start, span.end)).toBe('<ParamField body="heat" default="9" type="int">');
    expect(await wordsOf(field('heat', 'required deprecated={false}', ''))).toEqual(['heat (required)']);
  });

  test('those within a field are a table of their own, and the outer one goes on', async () => {
    const doc = field('door', '', `<Expandable>\n${field('hinge')}${field('latch')}</Expandable>`) + field('shelf');
    const { blocks } = await parseDocument(`${doc}Then:\n\n${field('tray')}`, 'kiln.mdx');
    const names = blocks.filter(({ cell }) => cell?.row > 0 && cell.column === 0);
    expect(names.map(({ prose, cell, leadIn }) => [prose.text, cell.table, blocks[leadIn]?.prose.text])).toEqual([
      ['door', 0, undefined],
      ['hinge', 1, 'door'],
      ['latch', 1, 'door'],
      ['shelf', 0, undefined],
      ['tray', 2, 'Then:'],
    ]);
  });

  test('an expression is no value, and a fence only shows a field', async () => {
    expect(await wordsOf(field('heat', 'default={hot ? "9" : "1"}', ''))).toEqual(['heat']);
    expect((await statementsOf(fence('mdx', field('heat')))).map(({ role }) => role)).toEqual(['code']);
  });

  test('a wrong default or type is found, in a prop or in the body', async () => {
    expect(await foundOn(FIELDS, KILN)).toEqual([]);
    const changed = kiln('max_heat: list[int] = 950, cool_down: bool = False, glaze: str = "salt"');
    expect(await foundOn(FIELDS, { 'pottery/kiln.py': changed })).toEqual([
      'error int',
      'error 900',
      'error true',
      'error "ash"',
    ]);
  });

  test('a field or default that its owner lost is found, though a namesake has it', async () => {
    const first = { ...KILN, 'pottery/oven.py': 'def bake(max_heat: int = 900):\n    pass\n' };
    const withHeat = (heat) => ({ 'pottery/kiln.py': kiln(`${heat}, cool_down: bool = True, glaze: str = "ash"`) });
    expect(await foundOn(FIELDS, first, withHeat('top_heat: int = 900'))).toEqual(['error max_heat']);
    expect(await foundOn(FIELDS, first, withHeat('max_heat: int = 950'))).toEqual(['error 900']);
    expect(await foundOn(FIELDS, { ...first, ...withHeat('top_heat: int = 900') })).toEqual([]);
    const handedOn = { 'pottery/kiln.py': kiln('cool_down: bool = True, glaze: str = "ash", **rest') };
    expect(await foundOn(FIELDS, first, handedOn)).toEqual([]);
  });

  test("a web service's fields need not be the source's", async () => {
    const doc = ['page_size', 'sort_order', 'next_cursor'].map(
      (name) => `<ParamField query="${name}" default="1" />\n`,
    );
    expect(await foundOn(doc.join(''), KILN)).toEqual([]);
  });

  test("a constant in a field's body is checked as in any sentence", async () => {
    const source = { 'pottery/limits.py': 'TOP_HEAT = 1300\n' };
    expect(await foundOn(field('heat', '', '`TOP_HEAT` is 1200.'), source)).toEqual(['error 1200']);
  });

  test('a look-alike that the page does not name decides nothing', async () => {
    expect(
      await foundOn(FIELDS, { 'pottery/oven.py': kiln('max_heat: int = 200, cool_down: bool = False', 'Oven') }),
    ).toEqual([]);
  });

  test('a list may be sent as text, and a service may have more fields than its client', async () => {
    const source = {
      'src/search.ts':
        'export interface Search {\n  pageSize: number;\n  sortOrder: string;\n  tagNames: string[];\n}\n',
    };
    const fields = ['pageSize', 'sortOrder', 'tagNames', 'batchSize'].map((name) => field(name, 'type="string"'));
    expect(await foundOn(fields.join(''), source)).toEqual([]);
  });

  test('a comment sets aside only the field after it', async () => {
    const doc = FIELDS.replace('<ParamField body="max_heat"', '{/* crossreview-ignore -- soon true */}\n$&');
    const changed = { 'pottery/kiln.py': kiln('max_heat: int = 950, cool_down: bool = False') };
    expect(await foundOn(doc, changed)).toEqual([expect.not.stringContaining('error'), 'error true']);
  });
});

describe('fields written as data', () => {
  const LISTED = `<PropertiesTable
  content={[
    { name: 'door', type: 'Door', description: 'It\\'s ' + 'heavy.', properties: [
      { type: 'Door', parameters: [{ name: 'hinge', type: 'string', description: <>Made of <b>iron</b></> }] },
    ] },
    { name: 'max_heat', type: 'number', defaultValue: '800', isOptional: true },
  ]}
/>
`;
  const KEYED =
    "{\n  max_heat: { description: 'How hot.', type: 'number', default: 800 },\n  type: { type: 'string' },\n}";

  test('a list of objects, or an object of them, is a table', async () => {
    expect(await wordsOf(LISTED)).toEqual([
      "door | Door | It's heavy.",
      'Door',
      'hinge | string | Made of iron',
      'max_heat (isOptional: true) | number | 800',
    ]);
    const rows = ['max_heat | number | 800 | How hot.', 'type | string'];
    expect(await wordsOf(`<TypeTable type={${KEYED}} />\n`)).toEqual(rows);
    expect(await wordsOf(`export const heats = ${KEYED};\n\n<TypeTable type={heats} />\n`)).toEqual(rows);
    expect(await wordsOf(`export const heats = ${KEYED};\n`)).toEqual([]);
  });

  test('a wrong default is found', async () => {
    const rows = ['door_code', 'max_heat', 'cool_down'].map((name) => `${name}: { type: 'T', default: 800 }`);
    const doc = `Call \`Kiln()\`.\n\n<TypeTable type={{ ${rows.join()} }} />\n`;
    expect(await foundOn(doc, { 'pottery/kiln.py': kiln('max_heat=900, cool_down=800') })).toEqual(['error 800']);
    expect(await wordsOf(`<TypeTable type={{ sign: { type: 'T', default: '"It\\'s hot"' } }} />`)).toEqual([
      `sign | T | "It's hot"`,
    ]);
  });

  test('a value is what the page shows', async () => {
    const row = async (parts) => wordsOf(`<Table rows={[{ name: 'sign', type: 'T', ${parts} }]} />\n`);
    expect(await row("default: 'too ' + 'hot'")).toEqual(['sign | T | too hot']);
    expect(await row('default: <><code>9</code></>')).toEqual(['sign | T | 9']);
    expect(await row(`description: "Write 'a' + 'b'.\\nThen stop."`)).toEqual([
      "sign | T | Write 'a' + 'b'. Then stop.",
    ]);
    expect(await row(`default: \`\${x}\`, description: \`Up to \${x}.\``)).toEqual([`sign | T | Up to \${x}.`]);
    expect(await wordsOf(field('sign', 'type="list&lt;str&gt;"', ''))).toEqual(['sign | list<str>']);
  });

  test('a broken or bottomless literal gives no value', async () => {
    expect(await wordsOf("<Table rows={[{ name: 'a', type: 'T', default: 'hot\n}]} />\n")).toEqual([]);
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    expect(await wordsOf(`<Table rows={[{ name: 'a', type: 'T', default: ${deep} }]} />\n\nOn.`)).toEqual(['On.']);
  });

  test('constants may touch, and hold blank lines', async () => {
    const constant = (name) =>
      `export const ${name} = {\n  a: { type: 'T' },\n\n  ${name}: { type: 'T', default: 1 },\n};\n`;
    const doc = `import T from 't';\n${constant('b')}${constant('c')}\n<T type={b} />\n<T type={c} />\n`;
    expect(await wordsOf(doc)).toEqual(['a | T', 'b | T | 1', 'a | T', 'c | T | 1']);
    const oneLine = "export const b = { a: { type: 'T', default: 1 } }\n\n  Words.\n\n  <T type={b} />\n";
    expect(await wordsOf(oneLine)).toEqual(['a | T | 1', 'Words.']);
  });

  test("the component's other props are still checked, and a comment sets all of it aside", async () => {
    const rows = ['door_code', 'cool_down', 'max_heat'].map((name) => `${name}: { type: 'T', default: 800 }`);
    const table = `<TypeTable file="pottery/kiln.py:90" type={{\n${rows.join(',\n')}\n}} />\n`;
    const source = { 'pottery/kiln.py': kiln('max_heat=900, cool_down=800') };
    expect(await foundOn(`Call \`Kiln()\`.\n\n${table}`, source)).toEqual(['error pottery/kiln.py:90', 'error 800']);
    const ignored = await foundOn(`Call \`Kiln()\`.\n\n{/* crossreview-ignore -- soon true */}\n${table}`, source);
    expect(ignored.filter((each) => each.startsWith('error'))).toEqual([]);
  });

  test('what a call would give is not read', async () => {
    expect(await wordsOf(`<TypeTable type={pick(${KEYED})} />\n`)).toEqual([]);
  });
});

describe('a column of classes before one of fields', () => {
  const source = {
    'src/kiln.ts':
      'export class Kiln {\n  maxHeat = 900;\n  doorCode = "a";\n}\nexport class Wheel {\n  maxHeat = 30;\n  topSpeed = 5;\n}\n',
  };
  const table = (...rows) =>
    `| Class | Field | Default |\n| - | - | - |\n${rows.map((row) => `| ${row} |\n`).join('')}`;

  test("holds each field against its row's class", async () => {
    const right = table('`Kiln` | `maxHeat` | `900`', ' | `doorCode` | ', '`Wheel` | `maxHeat` | `30`');
    expect(await foundOn(right, source)).toEqual([]);
    const wrong = table('`Kiln` | `maxHeat` | `30`', ' | `topSpeed` | ', '`Wheel` | `footPedal` | ');
    expect(await foundOn(wrong, source)).toEqual(['error 30', 'error topSpeed', 'error footPedal']);
  });
});

test('a call of a private constructor is reported as that, whatever its arguments', async () => {
  const source = {
    'package.json': '{ "name": "pottery", "main": "src/index.ts" }',
    'src/index.ts':
      'export class Kiln {\n  private constructor(heat: number) {}\n  static open() { return new Kiln(1); }\n}\nexport class Oven {\n  protected constructor() {}\n}\n',
  };
  const code = [
    "import { Kiln, Oven } from 'pottery';",
    'new Kiln();',
    'new Kiln(2);',
    'class Mine extends Oven { static make() { return new Mine(); } }',
  ];
  const report = await checkOwnPage('docs/kiln.md', fence('ts', code.join('\n')), source);
  expect(findings(report).map(({ message }) => message)).toEqual(
    Array(2).fill('The constructor of `Kiln` is not public.'),
  );
  expect(findings(report)[0].fix).toContain('`open`');
});

test('the list that a file of settings chose is not the list of choices', async () => {
  const doc = '`glaze_kinds` is one of `ash`, `salt`, `tin` or `lead`.\n';
  const kinds = '["ash", "salt", "tin"]';
  expect(await foundOn(doc, { 'studio.json': `{ "glaze_kinds": ${kinds} }\n` })).toEqual([]);
  expect(await foundOn(doc, { 'studio.py': `glaze_kinds = ${kinds}\n` })).toHaveLength(1);
});

describe('SDKs in two languages', () => {
  const TYPED = {
    'web/kiln.ts': `export class Kiln {\n  door_code = '';\n  max_heat: number = 900;\n  cool_down: boolean = true;\n  glaze = 'ash';\n}\n`,
  };
  const python = (heat) => ({ 'pottery/kiln.py': kiln(`${heat}cool_down: bool = True, glaze: str = "ash"`) });
  const foundIn = async (page, doc, ...commits) => described(await checkOwnPage(page, doc, ...commits), doc);

  test.each([
    ['its path', 'docs/python/kiln.mdx', FIELDS],
    ['a heading', 'docs/kiln.mdx', `# In Python\n\n${FIELDS}`],
    ['its fences', 'docs/kiln.mdx', FIELDS + fence('python', 'fire()')],
  ])("a page that is Python's by %s is held to Python's class", async (_, page, doc) => {
    expect(await foundIn(page, doc, { ...TYPED, ...KILN })).toEqual([]);
    expect(await foundIn(page, doc, { ...TYPED, ...KILN }, python(''))).toEqual(['error max_heat']);
    expect(await foundIn(page, doc, { ...TYPED, ...python('') })).toEqual(['warning max_heat']);
    expect(await foundIn(page, doc, { ...TYPED, ...python('max_heat: int = 950, ') })).toEqual(['error 900']);
  });

  test("the other SDK's page is right, and so is one whose own language has no such class", async () => {
    expect(await foundIn('docs/typescript/kiln.mdx', FIELDS, { ...TYPED, ...KILN }, python(''))).toEqual([]);
    expect(await foundIn('docs/python/kiln.mdx', FIELDS, TYPED)).toEqual([]);
  });
});
