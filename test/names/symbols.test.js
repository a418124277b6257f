import { describe, expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { verdicts } from './support.js';

describe('members', () => {
  test('in Python', async () => {
    const source = {
      'acme/errors.py':
        'class JobError(Exception):\n    def __init__(self, exit_code):\n        self.exit_code = exit_code\n\nclass Task:\n    def cancel(self): pass\n',
    };
    expect(
      await verdicts(source, '`JobError.exit_code`, `JobError.return_code`, `Task.exit_code`, `errors.Task`.'),
    ).toEqual({
      'JobError.exit_code': 'supported',
      'JobError.return_code': 'error',
      'Task.exit_code': 'error',
      'errors.Task': 'supported',
    });
  });

  test('in Rust', async () => {
    const source = {
      'src/lib.rs': '#[derive(Clone)]\npub struct Pool { max_size: usize }\npub enum State { Idle, Busy }\n',
      'src/open.rs': 'use crate::Pool;\nimpl Pool {\n    pub fn open_with(n: usize) {}\n}\n',
    };
    expect(await verdicts(source, '`Pool::open_with`, `Pool::close_all`, `State::Busy`, `State::Closed`.')).toEqual({
      'Pool::open_with': 'supported',
      'Pool::close_all': 'error',
      'State::Busy': 'supported',
      'State::Closed': 'error',
    });
  });

  test('in Go', async () => {
    const source = {
      'go.mod': 'module example.com/acme\n',
      'pool/pool.go':
        'package pool\n\ntype Base struct{}\n\nfunc (b *Base) Close() {}\n\ntype Pool struct {\n\tBase\n\tMaxSize int\n}\n\nfunc NewPool() {}\n',
    };
    expect(await verdicts(source, '`Pool.Close`, `Pool.MinSize`, `pool.NewPool`, `context.WithCancel`.')).toEqual({
      'Pool.Close': 'supported',
      'Pool.MinSize': 'error',
      'pool.NewPool': 'supported',
      'context.WithCancel': 'unverified',
    });
  });

  const source = {
    'src/context.ts':
      'export class Context { jobs: JobList = new JobList(); }\nexport class JobList { enqueue() { const draft = 1; return draft; } }\nexport interface Job { jobId: string; runAt: number }\nexport interface Lease { expiresAt: number }\n',
  };

  test('a chain is followed through the types of its members', async () => {
    expect(await verdicts(source, '`ctx.jobs.enqueue`, `Context.jobs.dequeueAll`.')).toEqual({
      'ctx.jobs.enqueue': 'supported',
      'Context.jobs.dequeueAll': 'error',
    });
  });

  test("a method's local is no member", async () => {
    expect(await verdicts(source, '`JobList.draft`')).toEqual({ 'JobList.draft': 'error' });
  });

  test.each(['`Job` has `jobId`, `runAt` and `expiresAt`.', '`Job` 的字段：\n\n- `jobId`\n- `runAt`\n- `expiresAt`'])(
    'a listed field of another type names its real owner: %s',
    async (doc) => {
      expect(findings(await checkText({ source, doc }))).toMatchObject([
        { severity: 'error', message: expect.stringContaining('`Lease`') },
      ]);
    },
  );

  test('a list that is not of members is not held against the type', async () => {
    expect(findings(await checkText({ source, doc: '`Job` has `JobList` and `Lease` for company.' }))).toEqual([]);
  });
});

describe('names that the code need not spell out', () => {
  const source = {
    'acme/job_poller.py': 'env_prefix = "ACME_"\nlog_level = 1\ndef inspect_list(): pass\ndef inspect_query(): pass\n',
    'docs/guide.md': 'Call `isPermitted` in your hook.\n',
  };

  test.each([
    ['a module', '`job_poller`', 'supported'],
    ["the author's name for a module", '`JobPoller`', 'unverified'],
    ['the end of a longer name', '`_query`', 'unverified'],
    ['a variable made from a prefix', '`ACME_LOG_LEVEL`', 'unverified'],
  ])('%s', async (_, doc, expected) => expect(Object.values(await verdicts(source, doc))).toEqual([expected]));

  test("the source's Markdown counts only where it is cited", async () => {
    expect(await verdicts(source, '`docs/guide.md` shows `isPermitted`.')).toEqual({ isPermitted: 'supported' });
    expect(await verdicts(source, 'It calls `isPermitted`.')).toEqual({ isPermitted: 'unverified' });
  });
});

test('a removed name is an error that says when it went', async () => {
  const commits = [
    { files: { 'src/a.ts': 'export const LOCK_WAIT_MS = 5;\n' }, tag: 'v1.0.0' },
    { files: { 'src/a.ts': 'export const other = 5;\n' }, tag: 'v1.1.0' },
  ];
  const report = await checkText({ commits, doc: 'It waits for `LOCK_WAIT_MS`.' });
  expect(findings(report)).toMatchObject([{ severity: 'error', message: expect.stringContaining('removed') }]);
});

test('a flag that clap derives from a field is real', async () => {
  const source = {
    'Cargo.toml': '[package]\nname = "acme"\n',
    'src/main.rs': 'use clap::Parser;\n#[derive(Parser)]\nstruct Args { #[arg(long)] max_jobs: u8 }\n',
  };
  expect(await verdicts(source, '`acme --max-jobs 2 --min-jobs 1`')).toEqual({
    '--max-jobs': 'supported',
    '--min-jobs': 'error',
  });
});

test("a member of a class is neither proved nor refuted under its interface's name", async () => {
  const source = {
    'src/store.ts':
      'export interface Store { get(): void }\nexport class DefaultStore implements Store { hitCount = 0; get() {} }\n',
  };
  expect(await verdicts(source, '`Store.hitCount`')).toEqual({ 'Store.hitCount': 'unverified' });
});

test("a Python class is called with its initialiser's parameters or its fields", async () => {
  const source = { 'acme/jobs.py': '@dataclass\nclass JobOptions:\n    max_tries: int = 1\n' };
  const report = await checkText({
    source,
    doc: '`JobOptions(max_tries=2)` works, and so does `JobOptions(timeout=2)`.',
  });
  expect(findings(report)).toMatchObject([{ rule: 'wrong-signature', message: expect.stringContaining('`timeout`') }]);
});

test('a Go method may be written with its receiver', async () => {
  const source = {
    'go.mod': 'module example.com/acme/runtime\n',
    'run.go': 'package runtime\n\ntype Job struct{}\n\nfunc (j *Job) Start() {}\n',
  };
  expect(await verdicts(source, '`(*Job).Start`, then `(*Job).Halt`.')).toEqual({
    '(*Job).Start': 'supported',
    '(*Job).Halt': 'error',
  });
});

test('a class with an outside base may inherit anything', async () => {
  const source = {
    'acme/log.py': 'from rich import RichHandler\nclass EmojiHandler(RichHandler):\n    def level_text(self): pass\n',
  };
  expect(await verdicts(source, '`EmojiHandler.emit` may raise `TimeoutError`.')).toEqual({
    'EmojiHandler.emit': 'unverified',
    TimeoutError: 'unverified',
  });
});

describe('ways to give a field to a type', () => {
  const source = {
    'acme/result.py': 'class Result:\n    num_turns: int\n    duration_ms: int\n',
    'acme/errors.py': 'class Failure:\n    exit_code: int\n',
  };

  test.each([
    '`exit_code` is a field of `Result`.',
    '`Result` (`num_turns`, `duration_ms`, `exit_code`) ends the stream.',
    '`exit_code` 是 `Result` 的字段。',
    '`Result` 由 `num_turns`、`duration_ms` 和 `exit_code` 组成。',
  ])('%s', async (doc) => expect((await verdicts(source, doc)).exit_code).toBe('error'));

  test.each([
    '`Result` has `num_turns`, and `exit_code` is on the error.',
    'Unlike `Result`, the `exit_code` field is rare.',
    '`Result` uses `num_turns`, `duration_ms` and `exit_code`.',
  ])('but not: %s', async (doc) => expect((await verdicts(source, doc)).exit_code).toBe('supported'));
});

test('what a derive or a dropped underscore explains is no missing member', async () => {
  const source = {
    'Cargo.toml': '[package]\nname = "acme"\n',
    'src/main.rs': '#[derive(Parser, Default, Builder)]\npub struct CliArgs { jobs: u8 }\n',
    'acme/loop.py': 'class JobLoop:\n    def _run_once(self): pass\n',
  };
  const doc =
    '`CliArgs::parse()`, `CliArgs::default()`, `CliArgs::builder()`, `JobLoop.run_once()`, `JobLoop.__doc__`.';
  expect(findings(await checkText({ source, doc }))).toEqual([]);
});

test("a name that only a Rust file's own tests have is not the product's", async () => {
  const source = {
    'src/lib.rs':
      'pub fn drain_pool() {}\n#[cfg(test)]\nmod tests {\n    fn fake_clock() { drain_pool() }\n}\npub fn fill_pool() {}\n',
  };
  expect(await verdicts(source, 'It calls `drain_pool`, `fake_clock` and `fill_pool`.')).toEqual({
    drain_pool: 'supported',
    fake_clock: 'unverified',
    fill_pool: 'supported',
  });
  expect(await verdicts(source, 'The tests use `fake_clock`.')).toEqual({ fake_clock: 'supported' });
});
