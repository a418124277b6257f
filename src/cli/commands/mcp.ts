import type { Command } from 'commander';
import type { ProjectOptions } from '../../index.js';
import { withExamples, withProjectOptions } from '../options.js';

export function register(program: Command): void {
  const command = program
    .command('mcp')
    .description('let an agent check the docs, read the source and do a whole review, over stdio')
    .argument('[docs...]', "the docs that it may read (default: the config's, else this folder)");
  withProjectOptions(command).action(async (docs: string[], flags: ProjectOptions) => {
    await (await import('../../mcp/server.js')).serve({ ...flags, docs });
  });
  withExamples(command, 'mcp docs --source ../runtime --head v1.1.0');
}
