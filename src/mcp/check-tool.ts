import { resolve } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { CLAIM_KINDS, check, InputError, type ProjectOptions } from '../index.js';
import { verdictSentence } from '../report/summary.js';
import { LABELS } from '../report/wording/labels.js';
import { findChapters, pathMatcher } from '../session/chapters.js';
import { readSettings } from '../session/settings.js';
import { answer, page, pageInput, pageOutput, within } from './paging.js';

const LIMITS_BYTES = 4000;

export type ServerOptions = ProjectOptions & { docs?: readonly string[] };

export const docsInput = z
  .array(z.string())
  .optional()
  .describe('Chapters, folders or globs among the configured docs. Default: all.');

/** A client only chooses among the configured chapters: what it sends is never opened as a path. */
export async function chosenChapters(options: ServerOptions, wanted: readonly string[] = []): Promise<string[]> {
  const settings = await readSettings(options);
  const configured = findChapters(settings, options.docs).map(({ path }) => path);
  const chosen = (wanted.length > 0 ? wanted : ['.']).flatMap((pattern) => {
    const matching = configured.includes(pattern) ? [pattern] : configured.filter(pathMatcher([pattern]));
    if (matching.length === 0) throw new InputError(`"${pattern}" matches none of the configured docs`);
    return matching;
  });
  return chosen.map((path) => resolve(settings.folder, path));
}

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
      return answer({
        verdict,
        complete,
        summary,
        snapshots,
        ...within({ limits }, LIMITS_BYTES),
        ...page(results, paging),
      });
    },
  );
}
