import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { CLAIM_KINDS, check } from '../index.js';
import { verdictSentence } from '../report/summary.js';
import { LABELS } from '../report/wording/labels.js';
import { clipToFit, page, pageInput, pageOutput, toolResult } from './paging.js';
import { chosenChapters, docsInput, type ServerOptions } from './which-docs.js';

const LIMITS_BYTES = 4000;

export function registerCheckTool(server: McpServer, options: ServerOptions, openWorldHint: boolean): void {
  server.registerTool(
    'check',
    {
      title: 'Check the docs',
      description:
        'Holds each claim in the configured docs against the source. Gives the verdict and a page of results, by default the findings.',
      inputSchema: z.object({
        docs: docsInput,
        status: z.enum(['contradicted', 'unverified', 'supported', 'all']).default('contradicted'),
        kind: z.enum([...CLAIM_KINDS, 'statement']).optional(),
        ...pageInput,
      }),
      outputSchema: z.object({
        verdict: z.enum(['PASS', 'FAIL']),
        complete: z.boolean(),
        summary: z.string(),
        snapshots: z.looseObject({}),
        limits: z.array(z.object({ code: z.string(), message: z.string() })),
        clipped: z.boolean().optional().describe('Whether the limits were cut short.'),
        ...pageOutput,
      }),
      annotations: { readOnlyHint: true, openWorldHint },
    },
    async ({ docs, status, kind, ...paging }) => {
      const report = await check({ ...options, docs: await chosenChapters(options, docs) });
      const { verdict, complete, snapshots, limits } = report;
      const results = report.results.filter(
        (each) => [each.status, 'all'].includes(status) && (kind ?? each.kind) === each.kind,
      );
      const summary = verdictSentence(report, LABELS[report.language]);
      const fitted = clipToFit({ limits }, LIMITS_BYTES);
      return toolResult({ verdict, complete, summary, snapshots, ...fitted, ...page(results, paging) });
    },
  );
}
