/** A subcommand that an argument parser is told of. */
export interface CommandFact {
  /** Its name, then its aliases. */
  names: string[];
  line: number;
  /** Whether it also takes flags that it does not declare. */
  open?: boolean;
  /** The type whose fields are its flags, where they are declared apart from it. */
  flagType?: string;
}

export interface FlagFact {
  /** With their dashes: its name, then its aliases. */
  names: string[];
  line: number;
  /** The index of the one command that takes it. Unset for a program's own flag, and for one that a helper adds. */
  command?: number;
  /** The type of which it is a field. */
  flagType?: string;
  hidden?: boolean;
}

export interface FileCommands {
  commands: CommandFact[];
  flags: FlagFact[];
  /** The types whose flags another type takes in as its own. */
  sharedTypes?: string[];
  /** The types of flags whose commands also take flags that they do not declare. */
  openTypes?: string[];
  /** Whether it also adds flags whose names are computed. */
  computed?: boolean;
}

/** The flags in a declaration such as `-n, --dry-run <mode>` or `--color/--no-color`. */
export const flagsIn = (declared: string): string[] =>
  declared.match(/(?<![\w-])(?:--[A-Za-z][\w.-]*|-[A-Za-z](?![\w-]))/g) ?? [];

/** Whether a usage such as `add <name> [args...]` ends in another program's arguments, among which may be flags. */
export const takesArguments = (usage: string): boolean =>
  /\b(?:args?|argv|arguments|command)\]?\.\.|\.\.args\b/i.test(usage);

/** `dry_run`, `dryRun` and `DryRun` as `dry-run`. */
export const kebabCase = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-')
    .replace(/^-+|-+$/g, '')
    .toLowerCase();
