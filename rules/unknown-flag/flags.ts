import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import type { Context } from '../../src/model/context.js';
import { allMatches } from '../../src/model/matches.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Occurrence, Snapshot } from '../../src/model/source.js';
import { fateIn, type NameFate } from '../../src/resolve/name-fate.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { isSettingsFile, isSidePath } from '../../src/source/file-kinds.js';
import { lineText } from '../../src/source/line-text.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { commandsOf } from '../../src/source/usage/commands.js';
import { caseStylesOf } from '../common/usage/spellings.js';

/** Words that only launch the program named after them. */
const LAUNCHERS = /^(?:sudo|env|time|npx|bunx|uvx|pipx|uv|poetry|pnpm|yarn|npm|bun|python3?|run|exec|dlx)$/;
/** Flags that argument parsers add by themselves. */
const BUILT_IN = /^(?:--(?:help|version|(?:install|show)-completion)|-[hvV])$/;
/** The first words of a code span, or of a line such as a shell's. */
const COMMAND_START = /(?:`|^(?:\$ )?)([a-z][\w@/. -]{1,60})/gm;
const LONGEST_COMMAND = 400;
const MOST_USES = 40;

export interface Program {
  name: string;
  /** Whether the source installs it. */
  own: boolean;
  /** The words between it and its first flag, among which are its subcommands. */
  words: string[];
}

function programOf(words: readonly string[]): Omit<Program, 'own'> {
  const at = Math.max(
    0,
    words.findIndex((word) => !LAUNCHERS.test(word)),
  );
  const name = (words[at] ?? '')
    .replace(/(?<=.)@.*/, '')
    .replace(/^.*\//, '')
    .toLowerCase();
  return { name, words: words.slice(at + 1) };
}

/** Whether the source has a program's code. A library's docs may also cover a namesake tool that is kept elsewhere. */
async function isOwnProgram({ source }: Context, name: string): Promise<boolean> {
  if ((await manifestsOf(source.head)).commands.has(name)) return true;
  return source.names.includes(name) && (await commandsOf(source.head)).flags.length > 0;
}

/** The program that a flag is given to, by its command or its sentence. */
export async function programFor({ context }: Lookup, claim: SymbolClaim): Promise<Program | undefined> {
  if (claim.name.command) {
    const program = programOf(claim.name.command);
    return { ...program, own: await isOwnProgram(context, program.name) };
  }
  const { marks = [], text = '' } = passageAt(context.chapter, claim)?.prose ?? {};
  const spans = marks.filter(({ type }) => type === 'code').slice(0, 40);
  // A program's bare name may as well be its package's.
  const named = spans
    .map(({ from, to }) => programOf(text.slice(from, to).split(' ')))
    .filter(({ words }) => words.length > 0);
  for (const { name } of named) if (await isOwnProgram(context, name)) return { name, own: true, words: [] };
  const { dependencies } = await manifestsOf(context.source.head);
  const other = named.find(({ name }) => dependencies.has(name));
  return other && { ...other, own: false };
}

/** Whether a page runs the source's own program, or names it in backticks. */
export const runsOwnProgram = memoByObject(async (context: Context): Promise<boolean> => {
  const { claims, document } = context.chapter;
  const commands = [
    ...claims.flatMap((each) => (each.kind === 'symbol' && each.name.command ? [each.name.command] : [])),
    ...allMatches(document.text, COMMAND_START).map(([, words = '']) => words.split(' ')),
  ];
  for (const name of new Set(commands.map((words) => programOf(words).name)))
    if (await isOwnProgram(context, name)) return true;
  return false;
});

/** The line or code span that a flag stands in, up to the flag. */
export function commandUpTo({ context, place: { span } }: Lookup): string {
  const before = context.chapter.document.text.slice(Math.max(0, span.start - LONGEST_COMMAND), span.start);
  return (
    before
      .replace(/\\\r?\n/g, ' ')
      .split(/[\n`;]|&&/)
      .at(-1) ?? ''
  );
}

export interface FlagUse extends Pick<Occurrence, 'path' | 'line'> {
  /** `argv` compares it with the process's own arguments; `mention` only has it within a longer text. */
  how: 'argv' | 'literal' | 'mention';
}

/** Where the product's code has a flag as it is written, as a parser that is written by hand does. */
export async function writtenUses(snapshot: Snapshot, flag: string): Promise<FlagUse[]> {
  const literal = new RegExp(`(?:^\\s*|['"\`|(])(?:-\\w[,|]? ?)?${flag}(?:['"\`=|)]| [<[])`);
  const uses = (await snapshot.occurrences(flag, { limit: MOST_USES, withTests: false })).filter(
    ({ path }) => !isSidePath(path) && !isSettingsFile(path),
  );
  return Promise.all(
    uses.map(async ({ path, line }): Promise<FlagUse> => {
      const text = await lineText(snapshot, { path, line });
      return { path, line, how: literal.test(text) ? (/\bargv\b/.test(text) ? 'argv' : 'literal') : 'mention' };
    }),
  );
}

/** Whether one of the files that declare the product's flags once declared this one. */
export async function historyOfFlag({ context, snapshot }: Lookup, flag: string): Promise<NameFate | undefined> {
  const paths = new Set((await commandsOf(snapshot)).flags.map(({ path }) => path));
  return fateIn(context, flag, snapshot, [...paths], async (sample, path) =>
    (await sample.read(path))?.includes(caseStylesOf(flag).snake.split('_')[0] ?? '')
      ? (await sample.analyse('commands', path))?.flags.find(({ names }) => names.includes(flag))
      : undefined,
  );
}

export const isBuiltInFlag = (flag: string): boolean => BUILT_IN.test(flag);
