import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { verdicts } from './support.js';

const source = {
  'package.json': '{ "name": "pottery", "dependencies": { "redis": "1" } }',
  'src/redis/store.ts': 'export const storeSize = 1;\n',
  'src/wheel.ts': `export class ShopConfig {
  clayKind = '';
  readSpeed() {}
}
export class PotWheel {
  constructor(config: ShopConfig) {
    config.readSpeed();
  }
}
export function spinWheel() {}
`,
  'kiln.py': `class HeatProbe:
    last_reading = 0
class BigKiln:
    def __init__(self, probe, max_heat):
        self.probe = probe
    @property
    def heat(self):
        return self.probe.last_reading
`,
  'shelf/shelf.go': `package shelf
type Broker[T any] struct{}
type ClayPot struct{ Name string }
type rack struct{ *Broker[ClayPot] }
func (r *rack) StackPots() {}
`,
};

test.each([
  ['PotWheel.clayKind', 'supported'],
  ['BigKiln.max_heat', 'supported'],
  ['PotWheel.readSpeed', 'error'],
  ['BigKiln.last_reading', 'error'],
  ['ClayPot.StackPots', 'error'],
])('what a class only uses of another is not its member: %s', async (name, verdict) => {
  expect((await verdicts(source, `\`${name}\` matters here.`))[name]).toBe(verdict);
});

test.each([
  ['`spinWheel` is defined in `src/redis/store.ts`.', 'error'],
  ['The code of `spinWheel` is in `src/redis/store.ts`.', 'error'],
  ['The limit for `spinWheel` is defined in `src/redis/store.ts`.', 'supported'],
  ['The setting that slows `spinWheel` lives in `src/redis/store.ts`.', 'supported'],
])('a file is the home of the subject of its sentence: %s', async (doc, verdict) => {
  expect((await verdicts(source, doc)).spinWheel).toBe(verdict);
});

test('to be unchanged is not to be denied', async () => {
  expect((await verdicts(source, '`PotWheel.spinFaster` is unchanged.'))['PotWheel.spinFaster']).toBe('error');
});

test('a list of functions may hold a free one, and a list of methods may not', async () => {
  const mill = {
    'mill/stone.py': 'class MillStone:\n    def turn_once(self): ...\n    def lift_runner(self): ...\n',
    'yard/sacks.py': 'def weigh_sack(): ...\n',
  };
  const listOf = (what) => `The ${what} of \`MillStone\`:\n\n- \`turn_once\`\n- \`lift_runner\`\n- \`weigh_sack\`\n`;
  expect(await verdicts(mill, listOf('functions'))).toMatchObject({ weigh_sack: 'supported' });
  expect(await verdicts(mill, listOf('methods'))).toMatchObject({ weigh_sack: 'error' });
});

test('a nested field is left to a reader, and a member is not', async () => {
  const source = {
    'src/loom.ts': 'export interface LoomPlan {\n  warpCount: number;\n  edge: { hemWidth: number };\n}\n',
  };
  const doc = '`LoomPlan.warpCount` and `LoomPlan.hemWidth` size the cloth.';
  const { results } = await checkText({ source, doc, kinds: ['symbol'] });
  expect(results.map(({ status, unchecked }) => [status, unchecked !== undefined])).toEqual([
    ['supported', false],
    ['supported', true],
  ]);
});
