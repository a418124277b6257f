import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { FileDifference, Outlines, ProjectOptions } from '../index.js';
import { diffIn } from '../query/diff.js';
import { locateIn } from '../query/locate.js';
import { outlineIn } from '../query/outline.js';
import { fitsPage, inParts, page, pageInput, pageOutput, toolResult } from './paging.js';
import { sourceInput, withSource } from './which-source.js';

const MOST_USES = 1000;

/** An outline that is too large for a page comes as its text alone, which says the same, in as many parts as it takes. */
function outlineItems(whole: Outlines['functions'][number]): object[] {
  if (fitsPage(whole)) return [whole];
  const parts = inParts(whole.text.split('\n'), (lines) => ({ ...whole, steps: [], text: lines.join('\n') }));
  return parts.map((item, index) => ({ ...item, part: index + 1 }));
}

const fileItems = (file: FileDifference): FileDifference[] =>
  inParts(file.declarations, (declarations) => ({ ...file, declarations }));

export function registerSourceTools(server: McpServer, options: ProjectOptions, openWorldHint: boolean): void {
  const annotations = { readOnlyHint: true, openWorldHint };

  server.registerTool(
    'locate',
    {
      title: 'Locate a symbol',
      description: `A symbol's declarations, implementations and first ${MOST_USES} uses, at each snapshot. Comments do not count.`,
      inputSchema: z.object({
        symbol: z.string().describe("A name, Owner.member, or an event's name."),
        ...sourceInput,
        ...pageInput,
      }),
      outputSchema: z.object({ found: z.boolean(), ...pageOutput }),
      annotations,
    },
    async (input) => {
      const { found, snapshots } = await withSource(options, input, (source, { lang }) =>
        locateIn(source, lang, { symbol: input.symbol, limit: MOST_USES }),
      );
      const places = (['declarations', 'implementations', 'uses'] as const).flatMap((list) =>
        snapshots.flatMap((each) =>
          each[list].map((place) => ({ list, snapshot: each.role, commit: each.commit, ...place })),
        ),
      );
      return toolResult({ found, ...page(places, input) });
    },
  );

  server.registerTool(
    'outline',
    {
      title: 'Outline a function',
      description: "A function's guards, calls, emits, handlers and exits at head, in order, with helpers inlined.",
      inputSchema: z.object({
        symbol: z.string().describe('A function, or Class.method.'),
        file: z.string().optional().describe('Only in files whose path holds this text.'),
        depth: z.number().int().min(0).max(5).optional().describe('Levels of helpers to inline. Default: 2.'),
        ...sourceInput,
        ...pageInput,
      }),
      outputSchema: z.object(pageOutput),
      annotations,
    },
    async (input) => {
      const { functions } = await withSource(options, input, ({ head }) => outlineIn(head, input));
      return toolResult(page(functions.flatMap(outlineItems), input));
    },
  );

  server.registerTool(
    'diff',
    {
      title: 'Compare base with head',
      description:
        'The changed files, by declaration, each change classed as comments, descriptive text, types or behaviour.',
      inputSchema: z.object({
        targets: z.array(z.string()).optional().describe('Paths, folders or symbols. Default: all.'),
        ...sourceInput,
        ...pageInput,
      }),
      outputSchema: z.object(pageOutput),
      annotations,
    },
    async (input) => {
      const { files } = await withSource(options, input, (source, { lang }) => diffIn(source, lang, input.targets));
      return toolResult(page(files.flatMap(fileItems), input));
    },
  );
}
