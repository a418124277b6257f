import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { firstLineOf } from '../../src/model/position.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { NameFate } from '../../src/resolve/name-fate.js';
import { closest } from '../../src/resolve/names/spelling.js';
import { supportedBy } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { severityOf } from '../../src/resolve/policy.js';
import { type Commands, commandsOf } from '../../src/source/usage/commands.js';
import { isAboutSettings } from '../../src/source/usage/find-schemas.js';
import { atSnapshot } from '../common/names/absence.js';
import { bestFits, treeOf } from '../common/usage/fit.js';
import { hasInAnyStyle, historyOf, productFilesWith } from '../common/usage/history.js';
import { ownerHas } from '../common/usage/messages.js';
import { judgeMissing, judgeRemoved } from '../common/usage/missing.js';
import { judgePath } from '../common/usage/settings.js';
import {
  commandUpTo,
  historyOfFlag,
  isBuiltInFlag,
  type Program,
  programFor,
  runsOwnProgram,
  writtenUses,
} from './flags.js';
import { boundByCommand, boundByFlags, flagMayBeDerived, flagOfUnknownProgram } from './messages.js';
import { judgeOnCommand } from './subcommand.js';

const FEWEST_NEIGHBOURS = 3;

const neighboursOf = ({ neighbours }: SymbolClaim): string[] =>
  neighbours.flatMap(({ form, parts }) => (form === 'flag' ? parts : []));

/** Judges a flag by history. Many programs have a `--model`, so one of a single word must also be shown to be this one's. */
async function judgeLost(lookup: Lookup, claim: SymbolClaim, program?: Program, fate?: NameFate) {
  const [flag = ''] = claim.name.parts;
  const outcome = await judgeRemoved(lookup, 'flag', flag, { fate });
  if (outcome?.status !== 'contradicted' || program || /\w[-_]\w/.test(flag)) return outcome;
  if ((fate ?? (await historyOf(lookup, { name: flag })))?.successor) return outcome;
  const { flags } = await commandsOf(lookup.snapshot);
  const neighbours = neighboursOf(claim);
  const real = neighbours.filter((each) => flags.some(({ name }) => name === each));
  const isOwn = real.length * 2 > neighbours.length || (await runsOwnProgram(lookup.context));
  return isOwn ? outcome : { ...outcome, severity: severityOf('lexical') };
}

/** Judges a long flag that the product has nowhere as it is written. */
async function judgeAbsent(lookup: Lookup, claim: SymbolClaim, { commands, flags }: Commands, program?: Program) {
  const [flag = ''] = claim.name.parts;
  const known = flags.map(({ name }) => name);
  const neighbours = neighboursOf(claim);
  const isAmongReal =
    closest(flag, known)?.closeness === 'typo' ||
    (neighbours.length >= FEWEST_NEIGHBOURS && neighbours.every((each) => known.includes(each) || isBuiltInFlag(each)));
  // A subcommand that cannot be seen may be a plugin's, or hand all that follows one of its flags to another program.
  const isPassedOn = Boolean(program?.words.length) && (commands.length > 0 || /\s--?[a-z]/.test(commandUpTo(lookup)));
  if (
    (program || isAmongReal) &&
    !isPassedOn &&
    !(await hasInAnyStyle(lookup.snapshot, flag.replace(/^--(?:no-)?/, '')))
  ) {
    const binding = program ? boundByCommand({ command: program.name }) : boundByFlags();
    return judgeMissing(lookup, { what: 'flag', name: flag, known, certainty: program ? 'exact' : 'lexical', binding });
  }
  const reason = program ? flagMayBeDerived({ flag }) : flagOfUnknownProgram({ flag });
  return claim.name.code
    ? ((await judgeLost(lookup, claim, program)) ?? { status: 'unverified' as const, reason })
    : undefined;
}

/** `--server.retry.limit` sets a key of the program's settings. */
async function judgeSetting(lookup: Lookup, path: string, program?: Program): Promise<Outcome | undefined> {
  const tree = treeOf([path.replaceAll('-', '_').split('.')]);
  // One plain word fits by chance, unless the flag is given to the source's own program.
  const fits = (await bestFits(lookup.snapshot, tree, 1)).filter(
    ({ root, score }) => score > 1 || (program && isAboutSettings(root.name)),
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
    return judgeSetting(lookup, flag.slice(2) + rest, program);

  const parsers = await commandsOf(snapshot);
  const words = program?.words.filter((word) => parsers.commands.some(({ names }) => names.includes(word))) ?? [];
  const declared = parsers.flags.filter(({ name }) => name === flag || flag === `--no-${name.slice(2)}`);
  // Not every parser negates its flags by itself.
  const lost =
    declared.length > 0 && declared.every(({ name }) => name !== flag) && (await historyOfFlag(lookup, flag));
  if (lost) return judgeLost(lookup, claim, program, lost);
  const own = declared.find((each) => each.commands.some((name) => words.includes(name)));
  if (own && program) {
    const message = ownerHas({ what: 'flag', name: flag, owner: `${program.name} ${own.commands[0]}` });
    return { status: 'supported', message, evidence: [pointerTo(snapshot, firstLineOf(own))] };
  }
  const common = declared.find((each) => each.commands.length === 0 || words.length === 0);
  if (common) return supportedBy({ pointer: pointerTo(snapshot, firstLineOf(common)) }, flag);
  // A single letter stands all over the code, so only a subcommand's own list can tell.
  if (flag.length === 2)
    return program && parsers.flags.some(({ name }) => name.length === 2)
      ? judgeOnCommand(lookup, flag, program, parsers)
      : undefined;

  const written = await writtenUses(snapshot, flag);
  const fate =
    declared.length > 0 || written.some(({ how }) => how === 'argv') ? undefined : await historyOfFlag(lookup, flag);
  if (fate) return judgeLost(lookup, claim, program, fate);
  const byHand = written.find(({ how }) => how === 'argv' || (how === 'literal' && declared.length === 0));
  if (byHand) return supportedBy({ pointer: pointerTo(snapshot, firstLineOf(byHand)) }, flag);
  const outcome = program && (await judgeOnCommand(lookup, flag, program, parsers));
  if (outcome || declared.length + written.length === 0) return outcome ?? judgeAbsent(lookup, claim, parsers, program);
  return { status: 'unverified', reason: flagMayBeDerived({ flag }) };
}

export default defineRule({
  id: 'unknown-flag',
  kinds: ['symbol'],
  async check(claim, context) {
    return claim.name.form === 'flag' ? atSnapshot(context, claim, (lookup) => judge(lookup, claim)) : undefined;
  },
});
