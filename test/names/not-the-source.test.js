import { expect, test } from 'vitest';
import { fence, found } from '../usage/support.js';

const source = {
  'pyproject.toml': '[project]\nname = "runtime"\n[project.scripts]\nruntime = "shop.kiln:main"\n',
  'shop/glazier.py': 'LAYERS = 2\n',
  'shop/kiln.py': `import argparse
from dataclasses import dataclass

@dataclass
class KilnConfig:
    max_heat: int = 4
    hold_time: int = 1
    shelf_count: int = 2

def main():
    parser = argparse.ArgumentParser(prog="runtime")
    parser.add_argument("--max-heat")
    parser.parse_args()
`,
};

test.each([
  ['Claywork uses `fire_slowly()` for this.', []],
  ['It heats at once, while Claywork calls `fire_slowly()`.', []],
  ['Claywork 使用 `fire_slowly()` 来升温。', []],
  ['Claywork waits, and the kiln uses `fire_slowly()`.', ['warning fire_slowly()']],
  ['Runtime uses `fire_slowly()` for this.', ['warning fire_slowly()']],
  ['Glazier uses `fire_slowly()` for this.', ['warning fire_slowly()']],
])('a name is that of the subject of its clause: %s', async (doc, expected) => {
  expect(await found(source, doc)).toEqual(expected);
});

const settings = fence('yaml', 'max_heat: 4\nhold_time: 1\nshelf_count: 2\ncool_rate: 3');
const command = fence('sh', 'runtime --max-heat 3 --slowly');

test.each([
  [`It would be nice to have one more:\n\n${settings}`, []],
  [`可以考虑这样：\n\n${command}`, []],
  [`Add a new flag:\n\n${command}`, []],
  [`Add this to your project:\n\n${settings}`, ['error cool_rate']],
  [`## Exercise\n\n${command}`, ['error --slowly']],
])('a proposal may make up a setting or a flag, and a task must use real ones: %#', async (doc, expected) => {
  expect(await found(source, doc)).toEqual(expected);
});
