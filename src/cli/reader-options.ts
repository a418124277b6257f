import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError, type JudgeRunOptions } from '../index.js';
import { JUDGE_KINDS } from '../model/judgement.js';
import { wholeNumber } from './options.js';

function positiveNumber(text: string): number {
  if (wholeNumber(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

/** Every way to get answers: a reader, files, or a dry run that writes the prompts. */
export function withReaderOptions(command: Command): Command {
  const answers = new Option('--answers <files...>', "take answers from files, or from folders' .json files");
  return command
    .addOption(
      new Option('--command <command>', 'ask a program that takes a prompt on standard input').conflicts('model'),
    )
    .option('--model <id>', 'ask a model: claude-…, gpt-…, anthropic:ID, openai:ID, or any id with --endpoint')
    .option('--endpoint <url>', 'an OpenAI-compatible API; its key, if any, goes in CROSSREVIEW_API_KEY')
    .option('--max-tokens <count>', 'stop before the run would use more tokens than this', wholeNumber)
    .option('--concurrency <count>', 'how many prompts are out at once (default: 4)', positiveNumber)
    .option('--timeout <seconds>', 'how long to wait for one reply (default: 600)', positiveNumber)
    .addOption(answers.conflicts(['command', 'model', 'dryRun']))
    .addOption(new Option('--as <kind>', 'who gave --answers (default: model)').choices(JUDGE_KINDS))
    .option('--dry-run', 'ask nothing; list the prompts that are due and their size')
    .option('--output <folder>', 'with --dry-run, write each prompt to a file here');
}

export function refuseStrayFlags({ output, dryRun, as, answers }: JudgeRunOptions): void {
  if (output !== undefined && !dryRun) throw new InputError('--output needs --dry-run');
  if (as && !answers) throw new InputError('--as needs --answers');
}
