import { describe, expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { verdicts } from './support.js';

describe('a variable before a dot', () => {
  const source = {
    'acme/__init__.py': '',
    'acme/box.py': 'class Sandbox:\n    def send(self, text):\n        return self.runtime.launch(text)\n',
    'acme/loop.py':
      'from acme.box import Sandbox\nclass Loop:\n    def __init__(self, env: Sandbox):\n        self.env = env\n        self.spare = Sandbox()\n        launch = 1\n',
  };

  test('has the type that the cited code gives it', async () => {
    expect(
      await verdicts(source, 'In `acme/loop.py`:\n\n`env.send()`, then `env.launch()`.\n\nOr `spare.send()`.'),
    ).toEqual({
      'env.send()': 'supported',
      'env.launch()': 'warning',
      'spare.send()': 'supported',
    });
  });

  test('proves nothing by sharing a file with the member', async () => {
    expect(await verdicts(source, 'It runs `env.launch()`.')).toEqual({ 'env.launch()': 'unverified' });
  });
});

test('a namesake in another package or language lends no member', async () => {
  const source = {
    'core/Cargo.toml': '[package]\nname = "core"\n',
    'core/src/lib.rs': 'pub struct RetryPlan { tries: u8 }\n',
    'core/src/run/go.rs': 'pub fn go() {}\n',
    'web/Cargo.toml': '[package]\nname = "web"\n',
    'web/src/lib.rs': 'pub struct RetryPlan { jitter: u8 }\n',
    'ui/plan.ts': 'export interface RetryPlan { label: string }\n',
  };
  const doc = 'See `core/src/run/go.rs`.\n\n`RetryPlan.tries`.\n\n`RetryPlan.jitter`.\n\n`RetryPlan.label`.';
  expect(await verdicts(source, doc)).toEqual({
    'RetryPlan.tries': 'supported',
    'RetryPlan.jitter': 'unverified',
    'RetryPlan.label': 'unverified',
  });
});

test('the type checker finds the members of a mapped type', async () => {
  const source = {
    'src/hooks.ts':
      "type Stage = 'onOpen' | 'onShut';\nexport type StageHooks = { [Key in Stage]: () => void } & { id: string };\n",
    'src/door.ts': 'export class Door { onOpen() {} }\n',
  };
  expect(await verdicts(source, '`StageHooks.onOpen` runs first.')).toEqual({ 'StageHooks.onOpen': 'supported' });
});

describe('what belongs with a class', () => {
  test("its constructor's options", async () => {
    const source = {
      'src/pool.ts':
        'export interface PoolOptions { idleMs?: number }\nexport class JobPool {\n  size = 1;\n  constructor(options: PoolOptions) {}\n}\n',
    };
    expect((await verdicts(source, '`JobPool` also accepts `idleMs`.')).idleMs).toBe('supported');
  });

  test('anything, when it stands in for a failed import', async () => {
    const source = {
      'acme/ui.py':
        'try:\n    from vendor import PauseEvent\nexcept ImportError:\n    class PauseEvent:\n        pass\nreason = 1\n',
    };
    expect(await verdicts(source, '`PauseEvent.reason`')).toEqual({ 'PauseEvent.reason': 'unverified' });
  });

  test('the table under its heading, whatever the lead-in names', async () => {
    const source = { 'a.py': 'class CurveData:\n    title: str\n    points: int\nclass CurveMaker:\n    title: str\n' };
    const doc = '## CurveData\n\nMade by `CurveMaker`:\n\n| Field | Use |\n|-|-|\n| `title` | a |\n| `points` | b |';
    expect((await verdicts(source, doc)).points).toBe('supported');
  });

  test('the calls in its box of a text diagram', async () => {
    const source = {
      'a.py': 'class ToolBox:\n    def fit(self): pass\n    def scan(self): pass\n',
      'b.py': 'class Shell:\n    def launch(self): pass\n',
    };
    const doc =
      '```text\n┌────────────┐\n│ ToolBox    │\n│ - fit()    │\n│ - scan()   │\n│ - launch() │\n└────────────┘\n```';
    expect(await verdicts(source, doc)).toMatchObject({ 'fit()': 'supported', 'launch()': 'error' });
  });
});

describe('a name and its file', () => {
  const source = {
    'src/queue/flush.ts': 'export function flushQueue() {}\n',
    'src/work/run.ts': "import { flushQueue } from '../queue/flush';\nflushQueue();\n",
    'src/idle/wait.ts': '// flushQueue is elsewhere.\nexport const wait = 1;\n',
  };

  test.each([
    ['`flushQueue` in `src/queue/flush.ts` empties it.', 'supported'],
    ['`flushQueue` in `src/idle/wait.ts` empties it.', 'error'],
    ['`flushQueue` in `src/work/run.ts` empties it.', 'unverified'],
    ['`flushQueue` is defined in `src/work/run.ts`.', 'warning'],
    ['`flushQueue` lives in `src/idle/`.', 'error'],
    ['`flushQueue` lives in `src/queue/`.', 'supported'],
    ['```text\nsrc/idle/\n└── wait.ts  # flushQueue\n```', 'warning'],
  ])('%s', async (doc, verdict) => expect((await verdicts(source, doc)).flushQueue).toBe(verdict));
});

describe('tests and examples', () => {
  const source = {
    'src/a.ts': 'export const a = 1;\n',
    'docs/plot.ts': 'export function plotAll() {}\n',
    'examples/use.ts': 'drainAll();\n',
    'test/a.test.ts': 'fakeClock();\n',
  };

  test.each([
    ['It calls `drainAll`.', 'unverified'],
    ['It calls `plotAll`.', 'unverified'],
    ['It calls `fakeClock`.', 'unverified'],
    ['The latest code calls `fakeClock`.', 'unverified'],
    ['The tests call `fakeClock`.', 'supported'],
  ])('%s', async (doc, verdict) => expect(Object.values(await verdicts(source, doc))).toEqual([verdict]));
});

describe('a name that history removed', () => {
  const job = (method, helper) =>
    `class Job:\n    def ${method}(self, force):\n        return force\n\ndef ${helper}(text):\n    return text\n`;
  const kept = {
    'acme/retry.py':
      'from acme.job import Job\nclass RetryJob(Job):\n    def cancel_all(self, force):\n        """Overrides Job.cancel_all."""\n',
    'acme/format_job.py': 'width = 1\n',
    'tests/test_job.py': 'format_job("a")\n',
  };
  const commits = [
    { files: { ...kept, 'acme/job.py': job('cancel_all', 'format_job') }, tag: 'v1.0.0' },
    { files: { 'acme/job.py': job('stop_all', 'render_job') }, tag: 'v1.1.0' },
  ];
  const found = async (doc) =>
    findings(await checkText({ commits, doc })).filter(({ rule }) => /^unknown-(symbol|member)/.test(rule));

  test.each([
    ['a test and a file keep it', 'Call `format_job()`.', 'render_job'],
    ["the page's example uses it", '```python\nformat_job(job)\n```\n\n`format_job` prints it.', 'render_job'],
    ['a subclass keeps it', '`Job.cancel_all` ends it.', 'stop_all'],
  ])('is an error with an edit, though %s', async (_, doc, text) => {
    expect(await found(doc)).toMatchObject([
      { severity: 'error', message: expect.stringContaining(text), edits: [{ text }] },
    ]);
  });

  test.each([
    '| V1 | V2 |\n|-|-|\n| `Job.cancel_all` | `Job.stop_all` |',
    '| Before | After |\n|-|-|\n| `format_job()` | `render_job()` |',
    '# Changelog\n\n- `Job.cancel_all` takes `force`.',
    'We removed the `Job.other` field, the `Job.cancel_all` method and more.',
    '```python\ndef format_job(job): pass\n```\n\n`format_job` prints it.',
  ])('is no finding in: %s', async (doc) => expect(await found(doc)).toEqual([]));

  test("the new side of a migration guide's table is checked", async () => {
    expect(
      await found('# Migration guide\n\n| Old | New |\n|-|-|\n| `Job.cancel_all` | `Job.halt_all` |'),
    ).toMatchObject([{ severity: 'error', message: expect.stringContaining('halt_all') }]);
  });
});
