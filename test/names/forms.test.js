import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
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
    ACME_COLOUR: 'error',
  });
});

test.each([
  'Knex runs `beforeMigrate` first.',
  '在 Zorblax 里对应 `beforeMigrate`。',
  'It does not have timers, queues, or a separate `beforeMigrate`.',
  'See [`beforeMigrate`](https://example.com/api).',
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

const mail = {
  'src/mail.ts': `export interface Outbox { sendAll(): void }
export function buildEnvelope() {
  return { reply_to: 1, sent_at: 2, retryLimit: 3, batchSize: 4 };
}
bus.emit('mail/sent'); bus.emit('mail/bounced');
`,
  'src/other.ts': 'export interface Theme { accentColour: string }\n',
};

test.each([
  ['`buildEnvelope` also sets `carbonCopy`.', 'carbonCopy', 'error'],
  ['`buildEnvelope` 会带上 `carbonCopy`。', 'carbonCopy', 'error'],
  ['`buildEnvelope` predates `carbonCopy`.', 'carbonCopy', 'warning'],
  ['`buildEnvelope` 不填 `carbonCopy`。', 'carbonCopy', 'unverified'],
  ['`buildEnvelope` is modelled on `carbonCopy`.', 'carbonCopy', 'unverified'],
  ['`Outbox` 的 `dropAll()` 清空队列。', 'dropAll()', 'error'],
  ['信封里有reply_to、subject和carbon_copy。', 'carbon_copy', 'error'],
  ["It ends with `bus.emit('mail/archived')`.", 'mail/archived', 'error'],
  ['这里应补一个 `carbonCopy`。', 'carbonCopy', 'unverified'],
  ['On Linux the work falls to `carbonCopy`.', 'carbonCopy', 'unverified'],
  ['People ask about `carbonCopy`, but there is no such thing.', 'carbonCopy', undefined],
  ['| | Call |\n|-|-|\n| this project | `buildEnvelope` |\n| Postino | `carbonCopy` |', 'carbonCopy', 'unverified'],
])('how firmly a missing name is claimed in: %s', async (doc, name, verdict) => {
  expect((await verdicts(mail, doc))[name]).toBe(verdict);
});

test("a list of one file's options holds none of another's", async () => {
  const doc = 'The options of `src/mail.ts`:\n\n- `retryLimit`\n- `batchSize`\n- `accentColour`';
  const { results } = await checkText({ source: mail, doc });
  expect(results.filter(({ severity }) => severity).map(({ rule, doc }) => [rule, doc.line])).toEqual([
    ['wrong-file', 5],
  ]);
});

test('a member that several namesakes lack is held against them all', async () => {
  const entries = { 'a.ts': 'export class LogEntry { at = 1 }\n', 'b.ts': 'export class LogEntry { key = 1 }\n' };
  const { results } = await checkText({ source: entries, doc: 'Call `LogEntry.resolveAll()`.' });
  expect(results[0].binding).toContain('2 files declare `LogEntry`');
});

test('a flag that a real function is said to pass must exist', async () => {
  const launcher = { 'run.ts': "export function buildArgs() { return ['--quiet']; }\n" };
  expect((await verdicts(launcher, '`buildArgs` adds `--no-colour`.'))['--no-colour']).toBe('error');
});

test.each([
  [
    "another package's path beside real names",
    '`buildEnvelope`, `retryLimit` and `post2b.relay.send_later`.',
    'post2b.relay.send_later',
  ],
  ['a real name with a capital', 'Each mail gets a `BuildEnvelope`.', 'BuildEnvelope'],
])('%s is unverified', async (_, doc, name) => expect((await verdicts(mail, doc))[name]).toBe('unverified'));
