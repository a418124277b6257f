import { expect, test } from 'vitest';
import { judgeClaim, pendingOf, readRound } from '../../src/index.ts';
import { exampleProject } from '../support/example.js';

const ROUNDS = ['round-1.json', 'round-1.md', 'round-2.json', 'round-2.md'];

/** The reviewer's reading of each statement that the tool leaves open, by some of its words. */
const READINGS = [
  [/Every tool|name is/, 'It keeps tools by name, and throws on a second of one name.', 'src/tools/registry.ts:10-17'],
  [
    /tool\/started/,
    'One event precedes the call, and the other stands in its finally block.',
    'src/tools/registry.ts:26-31',
  ],
  [/write_file|256 KB/, 'The name and the limit are as given.', 'src/tools/write.ts:4-8'],
  [/listener/, 'The event follows the write, and the bus catches nothing.', 'src/tools/write.ts:16-17'],
  [/one server/, "Each new session replaces the server's tools.", 'src/mcp/connection.ts:74-78'],
  [/Plan|planRetry/, 'A lost server leads to the plan, which has these three ends.', 'src/mcp/connection.ts:55-72'],
  [/from 3 to 5/, 'It was 3 at the base.', 'src/mcp/connection.ts:13@base', 'src/mcp/connection.ts:13'],
  [/three fields|\|/, 'The fields and their defaults are as listed.', 'src/mcp/connection.ts:4-14'],
  [/handed back/, 'It is a resource, which the pool closes.', 'src/resources/pool.ts:15-18'],
  [/keeps ownership/, 'The shell throws, so the pool never forgets the owner.', 'src/resources/shell-session.ts:10-13'],
  [/dispose/, 'The handler logs, and the tools are unregistered all the same.', 'src/mcp/connection.ts:45-53'],
  [
    /runHook|10 seconds/,
    'It waits 10,000 ms, and its handler logs and allows the call.',
    'src/hooks/bridge.ts:3',
    'src/hooks/bridge.ts:25-32',
  ],
  [/allow or deny/, 'That is all that a hook returns.', 'src/hooks/bridge.ts:5'],
  [/buildPayload/, 'These are its four keys.', 'src/hooks/bridge.ts:15-22'],
  [/unchanged/, 'Both snapshots hold the same file.', 'src/hooks/bridge.ts:1-32@base', 'src/hooks/bridge.ts:1-32'],
];
const NO_CLAIM = /heart of it|Look at the file|of your own/;

test('the example goes from a FAIL to a PASS that the gate accepts', async () => {
  const { folder: cwd, run, read, edit, useEdition } = exampleProject();
  const review = (...args) => run('review', ...args);
  const start = (reviewer) => review('start', '--reviewer', reviewer, '--name', 'example');
  const statements = async () => pendingOf(await readRound({ cwd })).filter(({ kind }) => kind === 'statement');
  const judgeTheRest = async () => {
    for (const { id, quote } of await statements()) {
      if (NO_CLAIM.test(quote)) {
        await judgeClaim({ cwd, id, status: 'out-of-scope', why: 'It says nothing about the code.' });
        continue;
      }
      const [, why, ...evidence] = READINGS.find(([words]) => words.test(quote)) ?? expect.unreachable(quote);
      await judgeClaim({ cwd, id, status: 'supported', why, evidence });
    }
  };

  expect(start('Author B')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Author B wrote docs/1-tools.md'),
  });

  expect(start('Reviewer A').status).toBe(0);
  const { id } = (await statements()).find(({ quote }) => quote.includes('can rewrite'));
  const found = review(
    ...['judge', id, '--status', 'contradicted'],
    ...['--evidence', 'src/hooks/bridge.ts:5', '--evidence', 'src/hooks/bridge.ts:25-32'],
    ...['--why', "A hook cannot rewrite the input: all that it returns is `'allow'` or `'deny'`."],
    ...['--impact', 'A reader would rely on a hook to clean up arguments, and the tool would get them as they were.'],
    ...['--fix', 'Say that a hook can only allow or deny the call.'],
  );
  expect(found.status).toBe(0);
  await judgeTheRest();
  expect(review('close', '--limits', 'No MCP server or hook was run.').status).toBe(1);
  const firstRound = read('reports/example/round-1.json');
  const { number } = JSON.parse(firstRound).seal.findings.find(({ origin }) => origin === 'reviewer');

  useEdition('corrected');
  expect(review('gate')).toMatchObject({ status: 1, stdout: expect.stringContaining('F-A1') });

  expect(start('Reviewer A').stdout).toMatch(new RegExp(`F-A1  fixed[\\s\\S]*${number}  to be judged again`));
  expect(review('close').status).toBe(2);
  review(
    'judge',
    number,
    '--status',
    'supported',
    '--why',
    'It now says allow or deny.',
    '--evidence',
    'src/hooks/bridge.ts:5',
  );
  await judgeTheRest();
  expect(review('close', '--limits', 'No MCP server or hook was run.').status).toBe(0);
  expect(review('gate').status).toBe(0);
  expect(read('reports/example/round-2.md')).not.toMatch(/can rewrite the tool's input.*\| supported/);
  for (const name of ROUNDS)
    await expect.soft(read(`reports/example/${name}`)).toMatchFileSnapshot(`../../reports/example/${name}`);

  edit('docs/1-tools.md', (text) => `${text}\nOne more line.\n`);
  expect(review('gate')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('docs/1-tools.md: edited since round 2'),
  });
  useEdition('corrected');
  expect(review('gate').status).toBe(0);

  expect(read('reports/example/round-1.json')).toBe(firstRound);
  edit('reports/example/round-1.json', (text) => text.replaceAll('"FAIL"', '"PASS"'));
  expect(review('gate')).toMatchObject({ status: 1, stdout: expect.stringContaining('round-1.json was edited') });
});
