import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { InputError } from '../model/errors.js';
import { groupBy } from '../model/lists.js';
import type { Snapshot } from '../model/source.js';
import { findChapters } from '../session/chapters.js';
import { readSettings } from '../session/settings.js';
import { isProse } from '../source/comparing.js';
import { keepsSecrets } from '../source/secrets.js';
import { decode } from '../text/encoding.js';
import { withLineFeeds } from '../text/line-ends.js';
import { clip, linesOf } from '../text/slices.js';
import { inParts, page, pageInput, pageOutput, toolResult } from './paging.js';
import type { ServerOptions } from './which-docs.js';
import { sourceInput, withSource } from './which-source.js';

const MOST_LINES = 400;
const MOST_MATCHES = 500;
const LONGEST_LINE = 500;

const snapshotInput = { ...sourceInput, snapshot: z.enum(['head', 'base']).default('head') };

type Where = z.infer<z.ZodObject<typeof snapshotInput>>;

const withSnapshot = <T>(options: ServerOptions, where: Where, use: (snapshot: Snapshot) => Promise<T>): Promise<T> =>
  withSource(options, where, (source) => {
    const snapshot = source[where.snapshot];
    if (!snapshot) throw new InputError('no base snapshot is configured');
    return use(snapshot);
  });

/** The lines that were asked for, as far as they fit on a page. */
function numberedLines(text: string, line: number, endLine = line + MOST_LINES - 1) {
  const all = linesOf(text);
  if (line > all.length || endLine < line) throw new InputError(`give lines from 1 to ${all.length}`);
  const numbered = all.slice(line - 1, endLine).map((each, at) => `${line + at}|${clip(each, 8 * LONGEST_LINE)}`);
  const [first] = inParts(numbered, (part) => ({ endLine: line + part.length - 1, text: part.join('\n') }));
  return { line, ...first, lines: all.length };
}

async function matchesIn(snapshot: Snapshot, text: string | undefined, path: string | undefined) {
  const files = [...(await snapshot.entries()).keys()].filter(
    (each) => each.includes(path ?? '') && !keepsSecrets(each),
  );
  if (!text) return files.map((each) => ({ path: each }));
  const found = await snapshot.occurrences(text, {
    limit: MOST_MATCHES,
    prefix: true,
    withTests: true,
    ...(path && { paths: files }),
  });
  const matches: { path: string; line: number; text: string }[] = [];
  const add = (file: string, line: number, whole = '') =>
    matches.push({ path: file, line, text: clip(whole.trim(), LONGEST_LINE) });
  for (const [file, own] of groupBy(found, (each) => each.path)) {
    const lines = keepsSecrets(file) ? undefined : (await snapshot.read(file))?.split(/\r?\n/);
    if (lines) for (const { line } of own) add(file, line, lines[line - 1]);
  }
  // A prompt or a template is source too, but the index holds no prose.
  for (const file of files.filter(isProse)) {
    if (matches.length >= MOST_MATCHES) break;
    for (const [at, line] of linesOf((await snapshot.read(file)) ?? '').entries())
      if (line.includes(text)) add(file, at + 1, line);
  }
  return matches.slice(0, MOST_MATCHES);
}

/** A path is only ever looked up in a snapshot or among the configured chapters, never opened. */
export function registerFileTools(server: McpServer, options: ServerOptions, openWorldHint: boolean): void {
  const annotations = { readOnlyHint: true, openWorldHint };

  server.registerTool(
    'read',
    {
      title: 'Read a file',
      description: `Numbered lines of a source file at the review's snapshot, or of a chapter. It may end early; go on from endLine.`,
      inputSchema: z.object({
        path: z.string().describe("From the source's root, or a chapter's path."),
        line: z.number().int().min(1).default(1),
        endLine: z.number().int().min(1).optional().describe(`Default: ${MOST_LINES} lines on.`),
        chapter: z.boolean().optional().describe('Read a chapter of the docs, not the source.'),
        ...snapshotInput,
      }),
      outputSchema: z.object({
        commit: z.string().optional(),
        line: z.number().int(),
        endLine: z.number().int(),
        lines: z.number().int().describe('How many the file has.'),
        text: z.string(),
      }),
      annotations,
    },
    async ({ path, line, endLine, chapter, ...where }) => {
      if (chapter) {
        const settings = await readSettings(options);
        const file = findChapters(settings, options.docs).find((each) => each.path === path);
        if (!file) throw new InputError(`"${path}" is none of the configured docs`);
        const { text } = decode(await file.read(), settings.config.encoding);
        return toolResult(numberedLines(withLineFeeds(text), line, endLine));
      }
      if (keepsSecrets(path)) throw new InputError(`${path} is a kind of file that keeps secrets, and is never sent`);
      return withSnapshot(options, where, async (snapshot) => {
        const text = await snapshot.read(path);
        if (text === undefined)
          throw new InputError(`${snapshot.ref} has no text file ${path}; find its path with search`);
        return toolResult({ commit: snapshot.commit, ...numberedLines(text, line, endLine) });
      });
    },
  );

  server.registerTool(
    'search',
    {
      title: 'Search the source',
      description: `The first ${MOST_MATCHES} lines at the review's snapshot that hold a text: in code outside comments, then in prose such as prompts. With no text, the files' paths.`,
      inputSchema: z.object({
        text: z.string().optional().describe('A name, a string or the start of one, as written. Not a pattern.'),
        path: z.string().optional().describe('Only in files whose path holds this text.'),
        ...snapshotInput,
        ...pageInput,
      }),
      outputSchema: z.object({ commit: z.string(), ...pageOutput }),
      annotations,
    },
    ({ text, path, cursor, limit, ...where }) =>
      withSnapshot(options, where, async (snapshot) =>
        toolResult({ commit: snapshot.commit, ...page(await matchesIn(snapshot, text, path), { cursor, limit }) }),
      ),
  );
}
