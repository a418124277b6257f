import { join, relative } from 'node:path';
import { type Command, Option } from 'commander';
import * as library from '../../index.js';
import { JUDGEMENTS_FILE } from '../../model/judgement.js';
import { requiredOf } from '../../model/pending.js';
import { REVIEWERS } from '../../model/round.js';
import { counted } from '../../model/wording.js';
import { ROUND_FORMATS, renderJson } from '../../report/index.js';
import { ROUND_LABELS } from '../../report/wording/round-labels.js';
import { readSettings, reviewsFolder } from '../../session/settings.js';
import { writeAtomically } from '../../text/write.js';
import { fileOf, formatOf } from '../destinations.js';
import { collect, formatOption, wholeNumber, withExamples, withProjectOptions } from '../options.js';
import { hint, print, wantsColour } from '../output.js';
import { withProgress } from '../progress.js';
import { refuseStrayFlags, withReaderOptions } from '../reader-options.js';
import { refuseToOverwrite } from '../report-file.js';
import { showJudged } from '../show-judged.js';

type Flags<Options> = Options & { format: string };

const loadText = () => import('../../report/review-text.js');

async function printSummary(round: library.Round, format: string): Promise<void> {
  print(format === 'json' ? renderJson(round) : (await loadText()).renderRoundSummary(round, wantsColour()));
}

const nextStep = (mustJudge: boolean): string =>
  mustJudge
    ? 'Next: crossreview review judge ID [--packet] --status supported|contradicted|out-of-scope --why TEXT, or crossreview review ask'
    : 'Next: crossreview review add for what you found yourself, then crossreview review close';

const pendingCount = (round: library.Round): string =>
  ROUND_LABELS[round.language].pendingCount(library.pendingOf(round).length, requiredOf(round).length);

async function start(docs: string[], flags: Flags<library.StartOptions>): Promise<void> {
  await printSummary(await library.startRound({ ...flags, docs }), flags.format);
  hint('Next: crossreview review list');
}

async function list(flags: Flags<library.ListOptions> & { input: boolean }): Promise<void> {
  const { round, pending, packets } = await library.listPending(flags);
  if (flags.format === 'json') return print(renderJson({ review: round.review, round: round.round, pending, packets }));
  const { readingOrder, renderPending, renderUnreadPacket } = await loadText();
  const order = readingOrder(pending, packets);
  if (flags.input && process.stdin.isTTY && process.stdout.isTTY && !round.seal && pending.length > 0) {
    await (await import('../step-through.js')).stepThrough(round, order, flags);
    return printSummary(await library.readRound(flags), 'text');
  }
  for (const item of order.singles) print(`${renderPending(item, round.language, wantsColour())}\n`);
  for (const packet of order.packets) print(`${renderUnreadPacket(packet, round.language, wantsColour())}\n`);
  print(pending.length > 0 ? pendingCount(round) : ROUND_LABELS[round.language].nothingPending);
  if (!round.seal) hint(nextStep(pending.some(({ required }) => required)));
}

async function judge(id: string, flags: library.JudgeOptions): Promise<void> {
  const round = await library.judgeClaim({ ...flags, id });
  const { fullId } = await import('../../review/judge.js');
  print(`${fullId(round, id)} ${ROUND_LABELS[round.language].judged[flags.status]}`);
  hint(pendingCount(round));
}

async function ask(flags: library.AskOptions): Promise<void> {
  refuseStrayFlags(flags);
  const { round, ...judged } = await withProgress(library.askInRound, flags);
  if (showJudged(judged, flags, 'review ask')) print(pendingCount(round));
}

async function adopt(flags: library.AdoptOptions): Promise<void> {
  const { round, adopted, unmarked } = await library.adoptJudgements(flags);
  print(`Adopted ${counted(adopted, 'judgement')}.`);
  if (unmarked > 0)
    hint(
      `Left out ${unmarked} that came with no "mark" and may be about older text or code; run review ask for those.`,
    );
  hint(pendingCount(round));
}

async function add(at: string, flags: library.AddOptions): Promise<void> {
  print(`${(await library.addFinding({ ...flags, at })).added.at(-1)?.id}`);
  hint('Added. To withdraw it, judge this id as supported.');
}

async function close(flags: Flags<library.CloseOptions>): Promise<void> {
  const round = await library.closeRound(flags);
  await printSummary(round, flags.format);
  const settings = await readSettings(flags);
  const folder = relative(settings.cwd, join(reviewsFolder(settings), round.review));
  hint(`Sealed as ${join(folder, `round-${round.round}`)}.json and .md. Commit both.`);
  process.exitCode = Number(round.seal?.verdict === 'FAIL');
}

async function show(
  flags: library.ReviewOptions & { round?: number; format?: string; output?: string },
): Promise<void> {
  const file = fileOf(flags.output);
  if (file) await refuseToOverwrite(file);
  const round = await library.readRound(flags);
  const wanted = flags.format ?? formatOf(file);
  const format = ROUND_FORMATS.find((each) => each === wanted);
  if (!format && wanted !== 'text')
    throw new library.InputError(`a round cannot be written as ${wanted}; use text, ${ROUND_FORMATS.join(', ')}`);
  const rendering = format
    ? await library.renderRound(round, format)
    : (await loadText()).renderRoundSummary(round, !file && wantsColour());
  if (file) writeAtomically(file, rendering);
  else print(rendering);
}

async function gate(docs: string[], flags: Flags<library.GateOptions>): Promise<void> {
  const outcome = await library.gate({ ...flags, docs });
  const { lang } = await readSettings(flags);
  print(flags.format === 'json' ? renderJson(outcome) : (await loadText()).renderGate(outcome, lang, wantsColour()));
  process.exitCode = Number(outcome.verdict === 'FAIL');
}

const evidenceOption = (): Option =>
  new Option(
    '--evidence <path:lines>',
    'lines of the source at head, or with @base at base; repeat it for several',
  ).argParser(collect);

const asOption = (): Option => new Option('--as <kind>', 'what you are (default: person)').choices(REVIEWERS);

/** A round keeps the snapshots and language of its start. The flags are still taken, so a script can pass one set to all. */
function hideSettledOptions(command: Command): Command {
  for (const option of command.options) option.hideHelp(['head', 'base', 'lang'].includes(option.name()));
  return command;
}

export function register(program: Command): void {
  const review = withExamples(
    program.command('review').description("keep an independent reviewer's sealed rounds"),
    'review start docs --reviewer "Reviewer A"',
  );
  const command = (usage: string, description: string, example: string) =>
    withExamples(withProjectOptions(review.command(usage).description(description)), `review ${example}`);
  const onRound = (...args: Parameters<typeof command>) =>
    hideSettledOptions(command(...args)).option('--name <review>', 'the review (default: the only open one)');

  command('start [docs...]', 'run the check and open the next round', 'start docs --reviewer "Reviewer A"')
    .option('--name <review>', "the review (default: the reviewer's name)")
    .requiredOption('--reviewer <name>', 'who reviews; not an author of these chapters')
    .option('--restart', "check the open round's docs again, keeping what still holds")
    .addOption(formatOption('text', 'json'))
    .action(start);
  onRound('list', 'show what awaits judgement, riskiest first; on a terminal, step through it', 'list --required')
    .option('--required', 'only what a PASS needs')
    .option('--no-input', 'print the list and ask nothing')
    .addOption(formatOption('text', 'json'))
    .action(list);
  onRound(
    'judge <id>',
    'settle a statement or a claim, or overrule a finding',
    'judge 3f9a --status supported --why "It rejects." --evidence src/a.ts:12',
  )
    .addOption(new Option('--status <status>', 'your judgement').choices(library.JUDGED_STATUSES).makeOptionMandatory())
    .requiredOption('--why <text>', 'your reason')
    .addOption(evidenceOption())
    .option('--impact <text>', 'what a contradiction costs a reader')
    .option('--fix <text>', 'how to mend a contradiction')
    .option('--packet', "settle every unread statement of this statement's packet")
    .addOption(asOption())
    .action(judge);
  withReaderOptions(
    onRound('ask', "have a model or an agent read the round's statements, as judge does", 'ask --command "claude -p"'),
  ).action(ask);
  onRound('adopt', `make the judgements in ${JUDGEMENTS_FILE} your own, but for an author's`, 'adopt --by qwen3')
    .option('--by <name>', 'only those of this reader')
    .action(adopt);
  onRound(
    'add <doc:line>',
    'add a finding of your own',
    'add docs/hooks.md:9 --why "It cannot." --evidence src/a.ts:12-30',
  )
    .requiredOption('--why <text>', 'what is wrong')
    .addOption(evidenceOption())
    .option('--against <doc:lines>', 'another place in the docs that it contradicts; repeat it for several', collect)
    .addOption(
      new Option('--severity <severity>', 'only an error blocks (default: error)').choices(['error', 'warning']),
    )
    .option('--impact <text>', 'what it costs a reader')
    .option('--fix <text>', 'how to mend it')
    .addOption(asOption())
    .action(add);
  onRound('close', 'seal the round: exit 0 for PASS, 1 for FAIL', 'close --limits "No server was run."')
    .option('--limits <text>', 'what you did not check')
    .addOption(asOption())
    .addOption(formatOption('text', 'json'))
    .action(close);
  onRound('show', 'print a round', 'show --output review.html')
    .option('--round <number>', 'which round (default: the latest)', wholeNumber)
    .addOption(formatOption('text', ...ROUND_FORMATS).default(undefined))
    .option('--output <file>', 'write it to a file, whose extension gives the default format')
    .action(show);
  command('gate [docs...]', 'exit 0 only when every chapter has an independent sealed PASS', 'gate docs')
    .addOption(formatOption('text', 'json'))
    .action(gate);
}
