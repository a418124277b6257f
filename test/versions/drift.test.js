import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { drift } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

const declared = (name, result) => `export function ${name}(size: number) {\n  return size + ${result};\n}\n`;
const TOOLS = declared('trimName', 7) + declared('padName', 8);

let repository;
beforeAll(() => {
  const header =
    'export const POOL_NAME = "main";\nexport const POOL_KIND = "idle";\nexport const POOL_MODE = "lazy";\n';
  repository = makeRepository(
    {
      tag: 'old',
      files: {
        'src/pool.ts': `${declared('openPool', 1)}${declared('closePool', 2)}export const MAX_IDLE = 4;\n${declared('flushPool', 3)}`,
        'src/tools.ts': TOOLS,
      },
    },
    {
      files: {
        'src/pool.ts': `${header}${declared('openPool', 1)}${declared('closePool', 5)}export const MAX_IDLE = 8;\n`,
        'src/tools.ts': null,
        'src/text/tools.ts': TOOLS,
      },
    },
  );
  repository.git('remote', 'add', 'origin', 'https://github.com/acme/runtime.git');
});

const link = (commit, lines) => `[source](https://github.com/acme/runtime/blob/${commit}/src/pool.ts#${lines})`;
const chapter = () =>
  [
    '`openPool` is at `src/pool.ts:1-3`.',
    `\`openPool\` opens it (${link(repository.commits[0], 'L1-L3')}).`,
    '`padName` is at `src/tools.ts:4`.',
    '`closePool` is at `src/pool.ts:4-6`.',
    '`MAX_IDLE` is 4.',
    '`flushPool` is at `src/pool.ts:8-10`.',
    '`neverThere` was always wrong.',
  ].join('\n\n');

test('claims are sorted into broken, changed and moved', async () => {
  const { entries } = await drift({ cwd: makeFolder({ 'a.md': chapter() }), source: repository.path, base: 'old' });
  expect(entries.map(({ state, kind, doc }) => `${state} ${kind} ${doc.line}`)).toEqual([
    'broke value 9',
    'broke symbol 11',
    'changed symbol 7',
    'changed citation 7',
    'changed symbol 9',
    'changed citation 11',
    'moved citation 1',
    'moved citation 3',
    'moved citation 5',
  ]);
});

test('--fix moves only what is the same, and only once', () => {
  const cwd = makeFolder({ 'a.md': chapter() });
  const fix = (...flags) => cli(['drift', '--source', repository.path, '--base', 'old', ...flags], { cwd });
  const text = () => readFileSync(join(cwd, 'a.md'), 'utf8');
  expect(fix('--dry-run').stdout).toContain('+`openPool` is at `src/pool.ts:4-6`.');
  expect(text()).toBe(chapter());

  expect(fix('--fix', '--lang', 'zh')).toMatchObject({ status: 1, stdout: expect.stringContaining('仅位置移动 (3)') });
  const fixed = chapter()
    .replace('pool.ts:1-3', 'pool.ts:4-6')
    .replace(link(repository.commits[0], 'L1-L3'), link(repository.commits[1], 'L4-L6'))
    .replace('src/tools.ts', 'src/text/tools.ts');
  expect(text()).toBe(fixed);
  fix('--fix');
  expect(text()).toBe(fixed);
});

test('without a base it says what to pass', () =>
  expect(drift({ cwd: makeFolder({ 'a.md': '' }), source: repository.path })).rejects.toThrow('--base'));
