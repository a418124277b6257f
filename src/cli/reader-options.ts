import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from './options.js';

function positiveNumber(text: string): number {
  if (wholeNumber(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

/** The parsed flags are a `ReaderSettings` and an `AskSettings`. */
export function withReaderOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--command <command>', 'ask a program that takes a prompt on standard input').conflicts('model'),
    )
    .option('--model <id>', 'ask a model: claude-…, gpt-…, anthropic:ID, openai:ID, or any id with --endpoint')
    .option('--endpoint <url>', 'an OpenAI-compatible API; its key, if any, goes in CROSSREVIEW_API_KEY')
    .option('--max-tokens <count>', 'stop before the run would use more tokens than this', wholeNumber)
    .option('--concurrency <count>', 'how many prompts are out at once (default: 4)', positiveNumber)
    .option('--timeout <seconds>', 'how long to wait for one reply (default: 600)', positiveNumber);
}
