import { type Command, Option } from 'commander';
import { InputError, type Judged, type JudgeRunOptions, judge, type Question } from '../../index.js';
import type { Asking } from '../../judge/ask.js';
import { costOf, placeOf } from '../../judge/question.js';
import { JUDGE_KINDS } from '../../model/judgement.js';
import { sum } from '../../model/lists.js';
import { counted } from '../../model/wording.js';
import { oneLine } from '../../report/escape.js';
import { isMarkdown } from '../../session/chapters.js';
import { isFolder, walk } from '../../session/walk.js';
import { COULD_NOT_RUN, conclude } from '../exit.js';
import { withExamples, withProjectOptions } from '../options.js';
import { hint, print } from '../output.js';
import { withProgress } from '../progress.js';
import { withReaderOptions } from '../reader-options.js';

const STOPS = { 'max-tokens': 'Stopped at --max-tokens.', 'reader-failed': 'Stopped, as the reader keeps failing.' };

const number = (count: number): string => count.toLocaleString('en');

function showPlan(questions: readonly Question[], output: string | undefined, command: string): void {
  for (const question of questions) {
    const { reading, statements, tokens } = question;
    const size = `${counted(statements.length, 'statement')}, about ${number(tokens)} tokens`;
    print(`${oneLine(placeOf(question))}  ${reading} reading, ${size}`);
  }
  const input = sum(questions.map(({ tokens }) => tokens));
  const replies = sum(questions.map(costOf)) - input;
  const cost = `about ${number(input)} tokens in and ${number(replies)} out, before any readings that follow`;
  print(questions.length > 0 ? `${counted(questions.length, 'prompt')}: ${cost}.` : 'Nothing to ask: 0 prompts.');
  if (output !== undefined && questions.length > 0)
    hint(
      `The prompts are in ${output}. Give each to a fresh reader, and the replies to crossreview ${command} --answers.`,
    );
}

/** Says what was refused, what failed and what was used. True when every answer was accepted. */
function showAsking({ prompts, accepted, refused, failed, tokens, stopped }: Asking): boolean {
  for (const { statement, reason } of refused) hint(`crossreview: refused the answer on "${statement}": ${reason}`);
  for (const { place, reason } of failed) hint(`crossreview: ${place}: ${reason}`);
  const used = `${tokens.estimated ? 'about ' : ''}${number(tokens.input)} tokens in and ${number(tokens.output)} out`;
  const sentences = [
    `${counted(accepted.length, 'answer')} accepted, ${refused.length} refused.`,
    prompts > 0 && `Asked ${counted(prompts, 'prompt')}, with ${used}.`,
    stopped && STOPS[stopped],
  ];
  print(sentences.filter(Boolean).join(' '));
  return refused.length + failed.length === 0;
}

/** Shows the plan of a dry run, or what came of the asking. True when something was asked. */
export function showJudged(judged: Omit<Judged, 'report'>, { output }: JudgeRunOptions, command: string): boolean {
  const { questions, due } = judged;
  if (questions) {
    showPlan(questions, output, command);
    return false;
  }
  if (!showAsking(judged)) process.exitCode = COULD_NOT_RUN;
  const readings = `${counted(due.first, 'first reading')} and ${counted(due.second, 'second reading')}`;
  if (due.first + due.second > 0) hint(`Still due: ${readings}. Run ${command} again.`);
  return true;
}

function showState({ report: { statements }, due }: Judged): void {
  const { total = 0, supported, contradicted, noClaim, open } = statements ?? {};
  const states = `${supported} supported, ${contradicted} contradicted, ${noClaim} with no claim, ${open} open`;
  print(`${counted(total, 'statement')}: ${states}.`);
  if (contradicted && due.first + due.second === 0) hint('To see the findings: crossreview check');
}

export function refuseStrayFlags({ output, dryRun, as, answers }: JudgeRunOptions): void {
  if (output !== undefined && !dryRun) throw new InputError('--output needs --dry-run');
  if (as && !answers) throw new InputError('--as needs --answers');
}

const holdsDocs = (path: string): boolean => isMarkdown(path) || (isFolder(path) && walk(path).some(isMarkdown));

async function run(named: string[], flags: Omit<JudgeRunOptions, 'answers'> & { answers?: string[] }): Promise<void> {
  // `--answers` takes every word after it, docs among them.
  const trailing = flags.answers?.slice(1).filter(holdsDocs) ?? [];
  const answers = flags.answers?.filter((path, at) => at === 0 || !trailing.includes(path));
  const docs = [...named, ...trailing];
  refuseStrayFlags(flags);
  if (docs.includes('-')) throw new InputError('judge cannot read standard input; name the docs');
  const judged = await withProgress(judge, { ...flags, docs, answers });
  conclude(judged.report, false);
  if (showJudged(judged, flags, 'judge')) showState(judged);
}

/** Every way to get answers: a reader, files, or a dry run that writes the prompts. */
export const withAnswerOptions = (command: Command): Command =>
  withReaderOptions(command)
    .addOption(
      new Option('--answers <files...>', "take answers from files, or from folders' .json files").conflicts([
        'command',
        'model',
        'dryRun',
      ]),
    )
    .addOption(new Option('--as <kind>', 'who gave --answers (default: model)').choices(JUDGE_KINDS))
    .option('--dry-run', 'ask nothing; list the prompts that are due and their size')
    .option('--output <folder>', 'with --dry-run, write each prompt to a file here');

export function register(program: Command): void {
  const command = program
    .command('judge')
    .description('ask a model, an agent or a person about the statements that no rule settles')
    .argument('[docs...]', "files, folders or globs (default: the config's, else this folder)");
  withAnswerOptions(withProjectOptions(command))
    .option('--changed <ref>', 'judge only the chapters changed since the merge base with this ref')
    .option('--reopened', 'ask only about statements that were judged before')
    .action(run);
  withExamples(
    command,
    'judge docs --command "claude -p" --max-tokens 500000',
    'judge docs --model qwen3 --endpoint http://localhost:11434/v1',
    'judge docs --dry-run --output prompts',
    'judge docs --answers replies',
  );
}
