import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { fence } from '../usage/support.js';

const source = {
  'src/pot.ts': `export type PotState = 'wet' | 'dry' | 'broken' | 'fired';
const FIREABLE = ['dry'];
export class ClayPot {
  state: PotState = 'wet';
  glazeName = '';
  private makersMark = '';
  dry() {
    if (this.state !== 'wet') return;
    this.state = 'dry';
  }
  drop() {
    this.state = 'broken';
  }
  fire() {
    if (this.state === 'wet') return;
    if (!FIREABLE.includes(this.state)) return;
    this.state = 'fired';
  }
}
function loadKiln() {}
function lightKiln() {}
function emptyKiln() {}
export function realFiring() {
  loadKiln();
  lightKiln();
  emptyKiln();
}
export function dryRun() {
  loadKiln();
  emptyKiln();
}
`,
};

async function proved(lead, diagram) {
  const { statements } = await checkText({ source, doc: `${lead}\n\n${fence('mermaid', diagram)}` });
  return statements.supported;
}

test('arrows are proved only by the function that the text says is drawn', async () => {
  const steps = 'flowchart TD\nA["loadKiln()"] --> B["lightKiln()"] --> C["emptyKiln()"]';
  expect(await proved('`realFiring` goes like this:', steps)).toBe(2);
  expect(await proved('`dryRun` goes like this:', steps)).toBe(0);
});

test('a transition is not proved past a test of the state that cannot be read', async () => {
  expect(await proved('States:', 'stateDiagram-v2\nwet --> dry\nbroken --> fired')).toBe(1);
});

test('a private member is not proved to be public', async () => {
  const box = (member) => `classDiagram\nclass ClayPot {\n+${member}\n}`;
  expect(await proved('Members:', box('glazeName'))).toBe((await proved('Members:', box('makersMark'))) + 1);
});

const workshop = {
  'src/oven.ts': `import * as lib from 'other';
export class BaseOven { warmUp() {} }
export class GasValve { openValve() {} closeValve() {} }
export class AirValve { openValve() {} closeValve() {} }
export class BigOven extends BaseOven {
  gas = new GasValve();
  air = new AirValve();
  heatUp() {
    this.gas.openValve();
    this.air.closeValve();
  }
  coolDown(isCold) {
    if (isCold) return;
    this.gas.closeValve();
    this.air.openValve();
  }
}
export class TinOven extends lib.BaseOven { rustAway() {} }
async function mixDough() {}
async function greaseTin() {}
export async function prepareBoth() {
  await Promise.all([mixDough(), greaseTin()]);
}
export class BreadLoaf {
  state = 'raw';
  rise() { if (this.state === 'raw') this.state = 'risen'; }
  bake() { if (this.state === 'risen') this.state = 'baked'; }
  burn(other) { if (other.state === 'baked') this.state = 'burnt'; }
}
`,
  'src/rack.rs': 'pub struct WireRack { slot_count: u32, pub row_count: u32 }\n',
  'tray.py': 'class FlatTray:\n    _crumbs = 0\n    width = 0\n',
};

test.each([
  [2, '`heatUp`:', 'sequenceDiagram\nBigOven->>GasValve: openValve()\nBigOven->>AirValve: closeValve()'],
  [0, '`heatUp`:', 'sequenceDiagram\nBigOven->>AirValve: openValve()\nBigOven->>GasValve: closeValve()'],
  [0, '`coolDown`:', 'sequenceDiagram\nBigOven->>GasValve: closeValve()\nBigOven->>AirValve: openValve()'],
  [0, '`prepareBoth`:', 'flowchart TD\nA["mixDough()"] --> B["greaseTin()"]'],
  [1, 'Types:', 'classDiagram\nBaseOven <|-- BigOven\nBaseOven <|-- TinOven'],
  [1, 'Types:', 'classDiagram\nclass WireRack {\n+slot_count\n+row_count\n}'],
  [1, 'Types:', 'classDiagram\nclass FlatTray {\n+_crumbs\n+width\n}'],
  [2, 'States:', 'stateDiagram-v2\nraw --> risen\nrisen --> baked\nbaked --> burnt'],
])('only %i parts are proved of %s %j', async (count, lead, diagram) => {
  const { statements } = await checkText({ source: workshop, doc: `${lead}\n\n${fence('mermaid', diagram)}` });
  expect(statements.supported).toBe(count);
});

test('a tree proves no call of a method that its owner lacks', async () => {
  const supported = async (owner) => {
    const doc = fence('text', `${owner}.heatUp()\n└── openValve()`);
    const { results } = await checkText({ source: workshop, doc });
    return results.filter(({ rule, status }) => rule === 'diagram-call-tree' && status === 'supported').length;
  };
  expect([await supported('BigOven'), await supported('GasValve')]).toEqual([1, 0]);
});
