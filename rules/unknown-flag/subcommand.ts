import type { Lookup } from '../../src/model/binding.js';
import { firstLineOf } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import type { Command, Commands, Flag } from '../../src/source/usage/commands.js';
import { judgeMissing } from '../common/usage/missing.js';
import { caseStylesOf } from '../common/usage/spellings.js';
import { commandUpTo, type Program } from './flags.js';
import { boundByCommand } from './messages.js';

/** How many lines from a command, or from one of its flags, its next flag may be declared. */
const NEAR = 8;

/** Whether the code among a command's flags spells this one too, so that it may be declared in a way that is not read. */
async function isSpeltBeside(snapshot: Snapshot, flag: string, own: Command[], { commands, flags }: Commands) {
  const name = flag.replace(/^--?/, '');
  const { snake, camel } = caseStylesOf(name);
  // One plain word stands all over the code, so it counts only as a string or as a field under an attribute.
  const derived = snake === camel ? `\\]\\s+(?:pub )?${snake}: ` : `\\b(?:${snake}|${camel})\\b`;
  const spelt = new RegExp(flag.length === 2 ? `['"]${flag}['"]` : `['"\`](?:--)?${name}['"\`]|${derived}`);
  for (const { path, line, names } of own) {
    const inFile = flags.filter((each) => each.path === path);
    if (inFile.some((each) => each.name === flag)) continue;
    const read = new Set([...inFile, ...commands.filter((each) => each.path === path)].map((each) => each.line));
    const anchors = [line, ...inFile.flatMap((each) => (each.commands.includes(names[0] ?? '') ? each.line : []))];
    const isUnread = (at: number) => !read.has(at) && anchors.some((each) => Math.abs(each - at) <= NEAR);
    const lines = (await snapshot.read(path))?.split('\n') ?? [];
    if (spelt.test(lines.filter((_, index) => isUnread(index + 1)).join('\n'))) return true;
  }
  return false;
}

/** Judges a flag that no parser gives to the subcommands on its line. Undefined unless all of theirs can be seen. */
export async function judgeOnCommand(lookup: Lookup, flag: string, program: Program, parsers: Commands) {
  const { commands, flags, computed } = parsers;
  const named = (word = '') => commands.filter(({ names }) => names.includes(word));
  const words = program.words.filter((word) => named(word).length > 0);
  const last = named(words.at(-1));
  if (!last[0] || computed || last.some(({ open }) => open) || flags.every((each) => each.commands.length === 0))
    return undefined;
  // After a word that no parser declares, the later ones may be some script's commands by chance.
  if (words.some((word, at) => word !== program.words[at])) return undefined;
  // A command with no flags of its own, and a further word after it, is a group whose subcommands cannot be seen.
  const isGroup =
    program.words.length > words.length && flags.every((each) => !each.commands.includes(words.at(-1) ?? ''));
  const declared = flags.filter(({ name }) => name === flag);
  // A subcommand may follow its group's flags.
  const isOfLater = commandUpTo(lookup)
    .split(/[\s|]+/)
    .some((word) => declared.some((each) => each.commands.includes(word)));
  if (isGroup || isOfLater || (await isSpeltBeside(lookup.snapshot, flag, last, parsers))) return undefined;
  const takes = (each: Flag) => each.commands.length === 0 || each.commands.some((name) => words.includes(name));
  return judgeMissing(lookup, {
    what: 'flag',
    name: flag,
    owner: [program.name, ...words].join(' '),
    realOwner: declared[0]?.commands[0],
    known: flags.filter(takes).map(({ name }) => name),
    at: firstLineOf(last[0]),
    certainty: 'exact',
    binding: boundByCommand({ command: program.name }),
  });
}
