import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import {
  addFinding,
  closeRound,
  gate,
  JUDGED_STATUSES,
  judgeClaim,
  pendingOf,
  readRound,
  type StartOptions,
  startRound,
} from '../index.js';
import { judgementsById } from '../model/round-state.js';
import { readReview, roundFile } from '../review/files.js';
import { fullId } from '../review/judge.js';
import { withEvidence } from '../review/list.js';
import { defaultReviewName } from '../review/start.js';
import { findChapters } from '../session/chapters.js';
import { readSettings } from '../session/settings.js';
import { relativePath } from '../session/walk.js';
import { candidatesFor, clipToFit, page, pageInput, pageOutput, toolResult } from './paging.js';
import { nameInput as name, progressOf, progressOutput, writeHints } from './round.js';
import { chosenChapters, docsInput, type ServerOptions } from './which-docs.js';

const evidence = z.array(z.string()).optional().describe('Lines of the source, each as PATH:LINES or PATH:LINES@base.');

/** The server's docs, or undefined to go on with the last round's when all of those are among them. */
async function defaultDocs(options: ServerOptions, { name, reviewer }: StartOptions): Promise<ServerOptions['docs']> {
  if (!options.docs?.length) return options.docs;
  const settings = await readSettings(options);
  const last = readReview(settings, name ?? defaultReviewName(reviewer)).rounds.at(-1);
  if (!last?.request.docs.length) return options.docs;
  const served = new Set(findChapters(settings, options.docs).map(({ path }) => path));
  return last.chapters.every(({ path }) => served.has(path)) ? undefined : options.docs;
}

export function registerRoundTools(server: McpServer, options: ServerOptions, openWorldHint: boolean): void {
  server.registerTool(
    'start',
    {
      title: 'Start a review round',
      description:
        "Checks the docs and opens the review's next round. The reviewer must not be an author. Then call next until nothing is due.",
      inputSchema: z.object({
        reviewer: z.string().describe('Who reviews.'),
        name: z.string().optional().describe("The review. Default: the reviewer's name."),
        docs: docsInput.describe(
          "Chapters, folders or globs among the configured docs. Default: the last round's, else all.",
        ),
        restart: z.boolean().optional().describe("Check the open round's docs again, keeping what still holds."),
      }),
      outputSchema: z.object({ ...progressOutput, chapters: z.number().int() }),
      annotations: writeHints(openWorldHint),
    },
    async ({ docs, ...input }) => {
      const chosen = docs?.length ? await chosenChapters(options, docs) : await defaultDocs(options, input);
      const round = await startRound({ ...options, ...input, docs: chosen });
      return toolResult({ ...progressOf(round), chapters: round.chapters.length });
    },
  );

  server.registerTool(
    'close',
    {
      title: 'Seal the round',
      description: 'Seals the open round for good, and gives its verdict. A PASS needs nothing required left to judge.',
      inputSchema: z.object({ name, limits: z.string().optional().describe('What you did not check.') }),
      outputSchema: z.object({ ...progressOutput, verdict: z.enum(['PASS', 'FAIL']), files: z.array(z.string()) }),
      annotations: { ...writeHints(openWorldHint), destructiveHint: true },
    },
    async (input) => {
      const round = await closeRound({ ...options, ...input, as: 'agent' });
      const settings = await readSettings(options);
      const files = (['json', 'md'] as const).map((each) =>
        relativePath(settings.folder, roundFile(settings, round, each)),
      );
      return toolResult({ ...progressOf(round), verdict: round.seal?.verdict, files });
    },
  );

  server.registerTool(
    'gate',
    {
      title: 'Run the review gate',
      description: 'Whether every chapter has an independent sealed PASS. Each item is a reason why not.',
      inputSchema: z.object({ docs: docsInput, ...pageInput }),
      outputSchema: z.object({ verdict: z.enum(['PASS', 'FAIL']), covered: z.number().int(), ...pageOutput }),
      annotations: { readOnlyHint: true, openWorldHint },
    },
    async ({ docs, ...paging }) => {
      // Only with no docs named does a finding in any chapter block.
      const chosen = docs?.length ? await chosenChapters(options, docs) : options.docs;
      const { verdict, covered, reasons } = await gate({ ...options, docs: chosen });
      return toolResult({ verdict, covered: covered.length, ...page(reasons, paging) });
    },
  );
}

export function registerJudgingTools(server: McpServer, options: ServerOptions, openWorldHint: boolean): void {
  server.registerTool(
    'list',
    {
      title: 'List what awaits judgement',
      description:
        'The findings, claims and statements of a round that await judgement, riskiest first, with evidence. What is judged leaves the list, so start again from the first page after judging.',
      inputSchema: z.object({ name, ...pageInput }),
      outputSchema: z.object({ ...progressOutput, ...pageOutput }),
      annotations: { readOnlyHint: true, openWorldHint },
    },
    async (input) => {
      const round = await readRound({ ...options, name: input.name });
      const all = pendingOf(round);
      const { pending } = await withEvidence(options, round, candidatesFor(all, input));
      return toolResult({ ...progressOf(round), ...page(all, input, pending) });
    },
  );

  server.registerTool(
    'judge',
    {
      title: 'Judge one item',
      description:
        "Settles an item of list, or overrules a finding, in the reviewer's name. Replaces an earlier judgement of it. For a statement that next would still ask about, it counts as an answer.",
      inputSchema: z.object({
        name,
        id: z.string().describe("An id from list or check, or an earlier finding's number."),
        status: z.enum(JUDGED_STATUSES),
        why: z.string(),
        evidence,
      }),
      outputSchema: z.object({
        ...progressOutput,
        judgement: z.looseObject({}).optional().describe('Absent while it awaits a second reading.'),
      }),
      annotations: { ...writeHints(openWorldHint), destructiveHint: true, idempotentHint: true },
    },
    async (input) => {
      const round = await judgeClaim({ ...options, ...input, as: 'agent' });
      const judgement = judgementsById(round).get(fullId(round, input.id));
      return toolResult({ ...progressOf(round), judgement: judgement && clipToFit(judgement) });
    },
  );

  server.registerTool(
    'add',
    {
      title: 'Add a finding',
      description: 'Adds a finding of your own to the open round. To withdraw it, judge its id as supported.',
      inputSchema: z.object({
        name,
        at: z.string().describe('Where in the docs, as DOC:LINE or DOC:LINE-LINE.'),
        why: z.string().describe('What is wrong.'),
        evidence,
        against: z.array(z.string()).optional().describe('Other places in the docs that it contradicts, as DOC:LINES.'),
        severity: z.enum(['error', 'warning']).optional().describe('Only an error blocks. Default: error.'),
        impact: z.string().optional().describe('What it costs a reader.'),
        fix: z.string().optional().describe('How to mend it.'),
      }),
      outputSchema: z.object({ ...progressOutput, id: z.string() }),
      annotations: { ...writeHints(openWorldHint), idempotentHint: true },
    },
    async (input) => {
      const round = await addFinding({ ...options, ...input, as: 'agent' });
      return toolResult({ ...progressOf(round), id: round.added.at(-1)?.id });
    },
  );
}
