import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { diff, locate, outline, type ProjectOptions } from '../index.js';
import { answer, page, pageInput, pageOutput } from './paging.js';

const MOST_USES = 1000;

export function registerSourceTools(server: McpServer, options: ProjectOptions, openWorldHint: boolean): void {
  const annotations = { readOnlyHint: true, openWorldHint };

  server.registerTool(
    'locate',
    {
      title: 'Locate a symbol',
      description: `A symbol's declarations, implementations and first ${MOST_USES} uses, at each snapshot. Comments do not count.`,
      inputSchema: { symbol: z.string().describe("A name, Owner.member, or an event's name."), ...pageInput },
      outputSchema: { found: z.boolean(), ...pageOutput },
      annotations,
    },
    async (input) => {
      const { found, snapshots } = await locate({ ...options, symbol: input.symbol, limit: MOST_USES });
      const places = (['declarations', 'implementations', 'uses'] as const).flatMap((list) =>
        snapshots.flatMap((each) =>
          each[list].map((place) => ({ list, snapshot: each.role, commit: each.commit, ...place })),
        ),
      );
      return answer({ found, ...page(places, input) });
    },
  );

  server.registerTool(
    'outline',
    {
      title: 'Outline a function',
      description: "A function's guards, calls, emits, handlers and exits at head, in order, with helpers inlined.",
      inputSchema: {
        symbol: z.string().describe('A function, or Class.method.'),
        file: z.string().optional().describe('Only in files whose path holds this text.'),
        depth: z.number().int().min(0).max(5).optional().describe('Levels of helpers to inline. Default: 2.'),
        ...pageInput,
      },
      outputSchema: pageOutput,
      annotations,
    },
    async ({ symbol, file, depth, ...paging }) =>
      answer(page((await outline({ ...options, symbol, file, depth })).functions, paging)),
  );

  server.registerTool(
    'diff',
    {
      title: 'Compare base with head',
      description:
        'The changed files, by declaration, each change classed as comments, descriptive text, types or behaviour.',
      inputSchema: {
        targets: z.array(z.string()).optional().describe('Paths, folders or symbols. Default: all.'),
        ...pageInput,
      },
      outputSchema: pageOutput,
      annotations,
    },
    async ({ targets, ...paging }) => answer(page((await diff({ ...options, targets })).files, paging)),
  );
}
