import { type Command, Option } from 'commander';
import * as library from '../../index.js';
import { readSettings } from '../../project/settings.js';
import { renderJson } from '../../report/index.js';
import { ROUND_LABELS } from '../../report/wording/round-labels.js';
import { writeAtomically } from '../../text/write.js';
import { formatOption, withExamples, withProjectOptions } from '../options.js';
import { hint, print, wantsColour } from '../output.js';

type Flags<Options> = Options & { format: string };

const text = () => import('../../report/review-text.js');

async function printStanding(round: library.Round, format: string): Promise<void> {
  print(format === 'json' ? renderJson(round) : (await text()).renderStanding(round, wantsColour()));
}

const nextStep = (mustJudge: boolean): string =>
  mustJudge
    ? 'Next: crossreview review judge ID --status supported|contradicted|out-of-scope --why TEXT'
    : 'Next: crossreview review add for what you found yourself, then crossreview review close';

async function start(docs: string[], flags: Flags<library.StartOptions>): Promise<void> {
  await printStanding(await library.startRound({ ...flags, docs }), flags.format);
  hint('Next: crossreview review list');
}

async function list(flags: Flags<library.ReviewOptions> & { required?: boolean; input: boolean }): Promise<void> {
  const round = await library.readRound(flags);
  const pending = library.pendingOf(round).filter(({ required }) => required || !flags.required);
  if (flags.format === 'json') return print(renderJson({ review: round.review, round: round.round, pending }));
  if (flags.input && process.stdin.isTTY && process.stdout.isTTY && !round.seal && pending.length > 0) {
    await (await import('../step-through.js')).stepThrough(round, pending, flags);
    return printStanding(await library.readRound(flags), 'text');
  }
  const { renderPending } = await text();
  const { pendingCount, nothingPending } = ROUND_LABELS[round.language];
  for (const item of pending) print(`${renderPending(item, round.language, wantsColour())}\n`);
  print(
    pending.length > 0
      ? pendingCount(pending.length, pending.filter(({ required }) => required).length)
      : nothingPending,
  );
  if (!round.seal) hint(nextStep(pending.some(({ required }) => required)));
}

async function judge(id: string, flags: library.JudgeOptions): Promise<void> {
  const round = await library.judgeClaim({ ...flags, id });
  const pending = library.pendingOf(round);
  const { judged, pendingCount } = ROUND_LABELS[round.language];
  print(`${round.judgements.at(-1)?.id} ${judged[flags.status]}`);
  hint(pendingCount(pending.length, pending.filter(({ required }) => required).length));
}

async function add(at: string, flags: library.AddOptions): Promise<void> {
  print(`${(await library.addFinding({ ...flags, at })).added.at(-1)?.id}`);
}

async function close(flags: Flags<library.CloseOptions>): Promise<void> {
  const round = await library.closeRound(flags);
  await printStanding(round, flags.format);
  hint(`Sealed as ${round.review}/round-${round.round}.json and .md in the reviews folder. Commit both.`);
  process.exitCode = Number(round.seal?.verdict === 'FAIL');
}

async function show(flags: Flags<library.ReviewOptions> & { round?: number; output?: string }): Promise<void> {
  const round = await library.readRound(flags);
  const format = flags.format as 'text' | Parameters<typeof library.renderRound>[1];
  const rendering =
    format === 'text'
      ? (await text()).renderStanding(round, !flags.output && wantsColour())
      : await library.renderRound(round, format);
  if (!flags.output) return print(rendering);
  if (/round-\d+\.(?:json|md)$/.test(flags.output))
    throw new library.InputError(`${flags.output} is a round's own name; choose another`);
  writeAtomically(flags.output, rendering);
}

async function gate(docs: string[], flags: Flags<library.GateOptions>): Promise<void> {
  const outcome = await library.gate({ ...flags, docs });
  const { lang } = await readSettings(flags);
  print(flags.format === 'json' ? renderJson(outcome) : (await text()).renderGate(outcome, lang, wantsColour()));
  process.exitCode = Number(outcome.verdict === 'FAIL');
}

const evidenceOption = (): Option =>
  new Option(
    '--evidence <path:lines>',
    'lines of the source at head, or with @base at base; repeat it for several',
  ).argParser((value, earlier: string[] = []) => [...earlier, value]);

export function register(program: Command): void {
  const review = withExamples(
    program.command('review').description("keep an independent reviewer's sealed rounds"),
    'review start docs --reviewer "Reviewer A"',
  );
  const command = (usage: string, description: string, example: string) =>
    withExamples(withProjectOptions(review.command(usage).description(description)), `review ${example}`);
  const named = (...args: Parameters<typeof command>) =>
    command(...args).option(
      '--name <review>',
      "the review (default: the only open one; for start, the reviewer's name)",
    );

  named('start [docs...]', 'run the check and open the next round', 'start docs --reviewer "Reviewer A"')
    .requiredOption('--reviewer <name>', 'who reviews; not an author of these chapters')
    .option('--restart', "check the open round's docs again, keeping what still holds")
    .addOption(formatOption('text', 'json'))
    .action(start);
  named('list', 'show what awaits judgement, riskiest first; on a terminal, step through it', 'list --required')
    .option('--required', 'only what a PASS needs')
    .option('--no-input', 'print the list and ask nothing')
    .addOption(formatOption('text', 'json'))
    .action(list);
  named(
    'judge <id>',
    'settle a claim or overrule a finding',
    'judge 3f9a --status supported --why "It rejects." --evidence src/a.ts:12',
  )
    .addOption(new Option('--status <status>', 'your judgement').choices(library.JUDGED_STATUSES).makeOptionMandatory())
    .requiredOption('--why <text>', 'your reason')
    .addOption(evidenceOption())
    .action(judge);
  named(
    'add <doc:line>',
    'add a finding of your own',
    'add docs/hooks.md:9 --why "It cannot." --evidence src/a.ts:12-30',
  )
    .requiredOption('--why <text>', 'what is wrong')
    .addOption(evidenceOption().makeOptionMandatory())
    .option('--impact <text>', 'what it costs a reader')
    .option('--fix <text>', 'how to mend it')
    .action(add);
  named('close', 'seal the round: exit 0 for PASS, 1 for FAIL', 'close --limits "No server was run."')
    .option('--limits <text>', 'what you did not check')
    .addOption(formatOption('text', 'json'))
    .action(close);
  named('show', 'print a round', 'show --format html --output review.html')
    .option('--round <number>', 'which round (default: the latest)', Number)
    .addOption(formatOption('text', 'markdown', 'html', 'json'))
    .option('--output <file>', 'write it to a file')
    .action(show);
  command('gate [docs...]', 'exit 0 only when every chapter has an independent sealed PASS', 'gate docs')
    .addOption(formatOption('text', 'json'))
    .action(gate);
}
