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

export interface Commands {
  commands: Command[];
  flags: Flag[];
  /** Whether some flags have computed names, so that any command may take more. */
  computed: boolean;
}

/** The words that show a file to declare commands or flags. */
const PARSERS: Partial<Record<Family, string[]>> = {
  typescript: ['commander', 'yargs', 'cac', 'addOption', 'requiredOption'],
  python: ['add_argument', 'add_parser', 'add_subparsers', 'click', 'typer'],
  rust: ['clap', 'structopt'],
  go: ['cobra', 'pflag', 'Flags', 'StringVar', 'BoolVar', 'NewFlagSet', 'flag.Parse'],
};

async function parserFiles(snapshot: Snapshot): Promise<string[]> {
  const found = Object.entries(PARSERS).flatMap(([family, words]) =>
    words.map(async (word) =>
      (await snapshot.filesWith(word)).filter((path) => familyOfPath(path) === family && !isSidePath(path)),
    ),
  );
  return [...new Set((await Promise.all(found)).flat())].sort();
}

async function readAll(snapshot: Snapshot): Promise<Commands> {
  const files = await Promise.all(
    (await parserFiles(snapshot)).map(async (path) => ({
      path,
      commands: [],
      flags: [],
      ...(await snapshot.analyse('commands', path)),
    })),
  );
  const open = new Set(files.flatMap(({ openTypes = [] }) => openTypes));
  const commands = files.flatMap(({ path, commands: own }) =>
    own.map((each) => ({ ...each, path, open: each.open || open.has(each.flagType ?? '') })),
  );
  const shared = new Set(files.flatMap(({ sharedTypes = [] }) => sharedTypes));
  const flags = files.flatMap(({ path, commands: own, flags: declared }) =>
    declared.flatMap(({ names: written, line, hidden, command = -1, flagType }): Flag[] => {
      const names = written.toSorted((a, b) => Number(b[1] === '-') - Number(a[1] === '-'));
      const takers =
        flagType && !shared.has(flagType)
          ? commands.filter((each) => each.flagType === flagType)
          : [own[command] ?? []].flat();
      const about = { names, path, line, hidden, commands: takers.flatMap((each) => each.names) };
      return names.map((name) => ({ name, ...about }));
    }),
  );
  return { commands, flags, computed: files.some(({ computed }) => computed) };
}

/** Every subcommand and flag that the product's argument parsers declare. */
export const commandsOf = (snapshot: Snapshot) => snapshot.remember('commands', () => readAll(snapshot));
