import type { Command } from 'commander';
import { type LocateOptions, locate, renderLocations } from '../../index.js';
import { renderJson } from '../../report/index.js';
import { formatOption, wholeNumber, withExamples, withProjectOptions } from '../options.js';
import { print, wantsColour } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('locate')
    .description("show a symbol's declarations, implementations and uses at each snapshot; exit 1 if there are none")
    .argument('<symbol>', 'a name, Owner.member, or a text such as an event name');
  withProjectOptions(command)
    .addOption(formatOption('text', 'json'))
    .option('--limit <count>', 'the most uses to list for each snapshot (default: 20)', wholeNumber)
    .action(async (symbol: string, { format, ...flags }: Omit<LocateOptions, 'symbol'> & { format: string }) => {
      const locations = await locate({ ...flags, symbol });
      print(format === 'json' ? renderJson(locations) : renderLocations(locations, { colour: wantsColour() }));
      process.exitCode = locations.found ? 0 : 1;
    });
  withExamples(command, 'locate Client.close --source ../runtime --head v2.0.0 --base v1.0.0');
}
