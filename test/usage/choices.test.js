import { expect, test } from 'vitest';
import { checkOwnPage, described, fence, found } from './support.js';

const PYTHON = {
  'heron/__init__.py': `from .pond import *`,
  'heron/pond.py': `Bait = Literal["worm", "fly"]

class Season(str, Enum):
    SPRING = "spring"
    FALL = "fall"

class Net(TypedDict):
    mesh: Literal["fine", "coarse"]

class PondConfig(BaseModel):
    max_depth: int = 3
    water_kind: Literal["fresh", "salt"] = "fresh"
    open_season: Season | None = None
    bank_side: Literal["north", "south"] = "north"

    @field_validator("bank_side", mode="before")
    def lower(cls, value): ...

def fish(bait: Optional[Bait] = None, spare: list[Bait] = (), net: Net = None, rod: Bait | str = "", pace: Literal["slow"] = "slow"):
    if pace == "lazy":
        pace = "slow"

@overload
def cast(reach: Literal["near"]): ...
@overload
def cast(reach: Literal["far"]): ...
`,
};
const python = (code) => found(PYTHON, fence('python', `from heron import PondConfig, cast, fish\n${code}`));

const SCRIPT = {
  'package.json': '{ "name": "heron", "exports": { ".": "./dist/index.js" } }',
  'src/index.ts': `import type { Lure } from 'outside';
type Bait = 'worm' | 'fly';
export function fish(bait: Bait, options?: { spare?: Bait[]; rod?: Bait | (string & {}); lure?: Bait | Lure; net?: { mesh: 'fine' } | { mesh: 'coarse' } }) {}
export function dig(options: { name: string; depth: number; width?: number }, done?: () => void) {}
export function rest(signal: void, lure: Lure, spot: string | undefined) {}
export function sort(first: string, by: Bait): void;
export function sort(...all: string[]): void;
export function sort(...all: string[]) {}
export function mark(event: keyof Events & string) {}
type Field<Row> = keyof Row & string;
export class Table<Row> { order(by: Field<Row>, options?: { also?: Field<Row>[]; way?: 'up' | 'down' }) {} }
export function pack(...baits: Bait[]) {}
export function weigh(what: 'all' | Iterable<string>, unit: 'kg' | { grams: number }) {}
export interface Events { bite: 1; splash: 2 }
export function on(event?: keyof Events) {}
`,
};
const script = (code, language = 'ts') =>
  found(
    SCRIPT,
    fence(language, `import { dig, fish, mark, on, pack, rest, sort, Table, weigh } from 'heron';\n${code}`),
  );

test('a Python string must be among the choices of its keyword, list or key', async () => {
  const code = `fish(bait="bread", spare=["fly", "corn"], net={"mesh": "wide"})
PondConfig(water_kind="salt", open_season="winter")`;
  expect(await python(code)).toEqual(['warning bread', 'warning corn', 'warning wide', 'warning winter']);
});

test('a Python string is left alone when the code may take it, or it only stands for a value', async () => {
  const code = `fish(rod="cane", pace="lazy", bait="<bait>", spare=["your-bait", f"{x}"])
cast(reach="far")
PondConfig(bank_side="North", open_season="fall")`;
  expect(await python(code)).toEqual([]);
});

test('a TypeScript string must be in its union', async () => {
  const code = "fish('bread', { spare: ['fly', 'corn'], net: { mesh: 'wide' } });";
  expect(await script(code)).toEqual(['warning bread', 'warning corn', 'warning wide']);
});

test('a string that only says what belongs in its place is left alone, unless the choices are worded so', async () => {
  expect(await script("fish('bait_name', { spare: ['baitType', 'name'] });")).toEqual(['warning name']);
  expect(await script("fish('THE_BAIT', { spare: ['WORM'] });")).toEqual(['warning WORM']);
  const source = { 'heron/__init__.py': 'def sort(by: Literal["fish_name", "weight"]): ...\n' };
  const doc = fence('python', 'from heron import sort\nsort(by="pond_name")');
  expect(await found(source, doc)).toEqual(['warning pond_name']);
});

test('a union that may hold more rules no string out', async () => {
  expect(await script("fish('fly', { rod: 'cane', lure: 'spoon', net: { mesh: 'coarse' } });\non('added');")).toEqual(
    [],
  );
});

test('a rest parameter takes every later string, and an iterable takes any', async () => {
  const code = "sort('a', 'size');\npack('fly', 'corn');\nweigh('pike', 'stone');";
  expect(await script(code)).toEqual(['warning corn', 'warning stone']);
});

test("the keys of a type, which may be the example's own and cut short, are no choices", async () => {
  const code = "mark('added');\nnew Table<{ age: 1; fins: 2 }>().order('size', { also: ['kind'], way: 'left' });";
  expect(await script(code)).toEqual(['warning left']);
});

test('a TypeScript call that lacks an argument is a warning', async () => {
  expect(await script('fish();\ndig();')).toEqual(['warning fish', 'warning dig']);
});

test('an object of options may show only some of its required keys', async () => {
  expect(await script("dig({ name: 'a' });\ndig({ width: 1 });")).toEqual([]);
});

test('a call that is plainly cut short, or that no compiler sees, lacks nothing', async () => {
  expect(await script('fish(/* bait */);\ndig(...more);\nrest();')).toEqual([]);
  expect(await script('dig();', 'js')).toEqual([]);
});

test.each([
  ['yaml', 'max_depth: 2\nwater_kind: brackish # or fresh\nopen_season: fall\nbank_side: North'],
  ['json', '{ "max_depth": 2, "water_kind": "brackish", "open_season": "fall" }'],
  ['toml', 'max_depth = 2\nwater_kind = "brackish"\nopen_season = "<season>"'],
])('a string in a %s sample must be among the choices of its field', async (language, sample) => {
  expect(await found(PYTHON, fence(language, sample))).toEqual(['warning brackish']);
});

test('a bare word in a JSON sample stands for a value', async () => {
  const sample = fence('json', '{ "max_depth": 2, "water_kind": Water, "open_season": "winter" }');
  expect(await found(PYTHON, sample)).toEqual(['warning winter']);
});

test("a sample is held against zod's enums and JSON Schema's", async () => {
  const sample = fence('json', '{ "maxDepth": 2, "waterKind": "brackish", "bankSide": "east", "baitKind": "corn" }');
  const zod = `const Side = z.enum(['north', 'south']);
export const PondConfig = z.object({
  maxDepth: z.number(),
  waterKind: z.enum(['fresh', 'salt']).default('fresh'),
  bankSide: Side.optional(),
  baitKind: z.enum(['worm', 'fly']).optional().or(z.string()),
});`;
  expect(await found({ 'src/config.ts': zod }, sample)).toEqual(['warning brackish', 'warning east']);
  const properties = { maxDepth: {}, waterKind: { enum: ['fresh', 'salt'] }, bankSide: {}, baitKind: {} };
  expect(await found({ 'config.schema.json': JSON.stringify({ properties }) }, sample)).toEqual(['warning brackish']);
});

test('a sample that only resembles a schema is not held to its choices', async () => {
  const source = { ...PYTHON, 'heron/lake.py': 'def read(data):\n    return data["lake_name"]\n' };
  expect(await found(source, fence('yaml', 'max_depth: 2\nwater_kind: brackish\nlake_name: a'))).toEqual([]);
});

test('a subclass may give a field other choices', async () => {
  const source = { ...PYTHON, 'heron/sea.py': 'class Sea(PondConfig):\n    water_kind: str\n' };
  expect(await found(source, fence('yaml', 'max_depth: 2\nwater_kind: brackish\nopen_season: fall'))).toEqual([]);
});

test('keywords that are unpacked and handed on may be those of the base class', async () => {
  const source = {
    'heron/__init__.py': `class Given(TypedDict):
    name: str

class Pond:
    def __init__(self, name, depth=1): ...

class Lake(Pond):
    def __init__(self, **given: Unpack[Given]):
        self.name = given.get("name")
        super().__init__(**given)
`,
  };
  const doc = fence('python', 'from heron import Lake\nLake(name="a", depth=2, width=3)');
  expect(await found(source, doc)).toEqual(['error width']);
});

test('a string that was a choice once is an error, also where an alias lists the choices', async () => {
  const alias = (choices) => ({ 'heron/kinds.py': `Bait = Literal[${choices}]\n` });
  const first = {
    'heron/__init__.py': 'from .kinds import Bait\ndef fish(bait: Bait): ...\n',
    ...alias('"worm", "fly", "corn"'),
  };
  const doc = fence('python', 'from heron import fish\nfish(bait="corn")\nfish(bait="bread")');
  const report = await checkOwnPage('README.md', doc, first, alias('"worm", "fly"'));
  expect(described(report, doc)).toEqual(['error corn', 'warning bread']);
});
