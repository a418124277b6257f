import { beforeAll, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { makeRepository } from '../support/repository.js';
import { gist, gistsOf } from './support.js';

const declaring = (name) => `export function ${name}() {}\n`;
const shelf = `/** @deprecated */\n${declaring('stackShelf')}`;

let kiln;
beforeAll(() => {
  kiln = makeRepository(
    { tag: 'v1.0.0', files: { 'src/fire.ts': declaring('lightFire'), 'src/shelf.ts': declaring('stackShelf') } },
    {
      tag: 'v1.1.0',
      message: 'Vent the kiln (#11)',
      files: { 'src/vent.ts': declaring('openVent'), 'src/shelf.ts': shelf },
    },
    { tag: 'v1.2.0', files: { 'src/door.ts': declaring('sealDoor') } },
    { files: { 'src/cone.ts': declaring('readCone') } },
    { tag: 'v1.3.0', message: 'Watch the heat (#13)', files: { 'src/cone.ts': null } },
    { tag: 'v1.4.0', files: { 'src/cone.ts': declaring('readCone'), 'src/use.ts': 'openVent();\n' } },
    { tag: 'v1.5.0', files: { 'src/log.ts': 'export const log = () => [flue, 1];\n' } },
    { files: { 'src/glaze.ts': declaring('dipGlaze') } },
    { files: { 'src/glaze.ts': declaring('pourGlaze') } },
  );
});

/** A changelog with these entries, by minor version. `null` leaves a release out. */
const log = (entries) =>
  ['# Changelog', ...['next', 5, 4, 3, 2, 1, 0].filter((minor) => entries[minor] !== null)]
    .map((minor, at) => {
      const heading = minor === 'next' ? '## Unreleased' : `## 1.${minor}.0`;
      return at === 0 ? minor : `${heading}\n\n${entries[minor] ? `- ${entries[minor]}` : ''}`;
    })
    .join('\n\n');
const idOf = (index) => kiln.commits[index].slice(0, 8);

async function holds(rows, options) {
  const logs = rows.map(([entries, expected]) => [log(entries), expected]);
  expect(await gistsOf(kiln.path, logs, options)).toEqual(logs);
}

test('an entry whose own commit is in its release is in its place', () =>
  holds([
    [{ 3: 'Add `openVent`' }, 'error'],
    [{ 3: 'Add `openVent` (#13)' }, 'unverified'],
    [{ 3: 'Add `readCone`' }, 'error'],
    [{ 3: `Add \`readCone\` (${idOf(3)})` }, 'unverified'],
    [{ 3: 'Fix `lightFire`. (#13)' }, 'unverified'],
    [{ 3: 'Remove `lightFire` (#13)' }, 'unverified'],
    [{ 3: 'Tidy the examples\n  > `stackShelf` is deprecated' }, 'error'],
    [{ 3: 'Tidy the examples (#13)\n  > `stackShelf` is deprecated' }, 'unverified'],
  ]));

test('an entry whose commit is in another release is misplaced, though its own touches the name', () =>
  holds([
    [{ 4: 'Add `openVent`' }, 'unverified'],
    [{ 4: 'Add `openVent`. (#11)' }, 'error'],
  ]));

test('a release that has told of a name is no home for another entry about it', () =>
  holds([
    [{ 3: 'Add `openVent`', 1: 'Fumes leave by `openVent`' }, 'unverified'],
    [{ 3: '`stackShelf` is deprecated', 1: 'Prefer racks to `stackShelf`' }, 'unverified'],
    [{ 3: 'Add `openVent`', 1: 'Add `openVent`' }, 'warning'],
    [{ 3: 'Add `src/vent.ts`' }, 'error'],
    [{ 3: 'Add `src/vent.ts`', 1: 'Add `src/vent.ts`' }, 'warning'],
  ]));

test('a name that no release has yet belongs under "Unreleased"', () =>
  holds([
    [{ 5: 'Add `pourGlaze`' }, 'error'],
    [{ 5: 'Add `pourGlaze`', next: 'Bottles go to `pourGlaze`' }, 'unverified'],
  ]));

test('what came in any number of releases with no heading is told under the next', () =>
  holds([
    [{ 3: 'Add `openVent`', 2: null, 1: null }, 'supported'],
    [{ 3: 'Add `openVent`', 2: null }, 'error'],
  ]));

test('a plain word that a later release only spells gives an entry no home', () =>
  holds([
    [{ 2: 'Add log.flue()' }, 'unverified'],
    [{ 2: 'Add `flue`' }, 'error'],
  ]));

test('a name that only opens a setting does not block', () => holds([[{ 3: 'Add `openVent: Width`' }, 'warning']]));

test('a name that nothing has is a fault, unless the commit that the entry cites had it', () =>
  holds([
    [{ next: `Add \`dipGlaze\` (${idOf(7)})` }, 'unverified'],
    [{ next: `Add \`dipGlazes\` (${idOf(7)})` }, 'error'],
  ]));

test('what is unreleased may be older than base', () =>
  holds([[{ next: 'Add `pourGlaze`' }, 'supported']], { base: 'HEAD' }));

test("a fix may name another component's function, or quote an error", () =>
  holds([
    [{ 3: 'Fix `lightFire`' }, 'warning'],
    [{ 3: 'Fix `lightFire is not a function` error' }, 'unverified'],
    [{ 3: 'Hearth: fix `lightFire`' }, 'unverified'],
  ]));

test('a file that is named as a changelog is one from its first release', async () => {
  const gistAt = async (path) => {
    const docs = [{ path, content: '# Changes\n\n## 1.3.0\n\n- Add `openVent`. (#13)\n' }];
    return gist((await check({ cwd: kiln.path, head: 'HEAD', docs, cache: false })).results);
  };
  expect([await gistAt('CHANGELOG.md'), await gistAt('upgrade.md')]).toEqual(['unverified', 'error']);
});

test("a folder's changelog that lacks the source's current series has versions of its own", async () => {
  const gistAt = async (path, entries) => {
    const docs = [{ path, content: log({ 3: 'Add `openVent`', ...entries }) }];
    return gist((await check({ cwd: kiln.path, head: 'HEAD', docs, cache: false })).results);
  };
  expect(await gistAt('src/CHANGELOG.md', { 5: null })).toBe('unverified');
  expect(await gistAt('src/CHANGELOG.md', {})).toBe('error');
  expect(await gistAt('docs/CHANGELOG.md', { 5: null })).toBe('error');
});
