import type { Snapshot } from '../../model/source.js';
import { type Family, familyOfPath } from '../families.js';
import { isSidePath } from '../file-kinds.js';

export interface Command {
  names: string[];
  path: string;
  line: number;
  open?: boolean;
}

/** A flag under one of its names. */
export interface Flag {
  name: string;
  names: string[];
  path: string;
  line: number;
  hidden?: boolean;
  /** The names of the commands that take it. Empty when any command may. */
  commands: string[];
}

/** The words that show a file to declare commands or flags. */
const PARSERS: Partial<Record<Family, string[]>> = {
  typescript: ['commander', 'yargs', 'cac', 'addOption', 'requiredOption'],
  python: ['add_argument', 'add_parser', 'click', 'typer'],
  rust: ['clap', 'structopt'],
  go: ['cobra', 'pflag', 'Flags', 'StringVar', 'BoolVar'],
};
/** Parsers that are not read here, and make a flag of a name that is written without dashes. */
const OTHER_PARSERS =
  /\b(?:argh|fire|kong|urfave|flag\.Parse|parseArgs|minimist|mri|meow|oclif|citty|clipanion|BaseSettings|tyro|cyclopts|simple_parsing|HfArgumentParser)\b/;
const MOST_FILES_READ = 40;

async function parserFiles(snapshot: Snapshot): Promise<string[]> {
  const found = Object.entries(PARSERS).flatMap(([family, words]) =>
    words.map(async (word) =>
      (await snapshot.filesWith(word)).filter((path) => familyOfPath(path) === family && !isSidePath(path)),
    ),
  );
  return [...new Set((await Promise.all(found)).flat())].sort();
}

async function readAll(snapshot: Snapshot): Promise<{ commands: Command[]; flags: Flag[] }> {
  const files = await Promise.all(
    (await parserFiles(snapshot)).map(async (path) => ({
      path,
      commands: [],
      flags: [],
      ...(await snapshot.analyse('commands', path)),
    })),
  );
  const commands = files.flatMap(({ path, commands: own }) => own.map((each) => ({ ...each, path })));
  const shared = new Set(files.flatMap(({ sharedTypes = [] }) => sharedTypes));
  const flags = files.flatMap(({ path, commands: own, flags: declared }) =>
    declared.flatMap(({ names, line, hidden, command = -1, flagType }): Flag[] => {
      const takers =
        flagType && !shared.has(flagType)
          ? commands.filter((each) => each.flagType === flagType)
          : [own[command] ?? []].flat();
      const about = { names, path, line, hidden, commands: takers.flatMap((each) => each.names) };
      return names.map((name) => ({ name, ...about }));
    }),
  );
  return { commands, flags };
}

/** Every subcommand and flag that the product's argument parsers declare. */
export const commandsOf = (snapshot: Snapshot) => snapshot.remember('commands', () => readAll(snapshot));

/** Where a parser that is not read here may make a flag of one of these names. */
export async function derivedFlag(
  snapshot: Snapshot,
  names: readonly string[],
): Promise<{ path: string; line: number } | undefined> {
  for (const name of names) {
    for (const path of (await snapshot.filesWith(name)).filter((each) => !isSidePath(each)).slice(0, MOST_FILES_READ)) {
      const text = (await snapshot.read(path)) ?? '';
      const isGiven = new RegExp(`['"]${name}['"]|^\\s*${name}\\??(?::| +[*[\\w])|[(,] ?${name}(?::|=)`, 'm');
      if (!OTHER_PARSERS.test(text) || !isGiven.test(text)) continue;
      const [use] = await snapshot.occurrences(name, { paths: [path], limit: 1 });
      if (use) return use;
    }
  }
  return undefined;
}
