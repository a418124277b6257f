import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { type ProjectOptions, readRound } from '../index.js';
import { answerSchema } from '../judge/schema.js';
import { nextQuestion, withJudging } from '../review/ask.js';
import { readOpenRound } from '../review/current.js';
import { clipToFit, inParts, page, pageInput, toolResult } from './paging.js';
import { nameInput as name, progressOf, progressOutput, writeHints } from './round.js';

const MOST_ANSWERS = 200;

/** An agent as one of `judge`'s readers: it gets the same prompts, and its answers are verified in the same way. */
export function registerReadingTools(server: McpServer, options: ProjectOptions, openWorldHint: boolean): void {
  server.registerTool(
    'next',
    {
      title: 'Get the next packet',
      description:
        "The next prompt that is due in the open round: a section's statements, the code beside them, and how to judge them. Give your replies to answer. With done, nothing is due; list then shows what is left.",
      inputSchema: z.object({
        name,
        docs: z.array(z.string()).min(1).optional().describe('Only in these chapters, folders or globs.'),
        cursor: pageInput.cursor.describe('The nextCursor of a prompt that came in parts.'),
      }),
      outputSchema: z.object({
        ...progressOutput,
        done: z.boolean(),
        reading: z.enum(['first', 'second']).optional(),
        doc: z.looseObject({}).optional(),
        statements: z.array(z.string()).optional().describe('The ids to answer on.'),
        prompt: z.string().optional(),
        nextCursor: z.string().optional().describe('Set when the prompt goes on; get all of it before you answer.'),
      }),
      annotations: { readOnlyHint: true, openWorldHint },
    },
    async ({ name, docs, cursor }) => {
      const round = await readOpenRound({ ...options, name });
      const question = await nextQuestion(options, round, docs);
      if (!question) return toolResult({ ...progressOf(round), done: true });
      const { reading, doc, statements, prompt } = question;
      const parts = inParts(prompt.split('\n'), (lines) => ({ prompt: lines.join('\n') }));
      const { items, nextCursor } = page(parts, { cursor, limit: 1 });
      const part = { prompt: items[0]?.prompt, nextCursor };
      return toolResult({ ...progressOf(round), done: false, reading, doc, statements, ...part });
    },
  );

  server.registerTool(
    'answer',
    {
      title: 'Answer on statements',
      description:
        'Gives your answers to a prompt of next. Each quote is held against the source; send a refused answer again, mended.',
      inputSchema: z.object({
        name,
        answers: z.array(answerSchema).min(1).max(MOST_ANSWERS),
        by: z.string().min(1).optional().describe("Who answers, such as your model's name. Default: the reviewer."),
      }),
      outputSchema: z.object({
        ...progressOutput,
        accepted: z.number().int(),
        refused: z.array(z.object({ statement: z.string(), reason: z.string() })),
        clipped: z.boolean().optional(),
      }),
      annotations: { ...writeHints(openWorldHint), idempotentHint: true },
    },
    async ({ name, answers, by }) => {
      const round = await readOpenRound({ ...options, name });
      const ids = answers.map(({ statement }) => statement);
      const { accepted, refused } = await withJudging(options, round, ids, (judging) =>
        judging.accept(answers, { kind: 'agent', name: by ?? round.reviewer }),
      );
      const after = await readRound({ ...options, name: round.review });
      return toolResult({ ...progressOf(after), accepted: accepted.length, ...clipToFit({ refused }) });
    },
  );
}
