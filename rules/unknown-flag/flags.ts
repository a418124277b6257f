import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import type { Occurrence, Snapshot } from '../../src/model/source.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { isSettingsFile, isSidePath } from '../../src/source/file-kinds.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { derivedFlag } from '../../src/source/usage/commands.js';

/** Words that only launch the program named after them. */
const LAUNCHERS = /^(?:sudo|env|time|npx|bunx|uvx|pipx|uv|poetry|pnpm|yarn|npm|bun|python3?|run|exec|dlx)$/;
/** Flags that argument parsers add by themselves. */
const BUILT_IN = /^--(?:help|version|(?:install|show)-completion)$/;
const MOST_USES = 40;

export interface Program {
  name: string;
  /** Whether the source installs it. */
  own: boolean;
  /** The words between it and the flag, among which are its subcommands. */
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

/** The program that a flag is given to, by its command or its sentence. */
export async function programFor({ context, snapshot }: Lookup, claim: SymbolClaim): Promise<Program | undefined> {
  const { commands } = await manifestsOf(snapshot);
  const isOwn = (name: string) => commands.has(name) || context.source.names.includes(name);
  if (claim.name.command) {
    const program = programOf(claim.name.command);
    return { ...program, own: isOwn(program.name) };
  }
  const { marks = [], text = '' } = passageAt(context.chapter, claim)?.prose ?? {};
  const spans = marks.filter(({ type }) => type === 'code').slice(0, 40);
  const name = spans.map(({ from, to }) => programOf(text.slice(from, to).split(' ')).name).find(isOwn);
  return name ? { name, own: true, words: [] } : undefined;
}

export interface FlagUse extends Pick<Occurrence, 'path' | 'line'> {
  /** `argv` compares it with the process's own arguments; `mention` only has it within a longer text. */
  how: 'argv' | 'literal' | 'mention';
}

/** Where the product's code has a flag as it is written, as a parser that is written by hand does. */
export async function writtenUses(snapshot: Snapshot, flag: string): Promise<FlagUse[]> {
  const literal = new RegExp(`(?:^\\s*|['"\`|(])(?:-\\w[,|]? ?)?${flag}(?:['"\`=|)]| [<[])`);
  const uses = (await snapshot.occurrences(flag, { limit: MOST_USES })).filter(
    ({ path }) => !isSidePath(path) && !isSettingsFile(path),
  );
  return Promise.all(
    uses.map(async ({ path, line }): Promise<FlagUse> => {
      const text = (await snapshot.read(path))?.split('\n', line).at(-1) ?? '';
      return { path, line, how: literal.test(text) ? (/\bargv\b/.test(text) ? 'argv' : 'literal') : 'mention' };
    }),
  );
}

/** Where the product has the name from which some other parser may derive a flag. */
export function derivedUse(snapshot: Snapshot, flag: string) {
  const words = wordsOf(flag.replace(/^--no-/, ''));
  const pascal = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  const camel = pascal.charAt(0).toLowerCase() + pascal.slice(1);
  return derivedFlag(snapshot, [...new Set([flag.slice(2), words.join('_'), camel, pascal])]);
}

export const isBuiltInFlag = (flag: string): boolean => BUILT_IN.test(flag);
