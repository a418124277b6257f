import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { withoutTests } from '../../src/resolve/names/anchors.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { manifestsOf } from '../../src/resolve/names/manifests.js';
import { findUse, type Use } from '../../src/resolve/names/uses.js';

/** Words that only launch the program named after them. */
const LAUNCHERS = /^(?:sudo|env|time|npx|bunx|uvx|pipx|uv|poetry|pnpm|yarn|npm|bun|python3?|run|exec|dlx)$/;
/** Flags that argument parsers add by themselves. */
const BUILT_IN = /^--(?:help|version)$/;

const ABOUT_COMMANDS = /(?:^|[/_.-])(?:cli|cmd|commands?|args?|flags?|main|options?|opts)(?:[/_.-])/;
const MOST_FILES_READ = 12;

const programOf = (words: readonly string[]): string | undefined =>
  words
    .find((word) => !LAUNCHERS.test(word))
    ?.replace(/(?<=.)@.*/, '')
    .replace(/^.*\//, '')
    .toLowerCase();

/** The program that a flag is given to, by its command or its sentence, and whether the source installs it. */
export async function programFor(
  { context, snapshot }: Lookup,
  claim: SymbolClaim,
): Promise<{ name: string; own: boolean } | undefined> {
  const { commands } = await manifestsOf(snapshot);
  const isOwn = (name: string) => commands.has(name) || context.source.names.includes(name);
  if (claim.name.command) {
    const name = programOf(claim.name.command) ?? claim.name.command[0] ?? '';
    return { name, own: isOwn(name) };
  }
  const { marks = [], text = '' } = passageAt(context.chapter, claim)?.prose ?? {};
  const spans = marks.filter(({ type }) => type === 'code').slice(0, 40);
  const name = spans
    .map(({ from, to }) => programOf(text.slice(from, to).split(' ')))
    .find((each) => each && isOwn(each));
  return name ? { name, own: true } : undefined;
}

/** Files whose argument parsers make a flag of a field's or a parameter's name, or take the name without dashes. */
const DERIVING =
  /\b(?:clap|structopt|argh|typer|click|fire|cobra|pflag|flag|kong|yargs|parseArgs|minimist|meow|oclif|citty)\b/;

const holdsWhole = (text: string, name: string): boolean => new RegExp(`${name}(?![\\w-])`).test(text);

/** Whether a flag is anywhere more than the start of a longer one. */
async function standsWhole({ snapshot }: Lookup, flag: string, { pointer }: Use): Promise<boolean> {
  if (holdsWhole((await snapshot.read(pointer.path)) ?? '', flag)) return true;
  for (const path of (await snapshot.filesWith(flag)).slice(0, MOST_FILES_READ))
    if (holdsWhole((await snapshot.read(path)) ?? '', flag)) return true;
  return false;
}

/** Where the source defines a flag: as written, or as the name from which its argument parser derives it. */
export async function findFlag(lookup: Lookup, flag: string): Promise<Use | undefined> {
  const { snapshot } = lookup;
  const asWritten = await findUse(lookup, flag);
  if (asWritten && (await standsWhole(lookup, flag, asWritten))) return asWritten;
  const words = wordsOf(flag.replace(/^--no-/, ''));
  const camel = words.map((word, at) => (at > 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join('');
  const pascal = camel.charAt(0).toUpperCase() + camel.slice(1);
  for (const form of new Set([flag.slice(2), words.join('-'), words.join('_'), camel, pascal])) {
    // A common name stands in many files, of which those about commands are the likeliest.
    const files = withoutTests(await snapshot.filesWith(form)).toSorted(
      (a, b) => Number(ABOUT_COMMANDS.test(b)) - Number(ABOUT_COMMANDS.test(a)),
    );
    for (const path of files.slice(0, MOST_FILES_READ)) {
      const text = (await snapshot.read(path)) ?? '';
      const parser = DERIVING.exec(text.slice(0, 4000))?.[0];
      // Most of Go's parsers take a flag's name as a string.
      const spelt = path.endsWith('.go') && parser !== 'kong' ? `"${form}"` : form;
      if (!parser || !holdsWhole(text, spelt)) continue;
      const [use] = await snapshot.occurrences(form, { paths: [path], limit: 1 });
      if (use) return { pointer: { commit: snapshot.commit, path, line: use.line, endLine: use.line } };
    }
  }
  return undefined;
}

export const isBuiltInFlag = (flag: string): boolean => BUILT_IN.test(flag);
