import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { firstLineOf } from '../../src/model/position.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { type Grounds, groundsInNeighbours, groundsInPredicate } from '../../src/resolve/names/grounds.js';
import { nearestString } from '../../src/resolve/names/nearest.js';
import { stringsBeginning, supportedBy } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { type Command, commandsOf, type Flag } from '../../src/source/usage/commands.js';
import { isAboutSettings } from '../../src/source/usage/find-schemas.js';
import { atSnapshot, judgeAbsence } from '../common/names/absence.js';
import { bestFits, treeOf } from '../common/usage/fit.js';
import { historyOfFlag, productFilesWith } from '../common/usage/history.js';
import { ownerHas } from '../common/usage/messages.js';
import { judgeMissing, judgeRemoved } from '../common/usage/missing.js';
import { judgePath } from '../common/usage/settings.js';
import { derivedUse, isBuiltInFlag, type Program, programFor, writtenUses } from './flags.js';
import { boundByCommand, flagOfUnknownProgram } from './messages.js';

/** Judges a flag that no parser gives to the subcommands on its line. */
function judgeOnCommand(lookup: Lookup, flag: string, program: Program, named: Command[], flags: Flag[]) {
  const words = program.words.filter((word) => named.some(({ names }) => names.includes(word)));
  const takes = ({ commands }: Flag) => commands.length === 0 || commands.some((name) => words.includes(name));
  const other = flags.find(({ name }) => name === flag)?.commands[0];
  return judgeMissing(lookup, {
    what: 'flag',
    name: flag,
    owner: [program.name, ...words].join(' '),
    realOwner: other,
    known: flags.filter(takes).map(({ name }) => name),
    at: firstLineOf(named.find(({ names }) => names.includes(words.at(-1) ?? '')) as Command),
    open: named.some(({ open }) => open),
    certainty: 'exact',
    binding: boundByCommand({ command: program.name }),
  });
}

async function judgeAbsent(lookup: Lookup, claim: SymbolClaim, flag: string, program?: Program) {
  const nearest = await nearestString(lookup, flag, await stringsBeginning(lookup.snapshot, flag.slice(0, 4)));
  const neighbours = claim.neighbours.flatMap(({ form, parts }) => (form === 'flag' ? parts : []));
  const grounds: Grounds | undefined = program
    ? { why: boundByCommand({ command: program.name }), evidence: [], files: [], certainty: 'exact' }
    : ((await groundsInPredicate(lookup, claim)) ?? (await groundsInNeighbours(lookup, neighbours)));
  const outcome = await judgeAbsence(lookup, claim, { what: 'flag', name: flag, nearest, grounds, suspect: false });
  if (outcome || !claim.name.code) return outcome;
  return (
    (await judgeRemoved(lookup, 'flag', flag)) ?? {
      status: 'unverified' as const,
      reason: flagOfUnknownProgram({ flag }),
    }
  );
}

/** `--server.retry.limit` sets a key of the program's settings. */
async function judgeSetting(lookup: Lookup, path: string): Promise<Outcome | undefined> {
  const tree = treeOf([path.replaceAll('-', '_').split('.')]);
  const fits = (await bestFits(lookup.snapshot, tree, 1)).filter(
    ({ root, score }) => score > 1 || isAboutSettings(root.name),
  );
  const outcome = await judgePath(
    lookup,
    fits.map((fit) => ({ ...fit, certainty: 'scoped' })),
    tree,
  );
  return outcome ?? judgeRemoved(lookup, 'setting', path.slice(path.lastIndexOf('.') + 1));
}

async function judge(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { snapshot, context } = lookup;
  const [flag = ''] = claim.name.parts;
  const program = await programFor(lookup, claim);
  if (program?.own === false || isBuiltInFlag(flag)) return undefined;
  const rest = /^(?:\.[a-z][\w-]*)+/.exec(
    context.chapter.document.text.slice(claim.span.end, claim.span.end + 200),
  )?.[0];
  if (rest && (await productFilesWith(snapshot, flag.slice(2).replaceAll('-', '_'))).length > 0)
    return judgeSetting(lookup, flag.slice(2) + rest);

  const { commands, flags } = await commandsOf(snapshot);
  const words = program?.words ?? [];
  const named = commands.filter(({ names }) => names.some((name) => words.includes(name)));
  const declared = flags.filter(({ name }) => name === flag || flag === `--no-${name.slice(2)}`);
  const own = declared.find((each) => each.commands.some((name) => words.includes(name)));
  if (own && program) {
    const message = ownerHas({ what: 'flag', name: flag, owner: `${program.name} ${own.commands[0]}` });
    return { status: 'supported', message, evidence: [pointerTo(snapshot, firstLineOf(own))] };
  }
  const common = declared.find((each) => each.commands.length === 0 || named.length === 0);
  if (common) return supportedBy({ pointer: pointerTo(snapshot, firstLineOf(common)) }, flag);

  const written = await writtenUses(snapshot, flag);
  const fate =
    declared.length > 0 || written.some(({ how }) => how === 'argv') ? undefined : await historyOfFlag(lookup, flag);
  if (fate) return judgeRemoved(lookup, 'flag', flag, { fate });
  const isReadByHand = written.some(({ how }) => how === 'argv' || (how === 'literal' && declared.length === 0));
  const knowsFlags = flags.some((each) => each.commands.length > 0) || named.some(({ open }) => open);
  if (program && named.length > 0 && !isReadByHand && knowsFlags)
    return judgeOnCommand(lookup, flag, program, named, flags);
  const use = written.find(({ how }) => how !== 'mention') ?? (await derivedUse(snapshot, flag)) ?? written[0];
  return use
    ? supportedBy({ pointer: pointerTo(snapshot, firstLineOf(use)) }, flag)
    : judgeAbsent(lookup, claim, flag, program);
}

export default defineRule({
  id: 'unknown-flag',
  kinds: ['symbol'],
  async check(claim, context) {
    return claim.name.form === 'flag' ? atSnapshot(context, claim, (lookup) => judge(lookup, claim)) : undefined;
  },
});
