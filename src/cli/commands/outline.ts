import type { Command } from 'commander';
import { OUTLINE_FORMATS, type OutlineFormat, type OutlineOptions, outline, renderOutlines } from '../../index.js';
import { formatOption, wholeNumber, withExamples, withProjectOptions } from '../options.js';
import { hint, print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('outline')
    .description("show a function's guards, calls, emits, handlers and exits, in order")
    .argument('<symbol>', 'a function, Class.method, or function.handler');
  withProjectOptions(command)
    .addOption(formatOption(...OUTLINE_FORMATS))
    .option('--file <path>', 'only functions in files whose path holds this text')
    .option('--depth <levels>', 'how many levels of helpers to inline in text and JSON (default: 2)', wholeNumber)
    .action(
      async (symbol: string, { format, ...flags }: Omit<OutlineOptions, 'symbol'> & { format: OutlineFormat }) => {
        const outlines = await outline({ ...flags, symbol });
        print(renderOutlines(outlines, format));
        if (format === 'text' && outlines.functions.some(({ truncated }) => truncated)) {
          hint('Some helpers were left out, to bound the size. Outline them by name.');
        }
      },
    );
  withExamples(command, 'outline Client.close --source ../runtime', 'outline reconnect --format mermaid >> chapter.md');
}
