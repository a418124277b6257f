import { expect, test } from 'vitest';
import { exampleProject } from '../support/example.js';

const ROUNDS = ['round-1.json', 'round-1.md', 'round-2.json', 'round-2.md'];

/** The reviewer's reading of each claim that the tool leaves open, by words of its sentence. */
const READINGS = [
  ['name is', 'It throws when the map already has the name.', 'src/tools/registry.ts:14-17'],
  [
    'tool/started',
    'One event precedes the call, and the other stands in its finally block.',
    'src/tools/registry.ts:26-31',
  ],
  [
    'handleDisconnect',
    'The transport calls it when the server is lost, and it plans the retry.',
    'src/mcp/connection.ts:36-76',
  ],
  ['keeps ownership', 'The shell throws, so the pool never forgets the owner.', 'src/resources/pool.ts:15-18'],
  ['dispose', 'The handler logs, and the tools are unregistered all the same.', 'src/mcp/connection.ts:45-53'],
  ['runHook', 'The handler logs and allows the call.', 'src/hooks/bridge.ts:25-32'],
  ['listener', 'The event follows the write, and the bus catches nothing.', 'src/tools/write.ts:16-17'],
];

test('the example goes from a FAIL to a PASS that the gate accepts', async () => {
  const { run, read, edit, useEdition } = exampleProject();
  const review = (...args) => run('review', ...args);
  const start = (reviewer) => review('start', '--reviewer', reviewer, '--name', 'example');
  const judgeWhatIsRequired = () => {
    for (const { id, quote } of JSON.parse(review('list', '--required', '--format', 'json').stdout).pending) {
      const [, why, evidence] = READINGS.find(([words]) => quote.includes(words)) ?? expect.unreachable(quote);
      expect(review('judge', id, '--status', 'supported', '--why', why, '--evidence', evidence).status).toBe(0);
    }
  };

  expect(start('Author B')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Author B wrote docs/1-tools.md'),
  });

  expect(start('Reviewer A').status).toBe(0);
  const added = review(
    ...['add', 'docs/3-hooks.md:10', '--evidence', 'src/hooks/bridge.ts:5', '--evidence', 'src/hooks/bridge.ts:25-32'],
    ...['--why', "A hook cannot rewrite the input: all that it returns is `'allow'` or `'deny'`."],
    ...['--impact', 'A reader would rely on a hook to clean up arguments, and the tool would get them as they were.'],
    ...['--fix', 'Say that a hook can only allow or deny the call.'],
  );
  expect(added.status).toBe(0);
  judgeWhatIsRequired();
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
  judgeWhatIsRequired();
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
