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
