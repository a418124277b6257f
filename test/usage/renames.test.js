import { expect, test } from 'vitest';
import { checkOwnPage, described, fence } from './support.js';

test.each([
  [
    'python',
    (name) => ({ 'heron/__init__.py': `class Watcher:\n    def ${name}(self):\n        pass\n` }),
    'class Mine(Watcher):\n    def before_dive(self):\n        pass\n\n    def count_fish(self):\n        pass',
  ],
  [
    'ts',
    (name) => ({ 'src/watcher.ts': `export class Watcher {\n  ${name}() {}\n}\n` }),
    'class Mine extends Watcher {\n  async before_dive() {\n  }\n\n  count_fish() {\n  }\n}',
  ],
])('an override in %s of a method that was renamed is an error', async (language, source, code) => {
  const doc = fence(language, code);
  const foundAfter = async (...names) => described(await checkOwnPage('docs/hooks.md', doc, ...names.map(source)), doc);
  expect(await foundAfter('before_dive')).toEqual([]);
  expect(await foundAfter('before_dive', 'ahead_of_dive')).toEqual(['error before_dive']);
});

test('a variable that is named after a class is held to what that class lost', async () => {
  const doc = fence('python', 'net.haul_in()');
  const other = { 'heron/rope.py': 'class Rope:\n    def haul_in(self):\n        pass\n' };
  const net = (name, base = '') => ({ 'heron/net.py': `class Net${base}:\n    def ${name}(self):\n        pass\n` });
  const foundAfter = async (later) =>
    described(await checkOwnPage('docs/net.md', doc, { ...other, ...net('haul_in') }, later), doc);
  expect(await foundAfter(net('pull_in'))).toEqual(['error haul_in']);
  expect(await foundAfter(net('pull_in', '(Rope)'))).toEqual([]);
});

test("the product's own variable is missed although other names are built from its ending", async () => {
  const doc = 'Set the variable `HERON_MODEL_API_KEY`.\n';
  const source = (name) => ({
    'pyproject.toml': '[project]\nname = "heron"\n\n[project.scripts]\nheron = "heron:main"\n',
    'heron/keys.py': `import os\n\nKEY = os.environ["${name}"]\nHOME = os.environ["HERON_HOME"]\n\ndef key(of):\n    return os.environ[f"{of}_API_KEY"]\n`,
  });
  const report = await checkOwnPage('docs/keys.md', doc, source('HERON_MODEL_API_KEY'), source('HERON_MODEL_SECRET'));
  expect(described(report, doc)).toEqual([expect.stringMatching(/^error .*HERON_MODEL_API_KEY/)]);
});
