import type { Command } from 'commander';
import { diff, type ProjectOptions, renderComparison } from '../../index.js';
import { renderJson } from '../../report/index.js';
import { formatOption, withExamples, withProjectOptions } from '../options.js';
import { print, wantsColour } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('diff')
    .description('show how head differs from base by declaration: in comments, descriptive text, types or behaviour')
    .argument('[targets...]', 'files, folders, globs, or names such as Client.close (default: all that changed)');
  withProjectOptions(command)
    .addOption(formatOption('text', 'json'))
    .action(async (targets: string[], { format, ...flags }: ProjectOptions & { format: string }) => {
      const comparison = await diff({ ...flags, targets });
      print(format === 'json' ? renderJson(comparison) : renderComparison(comparison, { colour: wantsColour() }));
    });
  withExamples(command, 'diff src/tools Client.close --source ../runtime --base v1.0.0 --head v2.0.0');
}
