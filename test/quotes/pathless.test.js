import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { checkOwnPage } from '../usage/support.js';
import { expectVerdicts } from '../values/support.js';

const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, '```'].join('\n');
const rust = (...lines) => fence('rust', ...lines);
const python = (...lines) => fence('python', ...lines);

const source = {
  'src/parcel.rs': `pub struct ParcelLabel {
    pub street: String,
    pub weight: GramCount,
}
pub struct GramCount(u32);
pub trait ParcelSink {
    fn accept(&self, label: ParcelLabel, dock: u8) -> bool;
}
pub struct Ledger { rows: Vec<u8> }
impl Ledger {
    pub fn add_row(&self, row: u8) {}
    pub fn drop_row(&self, row: u8) {}
}
`,
  'src/road.rs': 'pub enum Route { Motorway, Lane, Track, Bridge, Tunnel, Ferry, Ramp, Alley }\n',
  'src/web.rs': 'pub enum Route { Home, Login }\n',
  'depot/timing.py': `from functools import wraps

def timed(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        kwargs.pop("quietly", None)
        return function(*args, **kwargs)
    return wrapper
`,
  'depot/van.py': `from depot.timing import timed

class Van:
    @timed
    def load(self, parcel, fragile=False): ...
`,
  'depot/yard.py': `from depot.van import Van

class Yard:
    def send_parcel(self, van: Van, parcel):
        van.load(parcel, fragile=True)
        self.note_departure(van)

    def note_departure(self, van):
        print(van.plate, "has left")
`,
};
const expectQuotes = (rows) => expectVerdicts(source, rows, 'quote');

test('a signature shown alone has the required parameters', () =>
  expectQuotes([
    [rust('pub trait ParcelSink {', '    fn accept(&self, label: ParcelLabel) -> bool;', '}'), 'warning'],
    [rust('pub trait ParcelSink {', '    fn accept(&self, label: ParcelLabel, ...) -> bool;', '}'), 'supported'],
    [python('def send_parcel(self, van: Van):', '    self.note_departure(van)'), 'supported'],
  ]));

test('a type that no file has is made up, unless the fence is a program of its own', () => {
  const label = (type) => ['pub struct ParcelLabel {', '    pub street: String,', `    pub weight: ${type},`, '}'];
  return expectQuotes([
    [rust(...label('OunceCount')), 'warning'],
    [rust(...label('u32')), 'supported'],
    [rust(...label('GramCount'), 'pub struct ParcelStamp;'), 'warning'],
    [rust('use post::Stamp;', ...label('GramCount'), 'pub struct ParcelStamp;'), 'nothing'],
  ]);
});

test('a plain name is bound by its methods, and one of two namesakes by its likeness', () =>
  expectQuotes([
    [
      rust(
        'struct Ledger { by_day: Calendar }',
        'impl Ledger {',
        '    fn add_row(entry: Entry);',
        '    fn drop_row(entry: Entry);',
        '}',
      ),
      'warning',
    ],
    [rust('struct Ledger { by_day: Calendar }'), 'nothing'],
    [rust('pub enum Route { Motorway, Lane, Track, Bridge, Tunnel, Ferry, Ramp, Canal }'), 'warning'],
    [rust('pub enum Route { Home, Canal }'), 'nothing'],
  ]));

test('a quoted body uses the keywords and members that exist', () => {
  const body = (...lines) => python('def send_parcel(self, van: Van, parcel):', ...lines.map((line) => `    ${line}`));
  const noted = 'self.note_departure(van)';
  return expectQuotes([
    [body('van.load(parcel, urgent=True)', noted), 'warning'],
    [body('van.load(parcel, quietly=True)', noted), 'supported'],
    [body('van.load(parcel, fragile=True)', 'self.open_gate()'), 'warning'],
    [
      `${body('van.load(parcel, fragile=True)', 'self.open_gate()').slice(0, -3)}def open_gate(self): ...\n\`\`\``,
      'nothing',
    ],
    [`Simplified:\n\n${body('van.load(parcel, fragile=True)', 'self.open_gate()')}`, 'nothing'],
  ]);
});

test("a project's own docs are held to the structs and signatures that they repeat", async () => {
  const doc = [
    rust('pub struct ParcelLabel {', '    pub street: String,', '    pub stamp: u8,', '}'),
    rust('pub trait ParcelSink {', '    fn accept(&self, label: ParcelLabel) -> bool;', '}'),
    python('def send_parcel(self, van: Van, parcel):', '    van.load(parcel, urgent=True)'),
  ].join('\n\n');
  const report = await checkOwnPage('docs/parcels.md', doc, source);
  expect(findings(report).map(({ doc }) => doc.line)).toEqual([4, 10]);
});

test.each([
  ['note_departure', 1],
  ['send_parcel', 0],
  ['Yard.send_parcel', 0],
  ['load', 0],
])('a copy that is introduced as the body of %s proves %i statements', async (name, proved) => {
  const doc = `The body of \`${name}\` in \`depot/yard.py\`:\n\n${python('print(van.plate, "has left")')}\n`;
  const { statements } = await checkText({ source, doc, kinds: ['quote'] });
  expect(statements.supported).toBe(proved);
});
