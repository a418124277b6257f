import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BIN } from '../support/check.js';

export const REVISIONS = {
  '2026-07-28': { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  '2025-06-18': { supportedProtocolVersions: ['2025-06-18'] },
};

/** A real client of `crossreview mcp`. It has listed the tools, so it holds each result to its tool's schema. */
export async function connect(cwd, revision = '2026-07-28', args = []) {
  const client = new Client({ name: 'test', version: '1' }, REVISIONS[revision]);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', ...args], cwd, env: process.env }),
  );
  const { tools } = await client.listTools();
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  async function data(...args) {
    const { isError, content, structuredContent } = await call(...args);
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  }
  async function pages(name, input) {
    const all = [await data(name, input)];
    while (all.at(-1).nextCursor) all.push(await data(name, { ...input, cursor: all.at(-1).nextCursor }));
    return all;
  }
  return { client, tools, call, data, pages };
}
