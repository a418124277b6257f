import { expect, test } from 'vitest';
import { makeRepository } from '../support/repository.js';
import { gistsOf, resultsOf } from './support.js';

const expectGists = async ({ path }, rows) => expect(await gistsOf(path, rows)).toEqual(rows);

test('a member is new though another type had one of its name', () => {
  const types = 'class Jug:\n    def pour_out(self):\n        return 1\n\nclass Cup:\n    size = 1\n';
  const repository = makeRepository(
    { tag: 'v1.0.0', files: { 'ware.py': types } },
    { tag: 'v1.1.0', files: { 'ware.py': `${types}    def pour_out(self):\n        return 2\n` } },
  );
  return expectGists(repository, [
    ['`Cup.pour_out` was added in v1.1.0.', 'unverified'],
    ['`Jug.pour_out` was added in v1.1.0.', 'error'],
  ]);
});

test('a backport does not take a change from the next series', () => {
  const later = { 'src/mix.ts': 'export function mixClay() {}\nexport function wedgeClay() {}\n' };
  const repository = makeRepository({ tag: 'v1.1.0', files: { 'src/mix.ts': 'export function mixClay() {}\n' } });
  repository.git('checkout', '-b', 'stable');
  repository.commit({ tag: 'v1.1.1', files: later });
  repository.git('checkout', 'main');
  repository.commit({ tag: 'v1.2.0', files: later });
  return expectGists(repository, [
    ['`wedgeClay` was added in v1.2.0.', 'supported'],
    ['`wedgeClay` was added in v1.1.1.', 'supported'],
    ['`mixClay` was added in v1.2.0.', 'error'],
  ]);
});

test('a function changes with the package that it imports from', () => {
  const reading = (from) => ({
    'src/read.ts': `import { parse } from '${from}';
export function readRecipe(text: string) { return parse(text); }
export function trimRecipe(text: string) { return text.trim(); }
`,
  });
  const repository = makeRepository(
    { tag: 'v1.0.0', files: reading('ini') },
    { tag: 'v1.1.0', files: reading('toml') },
  );
  return expectGists(repository, [
    ['v1.1.0 fixed `readRecipe`.', 'unverified'],
    ['v1.1.0 fixed `trimRecipe`.', 'error'],
  ]);
});

test('a test of a parameter that has ended hides no deprecation', () => {
  const opening = 'def fire_kiln(cone):\n    if not cone:\n        return\n';
  const repository = makeRepository(
    { tag: 'v1.0.0', files: { 'kiln.py': opening } },
    { tag: 'v1.1.0', files: { 'kiln.py': `${opening}    warn("deprecated", DeprecationWarning)\n` } },
  );
  return expectGists(repository, [['`fire_kiln` was deprecated in v1.1.0.', 'supported']]);
});

test('a warning about one parameter does not deprecate its function', () => {
  const warns = 'def fire_kiln(cone):\n    if cone:\n        warn("cone is deprecated", DeprecationWarning)\n';
  const repository = makeRepository(
    { tag: 'v1.0.0', files: { 'kiln.py': 'def fire_kiln(cone):\n    return cone\n' } },
    { tag: 'v1.1.0', files: { 'kiln.py': warns } },
    { tag: 'v1.2.0', files: { 'kiln.py': `@deprecated("use heat")\n${warns}` } },
  );
  return expectGists(repository, [['`fire_kiln` was deprecated in v1.2.0.', 'supported']]);
});

test('an arrival proves neither a former name nor a place, and a string does not make a function old', async () => {
  const before = 'export class ClayJug {}\nexport const hint = "trimFoot";\nexport function wedgeClay() {}\n';
  const after = 'export class ClayJug { pourOut() {} }\nexport function trimFoot() {}\nexport function stirSlip() {}\n';
  const { path } = makeRepository(
    { tag: 'v1.0.0', files: { 'src/ware.ts': before } },
    { tag: 'v1.1.0', files: { 'src/ware.ts': after } },
  );
  const results = await resultsOf(path, [
    'v1.1.0 added `pourOut` to `ClayJug`.',
    'v1.1.0 added `stirSlip` to `ClayJug`.',
    '`wedgeClay` was renamed to `stirSlip` in v1.1.0.',
    '`trimFoot` was added in v1.1.0.',
  ]);
  const gists = results.map((all) => all.find(({ kind }) => kind === 'version'));
  expect(gists.map(({ status, unchecked }) => (unchecked ? 'in part' : status))).toEqual([
    'supported',
    'in part',
    'in part',
    'unverified',
  ]);
});

test("a port's changelog means the tags of its own dates", async () => {
  const repository = makeRepository(
    { tag: 'v1.0.0', files: { 'src/mix.ts': 'export function mixClay() {}\n' } },
    { tag: 'v1.1.0', files: { 'src/wedge.ts': 'export function wedgeClay() {}\n' } },
    { tag: 'v1.2.0', files: { 'src/trim.ts': 'export function trimFoot() {}\n' } },
    { tag: 'py1.0.0', day: '2025-03-01', files: { 'mix.py': 'def mix_clay():\n    pass\n' } },
    { tag: 'py1.1.0', day: '2025-04-01', files: { 'wedge.py': 'def wedge_clay():\n    pass\n' } },
    { tag: 'py1.2.0', day: '2025-05-01', files: { 'trim.py': 'def trim_foot():\n    pass\n' } },
  );
  const log = (name) =>
    `# Changelog\n\n## 1.2.0 (2025-05-01)\n\n## 1.1.0 (2025-04-01)\n\n- Add \`${name}\`\n\n## 1.0.0 (2025-03-01)\n`;
  await expectGists(repository, [
    [log('wedge_clay'), 'supported'],
    [log('trim_foot'), 'error'],
  ]);
});
