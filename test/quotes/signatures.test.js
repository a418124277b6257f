import { test } from 'vitest';
import { expectVerdicts } from '../values/support.js';

const source = {
  'mill/stones.py': `class Stone:
    pass

class BedStone(Stone):
    pass

class RunnerStone(Stone):
    def grind_sack(self, sack, passes: int = 3, grade=None) -> list[str]:
        flour = self.turn_over(sack, passes)
        return self.sift_flour(flour, grade or 7)

class BurrStone(RunnerStone):
    weight: int

@table(locked=True, indexed=True)
class Sack:
    grain: str

@table(locked=True, indexed=True)
class Barrel:
    staves: int
`,
  'mill/wheel.ts': `export type WheelKind = 'overshot' | 'undershot';
export type AnyWheel = WheelKind | 'tidal' | 'wind';
`,
};
const fence = (path, ...lines) => ['```', `${path.endsWith('.py') ? '#' : '//'} ${path}`, ...lines, '```'].join('\n');
const stones = (...lines) => fence('mill/stones.py', ...lines).replace('```', '```python');
const wheel = (line) => fence('mill/wheel.ts', line).replace('```', '```ts');
const grind = (head) => stones(`def grind_sack(self, ${head}:`, '    flour = self.turn_over(sack, passes)');
const expectQuotes = (rows) => expectVerdicts(source, rows, 'quote');

test('a quoted function has the real defaults and result', () =>
  expectQuotes([
    [grind('sack, passes=5)'), 'warning'],
    [grind('sack=None, passes=3)'), 'warning'],
    [grind('sack, passes=3) -> dict'), 'warning'],
    [grind('sack, passes=3) -> list'), 'supported'],
    [grind('sack, passes=3, grade=7)'), 'supported'],
  ]));

test('a quoted class has a base that it descends from', () =>
  expectQuotes([
    [stones('class BurrStone(BedStone):', '    weight: int'), 'warning'],
    [stones('class BurrStone(Stone):', '    weight: int'), 'unverified'],
  ]));

test('a quoted union of strings has only the real ones', () =>
  expectQuotes([
    [wheel("export type WheelKind = 'overshot' | 'undershot' | 'breastshot';"), 'warning'],
    [wheel("export type AnyWheel = 'overshot' | 'undershot' | 'tidal' | 'wind';"), 'unverified'],
  ]));

test('a line that the file has twice is no list of values', () =>
  expectQuotes([[stones('@table(locked=False, indexed=True)', 'class Barrel:', '    staves: int'), 'error']]));
