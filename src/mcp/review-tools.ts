import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { JUDGED_STATUSES, judgeClaim, type ProjectOptions, pendingOf, type Round, readRound } from '../index.js';
import { answer, page, pageInput, pageOutput } from './paging.js';

const name = z.string().optional().describe('The review. Default: the only open one.');
const standingOutput = {
  review: z.string(),
  round: z.number().int(),
  sealed: z.boolean(),
  required: z.number().int().describe('How many must still be judged before a PASS.'),
};

const standing = (round: Round) => ({
  review: round.review,
  round: round.round,
  sealed: round.seal !== undefined,
  required: pendingOf(round).filter(({ required }) => required).length,
});

export function registerReviewTools(server: McpServer, options: ProjectOptions, openWorldHint: boolean): void {
  server.registerTool(
    'list',
    {
      title: 'List what awaits judgement',
      description:
        'The claims of a review round that await judgement, riskiest first, with evidence or an outline. A judged claim leaves the list, so start again from the first page after judging.',
      inputSchema: z.object({ name, ...pageInput }),
      outputSchema: z.object({ ...standingOutput, ...pageOutput }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    async (input) => {
      const round = await readRound({ ...options, name: input.name });
      return answer({ ...standing(round), ...page(pendingOf(round), input) });
    },
  );

  server.registerTool(
    'judge',
    {
      title: 'Judge a claim',
      description:
        "Settles a claim or overrules a finding in the open round, in the reviewer's name. Replaces an earlier judgement of it.",
      inputSchema: z.object({
        name,
        id: z.string().describe("A claim's id, or an earlier finding's number."),
        status: z.enum(JUDGED_STATUSES),
        why: z.string(),
        evidence: z
          .array(z.string())
          .optional()
          .describe('Lines of the source, each as PATH:LINES or PATH:LINES@base.'),
      }),
      outputSchema: z.object({ ...standingOutput, judgement: z.looseObject({}) }),
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint },
    },
    async (input) => {
      const round = await judgeClaim({ ...options, ...input });
      return answer({ ...standing(round), judgement: round.judgements.at(-1) });
    },
  );
}
