import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { expectVerdicts } from '../values/support.js';

const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, '```'].join('\n');
const rust = (...lines) => fence('rust', ...lines);
const python = (...lines) => fence('python', ...lines);

const PRESS = [
  'def press_apples(crate_list, juice_tank):',
  '    washed_fruit = wash_fruit(crate_list, rinse_count=2)',
  '    apple_pulp = grind_fruit(washed_fruit, blade_gap, mesh_size)',
  '    juice_tank.fill_from(apple_pulp, hose_width, flow_rate)',
  '    juice_tank.seal_lid(wax_ring, clamp_force)',
  '    return juice_tank.read_gauge(gauge_unit, gauge_scale)',
];
const source = {
  'src/cask.rs': `pub struct CiderCask {
    pub litres: u32,
    pub wood: String,
}
impl CiderCask {
    pub fn tap_open(&self) {}
}
`,
  'shop/api/till.go': 'package api\n\ntype TillService interface {\n\tRingUp(price int, shelfID string) error\n}\n',
  'shop/till.go': 'package shop\n\ntype TillService struct {\n\tcash int\n}\n',
  'src/event.rs': 'pub enum CellarEvent { CiderCask(u8), Flood }\n',
  'src/rack.rs': 'pub struct BottleRack {\n    pub rows: u8,\n    pub slots: u8,\n}\n',
  'mill/state.py': 'from orchard import BaseState\n\nclass MillState(BaseState):\n    crates: int\n',
  'mill/grade.py': 'def grade(state):\n    return state.history\n',
  'mill/press.py': PRESS.join('\n'),
};
const expectQuotes = (rows) => expectVerdicts(source, rows, 'quote');
const cask = ['pub struct CiderCask {', '    pub litres: u32,', '    pub wood: String,', '}'];

test('a type is found although a variant has its name, and has only its own methods', () =>
  expectQuotes([
    [rust(...cask), 'supported'],
    [rust(...cask.toSpliced(2, 1, '    pub hoops: u8,')), 'warning'],
    [rust(...cask, 'impl CiderCask {', '    pub fn tap_open(&self) {}', '}'), 'supported'],
    [rust(...cask, 'impl CiderCask {', '    pub fn roll(&self) {}', '}'), 'warning'],
  ]));

test("a fence's second type is held against the file that has it", () => {
  const withRack = (field) => rust(...cask, 'pub struct BottleRack {', '    pub rows: u8,', `    pub ${field},`, '}');
  return expectQuotes([
    [withRack('slots: u8'), 'nothing'],
    [withRack('wood: String'), 'warning'],
  ]);
});

test('a type with one real field is the real one when the text names it, or it has the real bases', () => {
  const madeUp = ['top_height', 'side_width', 'back_depth'];
  const rack = (first) =>
    rust('pub struct BottleRack {', ...[first, ...madeUp].map((name) => `    pub ${name}: u8,`), '}');
  const state = (base, first) =>
    python(`class MillState(${base}):`, ...[first, ...madeUp].map((name) => `    ${name}: int`));
  return expectQuotes([
    [rack('rows'), 'nothing'],
    [`\`BottleRack\` is small:\n\n${rack('rows')}`, 'warning warning warning'],
    [`We write a small \`BottleRack\`:\n\n${rack('shelves')}`, 'nothing'],
    [state('BaseState', 'crates'), 'warning warning warning'],
    [state('BaseState', 'hours'), 'nothing'],
    [`\`MillState\` is small:\n\n${state('TypedDict', 'crates')}`, 'nothing'],
  ]);
});

test('an interface is told from the struct of its name', () =>
  expectQuotes([[fence('go', 'type TillService interface {', '\tRingUp(price int) error', '}'), 'warning']]));

test('a value amid copied code counts, though other lines are retold', () => {
  const retold = PRESS.join('\n').replace('wax_ring', 'ring').replace('gauge_scale', 'scale');
  return expectQuotes([
    [python(retold), 'supported'],
    [python(retold.replace('=2', '=5')), 'warning'],
  ]);
});

test('an argument that is dropped with no mark is left to a reader', async () => {
  const doc = python('# mill/press.py', ...PRESS).replace(', hose_width', '');
  const [{ status, unchecked }] = (await checkText({ source, doc, kinds: ['quote'] })).results;
  expect([status, unchecked]).toEqual(['supported', expect.stringContaining('an argument')]);
});
