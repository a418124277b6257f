import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, outline, renderOutlines } from '../../src/index.ts';
import { checkText, cli, findings } from '../support/check.js';
import { makeFolder, makeRepository } from '../support/repository.js';

function outliner(files) {
  const { path } = makeRepository({ files });
  return (symbol, options) => outline({ cwd: makeFolder({}), source: path, cache: false, symbol, ...options });
}

/** The steps of each function found, indented, without their line numbers. */
const stepsOf = ({ functions }) =>
  functions.flatMap(({ text }) => text.split('\n').slice(1)).map((line) => line.slice(6));

const QUEUE = `
import { Store } from './store/index.js';

export class Queue {
  private state = 'idle';
  constructor(private readonly store: Store, private readonly options: { retry: boolean }) {}

  async drain(bus) {
    this.state = 'busy';
    for (const job of await this.store.load()) {
      try {
        await job.run();
      } catch (error) {
        if (!this.options.retry) throw error;
        setTimeout(() => this.drain(bus), 10);
        break;
      } finally {
        bus.emit('job/ended', job);
      }
    }
    bus.on('stop', () => this.store.flush());
    return this.state;
  }
}
`;
const STORE = {
  'src/store/index.ts': "export * from './store.js';\nexport * from './disk.js';\n",
  'src/store/store.ts': 'export interface Store { load(): Promise<any[]>; flush(): void }\n',
  'src/store/disk.ts': `import type { Store } from './store.js';
export function openDisk(): Store {
  return { async load() { return readJobs(); }, flush() {} };
}
`,
};
const WORKER = `
import asyncio
from contextlib import suppress
from .mail import Mailer


class Worker:
    def __init__(self, mailer: Mailer):
        self._mailer = mailer

    async def work(self, job):
        match job.kind:
            case "mail":
                await self._mailer.deliver(job)
            case _:
                raise ValueError(job.kind)
        asyncio.create_task(report(job))
        with suppress(KeyError):
            forget(job)
        while True:
            if job.done:
                return None
            elif job.lost:
                continue
`;
const PYTHON = {
  'app/__init__.py': '',
  'app/worker.py': WORKER,
  'app/mail.py': 'class Mailer:\n    async def deliver(self, job):\n        send(Delivered(job))\n',
};

describe('the outline of', () => {
  test('a TypeScript method follows a typed field through a barrel and an interface, and stops at recursion', async () => {
    expect(stepsOf(await outliner({ 'src/queue.ts': QUEUE, ...STORE })('Queue.drain'))).toEqual([
      "this.state = 'busy'",
      'await this.store.load()',
      '  in Store.load  src/store/disk.ts',
      '    readJobs()',
      '    return readJobs()',
      'for job of await this.store.load()',
      '  try',
      '    await job.run()',
      '  catch',
      '    if !this.options.retry',
      '      throw error',
      '    later, from setTimeout',
      '      this.drain()',
      '    break',
      '  finally',
      "    bus.emit('job/ended')",
      'bus.on()',
      'handler stop',
      'return this.state',
    ]);
  });

  test('a Python method follows a field set in the constructor', async () => {
    expect(stepsOf(await outliner(PYTHON)('Worker.work'))).toEqual([
      'switch job.kind',
      'case "mail"',
      '  await self._mailer.deliver()',
      '    in Mailer.deliver  app/mail.py',
      '      Delivered()',
      "      send('Delivered')",
      'else',
      '  raise ValueError(job.kind)',
      'asyncio.create_task()',
      'later, from create_task',
      '  report()',
      'try',
      '  forget()',
      'catch KeyError',
      'loop',
      '  if job.done',
      '    return None',
      '  else',
      '    if job.lost',
      '      continue',
    ]);
  });

  test("a promise's handlers reads as a try, and its continuation as later work", async () => {
    const code = 'export function start() {\n  void open().catch((error) => warnOf(error));\n  load().then(show);\n}\n';
    expect(stepsOf(await outliner({ 'start.js': code })('start'))).toEqual([
      'try',
      '  open()',
      'catch',
      '  later, from catch',
      '    warnOf()',
      'load()',
      'later, from then',
      '  show()',
    ]);
  });

  test('a function with very many helpers keeps its own steps, and says that it is cut', async () => {
    const calls = (name) => `${name}();\n`.repeat(60);
    const code = `function top() {\n${calls('middle')}last();\n}\nfunction middle() {\n${calls('leaf')}}\n`;
    const [found] = (await outliner({ 'wide.js': code })('top')).functions;
    expect(found.truncated).toBe(true);
    expect(found.steps.map(({ text }) => text).at(-1)).toBe('last()');
  });

  test('any broken code has lines within its file', async () => {
    const pieces = [
      'if (a) ',
      'try {',
      '} catch {',
      '}',
      'f(',
      ')',
      '() => ',
      'await ',
      'x.y',
      ':\n  ',
      'return ',
      '\n',
      'for ',
      '?',
      'raise ',
    ];
    const bodies = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), { seed: 3, numRuns: 4 * 4 });
    const files = Object.fromEntries(
      bodies.map((body, n) =>
        n % 2
          ? [`f${n}.ts`, `function f${n}() {\n${body.join('')}\n}\n`]
          : [`f${n}.py`, `def f${n}():\n  pass\n  ${body.join('')}\n`],
      ),
    );
    const outlineOf = outliner(files);
    const outcomes = await Promise.allSettled(bodies.map((_, n) => outlineOf(`f${n}`)));
    for (const { value, reason } of outcomes) {
      if (reason) expect(reason).toBeInstanceOf(InputError);
      for (const { path, steps } of value?.functions ?? []) {
        expect(steps.filter(({ line, endLine }) => line < 1 || endLine > files[path].split('\n').length)).toEqual([]);
      }
    }
    expect(outcomes.filter(({ value }) => value).length).toBeGreaterThan(bodies.length / 2);
  });
});

describe('the flowchart', () => {
  test.each([
    ['Queue.drain', { 'src/queue.ts': QUEUE, ...STORE }],
    ['Worker.work', PYTHON],
    [
      'quote',
      { 'q.ts': 'export function quote(a) {\n  if (a < 1 && a.b === "<b>#x;`%%") mark(a);\n  finish(a);\n}\n' },
    ],
  ])('of %s passes the check', async (symbol, source) => {
    const found = await outliner(source)(symbol);
    const doc = renderOutlines(found, 'mermaid');
    const report = await checkText({ source, doc });
    expect(findings(report)).toEqual([]);
    const [diagram] = report.results.filter(({ kind }) => kind === 'diagram');
    expect(diagram.evidence.map(({ path }) => path)).toContain(found.functions[0].path);
  });
});

describe('the command', () => {
  const { path: cwd } = makeRepository({
    files: { 'src/queue.ts': QUEUE, ...STORE },
  });

  test('marks a branch on a setting in JSON', () => {
    const { status, stdout } = cli(['outline', 'drain', '--format', 'json', '--depth', '0'], { cwd });
    expect(status).toBe(0);
    expect(stdout).toContain('"setting": "this.options.retry"');
  });

  test.each([
    [['missing'], /No function "missing"/],
    [['Store'], /interface "Store" has no body/],

    [['drain', '--depth', 'deep'], /whole number/],
    [['drain', '--file', 'elsewhere'], /path that holds "elsewhere"/],
  ])('refuses %j in one line', (args, message) => {
    const { status, stdout, stderr } = cli(['outline', ...args], { cwd });
    expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({ status: 2, stdout: '', lines: 1 });
    expect(stderr).toMatch(message);
  });
});

test('in Rust, each arm of a last `match` or `if` is an exit, and a macro has no owner', async () => {
  const of = outliner({
    'src/lib.rs': `fn fare(seat: Seat) -> Result<String, Fault> {
    match seat.row { 0 => greet(), _ => wave() };
    match seat {
        Seat::Aisle => Ok(format!("{}", 3)),
        Seat::Window => {
            open_blind();
            if is_night() { Err(Fault::Dark) } else { price() }
        }
        Seat::Roof => return Err(Fault::Unsafe),
        _ => unreachable!(),
    }
}
`,
  });
  expect(stepsOf(await of('fare'))).toEqual([
    'switch seat.row',
    'case 0',
    '  greet()',
    'else',
    '  wave()',
    'switch seat',
    'case Seat::Aisle',
    '  format!()',
    '  return Ok(format!("{}", 3))',
    'case Seat::Window',
    '  open_blind()',
    '  is_night()',
    '  if is_night()',
    '    return Err(Fault::Dark)',
    '  else',
    '    price()',
    '    return price()',
    'case Seat::Roof',
    '  return Err(Fault::Unsafe)',
    'else',
    '  unreachable!()',
  ]);
});
