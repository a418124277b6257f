import type { Command } from 'commander';
import type { ProjectOptions } from '../../index.js';
import { withExamples, withProjectOptions } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('lsp')
    .description('check chapters in an editor as they are typed')
    .option('--stdio', 'speak on standard input and output, which is the only way');
  withProjectOptions(command).action(async (flags: ProjectOptions) => {
    (await import('../../lsp/server.js')).serve(flags);
  });
  withExamples(command, 'lsp --stdio');
}
