import { type Command, InvalidArgumentError, Option } from 'commander';
import { CLAIM_KINDS } from '../model/claim.js';
import { LANGUAGES } from '../model/message.js';

export const DOCS_HELP = "files, folders, globs or - (default: the config's, else this folder)";

export const languageOption = (): Option =>
  new Option('--lang <lang>', 'the language of the output').choices(LANGUAGES);

/** The flags that every command takes. The parsed flags are a `ProjectOptions`. */
export function withProjectOptions(command: Command): Command {
  return command
    .option(
      '--source <repo>',
      'the source: a work tree, a bare repository or a git URL (default: the one around this folder)',
    )
    .option(
      '--head <ref>',
      'the snapshot that the docs describe, or WORKTREE (default: the work tree if the docs lie in it, else HEAD)',
    )
    .option('--base <ref>', 'the earlier snapshot to compare with')
    .option('--config <file>', 'the config file (default: the nearest crossreview.config.json)')
    .addOption(languageOption())
    .option('--no-cache', 'neither read nor write the cache');
}

/** `--format`, whose default is the first choice. */
export const formatOption = (...formats: string[]): Option =>
  new Option('--format <format>', 'the form of the output').choices(formats).default(formats[0]);

/** Reads kinds that are separated by commas. A repeated flag adds to them, so that none goes unchecked. */
export const listOf =
  (allowed: readonly string[]) =>
  (list: string, earlier: string[] = []): string[] => {
    const kinds = list.split(',');
    if (kinds.every((kind) => allowed.includes(kind))) return [...new Set([...earlier, ...kinds])];
    throw new InvalidArgumentError(`Allowed kinds are ${allowed.join(', ')}.`);
  };

export const kindsOption = (): Option =>
  new Option('--kinds <kinds>', 'only these kinds of claim, separated by commas').argParser(listOf(CLAIM_KINDS));

/** Reads a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExample:\n${examples.map((line) => `  crossreview ${line}`).join('\n')}`);
}
