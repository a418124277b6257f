import type { Command } from 'commander';
import { renderUndocumented, SURFACE_KINDS, type UndocumentedOptions, undocumented } from '../../index.js';
import { renderJson } from '../../report/index.js';
import { docsFrom } from '../input.js';
import { DOCS_HELP, formatOption, listOf, withExamples, withProjectOptions } from '../options.js';
import { print } from '../output.js';

type Flags = UndocumentedOptions & { format: string; strict?: boolean };

export function register(program: Command): void {
  const command = program
    .command('undocumented')
    .description('list the settings, flags, variables and exports that no chapter names')
    .argument('[docs...]', DOCS_HELP);
  withProjectOptions(command)
    .addOption(formatOption('text', 'json'))
    .option('--kinds <kinds>', `only some of ${SURFACE_KINDS.join(', ')}, separated by commas`, listOf(SURFACE_KINDS))
    .option('--strict', 'exit with 1 when any is found')
    .action(async (docs: string[], { format, strict, ...flags }: Flags) => {
      const found = await undocumented({ ...flags, docs: await docsFrom(docs) });
      print(format === 'json' ? renderJson(found) : renderUndocumented(found));
      process.exitCode = Number(Boolean(strict) && found.items.length > 0);
    });
  withExamples(command, 'undocumented docs', 'undocumented docs --base origin/main --kinds setting,flag --strict');
}
