import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeRepository } from '../support/repository.js';
import { gist, gistsOf, resultsOf } from './support.js';

const manifest = (name, version) => JSON.stringify({ name, version });
const release = (version, files) => ({
  tag: `v${version}`,
  files: { 'package.json': manifest('mill', version), ...files },
});
const grind = 'export function grindCorn() { return 1; }\n';

const makeMill = () =>
  makeRepository(
    release('1.0.0', { 'src/mill.ts': grind }),
    release('1.1.0', { 'src/sail.ts': 'export function furlSail() {}\n' }),
    release('1.2.0', { 'src/brake.ts': 'export function setBrake() {}\n' }),
    release('2.0.0', {
      'packages/sieve/package.json': manifest('sieve', '1.3.0'),
      'packages/sieve/mesh.ts': 'export function shakeMesh() {}\n',
      'docs/package.json': manifest('site', '1.0.0'),
    }),
  );

/** What became of the claims of one changelog. */
async function gistAt(path, lines) {
  const report = await check({
    cwd: makeMill().path,
    head: 'HEAD',
    docs: [{ path, content: lines.join('\n\n') }],
    cache: false,
  });
  return gist(report.results);
}

test.each([
  ['furlSail', 'supported'],
  ['setBrake', 'error'],
])('an entry that adds %s belongs to the release above it, whatever headings come between', async (name, expected) => {
  const lines = [
    '# Changelog',
    '## 1.2.0',
    '# Mill v1.2.0',
    '## 1.1.0',
    '## Sails',
    `- Added \`${name}\`.`,
    '## 1.0.0',
  ];
  expect(await gistAt('CHANGELOG.md', lines)).toBe(expected);
});

test('what stands before the first release or after the last belongs to none', async () => {
  const [releases, entry] = [['## 1.1.0', '## 1.0.1', '## 1.0.0'], '- Added `setBrake`.'];
  expect(await gistAt('CHANGELOG.md', ['# Changelog', entry, ...releases])).not.toBe('error');
  expect(await gistAt('CHANGELOG.md', ['# Changelog', ...releases, '## Thanks', entry])).not.toBe('error');
});

test("a package's own versions are not the source's tags, but those of a docs site are", async () => {
  const lines = (latest) => ['# Changelog', `## ${latest}`, '## 1.1.0', '- Added `shakeMesh`.', '## 1.0.0'];
  expect(await gistAt('packages/sieve/CHANGELOG.md', lines('1.3.0'))).not.toBe('error');
  expect(await gistAt('docs/changelog.md', lines('2.0.0'))).toBe('error');
});

test.each([
  ['Fixed `grindCorn` being skipped on calm days.', 'unverified'],
  ['Fix: `grindCorn` for wet grain', 'unverified'],
  ['Change `grindCorn` to yield flour.', 'unverified'],
  ['Fixed `grindCorn`.', 'warning'],
])('a fix to code that did not change: %s', async (entry, expected) => {
  expect(await gistAt('CHANGELOG.md', ['# Changelog', '## 1.2.0', '## 1.1.0', `- ${entry}`, '## 1.0.0'])).toBe(
    expected,
  );
});

test('an entry that opens with a name of long standing tells where something new is', async () => {
  const releases = Array.from({ length: 16 }, (_, minor) =>
    release(`1.${minor}.0`, minor === 0 ? { 'src/mill.ts': grind } : {}),
  );
  const { path } = makeRepository(...releases);
  const gistUnder = async (version) => {
    const content = `# Changelog\n\n## 2.0.0\n\n## ${version}\n\n### Added\n\n- \`grindCorn\` export\n\n## 1.0.0\n`;
    return gist(
      (await check({ cwd: path, head: 'HEAD', docs: [{ path: 'CHANGELOG.md', content }], cache: false })).results,
    );
  };
  expect([await gistUnder('1.3.0'), await gistUnder('1.15.0')]).toEqual(['warning', 'unverified']);
});

test('of packages that are tagged together, a changelog means its own', async () => {
  const both = (version) => ({
    'packages/auger/package.json': manifest('auger', version),
    'packages/sieve/package.json': manifest('sieve', version),
  });
  const repository = makeRepository(
    { tag: 'sieve@1.0.0', files: { ...both('1.0.0'), 'packages/sieve/mesh.ts': 'export function shakeMesh() {}\n' } },
    { tag: 'sieve@1.1.0', files: both('1.1.0') },
  );
  repository.git('tag', 'auger@1.1.0');
  const docs = [{ path: 'packages/sieve/CHANGELOG.md', content: '# Changelog\n\n## 1.1.0\n\n- Added `shakeMesh`.\n' }];
  const [finding] = findings(await check({ cwd: repository.path, head: 'HEAD', docs, cache: false }));
  expect(finding.message).toContain('`sieve@1.0.0` already has it');
});

test('the first release of a member is not the first that holds its word', async () => {
  const mill = (body) => ({ 'src/mill.ts': `export class Mill {${body}}\nexport const modes = { turnSails: 1 };\n` });
  const { path } = makeRepository(
    release('1.0.0', mill('')),
    release('1.1.0', mill('turnSails() {}')),
    release('1.2.0'),
  );
  const docs = [{ path: 'CHANGELOG.md', content: '# Changelog\n\n## 1.2.0\n\n- Added `Mill.turnSails()`.\n' }];
  const [finding] = findings(await check({ cwd: path, head: 'HEAD', docs, cache: false }));
  expect(finding.message).toContain('The first release with `Mill.turnSails()` is `v1.1.0`');
});

test('an entry says of its own change, and not of the whole release, that something is unchanged', async () => {
  const { path } = makeRepository(
    release('1.0.0', { 'src/mill.ts': grind }),
    release('1.1.0', { 'src/mill.ts': grind.replace('1', '2') }),
    release('1.2.0'),
  );
  const gistOf = async (content) =>
    gist((await check({ cwd: path, head: 'HEAD', docs: [{ path: 'a.md', content }], cache: false })).results);
  expect(await gistOf('# Changelog\n\n## 1.2.0\n\n## 1.1.0\n\n- `grindCorn` is unchanged.\n\n## 1.0.0\n')).toBe(
    'unverified',
  );
  expect(await gistOf('`grindCorn` is unchanged in v1.1.0.')).toBe('error');
});

test('what moved to another file may have been removed from the first', async () => {
  const gistAfter = async (files) => {
    const { path } = makeRepository(release('1.0.0', { 'src/mill.ts': grind }), release('1.1.0', files));
    const docs = [{ path: 'CHANGELOG.md', content: '# Changelog\n\n## 1.1.0\n\n- Removed `grindCorn`.\n' }];
    return gist((await check({ cwd: path, head: 'HEAD', docs, cache: false })).results);
  };
  expect(await gistAfter({ 'src/mill.ts': 'export {};\n', 'extras/quern.ts': grind })).toBe('unverified');
  expect(await gistAfter({})).toBe('error');
});

test('the version that a package held before its first release is none, unless the changelog has it', async () => {
  const { path } = makeRepository(
    { files: { 'package.json': manifest('mill', '0.0.1'), 'src/mill.ts': grind } },
    ...['0.1.0', '0.2.0', '0.3.0'].map((version) => release(version)),
  );
  const gistWith = async (end) => {
    const content = `# Changelog\n\n## 0.3.0\n\n## 0.2.0\n\n## 0.1.0\n\n- Fixed \`grindCorn\`.\n\n${end}`;
    return gist((await check({ cwd: path, head: 'HEAD', docs: [{ path: 'a.md', content }], cache: false })).results);
  };
  expect([await gistWith(''), await gistWith('## 0.0.1\n')]).toEqual(['unverified', 'warning']);
});

test('releases beyond those that memory holds give the same answers', async () => {
  const minors = Array.from({ length: 70 }, (_, minor) => minor);
  const { path } = makeRepository(
    ...minors.map((minor) =>
      release(`1.${minor}.0`, { [`src/s${minor}.ts`]: `export function turnStone${minor}() {}\n` }),
    ),
  );
  const entries = minors.slice(1).map((minor) => `## 1.${minor}.0\n\n- Added \`turnStone${minor}\`.\n`);
  const docs = ['a.md', 'b.md'].map((page) => ({
    path: page,
    content: `# Changelog\n\n${entries.toReversed().join('\n')}`,
  }));
  const { results } = await check({ cwd: path, head: 'HEAD', docs, cache: false });
  const dated = results.filter(({ rule }) => rule === 'wrong-release');
  expect(dated.map(({ status }) => status)).toEqual(Array(2 * entries.length).fill('supported'));
});

const logOf = (version, heading, entry) =>
  ['# Changelog', `## ${version}`, `### ${heading}`, `- ${entry}`, '## 0.0.2', '## 0.0.1'].join('\n\n');

test('the first full release takes in its pre-releases', async () => {
  const mill = makeRepository(release('1.0.0-beta.1', { 'src/mill.ts': grind }), release('1.0.0', {}));
  const rows = [[logOf('1.0.0', 'Added', 'Added `grindCorn`.'), 'unverified']];
  expect(await gistsOf(mill.path, rows)).toEqual(rows);
});

test('an entry may tell of a new use of an old name, or name a mended figure by its field', async () => {
  const types = 'export interface Sack { dryWeight: number; tareWeight: number }\n';
  const weigh = (body) => ({ 'src/weigh.ts': `export const weigh = (sack) => ${body};\n` });
  const mill = makeRepository(
    release('1.0.0', { 'src/sack.ts': types, ...weigh('sack.dryWeight') }),
    release('1.1.0', weigh('sack.dryWeight ?? 25')),
  );
  const rows = [
    [logOf('1.1.0', 'Added', '`dryWeight` fallback for unweighed sacks'), 'unverified'],
    [logOf('1.1.0', 'Added', '`tareWeight` fallback for unweighed sacks'), 'warning'],
    [logOf('1.1.0', 'Fixed', 'Fixed `tareWeight`.'), 'unverified'],
    [logOf('1.1.0', 'Added', 'Added `tareWeight`.'), 'error'],
    [logOf('1.1.0', 'Added', 'Added `cart.tareWeight`.'), 'unverified'],
    [logOf('1.1.0', 'Added', 'Scales for carts.\n\n  Set `tareWeight` to use them.'), 'nothing'],
  ];
  expect(await gistsOf(mill.path, rows)).toEqual(rows);
});

test('a fix to an inline Rust test is seen', async () => {
  const tests = (count) => ({
    'src/lib.rs': `#[cfg(test)]\nmod tests {\n    fn grinds_all() { assert_eq!(grind(), ${count}); }\n    fn grinds_none() {}\n}\n`,
  });
  const mill = makeRepository(release('1.0.0', tests(1)), release('1.1.0', tests(2)));
  const rows = [
    ['v1.1.0 fixed `grinds_all()`.', 'supported'],
    ['v1.1.0 fixed `grinds_none()`.', 'error'],
  ];
  expect(await gistsOf(mill.path, rows)).toEqual(rows);
});

test('a changelog of several packages dates each part by its own package', async () => {
  const bump = (name, version, files) => ({
    tag: `@mill/${name}@${version}`,
    files: { [`packages/${name}/package.json`]: manifest(`@mill/${name}`, version), ...files },
  });
  const mill = makeRepository(
    bump('stone', '1.0.0', { 'packages/stone/a.ts': grind }),
    bump('stone', '1.1.0', { 'packages/stone/b.ts': 'export function dressStone() {}\n' }),
    bump('sieve', '1.0.0', {}),
    bump('sieve', '1.1.0', { 'packages/sieve/a.ts': 'export function shakeMesh() {}\n' }),
  );
  const part = (name, added) => `## Package: @mill/${name}\n\n## 1.1.0\n\n- Added \`${added}\`.\n\n## 1.0.0\n\n`;
  const statusesOf = async (content) => {
    const { results } = await check({ cwd: mill.path, docs: [{ path: 'HISTORY.md', content }], cache: false });
    return results.filter(({ rule }) => rule === 'wrong-release').map(({ status }) => status);
  };
  const sieve = part('sieve', 'shakeMesh');
  expect(await statusesOf(part('stone', 'dressStone') + sieve)).toEqual(['supported', 'supported']);
  expect(await statusesOf(part('stone', 'shakeMesh') + sieve)).toEqual(['contradicted', 'supported']);
});

test('an entry may add what was private, speak of a whole series, name the product, or tell what to do', async () => {
  const code = (access) => ({
    'src/mill.ts': `export class WindMill { ${access} liftSack() {} }\n`,
    'src/old.ts': '/** @deprecated */\nexport function oldGrind() {}\nexport class GristMill {}\n',
    'package.json': manifest('gristmill', access === 'public' ? '1.1.0' : '1.0.0'),
  });
  const mill = makeRepository(release('1.0.0', code('private')), release('1.1.0', code('public')));
  const rows = [
    [logOf('1.1.0', 'Added', 'Added `liftSack()`.'), 'unverified'],
    [logOf('1.1.0', 'Changed', '`oldGrind` is deprecated.'), 'error'],
    [logOf('1.1.0', 'Changed', '`oldGrind` is deprecated in 1.x.'), 'nothing'],
    [logOf('1.1.0', 'Changed', 'Updated GristMill.'), 'nothing'],
    [logOf('1.1.0', 'Changed', 'Remove `oldGrind`.'), 'error'],
    [logOf('1.1.0', 'Migration guide', 'Remove `oldGrind`.'), 'nothing'],
  ];
  expect(await gistsOf(mill.path, rows)).toEqual(rows);
});

test('a fix that names a file of settings is left to a reader', async () => {
  const commits = [
    { files: { 'src/menu.json': '{}', 'src/oven.ts': 'export const heat = 1;\n' }, tag: 'v1.0.0' },
    { files: { 'src/read.ts': 'export const read = 1;\n' }, tag: 'v1.1.0' },
  ];
  const rulesOn = async (file) =>
    findings(await checkText({ commits, doc: `v1.1.0 fixed \`${file}\`.\n` })).map(({ rule }) => rule);
  expect([await rulesOn('menu.json'), await rulesOn('oven.ts')]).toEqual([[], ['unchanged-code']]);
});

test.each([
  ['1.1.0 (27. November, 2023)', 'supported'],
  ['1.1.0 (3rd May 2023)', 'supported'],
  ['1.1.0 - 27.11.2023', 'supported'],
  ['1.1.0 "Windy"', 'nothing'],
  ['[1.1.0/0.9.0/0.0.1] 2023-11-27', 'nothing'],
])('an entry under the heading %j never goes to the release above', async (heading, expected) => {
  const lines = ['# Changelog', '## 2.0.0', '## 1.2.0', `## ${heading}`, '- Added `furlSail`.', '## 1.0.0'];
  expect(await gistAt('CHANGELOG.md', lines)).toBe(expected);
});

test.each([
  ['## 1.1.0', 'error'],
  ['## 1.1.0 [YANKED]', 'supported'],
  ['## 1.1.0\n\nYanked, as it did not build.', 'supported'],
  ['## 1.1.0\n\nVersion 1.1.0 was yanked; use 1.2.0.', 'supported'],
  ['## 1.1.0\n\nReplaces 1.0.1, which was yanked.', 'error'],
  ['## 1.1.0\n\nReplaces the yanked 1.0.1.', 'error'],
])('what a withdrawn release brought is told under the next: %j', async (heading, expected) => {
  const lines = ['# Changelog', '## 2.0.0', '## 1.2.0', '- Added `furlSail`.', heading, '## 1.0.0'];
  expect(await gistAt('CHANGELOG.md', lines)).toBe(expected);
});

test('a bare stage is that of the release that it stands under', async () => {
  const { path } = makeRepository(
    release('1.0.0-rc.1', { 'src/mill.ts': grind }),
    release('1.0.0', {}),
    release('2.0.0-rc.1', { 'src/sail.ts': 'export function furlSail() {}\n' }),
    release('2.0.0', {}),
  );
  const log = (name) => `# Changelog\n\n# 2.0.0\n\n## rc.1\n\n- Added \`${name}\`.\n\n# 1.0.0\n\n# 1.0.0-rc.1`;
  const rows = [
    [log('furlSail'), 'supported'],
    [log('grindCorn'), 'error'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test('an entry about old code is no claim that the code is new', async () => {
  const files = (step) => ({
    'src/mill.ts': `${grind}export class StallError extends Error {}\nexport class SailCloth {}\n`,
    'lib/sieve.rb': `def shake_mesh(kind)\n  ${step}\nend\n`,
    'config/default.yml': 'flour_grade: fine\n',
  });
  const { path } = makeRepository(release('1.0.0', files(0)), release('1.1.0', files(1)), release('1.2.0', {}));
  const log = (entry) => `# Changelog\n\n## 1.2.0\n\n## 1.1.0\n\n### Features\n\n- ${entry}\n\n## 1.0.0`;
  const entries = [
    'Added `shake_mesh :coarse` for bran.',
    'Support overrides of `flour_grade`.',
    'docs: Add `grindCorn`.',
    'Update the path of `grindCorn` in the docs.',
    'Added a warning when `grindCorn` stalls.',
    '`StallError` is now raised when the wind drops.',
    '`SailCloth`: 调整默认颜色',
    'Added `SailCloth->reef()`.',
    'Added `SailCloth::(un)reef`.',
    'Added a SailCloth option to set the weave.',
    '**sails:** add `SailCloth` methods `reef()` and `furl()`',
    'Implement `SailCloth` for canvas.',
    '`SailCloth`:\n  - Darker by default.',
    'Added `grindCorn`.',
  ];
  const results = await resultsOf(path, entries.map(log));
  expect(entries.filter((_, index) => results[index].some(({ severity }) => severity))).toEqual(['Added `grindCorn`.']);
});

test('an entry may remove an earlier form of what came within its release', async () => {
  const rows = [
    [logOf('1.1.0', 'Changed', 'Remove `furlSail`.'), 'unverified'],
    ['`furlSail` was removed in v1.1.0.', 'error'],
  ];
  expect(await gistsOf(makeMill().path, rows)).toEqual(rows);
});

test('with no parser, a change anywhere in its file may be what made a method public', async () => {
  const mill = (note) => ({
    'src/Mill.php': `<?php\nclass Mill\n{\n    /** ${note} */\n    public function liftSack()\n    {\n    }\n}\n`,
  });
  const { path } = makeRepository(release('1.0.0', mill('@internal')), release('1.1.0', mill('')), release('1.2.0'));
  const rows = [
    [logOf('1.1.0', 'Added', 'Added `Mill::liftSack()`.'), 'unverified'],
    [logOf('1.2.0', 'Added', 'Added `Mill::liftSack()`.'), 'error'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test('an entry may bring an old name to another platform', async () => {
  const gated = (systems) => ({ 'src/lib.rs': `#[cfg(${systems})]\nmod sails {\n    pub fn furl_sail() {}\n}\n` });
  const mill = makeRepository(
    release('1.0.0', gated('unix')),
    release('1.1.0', gated('any(unix, windows)')),
    release('1.2.0'),
  );
  const rows = [
    [logOf('1.1.0', 'Added', 'Added `furl_sail` for Windows.'), 'unverified'],
    [logOf('1.2.0', 'Added', 'Added `furl_sail` for Windows.'), 'warning'],
  ];
  expect(await gistsOf(mill.path, rows)).toEqual(rows);
});

test("a name that comes long after an entry is another thing's", async () => {
  const releases = Array.from({ length: 16 }, (_, minor) =>
    release(`1.${minor}.0`, minor === 15 ? { 'src/mill.ts': grind } : {}),
  );
  const rows = [
    [logOf('1.1.0', 'Added', 'Added `grindCorn`.'), 'unverified'],
    [logOf('1.13.0', 'Added', 'Added `grindCorn`.'), 'error'],
  ];
  expect(await gistsOf(makeRepository(...releases).path, rows)).toEqual(rows);
});

test('a name of long standing is where something new is, even as the object of "added"', async () => {
  const releases = Array.from({ length: 15 }, (_, minor) =>
    release(`1.${minor}.0`, minor === 0 ? { 'src/mill.ts': grind } : {}),
  );
  const rows = [
    [logOf('1.14.0', 'Added', 'Added `grindCorn`.'), 'unverified'],
    [logOf('1.3.0', 'Added', 'Added `grindCorn`.'), 'error'],
  ];
  expect(await gistsOf(makeRepository(...releases).path, rows)).toEqual(rows);
});

test('an old name beside a new one may only describe it', async () => {
  const entry = logOf('1.1.0', 'Added', 'Add a new `grindCorn`, `furlSail`.');
  const [results] = await resultsOf(makeMill().path, [entry]);
  expect(results.filter(({ rule }) => rule === 'wrong-release').map(({ status }) => status)).not.toContain(
    'contradicted',
  );
});

test('what a release with no heading brought is told under the next', async () => {
  expect(await gistAt('CHANGELOG.md', ['## 2.0.0', '## 1.2.0', '- Added `furlSail`.', '## 1.0.0'])).toBe('supported');
});

test.each([
  ['flour_sieve 1.1.0', ['supported']],
  ['flour_sieve 1.1.0, mill 1.2.0', []],
])('under the heading %j an entry is not dated by the wrong package', async (heading, expected) => {
  const { path } = makeRepository(
    release('1.0.0', { 'src/mill.ts': grind }),
    release('1.1.0'),
    release('1.2.0'),
    { tag: 'flour_sieve-1.0.0', files: { 'sieve/frame.ts': 'export {};\n' } },
    { tag: 'flour_sieve-1.1.0', files: { 'sieve/mesh.ts': 'export function shakeMesh() {}\n' } },
  );
  const [results] = await resultsOf(path, [`# Changelog\n\n## ${heading}\n\n- Added \`shakeMesh\`.`]);
  expect(results.filter(({ rule }) => rule === 'wrong-release').map(({ status }) => status)).toEqual(expected);
});

test("a release that lacks its tag does not take a neighbour's", async () => {
  const { path } = makeRepository(
    { tag: 'v1.0.0', files: { 'src/mill.ts': grind } },
    { tag: 'v1.2.0', files: { 'src/sail.ts': 'export function furlSail() {}\n' } },
    { tag: 'sieve-v1.0.5', files: { 'sieve/a.ts': 'export {};\n' } },
    { tag: 'sieve-v1.1.0', files: { 'sieve/b.ts': 'export {};\n' } },
    { tag: 'v1.3.0', files: { 'src/brake.ts': 'export {};\n' } },
  );
  const rows = [
    ['# Changelog\n\n## v1.3.0\n\n## v1.2.0\n\n## v1.1.0\n\n- Added `furlSail`.\n\n## v1.0.0', 'unverified'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test("a tag that stands on the next version's code refutes nothing", async () => {
  const late = { ...release('1.1.0', { 'src/mill.ts': grind }), tag: 'v1.0.1' };
  const { path } = makeRepository(release('1.0.0'), late, release('1.1.0', { 'src/sail.ts': 'export {};\n' }));
  const rows = [[logOf('1.1.0', 'Added', 'Added `grindCorn`.'), 'unverified']];
  expect(await gistsOf(path, rows)).toEqual(rows);
});

test.each([
  ['Added `furlSail`.', 'error'],
  ['Added `furlSail`, which sailors asked about.', 'error'],
  ['Added `furlSail` so that stormy nights are quiet.', 'warning'],
])('an entry that adds an older name blocks only when its clause says no more: %s', async (entry, expected) => {
  const lines = ['# Changelog', '## 2.0.0', '## 1.2.0', `- ${entry}`, '## 1.1.0', '## 1.0.0'];
  expect(await gistAt('CHANGELOG.md', lines)).toBe(expected);
});

test("an old entry's dependency is not held against a manifest that came to declare it later", async () => {
  const { path } = makeRepository(release('1.0.0', {}), release('1.1.0', {}), {
    tag: 'v1.2.0',
    files: { 'package.json': JSON.stringify({ name: 'mill', version: '1.2.0', dependencies: { quern: '^5.0.0' } }) },
  });
  const entry = '\n\n- It depends on `quern` 2.0.0.';
  const rows = [
    [`# Changelog\n\n## 1.2.0\n\n## 1.1.0${entry}\n\n## 1.0.0`, 'nothing'],
    [`# Changelog\n\n## 1.2.0${entry}\n\n## 1.1.0\n\n## 1.0.0`, 'warning'],
  ];
  expect(await gistsOf(path, rows)).toEqual(rows);
});
