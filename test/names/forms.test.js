import { expect, test } from 'vitest';
import { verdicts } from './support.js';

test('a name under the wrong package', async () => {
  const source = {
    'go.mod': 'module example.com/acme\n',
    'pool/pool.go': 'package pool\n\ntype Pool[T any] struct{}\n\nfunc (p *Pool[T]) Take() {}\n',
    'store/store.go': 'package store\n\nfunc OpenStore() {}\n',
  };
  expect(
    await verdicts(source, 'Call `pool.OpenStore`.\n\nThen `store.OpenStore`.\n\nThen `Pool[T].OpenStore()`.'),
  ).toEqual({
    'pool.OpenStore': 'error',
    'store.OpenStore': 'supported',
    'Pool[T].OpenStore()': 'error',
  });
});

test("a Python module's path", async () => {
  const source = {
    'pyproject.toml': '[project]\nname = "acme"\n',
    'acme/__init__.py': '',
    'acme/jobs/__init__.py': '',
    'acme/jobs/queue.py': 'def drain(): pass\n',
    'acme/net.py': 'retry = 1\n',
  };
  expect(await verdicts(source, 'See `acme.jobs.queue.drain`.\n\nSee `acme.jobs.retry`.')).toEqual({
    'acme.jobs.queue.drain': 'supported',
    'acme.jobs.retry': 'error',
  });
});

const source = {
  'package.json': '{ "name": "acme", "bin": { "acme": "cli.js" }, "dependencies": { "knex": "1" } }',
  'cli.js': `program.option('--max-jobs-per-host');
on('job.run.started'); on('job.run.ended');
export const failed = [env['ACME_HOME'], env['ACME_PORT']];
`,
};

test('strings, flags and variables are held against their families', async () => {
  const doc =
    'It fires `job.run.failed`.\n\nRun `acme --max-jobs 2`.\n\n```sh\nexport ACME_COLOUR=1\nexport EDITOR_MODE=1\n```';
  expect(await verdicts(source, doc)).toEqual({
    'job.run.failed': 'error',
    '--max-jobs': 'error',
    ACME_COLOUR: 'warning',
  });
});

test.each([
  'Knex runs `beforeMigrate` first.',
  '在 Zorblax 里对应 `beforeMigrate`。',
  'Should there be a `beforeMigrate`?',
  'It would be nice to have `beforeMigrate`.',
  'The user types "please call `beforeMigrate` for me" and waits.',
])('a missing name is no finding in: %s', async (doc) => {
  expect(await verdicts(source, doc)).toEqual({ beforeMigrate: 'unverified' });
});

test.each([
  ['the old side of a rename', 'Rename `beforeMigrate` to something shorter.'],
  ['a task that a label opens', 'Exercise 2. Give it `beforeMigrate`.'],
  ['a clause that only guesses', 'I think `beforeMigrate` runs first.'],
  ['pseudo-code', '```text\nAlgorithm 1\n  beforeMigrate(db)\n```\n\n`beforeMigrate` runs first.'],
  ['a proposal', '---\nstatus: proposed\n---\n\n`beforeMigrate` runs first.'],
])('a missing name is no finding in %s', async (_, doc) => {
  expect(await verdicts(source, doc)).toEqual({ beforeMigrate: 'unverified' });
});

test('a name cut from a longer one is shorthand', async () => {
  const frames = { 'wire.ts': 'export class WireInFrame {}\nexport class WireOutFrame {}\n' };
  expect(await verdicts(frames, 'Both `WireInFrame`/`OutFrame` are sent.')).toEqual({
    WireInFrame: 'supported',
    OutFrame: 'unverified',
  });
});
