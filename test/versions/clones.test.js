import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { check, diff, drift } from '../../src/index.ts';
import { makeFolder, makeRepository } from '../support/repository.js';

const code = (...names) => ({ 'a.ts': names.map((name) => `export const ${name} = () => 1;\n`).join('') });
const TRUE_CLAIMS = [
  '`secondThing` was added in v1.1.0.',
  '`firstThing` was removed in v1.2.0.',
  'In v1.0.0, `firstThing` starts it.',
];
const FALSE_CLAIM = '`secondThing` was added in v1.2.0.';

let origin;
beforeAll(() => {
  origin = makeRepository(
    { tag: 'v1.0.0', files: code('firstThing') },
    { tag: 'v1.1.0', files: code('firstThing', 'secondThing') },
    { tag: 'v1.2.0', files: code('secondThing', 'thirdThing') },
  );
  origin.git('config', 'uploadpack.allowFilter', 'true');
});

function cloned(...flags) {
  const source = join(makeFolder(), 'clone');
  origin.git('clone', ...flags, pathToFileURL(origin.path).href, source);
  const cwd = makeFolder({ 'a.md': [...TRUE_CLAIMS, FALSE_CLAIM].join('\n\n') });
  return { cwd, source, docs: ['a.md'] };
}

const versionResults = ({ results }) => results.filter(({ kind }) => kind === 'version');

test.each([
  ['--depth=1', 'shallow-clone'],
  ['--filter=blob:none', 'partial-clone'],
  ['--filter=tree:0', 'partial-clone'],
])('a clone made with %s leaves claims unverified until its own advice is followed', async (flag, code) => {
  const options = cloned(flag);
  const report = await check(options);
  expect(report.verdict).toBe('PASS');
  expect(versionResults(report).map(({ status }) => status)).toEqual(Array(3).fill('unverified'));

  const [, command] = /`git (fetch[^`]+)`/.exec(report.limits.find((limit) => limit.code === code).message);
  origin.git('-C', options.source, ...command.split(' '));
  const mended = await check(options);
  expect(versionResults(mended).map(({ status }) => status)).toEqual(['supported', 'supported', 'contradicted']);
  expect(mended.limits.map((limit) => limit.code)).not.toContain(code);
});

test('a shallow clone does not take an older tag for the release before', async () => {
  const options = cloned('--depth=1');
  origin.git('-C', options.source, 'fetch', '--depth=1', 'origin', 'tag', 'v1.0.0');
  expect(versionResults(await check(options)).at(-1)).toMatchObject({
    status: 'unverified',
    reason: expect.stringContaining('shallow'),
  });
});

test('diff and drift say what a partial clone lacks', async () => {
  const options = { ...cloned('--filter=blob:none'), base: 'v1.0.0' };
  const { files, limits } = await diff(options);
  expect(files).toEqual([{ path: 'a.ts', status: 'modified', declarations: [] }]);
  expect(limits).toMatchObject([{ code: 'partial-clone' }]);
  await expect(drift(options)).rejects.toThrow('git fetch');
});
