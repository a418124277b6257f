import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv2020 from 'ajv/dist/2020.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { readRound, startRound } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { exampleProject } from '../support/example.js';
import { connect, REVISIONS } from './support.js';

const { folder: cwd, edit } = exampleProject();
edit('docs/1-tools.md', (text) => `${text}\n## Later\n\n\`runHook\` was added in v9.9.9.\n`);
const { client, tools, call, data, pages } = await connect(cwd);
afterAll(() => client.close());

test.each(Object.keys(REVISIONS))('serves revision %s, with schemas in JSON Schema 2020-12', async (revision) => {
  const other = await connect(cwd, revision);
  onTestFinished(() => other.client.close());
  expect(other.client.getNegotiatedProtocolVersion()).toBe(revision);
  for (const schema of other.tools.flatMap(({ inputSchema, outputSchema }) => [inputSchema, outputSchema])) {
    expect(schema.$schema).toBe('https://json-schema.org/draft/2020-12/schema');
    new Ajv2020({ strict: true, allowUnionTypes: true }).compile(schema);
  }
  expect(await other.data('locate', { symbol: 'runHook' })).toMatchObject({ found: true });
});

test('lists a static set of tools, and says which of them write', () => {
  expect(client.getServerCapabilities().tools).toEqual({ listChanged: false });
  const named = (readOnly) =>
    tools.flatMap(({ name, annotations }) => (annotations.readOnlyHint === readOnly ? name : [])).sort();
  expect(named(true)).toEqual(['check', 'diff', 'gate', 'list', 'locate', 'next', 'outline', 'read', 'search']);
  expect(named(false)).toEqual(['add', 'answer', 'close', 'judge', 'start']);
  expect(
    tools.every(({ title, outputSchema, annotations }) => title && outputSchema && !annotations.openWorldHint),
  ).toBe(true);
});

test('the skill is named after its folder, and teaches every tool of a review', () => {
  const [, frontMatter, body] = readFileSync(
    new URL('../../skills/crossreview/SKILL.md', import.meta.url),
    'utf8',
  ).split('---\n');
  expect(parse(frontMatter)).toEqual({ name: 'crossreview', description: expect.any(String) });
  expect(tools.map(({ name }) => name).filter((name) => !body.includes(`\`${name}\``))).toEqual(['check']);
});

test("check's pages add up to the command's results", async () => {
  const ids = (await pages('check', { status: 'all', limit: 20 })).flatMap(({ items }) => items.map(({ id }) => id));
  expect(ids).toEqual(JSON.parse(cli(['check', '--format', 'json'], { cwd }).stdout).results.map(({ id }) => id));
  expect(await data('check', { docs: ['docs/3-hooks.md'] })).toMatchObject({ verdict: 'FAIL', total: 1 });
});

test.each(['draft/en/1-tools.md', '../x.md', join(cwd, 'crossreview.config.json')])(
  'check will not read %s',
  async (path) => {
    expect(await call('check', { docs: [path] })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('configured docs') }],
    });
  },
);

test('locate, outline and diff answer from the source', async () => {
  expect((await data('locate', { symbol: 'Resource.close' })).items).toContainEqual(
    expect.objectContaining({ list: 'implementations', path: 'src/resources/mcp-mount.ts' }),
  );
  expect(JSON.stringify((await data('outline', { symbol: 'planRetry' })).items)).toContain('policy.enabled');
  expect((await data('diff')).items).toContainEqual(
    expect.objectContaining({ path: 'src/tools/write.ts', change: 'text' }),
  );
});

test('list and judge work on the open round', async () => {
  await startRound({ cwd, reviewer: 'Reviewer A' });
  const { items, required, findings } = await data('list');
  const input = { id: items[0].id, status: 'contradicted', why: 'There is no such release.' };
  expect((await call('judge', { ...input, evidence: ['../secret:1'] })).isError).toBe(true);
  expect(await data('judge', { ...input, evidence: ['package.json:3'] })).toMatchObject({
    required: required - 2,
    findings: findings + 1,
  });
  expect((await readRound({ cwd })).judgements).toMatchObject([input]);
});

function exchange(...messages) {
  const input = messages.map(
    (message) => `${typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', ...message })}\n`,
  );
  return cli(['mcp'], { cwd, input: input.join('') })
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('echoes each version that it supports, and offers its newest otherwise', () => {
  const known = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'];
  const params = (protocolVersion) => ({
    protocolVersion,
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
  const replies = exchange(
    ...[...known, '2024-10-07', '2099-01-01'].map((version, id) => ({
      id,
      method: 'initialize',
      params: params(version),
    })),
  );
  expect(replies.map(({ result }) => result.protocolVersion)).toEqual([...known, '2025-11-25', '2025-11-25']);
});

test('answers what is malformed or unknown, and keeps serving', () => {
  const replies = exchange(
    '[{"jsonrpc":"2.0","id":1,"method":"ping"}]',
    '7',
    'null',
    '{"broken',
    { id: 4, method: 'tools/call' },
    { id: 2, method: 'no/such' },
    { id: 3, method: 'ping' },
  );
  expect(replies.map(({ id, error }) => [id, error?.code])).toEqual([
    [null, -32600],
    [null, -32600],
    [null, -32600],
    [null, -32700],
    [4, -32602],
    [2, -32601],
    [3, undefined],
  ]);
});
