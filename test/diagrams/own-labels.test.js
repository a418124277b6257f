import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { fence, found } from '../usage/support.js';

const source = {
  'src/kiln.ts': `export class GasBurner {
  lightFlame() {}
}
export class BrickKiln {
  shelves: Map<string, number> = new Map();
  heat: number = 0;
  burner = new GasBurner();
  startFiring() {
    this.burner.lightFlame();
  }
  coolDown() {}
}
`,
};
const sequence = (lines) => fence('mermaid', `sequenceDiagram\nU->>K: startFiring()\nK->>B: lightFlame()\n${lines}`);

test.each([
  'K->>B: waitOrVent()',
  'B-->>K: flameState(hot)',
  'Note over K: userHook(...args)',
  'opt Example\nK->>B: ventGas()\nend',
])("a label that is written as a call may be the author's own: %s", async (lines) => {
  expect(await found(source, sequence(lines))).toEqual([]);
});

test('any other call must be real', async () => {
  expect(await found(source, sequence('opt Too hot\nK->>B: ventGas()\nend'))).toEqual(['error ventGas()']);
});

test("a class's field may be joined to its type", async () => {
  const box = (member) => found(source, fence('mermaid', `classDiagram\nclass BrickKiln {\n+${member}\n}`));
  expect(await box('shelves_Map')).toEqual([]);
  expect(await box('heat_number')).toEqual([]);
  expect(await box('heat_limit')).toEqual(['error heat_limit']);
});

test('a drawing may give a call to the class that makes it', async () => {
  expect(await found(source, fence('', '-> BrickKiln.lightFlame()'))).toEqual(['warning BrickKiln.lightFlame()']);
  expect(await found(source, fence('', '-> GasBurner.coolDown()'))).toEqual(['error GasBurner.coolDown()']);
  expect(await found(source, 'See `BrickKiln.lightFlame()`.')).toEqual(['error BrickKiln.lightFlame()']);
});

test('a wrong order is shown by the nearest call', async () => {
  const code = `function wipeWheel() {}
function centreClay() {}
function pullWalls() {}
export function throwPot(dry: boolean) {
  if (dry) wipeWheel();
  centreClay();
  wipeWheel();
  pullWalls();
}
`;
  const steps = 'U->>W: throwPot()\nW->>W: centreClay()\nW->>W: pullWalls()\nW->>W: wipeWheel()';
  const doc = `\`throwPot\` in \`src/wheel.ts\`:\n\n${fence('mermaid', `sequenceDiagram\n${steps}`)}`;
  const [finding] = findings(await checkText({ source: { 'src/wheel.ts': code }, doc }));
  expect(finding.evidence.map(({ line }) => line)).toEqual([7, 8]);
});
